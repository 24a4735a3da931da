"""`encoding="compact"`."""

import re
from pathlib import Path

import numpy as np
import pytest
from pettingzoo.test import api_test, seed_test

import tabi
from tabi.adapters.arrays import compact_encoder, encoder
from tabi.adapters.pettingzoo import env
from tabi.engine import Rng
from tabi.games.jalan.compact import CompactJalan
from tabi.games.japan import features
from tabi.games.japan.figures import COUNTED, ICONS
from tabi.testing import GameFault, check_game
from tests.adapters.tables import GAMES, first_position, positions
from tests.games.japan.positions import card, table

ROOT = Path(__file__).parents[2]
AFTER_DARK = ["tabi", str(ROOT / "examples" / "after-dark.csv")]
SETUPS = [
    ("japan", {"players": 1}),
    ("japan", {"players": 4}),
    ("japan", {"players": 2, "deck": AFTER_DARK}),
    ("jalan", {"players": 3, "length": "long"}),
    ("jalan", {"players": 5}),
    ("lockdown", {"players": 6, "board": "monopoly"}),
    ("lockdown", {"players": 3, "edition": "tabi"}),
]
FACE = len(features.FACE_BOUNDS)
NEEDS = [f"needs {thing}" for thing in COUNTED]
COLUMNS = ["card", "tokyo", "kyoto", "points", *ICONS, *NEEDS, "or", "today", "reward"]
COLUMNS += [*(f"per {thing}" for thing in COUNTED), "sets", "per today"]
COLUMNS += [*(f"grants {icon}" for icon in ICONS[:5]), "grants mood", "grants wild"]


def parts(state, seat):
    arrays = compact_encoder(state.game)
    return arrays.split(arrays.encode(state, seat))


def described(row):
    return {name: pytest.approx(float(value)) for name, value in zip(COLUMNS, row, strict=False) if value}


@pytest.mark.parametrize(("name", "options"), SETUPS)
def test_it_holds_nothing_hidden(name, options):
    """Each world is read by another encoder, so that nothing kept from the true state can hide a leak."""
    game = tabi.load(name, **options)
    true, dealt, others_changed = compact_encoder(game), compact_encoder(game), False
    for number, state in enumerate(positions(game, game.players)):
        seat, other = number % game.players, (number + 1) % game.players
        world = state.sample(seat, number)
        assert np.array_equal(dealt.encode(world, seat), true.encode(state, seat))
        assert dealt.actions(world, seat, world.moves(seat)) == true.actions(state, seat, state.moves(seat))
        others_changed |= np.any(dealt.encode(world, other) != true.encode(state, other))
    assert others_changed == (name != "lockdown" and game.players > 1)


def test_the_suite_for_games_catches_an_encoder_that_peeks(monkeypatch):
    read = CompactJalan.read
    monkeypatch.setattr(CompactJalan, "read", lambda self, state, seat: read(self, state, (seat + 1) % 3))
    with pytest.raises(GameFault, match=r"compact observation of seat \d leaks"):
        check_game("jalan", players=3, games=1)


@pytest.mark.parametrize(("name", "options"), SETUPS)
def test_each_action_makes_the_move_that_it_names(name, options):
    game = tabi.load(name, **options)
    arrays = compact_encoder(game)
    for state in positions(game, 1):
        for seat in state.to_act():
            hand = [game.ids[at] for at in state.players[seat].hand] if name == "japan" else []

            def spell(found, hand=hand, seat=seat):
                number = int(found[2])
                return hand[number - 1] if found[1] == "#" else str((seat + number) % game.players)

            moves = state.moves(seat)
            names = [arrays.action_names[action] for action in arrays.actions(state, seat, moves)]
            assert [re.sub(r"([#+])(\d)", spell, each) for each in names] == list(moves)


@pytest.mark.parametrize(("name", "options"), [*SETUPS[1:2], *SETUPS[3:4], *SETUPS[6:]])
def test_every_part_is_used_and_what_is_kept_changes_nothing(name, options):
    game = tabi.load(name, **options)
    arrays, used = compact_encoder(game), 0
    for seed in range(2 if name == "japan" else 12):
        for number, state in enumerate(positions(game, seed)):
            seat = next(iter(state.to_act()), 0)
            used = np.maximum(used, np.abs(seen := arrays.encode(state, seat)))
            if number % 37 == 0:
                assert np.array_equal(seen, compact_encoder(game).encode(state, seat))
    assert used.max() == 1
    assert [part for part, values in arrays.split(used).items() if not values.any()] == []


def test_japan_is_small_and_has_one_shape_for_any_deck():
    ours, other = (env("japan", 4, encoding="compact", deck=deck) for deck in ("tabi", AFTER_DARK))
    assert ours.encoder.size < 1000 and len(ours.moves) < 200
    assert ours.moves == other.moves
    assert ours.observation_space("player_0") == other.observation_space("player_0")


def test_both_editions_of_lockdown_have_one_shape():
    beta, second = (env("lockdown", encoding="compact", edition=edition) for edition in ("beta", "tabi"))
    assert (beta.moves, beta.encoder.size) == (second.moves, second.encoder.size)


def test_a_printed_card_is_its_features():
    made = card("temple temple costly", 3, "3 food, no tiring", "4 points, 2 per nature, 1 wild", "either")
    row = parts(table(hand=[made]), 0)["hand"][0]
    assert described(row) == {
        "card": 1,
        "tokyo": 1,
        "kyoto": 1,
        "points": 3 / 6,
        "temple": 1,
        "costly": 1 / 2,
        "needs food": 3 / 6,
        "needs tiring": -1 / 6,
        "reward": 4 / 16,
        "per nature": 2 / 4,
        "grants wild": 1 / 2,
    }
    assert row[-6:].tolist() == [1, 0, 0, 0, 0, 0]  # Monday favours temples.


@pytest.mark.parametrize(
    ("requires", "reward", "expected"),
    [
        ("3 temple or 6 nature", "", {"needs temple": 0.5, "needs nature": 1, "or": 1}),
        ("at most 2 costly", "-2 per costly", {"needs costly": -0.5, "per costly": -0.5}),
        (
            "3 food today",
            "2 per food today",
            {"needs food": 0.5, "today": 1, "per food": 0.5, "per today": 1},
        ),
        ("", "1 per 2 nature", {"per nature": 0.125, "sets": 1}),
        ("", "2 per (temple + food)", {"per temple": 0.25, "per food": 0.25, "sets": 1}),
        ("", "99 points", {"reward": 1}),
    ],
)
def test_the_richer_forms_have_features_too(requires, reward, expected):
    row = parts(table(hand=[card("", -3, requires, reward or "8 points")]), 0)["hand"][0]
    assert (
        described(row)
        == {"card": 1, "tokyo": 1, "points": -0.5} | ({} if reward else {"reward": 0.5}) | expected
    )


def test_a_day_is_its_sums_its_cities_and_its_last_highlight():
    monday = [card("temple", -5, reward="16 points"), ("walk", card("food", 9, city="kyoto"))]
    seen = parts(table(week=[monday, [card("food food", 1)]]), 0)
    icons = [1 / 3, 0, 0, 0, 0, 0, 0, 0, 1 / 3]  # A temple, and the calm on the back of a walk.
    day = [2 / 3, 1 / 3, -4 / 12, *icons, 1 / 3, 1, 0, 0, 1, 0, 0, 0, 0]
    assert seen["days"][0][: len(day)] == pytest.approx(day)
    assert described([0] * FACE + [*seen["days"][0][len(day) :]]) == {"reward": 2 / 16}
    assert seen["week"][:5] == pytest.approx([3 / 18, 1 / 9, -3 / 60, 1 / 12, 2 / 12])


def test_the_card_under_a_walk_is_first_in_the_hand_when_its_face_is_asked_for():
    state = first_position("japan", 2, lambda state: state.view(0)["you"]["step"] == "face")
    trip = state.view(0)["you"]["trip"]
    under = state.game.catalog()["cards"][trip["stops"][trip["asking"]]["card"]]
    assert (2 * parts(state, 0)["hand"][0, 4:FACE]).tolist() == [under["icons"].count(icon) for icon in ICONS]


def test_it_stays_hidden_while_the_train_to_it_is_chosen():
    def train_to_a_walk(state):
        journey = state.journeys and state.journeys[0]
        return journey and journey.question == "train" and journey.stops[journey.asking].walk

    seen = parts(first_position("japan", 2, train_to_a_walk), 0)
    assert seen["stop"].any() and not seen["hand"].any()


def test_jalan_says_what_the_full_arrays_say():
    game = tabi.load("jalan", 4)
    small, full = compact_encoder(game), encoder(game)
    for number, state in enumerate(position for seed in range(6) for position in positions(game, seed)):
        seat = number % 4
        mine, theirs = small.split(small.encode(state, seat)), full.split(full.encode(state.view(seat)))
        for ours, expected in (
            (mine["tiles"], np.stack([theirs["open"], theirs["secret"]], axis=1)),
            (mine["options"], np.hstack([theirs["options"] / 3, theirs["options_worth"] / 6])),
            (mine["drawn"], np.hstack([theirs["drawn"] / 3, theirs["drawn_worth"] / 6])),
            (mine["plan"], np.minimum(1, np.hstack([theirs["plan"] / 12, theirs["scores"] / 24]))),
            (mine["marks"], theirs["marks"].T[[0, 1, 6, 7, 3, 4, 5]]),
            (mine["face_down"], theirs["marks"][:, 2]),
            (mine["hand"][1:], np.minimum(1, theirs["hand"] / 3)),
            (mine["action_discards"][1:], theirs["action_discards"] / 6),
            (mine["votes"], theirs["votes"]),
            (mine["rotation"], theirs["rotation"]),
        ):
            assert np.abs(ours - expected).max() < 1e-6


def test_lockdowns_rows_start_with_the_observer():
    state = tabi.load("lockdown", 3, first=0).start(0)
    state.mood[:], state.squares[:] = [6, 0, 3], [0, 4, 23]
    seen = parts(state, 1)
    assert (seen["mood"].tolist(), seen["marks"][0].tolist()) == ([0, 0.5, 1], [0, 0, 1])
    assert seen["road"][:, 0] == pytest.approx([20 / 40, 1 / 40, 24 / 40])
    assert seen["road"][1, 1:8].tolist() == [1, 0, 0, 0, 0, 0, 0]  # One step from GO.


@pytest.mark.filterwarnings("ignore::UserWarning")
@pytest.mark.parametrize("name", GAMES)
def test_it_passes_pettingzoos_tests(name):
    api_test(env(name, encoding="compact"), num_cycles=100)
    seed_test(lambda: env(name, encoding="compact"), num_cycles=30)


@pytest.mark.parametrize("name", GAMES)
def test_a_bots_moves_as_actions_play_the_same_game(name):
    played, rng = env(name, encoding="compact"), Rng(0)
    played.reset(seed=3)
    state = played.game.start(3)
    while state.result is None:
        seat = state.to_act()[0]
        action = played.action(played.agent_selection, move := rng.choice(state.moves(seat)))
        mask = played.last()[0]["action_mask"]
        assert mask[action] and mask.sum() == len(state.moves(seat))
        played.step(action)
        state.play(seat, move)
    assert played.game_state.view(None) == state.view(None)


def test_mistakes_get_a_sentence():
    played = env("japan", encoding="compact")
    played.reset(seed=0)
    with pytest.raises(tabi.IllegalMove, match="'discard #7' is not legal now"):
        played.step(played.moves.index("discard #7"))
    with pytest.raises(tabi.TabiError, match="Did you mean 'compact'"):
        env("japan", encoding="compat")
    with pytest.raises(tabi.TabiError, match="no compact arrays"):
        env("ferry", encoding="compact")


@pytest.mark.parametrize("name", GAMES)
def test_the_manual_lists_every_part_in_order_with_its_shape(name):
    game = tabi.load(name, 4)
    manual = (ROOT / "docs" / "adapters.md").read_text("utf-8")
    section = manual.split(f"### {game.title} (compact)\n")[1].split("\n#")[0]
    listed = re.findall(r"^\| `(\w+)` \| ([\d ×]+) \|", section, re.MULTILINE)
    assert listed == [
        (part, " × ".join(map(str, each.shape))) for part, each in parts(game.start(), 0).items()
    ]
