"""What the coach says. The last round leaves nothing to estimate, so it can be worked by hand."""

import re

import pytest

import tabi
from tabi.games.japan.bots import parts
from tabi.games.japan.bots.coaching import UNSEEN, MasterJudge
from tests.games.japan.positions import card, on_the_trip, table

PLAIN = card()
NINE = card(requires="2 temple", reward="9 points")
WORDS = {
    "cards themselves": [parts.CARDS],
    "trains": [parts.TRAINS],
    "mood": [parts.MOOD],
    "Day Bonuses": [parts.BONUSES],
    "Wild and Research": [parts.TOKENS],
    "what the|travel agent's": [parts.GIVEN],
    "highlights": range(parts.HIGHLIGHTS, parts.TRACKS),
    "Experience Tracks": range(parts.TRACKS, parts.SIZE),
}


def last_slot(hand, icons="", **more):
    """Only Saturday has room. One of Friday's cards has these icons. All else is blank and in Tokyo."""
    week = [*[[PLAIN] * 3] * 4, [card(icons), PLAIN, PLAIN], [PLAIN] * 2]
    return table(hand, week, round=13, **more)


def legal(state, *moves):
    return [next(move for move in state.moves(0) if move == wanted) for wanted in moves]


def fault(state, played, better):
    return MasterJudge().fault(state, 0, *legal(state, played, better))


@pytest.mark.parametrize(
    ("icons", "better", "played", "lost"),
    [
        ("temple temple", NINE, card(points=1), "9 points on highlights (mainly Saturday's)."),
        ("food food food", card("food"), card(points=1), "4 points on Experience Tracks (mainly food)."),
        ("calm calm", card("calm"), card(points=1), "5 points on mood."),
        # The second calm icon matches Saturday, and that bonus is the third step of mood.
        ("calm", card("calm"), card(points=1), "5 points on Day Bonuses."),
        (
            "temple temple",
            NINE,
            card(points=5),
            "9 points on highlights (mainly Saturday's). It won some of that back elsewhere.",
        ),
        ("", card(points=3), PLAIN, "3 points on the cards themselves."),
        (
            "temple temple",
            NINE | {"points": 4},
            PLAIN,
            "9 points on highlights (mainly Saturday's). "
            "It also lost about 4 points on the cards themselves.",
        ),
        ("temple temple", NINE | {"points": 2}, PLAIN, "9 points on highlights (mainly Saturday's)."),
    ],
)
def test_a_lesson_names_the_parts_that_cost_most(icons, better, played, lost):
    state = last_slot([better, played], icons)
    assert fault(state, "place B sat 3", "place A sat 3") == f"Your move lost about {lost}"


def test_a_lesson_counts_the_train_back_from_kyoto():
    state = last_slot([card(city="kyoto"), PLAIN])
    assert fault(state, "place A sat 1", "place A sat 3") == "Your move lost about 2 points on trains."


def test_a_solo_lesson_names_the_card_that_the_travel_agent_got():
    """The agent scores every highlight, although the player could not meet this one."""
    state = last_slot([NINE, card(points=2)], players=1, agent=[*[[PLAIN] * 3] * 5, [PLAIN] * 2])
    said = fault(state, "place B sat 3", "place A sat 3")
    assert said == (
        "Your move lost about 7 points on what the travel agent gets (Card A). "
        "It won some of that back elsewhere."
    )


def test_a_lesson_on_the_trip_names_its_part_too():
    state = on_the_trip([[card("temple"), NINE]], tokens={"wilds": 1})
    said = fault(state, "wild food", "wild temple")
    assert said == "Your move lost about 9 points on highlights (mainly Monday's)."


def test_a_hint_is_compared_with_the_slot_that_scores_most_now():
    state = last_slot([NINE, card(points=2)], players=1, agent=[*[[PLAIN] * 3] * 5, [PLAIN] * 2])
    said = MasterJudge().explain(state, 0, *legal(state, "place A sat 3"))
    assert re.fullmatch(
        "Compared with “Put Card B on Saturday, .*”, "
        r"it gains about 7 points on what the travel agent gets \(Card B\).",
        said,
    )


@pytest.mark.parametrize("players", [1, 2])
def test_the_part_that_is_named_first_is_the_largest_throughout_a_game(players):
    state, careless, named = tabi.load("japan", players).start(5), tabi.bot("random", 5), set()
    while state.result is None:
        seat = state.to_act()[0]
        played, seen = careless.choose(state, seat), state.sample(seat, 0)
        better = MasterJudge(budget=0.25).choose(seen, seat) if seat == 0 else played
        if better != played and played.kind not in UNSEEN and better.kind not in UNSEEN:
            worse, best = (each.parts for each in map(MasterJudge().outcomes(seen, 0), (played, better)))
            losses = {words: sum(best[at] - worse[at] for at in places) for words, places in WORDS.items()}
            largest, said = max(losses, key=losses.get), MasterJudge().fault(seen, 0, played, better)
            if losses[largest] > 0.5:
                start = f"Your move lost about {round(losses[largest])} points? on (the )?"
                assert re.match(f"{start}({largest})", said), said
                named.add(largest)
        state.play(seat, played)
    assert len(named) >= 4
