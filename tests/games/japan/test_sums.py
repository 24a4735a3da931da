from tests.games.japan.positions import card, table

TEMPLE = card("temple")


def test_a_slot_shows_its_points_trains_and_bonus():
    week = [[TEMPLE, card("temple", reward="4 points")], [card(city="kyoto")]]
    slots = table([card("temple", 3, city="kyoto"), card()], week).preview(0)["slots"]
    between, below = slots["place A mon 2"], slots["place A mon 3"]
    assert (between["points"], between["trains"], between["matches"]) == (3 - 2 - 2, 2, 3)
    assert (below["points"], below["trains"], below["bonus"]) == (3 - 4, 0, "a luxury train or an extra walk")


def test_a_highlight_says_how_near_it_is():
    week = [[TEMPLE], [], [card("temple", requires="3 temple", reward="5 points")], [TEMPLE]]
    assert (
        table([card(), card()], week).preview(0)["days"][2]["highlight"]["say"]
        == "2 of 3 temples by Wednesday"
    )


def test_the_sums_never_look_under_a_walk():
    def sums(under):
        return table([TEMPLE, card()], [[("walk", under)]]).preview(0)

    assert sums(card()) == sums(card("temple temple temple", 7, reward="9 points"))


def test_without_sums_there_are_none():
    assert table([card(), card()]).preview(0, sums=False) is None
