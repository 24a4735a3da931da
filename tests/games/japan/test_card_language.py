"""The forms that the printed game lacks: `or`, `at most`, `today`, sets of several, and points below zero."""

import random
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import tabi
from tabi.games.japan import card_words
from tabi.games.japan.bots.outlook import Outlook
from tabi.games.japan.bots.weights import EXPERT, GREEDY
from tabi.games.japan.card_syntax import read_requires, read_reward, write_requires, write_reward
from tabi.games.japan.figures import COUNTED, ICONS
from tabi.games.japan.scorer.trip_file import read_trip
from tabi.games.japan.trip.agent import AgentTrip
from tabi.games.japan.trip.journey import Journey, Tokens
from tabi.games.japan.trip.story import tell
from tests.games.japan.positions import CARDS, card, pad, travel
from tests.games.japan.trip.test_solver import best, brute_force, check_best_for_me

WALK = {"walk": "tokyo"}


def highlight(requires="", reward=""):
    return read_reward(reward, read_requires(requires))


def row(requires="", reward="", icons="", points=0, city="tokyo"):
    return {"deck": "tokyo", "name": "New"} | card(icons, points, requires, reward, city)


@pytest.mark.parametrize(
    ("icons", "requires", "met"),
    [
        ("nature nature", "2 temple or 2 nature", True),
        ("temple nature", "2 temple or 2 nature", False),
        ("temple", "1 temple or 1 nature, 1 food", False),
        ("nature food", "1 temple or 1 nature, 1 food", True),
        ("costly", "at most 1 costly", True),
        ("costly costly", "at most 1 costly", False),
    ],
)
def test_a_requirement_is_met_as_it_reads(icons, requires, met):
    assert pad([card(icons), card(requires=requires, reward="9 points")]).days[0] == 9 * met


def test_today_counts_only_what_is_printed_on_the_days_cards():
    monday = [card("food food", reward="1 food")]
    assert pad(monday, [card("food"), card("food", reward="2 per food today")], wilds=1).days[1] == 4
    assert pad(monday, [card("food", requires="2 food today", reward="9 points")], wilds=1).days[1] == 0
    tuesday = [WALK, card(city="kyoto", reward="3 per calm today, 5 per walk today")]
    assert pad([WALK], tuesday, luxury_trains=1).days[1] == 1 + 3 + 5


def test_at_most_counts_gifts_and_no_wilds():
    limit = [card(requires="at most 1 food", reward="9 points")]
    assert pad([card("food", requires="3 food", reward="20 points")], limit, wilds=2).days[:2] == (20, 9)
    assert pad([card("food", reward="1 food")], limit).days[1] == 0


def test_points_go_below_zero_and_only_complete_sets_count():
    assert pad([card("costly", points=-4), card("costly", reward="1 point, -2 per costly")]).days[0] == -7
    assert pad([card("nature " * 5, reward="3 per 2 nature")]).days[0] == 6
    assert pad([card("nature " * 5, reward="3 per 2 nature")], wilds=1).days[0] == 9


def test_the_agent_counts_today_without_its_head_start():
    week = [[card("food")], [card("food", requires="at most 2 food", reward="5 per food today")]]
    assert AgentTrip(read_trip({"days": week}, CARDS).stops, "easy", 2).days[1] == 5


@pytest.mark.parametrize(
    ("requires", "reward", "needs", "gives"),
    [
        (
            "3 temple or 3 nature",
            "-2 per costly",
            "3 temple icons or 3 nature icons",
            "−2 points per costly icon",
        ),
        ("at most 1 costly", "1 per 2 nature", "at most 1 costly icon", "1 point for every 2 nature icons"),
        (
            "3 food today",
            "2 per food today",
            "3 food icons on that day",
            "2 points per food icon on that day",
        ),
        (
            "1 walk or no train, 2 food",
            "9 points, -2 per tiring",
            "2 food icons and either 1 walk or no trains",
            "9 points, minus 2 per tiring icon",
        ),
    ],
)
def test_each_form_is_written_back_and_put_in_words(requires, reward, needs, gives):
    read = highlight(requires, reward)
    assert (write_requires(read), write_reward(read)) == (requires, reward)
    assert (card_words.needs(read), card_words.gives(read)) == (needs, gives)


def test_the_story_tells_what_was_lacking():
    trip = travel([card("costly costly", requires="2 food today or at most 1 costly", reward="5 points")])
    told = tell(trip, trip.retold().events[-1], 0)
    assert "0 of 2 food icons on that day or 1 costly icon too many" in told


@pytest.mark.parametrize(
    ("requires", "reward", "says"),
    [
        ("1 train today", "", "'train' is not"),
        ("3 temple or", "", "'temple or' is not"),
        ("3 temple or nature", "", "'nature' is not a requirement"),
        ("1 food or 2 food", "", "same thing twice"),
        ("", "2 calm today", "not a reward"),
        ("", "-2 calm", "from 1 to 40"),
        ("", "1 per 0 food", "from 1 to 99"),
        ("", "-100 points", "from -99 to 99"),
    ],
)
def test_a_slip_is_refused(requires, reward, says):
    with pytest.raises(tabi.TabiError, match=says):
        highlight(requires, reward)


WORDS = st.sampled_from([*re.findall(r"\S+", "-1 0 3 or no today per food walk wild ( ) + ,"), "at most"])


@settings(derandomize=True, max_examples=400, deadline=None)
@given(st.lists(WORDS | st.text(max_size=3), max_size=7).map(" ".join))
def test_any_cell_is_refused_or_reads_back_the_same(text):
    for cells in ((text, ""), (f"2 food {text}", ""), ("", text), ("", f"-2 per {text}")):
        try:
            read = highlight(*cells)
        except tabi.TabiError:
            continue
        again = highlight(write_requires(read), write_reward(read))
        assert (again.clauses, again.rates, again.points) == (read.clauses, read.rates, read.points)


def rich_card(rng):
    def thing():
        name = rng.choice([*COUNTED, *["temple", "food"] * 6])
        return name + " today" * (COUNTED.index(name) < 10 and rng.random() < 0.3)

    def clause():
        return " or ".join(
            f"{rng.choice(['no', 'at most 1', 1, 2, 3])} {thing()}" for _ in range(rng.randint(1, 2))
        )

    def rate():
        what = rng.choice([thing(), f"2 {thing()}", "(2 temple + food)"])
        return f"{rng.choice([-3, -1, 2, 4])} per {what}"

    requires = ", ".join(clause() for _ in range(rng.randint(0, 2)))
    reward = f"{rng.randint(-3, 6)} points, {rate()}, {rate()}" + rng.choice(["", ", 1 wild", ", 1 food"])
    try:
        highlight(requires)
    except tabi.TabiError:
        return rich_card(rng)
    icons = " ".join(rng.choices([*ICONS, *["temple", "food"] * 3], k=rng.randint(0, 3)))
    return card(icons, rng.randint(-2, 3), requires, reward, rng.choice(["tokyo", "kyoto", "either"]))


def rich_trip(rng):
    def entry():
        return rich_card(rng) | (WALK if rng.random() < 0.3 else {})

    days = [[entry() for _ in range(rng.randint(1, 3))] for _ in range(2)]
    return read_trip({"days": days, "wilds": rng.randint(0, 2), "luxury_trains": rng.randint(0, 1)}, CARDS)


@pytest.mark.parametrize("revision", [1, 2])
def test_the_scorer_agrees_with_trying_every_choice(revision):
    rng = random.Random(revision)
    for _ in range(150):
        trip = rich_trip(rng)
        most = brute_force(Journey(trip.stops, trip.tokens, revision), trip.faces)
        assert best(trip, revision).scorepad().total == most


def test_best_for_me_is_best_from_the_middle_of_a_day():
    rng = random.Random(3)
    assert sum(check_best_for_me(rich_trip(rng), rng.randint(1, 6), rng) for _ in range(200)) > 30


def rich_deck():
    rng = random.Random(4)
    return [rich_card(rng) | {"name": f"Card {n}", "deck": ("tokyo", "kyoto")[n % 2]} for n in range(60)]


@pytest.mark.parametrize("bots", [["expert"], ["greedy", "easy"]])
def test_whole_games_are_played_and_each_slot_adds_what_it_promised(bots):
    state = tabi.load("japan", len(bots), deck=rich_deck()).start(1)
    players, checked = [tabi.bot(name, budget=0.1) for name in bots], 0
    while state.result is None:
        seat = state.to_act()[0]
        move, before = players[seat].choose(state, seat), state.preview(seat)
        state.play(seat, move)
        if before and move in before.get("slots", ()):
            after, checked = state.preview(seat), checked + 1
            assert after["scorepad"]["total"] - before["scorepad"]["total"] == before["slots"][move]["points"]
        state.draw(seat)
    assert checked >= 18 and state.view(0)["trips"]


@pytest.mark.parametrize("weights", [GREEDY, EXPERT])
@pytest.mark.parametrize(
    ("requires", "reward", "good", "bad"),
    [
        ("3 temple or 3 nature", "12 points", "nature nature nature", "food food food"),
        ("at most 1 costly", "12 points", "costly tiring", "costly costly"),
        ("2 food today", "12 points", "food food", "food nature"),
        ("", "20 points, -6 per costly", "tiring tiring", "costly costly"),
        ("", "12 per 2 nature", "nature nature", "nature food"),
        ("", "6 per food today", "food food", "nature nature"),
    ],
)
def test_bots_value_a_day_that_suits_its_highlight(weights, requires, reward, good, bad):
    rows = [row(requires, reward), row(icons=good), row(icons=bad), row()]
    outlook = Outlook(tabi.load("japan", deck=["tabi", rows]).cards, range(6), weights)
    suited, unsuited = (outlook.value(((131, other, 128), *[()] * 5), Tokens()) for other in (129, 130))
    assert suited > unsuited + 8


@pytest.mark.parametrize("new", [row("1 food today"), row(points=-1), row(reward="1 per 2 food")])
def test_the_released_arrays_refuse_what_they_cannot_hold(new):
    with pytest.raises(tabi.TabiError, match="cannot hold the card 'New'"):
        tabi.load("japan", deck=["tabi", [new]]).make_encoder()


@pytest.mark.parametrize(
    ("new", "says"),
    [
        (row("7 kyoto_day", city="kyoto"), "no trip can have more than 6"),
        (row("6 kyoto_day"), "more than 5"),
        (row("no costly", icons="costly"), "own icons rule out 'no costly'"),
        (row("at most 1 food today", icons="food food"), "own icons"),
        (row("4 tokyo_day, 3 kyoto_day"), "cannot both be true"),
        (row("3 tiring, at most 2 tiring"), "cannot both be true"),
        (row("2 food today, at most 1 food"), "cannot both be true"),
        (row("1 kyoto_day, no train"), "with no train"),
        (row("no tokyo_day, no train"), "with no train"),
        (row("24 train"), "more than 23"),
        (row("5 walk today"), "more than 4"),
        (row("12 food today"), "no trip can have"),
        (row("90 unique"), "no trip can have"),
        (row("7 kyoto_day or 1 food"), "One side"),
        (row("3 food, at most 2 food"), None),
        (row("6 tokyo_day, no train"), None),
        (row("at most 1 costly", icons="costly"), None),
    ],
)
def test_check_notes_a_highlight_that_can_never_be_met(new, says):
    notes = [note for note in tabi.check("japan", ["tabi", [new]])["notes"] if "never" in note]
    assert len(notes) == bool(says) and all(says in note and "row 1, requires" in note for note in notes)
