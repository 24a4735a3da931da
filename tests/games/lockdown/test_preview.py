"""What the view promises of each die, and the cards that it keeps in sight."""

from collections import Counter

import pytest

import tabi
from tabi.engine import Rng
from tabi.testing.probe import random_move
from tests.games.lockdown.positions import LAST, Loaded, card, play, table


def previews(state, dice):
    return play(state, f"roll: {dice}").view(None)["previews"]


def percents(preview):
    return {chance["of"]: chance["percent"] for chance in preview["chances"]}


def test_a_pile_offers_the_share_of_its_cards_and_a_shrine_one_roll_in_three():
    cards = [
        card("self", 2),
        card("everyone", 1),
        card("self", -1),
        card("other", -1),
        card("illness", risk=3),
    ]
    state = table(*cards, *[card("threat")] * 3, edition="tabi")
    state.home = list(state.game.piles[0])  # These eight, and two masks.
    home, shrine = previews(state, "1 3")
    assert percents(home) == {"gain": 20, "loss": 10, "threat": 30, "illness": 5}
    assert percents(shrine) == {"amulet": 33}


@pytest.mark.parametrize(("masks", "hospital", "mood"), [(0, "yes", -1), (1, "unless_masked", 0)])
def test_go_to_hospital_costs_a_point_unless_a_mask_can_be_used(masks, hospital, mood):
    preview = previews(table(at=[11, 7, 8], masks=[masks, 0, 0], edition="tabi"), "1 2")[0]
    assert (preview["hospital"], preview["mood"]) == (hospital, mood)


def test_reaching_go_at_threat_level_0_names_the_winner():
    landing, passing = previews(table(at=[LAST, 7, 8], mood=[3, 4, 1], threat=0, edition="tabi"), "1 2")
    assert (landing["mood"], landing["winners"]) == (2, [0])
    assert (passing["mood"], passing["winners"]) == (1, [1])  # A tie, and the other is further along.


class Rigged(Loaded):
    """Draws the card at one place in the pile, and rolls one face before fair dice."""

    def __init__(self, at, face):
        fair = Rng(1)
        super().__init__([face, *(fair.below(6) + 1 for _ in range(40))])
        self.at = at

    def take(self, items):
        return items.pop(self.at)


def luck_of(state, die, at, face):
    """What comes of a move, for a player who takes a card's mood."""
    world, seat = state.copy(), state.turn
    world.rng, world.events = Rigged(at, face), []
    world.play(seat, f"walk {die}")
    if world.phase == "either":
        world.play(seat, "mood")
    changes = [due.change for due in world.due if (due.seat, due.cause) == (seat, "card")]
    for event in world.events:
        match event.to_json():
            case {"kind": "mood", "cause": "card", "seat": who, "change": change} if who == seat:
                changes.append(change)
            case {"kind": "threat", "change": 1}:
                yield "threat"
            case {"kind": "illness", "ill": True}:
                yield "illness"
            case {"kind": "shrine", "outcome": "amulet"}:
                yield "amulet"
            case {"kind": "fortune", "points": points}:
                yield "good_fortune" if points > 0 else "bad_fortune"
    if sum(changes):
        yield "gain" if sum(changes) > 0 else "loss"


def test_every_promise_is_what_making_the_move_does():
    rng, seen = Rng(2), set()
    for seed in range(3):
        state = tabi.load("lockdown", 3, edition="tabi").start(seed)
        while state.result is None:
            view = state.view(None)
            for die, square, preview in zip(view["dice"], view["reach"], view["previews"], strict=True):
                piles = {"home": state.home or state.work, "work": state.work or state.home}
                ways = [
                    (at, face)
                    for at in range(len(piles.get(state.game.kinds[square], [0])))
                    for face in range(1, 7)
                ]
                counts = Counter(luck for way in ways for luck in luck_of(state, die, *way))
                assert percents(preview) == {luck: round(100 * (n / len(ways))) for luck, n in counts.items()}
                after = state.copy()
                after.events = []
                after.play(state.turn, f"walk {die}")
                events = [event.to_json() for event in after.events]
                sure = [each for each in events if each.get("cause") in ("go", "hospital")]
                assert preview["mood"] == sum(each["change"] for each in sure)
                assert preview["threat"] == -any(
                    each["kind"] == "threat" and each["change"] < 0 for each in events
                )
                if after.phase == "roll" and not any(
                    each.get("ill") or each["kind"] == "died" for each in events
                ):
                    assert preview["meets"] == any(each["kind"] == "met" for each in events)
                seen |= {*counts, *(key for key in ("mood", "threat", "meets") if preview[key])}
            state.play(*random_move(state, rng))
    assert seen == {
        "gain",
        "loss",
        "threat",
        "illness",
        "amulet",
        "good_fortune",
        "bad_fortune",
        "mood",
        "meets",
    }


def test_a_card_stays_in_the_view_until_its_drawer_rolls_again():
    state = table(card("self", 1), players=2, at=[0, 7])
    play(state, "roll: 1", "roll: 1 1")
    assert state.view(None)["round_cards"] == [[0, 0]]
    assert play(state, "roll: 2 1").view(None)["round_cards"] == []
