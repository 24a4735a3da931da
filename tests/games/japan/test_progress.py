"""What a finished trip earns in a player's record, worked out by hand."""

import json

import pytest

from tabi.games.japan import Japan
from tabi.games.japan.progress import CHALLENGES, MEASURED
from tests.games.japan.positions import card, on_the_trip

PLAIN, FAILS = card(), card(requires="9 walk")
ALWAYS = {"no_regular_train"}


def achieved(week, **more):
    state = on_the_trip(week, **more)
    while state.result is None:
        state.play(seat := state.to_act()[0], state.preview(seat)["best"][0])
    return Japan.progress.achieved(state, 0)


@pytest.mark.parametrize(
    ("week", "tokens", "done"),
    [
        ([[FAILS]], {}, {"no_regular_train"}),
        ([[PLAIN, card(city="kyoto"), FAILS]], {}, set()),
        (
            [[PLAIN, card(city="kyoto"), FAILS]],
            {"luxury_trains": 2},
            {"no_regular_train", "two_luxury_trains"},
        ),
        ([[PLAIN]] * 6, {}, ALWAYS | {"every_highlight"}),
        ([*[[PLAIN]] * 5, [FAILS]], {}, ALWAYS),
        (
            [[card(icon), FAILS] for icon in ("temple", "food", "nature", "shopping", "unique", "calm")],
            {},
            ALWAYS | {"every_condition"},
        ),
        ([[card("calm calm calm")] * 3], {}, ALWAYS | {"happiest"}),
        ([[card("costly costly costly")], [card("calm calm calm")] * 3], {}, ALWAYS),
        ([[card("food food food food")] * 3], {}, ALWAYS | {"full_track"}),
        ([[card("temple food nature shopping unique")] * 2] * 2, {}, ALWAYS | {"every_track"}),
        ([[card(points=25)], [card(points=24)]], {}, ALWAYS | {"great_day"}),
        ([[card(points=24)]] * 5, {"research": 40}, ALWAYS | {"great_trip"}),
    ],
)
def test_each_challenge_is_met_by_what_it_asks_for(week, tokens, done):
    assert set(achieved(week, tokens=tokens).challenges) == done


def test_beating_an_agent_counts_for_the_easier_ones_and_a_tie_does_not():
    won = achieved([[card(points=3)]], players=1, agent=[[card(points=2)]], difficulty="normal")
    assert set(won.challenges) - ALWAYS == {"easy_agent", "normal_agent"}
    assert set(achieved([[card(points=2)]], players=1, agent=[[card(points=2)]]).challenges) == ALWAYS


def test_the_sources_are_the_scorepad_with_the_highlights_apart():
    week = [
        [
            card("food food food food", 2),
            card(points=1, reward="5 points", city="kyoto"),
            card(points=3, reward="7 points"),
        ]
    ]
    sources = achieved(week, tokens={"research": 1, "mood_bonuses": 3}).sources
    assert sources == {"cards": 6, "highlights": 7, "mood": 5, "experience": 4, "trains": -2, "research": 1}


def test_only_places_of_tabis_deck_are_stamped_under_any_of_their_names():
    names = ["ueno park", "My Kitchen", "Collect Temple Stamps"]
    places = {place["id"]: place["name"] for place in Japan.progress.places(Japan())}
    stamped = achieved([[PLAIN | {"name": name} for name in names]]).places
    assert [places[place] for place in stamped] == ["Ueno Park", "Collect Temple Seals"]


def test_bots_have_done_every_challenge_and_the_ladder_is_in_their_order():
    rates = json.loads(MEASURED.read_text())["challenges"]
    done = [sum(rates[name].values()) for name in Japan.progress.challenges]
    assert set(rates) == set(CHALLENGES) and done == sorted(done, reverse=True) and done[-1] > 0
