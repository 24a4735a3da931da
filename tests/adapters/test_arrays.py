import re
from pathlib import Path

import numpy as np
import pytest

import tabi
from tabi.adapters.arrays import encoder
from tabi.games.japan import arrays as japan
from tabi.games.japan.figures import COUNTED, ICONS
from tests.adapters.tables import GAMES, TABLES, first_position, positions
from tests.games.japan.positions import card, table


def parts(state, seat):
    arrays = encoder(state.game)
    return arrays.split(arrays.encode(state.view(seat)))


@pytest.mark.parametrize(("name", "players"), TABLES)
def test_an_observation_is_the_same_when_all_that_is_hidden_is_dealt_afresh(name, players):
    game = tabi.load(name, players)
    arrays, others_changed = encoder(game), False
    for seed, state in enumerate(positions(game, players)):
        seat, other = seed % players, (seed + 1) % players
        world = state.sample(seat, seed)
        assert np.array_equal(arrays.encode(world.view(seat)), arrays.encode(state.view(seat)))
        others_changed |= np.any(arrays.encode(world.view(other)) != arrays.encode(state.view(other)))
    assert others_changed == (name != "lockdown" and players > 1)


@pytest.mark.parametrize(
    ("name", "options", "games"),
    [
        ("japan", {"players": 1}, 6),
        ("japan", {"players": 4}, 3),
        ("jalan", {"players": 5, "length": "long"}, 8),
        ("lockdown", {"players": 6, "board": "monopoly", "max_mood": 12}, 25),
        ("lockdown", {"edition": "tabi"}, 25),
    ],
)
def test_every_part_is_used_and_stays_within_its_bounds(name, options, games):
    game = tabi.load(name, **options)
    arrays = encoder(game)
    seen = np.array(
        [
            arrays.encode(state.view(seat))
            for seed in range(games)
            for state in positions(game, seed)
            for seat in state.to_act()[:1] or [0]
        ]
    )
    assert np.all(arrays.low <= seen.min(axis=0)) and np.all(seen.max(axis=0) <= arrays.high)
    unused = {part for part, values in arrays.split(np.abs(seen).max(axis=0)).items() if not values.any()}
    solo, one_die = game.players == 1, game.options.get("edition") == "beta"
    assert unused == ({"passing_to"} if solo else {"dice"} if one_die else set())


def test_a_japan_card_is_its_figures():
    made = card("temple temple costly", 3, "2 food, no tiring", "5 points, 2 per nature, 1 wild", "either")
    row = parts(table(hand=[made]), 0)["hand"][0]
    assert {at: row[at] for at in row.nonzero()[0] if at not in (japan.BACK, japan.BACK + 1)} == {
        japan.PRESENT: 1,
        japan.CITY + 2: 1,
        japan.POINTS: 3,
        japan.ICONS + ICONS.index("temple"): 2,
        japan.ICONS + ICONS.index("costly"): 1,
        japan.NEEDS + COUNTED.index("food"): 2,
        japan.FORBIDS + COUNTED.index("tiring"): 1,
        japan.REWARD: 5,
        japan.EACH + COUNTED.index("nature"): 2,
        japan.FIGURES - 1: 1,
    }


def test_a_japan_week_is_in_row_0_for_its_owner_and_shown_to_others_after_the_round():
    state = tabi.load("japan", 3).start(0)
    played = state.view(1)["you"]["hand"][0]
    state.play(1, f"place {played} wed 1")
    assert parts(state, 1)["weeks"][..., japan.PRESENT].nonzero() == ([0], [2], [0])
    assert not parts(state, 2)["weeks"].any()
    while state.view(0)["round"] == 1:
        state.play(state.to_act()[0], state.moves(state.to_act()[0])[0])
    assert np.array_equal(parts(state, 2)["weeks"][2], parts(state, 1)["weeks"][0])


def test_a_walk_shows_its_card_only_when_the_trip_reaches_it():
    state = first_position("japan", 2, lambda state: state.view(0)["you"]["step"] == "face")
    seen, trip = parts(state, 0), state.view(0)["you"]["trip"]
    walks = seen["weeks"][0][seen["weeks"][0][..., japan.WALK] == 1]
    under = state.game.catalog()["cards"][trip["stops"][trip["asking"]]["card"]]
    asked = seen["weeks"][0][seen["stops"][..., japan.ASKED] == 1]
    assert asked[:, japan.ICONS : japan.NEEDS].tolist() == [[under["icons"].count(icon) for icon in ICONS]]
    assert (asked[0, japan.POINTS], asked[0, japan.WALK]) == (under["points"], 1)
    assert len(walks) > 1 and all(walk[japan.POINTS] == 1 and walk[japan.REWARD] == 2 for walk in walks[1:])


def test_jalan_says_what_each_option_is_worth_by_the_tiles_that_are_known():
    state = first_position("jalan", 4, lambda state: state.phase == "vote" and state.plan)
    seen = parts(state, 1)
    for at, place in enumerate(state.options):
        worth = state.game.destinations[place].points
        mine = worth[state.open_tiles[1]] + worth[state.secret_tiles[1]]
        assert seen["options_worth"][at, 0] == mine
        assert seen["options_worth"][at, 3] == worth[state.open_tiles[0]]
    assert seen["scores"][0] == state.view(1)["you"]["score"]


def test_lockdown_rows_start_with_the_observer():
    state = tabi.load("lockdown", 3, first=0).start(0)
    state.mood[:], state.squares[:] = [1, 2, 3], [0, 5, 23]
    seen = parts(state, 1)
    assert (seen["mood"].tolist(), seen["to_go"].tolist()) == ([2, 3, 1], [19, 1, 24])
    assert seen["marks"][:, 0].tolist() == [0, 0, 1]
    assert seen["ahead"][1, 0].tolist() == [1, 0, 0, 0, 0, 0, 0]


def test_a_spectator_and_a_game_without_arrays_get_a_sentence():
    game = tabi.load("jalan")
    with pytest.raises(tabi.TabiError, match="a spectator's"):
        encoder(game).encode(game.start().view(None))
    game.make_encoder = lambda: None
    with pytest.raises(tabi.TabiError, match="has no observation arrays"):
        encoder(game)


@pytest.mark.parametrize("name", GAMES)
def test_the_manual_lists_every_part_in_order_with_its_shape(name):
    game = tabi.load(name, 4)
    manual = (Path(__file__).parents[2] / "docs" / "adapters.md").read_text(encoding="utf-8")
    section = manual.split(f"### {game.title} (full)\n")[1].split("\n#")[0]
    listed = [
        (part, tuple(int(size.replace("P", "4")) for size in shape.split(" × ")))
        for part, shape in re.findall(r"^\| `(\w+)` \| ([\dP ×]+) \|", section, re.MULTILINE)
    ]
    assert listed == [(part, values.shape) for part, values in parts(game.start(), 0).items()]
