"""What Mama does for someone who has said so beforehand."""

import pytest

from tests.games.jalan.positions import discussion, placed, play


@pytest.mark.parametrize(
    ("hand", "target", "orders", "answer"),
    [
        ("mama", 1, [], "pass"),
        ("mama", 2, ["coffee"], "mama"),
        ("mama", 1, ["coffee at me"], "mama"),
        ("mama", 2, ["coffee at me"], "pass"),
        ("mama", 1, ["hype", "influence at me", "mama"], "pass"),
        ("ideas", 1, ["coffee"], "pass"),
    ],
)
def test_mama_stops_only_what_was_named_and_only_from_a_hand_that_holds_her(hand, target, orders, answer):
    state = play(placed(discussion("coffee", hand), "coffee none none"), f"target {target}")
    assert state.by_order(1, orders) == answer


def test_an_owner_may_save_their_card_and_nobody_stops_a_card_twice():
    state = play(placed(discussion("hype mama", "mama", "mama"), "hype none none"), "mama")
    assert state.by_order(2, ["hype", "mama"]) == "pass"
    play(state, "pass")
    assert [state.by_order(0, orders) for orders in (["mama"], ["hype"])] == ["mama", "pass"]


def test_everyone_with_a_card_is_asked_for_orders_even_with_nothing_to_place():
    state = discussion("hype", "mama", "")
    assert [bool(state.orders(seat)) for seat in range(3)] == [True, True, False]
    assert [state.routine_move(seat) for seat in range(3)] == [None, None, "place none"]
