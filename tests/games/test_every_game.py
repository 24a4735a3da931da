"""What our three games have in common: their shape, their types and their words."""

from importlib import import_module
from pathlib import Path

import pytest

import tabi
from tabi.engine import Rng, game_class
from tabi.testing import page_types
from tabi.testing.probe import random_move
from tests import made_up

GAMES = ("jalan", "japan", "lockdown")
MODULES = """game components figures state rules moves events view sample take_back refusals words drawing
    study arrays"""
OTHER_RULES = {"lockdown": {"edition": "tabi"}}
FOLDERS = "bots page data locales"


@pytest.mark.parametrize("name", GAMES)
def test_each_has_the_same_files(name):
    package = Path(import_module(f"tabi.games.{name}").__file__).parent
    wanted = {f"{module}.py" for module in MODULES.split()} | set(FOLDERS.split())
    assert wanted <= {path.name for path in package.iterdir()}


@pytest.mark.parametrize("name", GAMES)
def test_the_pages_types_are_those_of_the_python(name):
    package = f"tabi.games.{name}"
    assert page_types.file_of(package).read_text() == page_types.declarations(package), (
        "Run `make generated`."
    )


def all_that_is_said(game, seed):
    """Through one random game: the strings that are meant for people."""
    state, rng, bot = game.start(seed), Rng(seed), tabi.bot("greedy")
    names, every = made_up.NAMES[: game.players], game.all_moves()
    while state.result is None:
        seat, move = random_move(state, rng)
        yield state.label(seat, move, names)
        yield bot.explain(state, seat, move)
        wrong = rng.choice(every)
        if wrong not in state.moves(seat):
            yield state.why_not(seat, wrong) or ""
        state.play(seat, move)
        if state.can_take_back(seat) and not rng.below(10):
            state.take_back(seat)
    for seat in (None, *range(game.players)):
        yield from state.log(seat, names)


@pytest.mark.parametrize("name", GAMES)
def test_no_label_hint_refusal_or_line_of_the_log_bypasses_the_catalogs(name, greek):
    for seed, players in enumerate([*game_class(name).player_counts] * 2):
        game = tabi.load(name, players, **OTHER_RULES.get(name, {}) if seed % 2 else {})
        content = made_up.content_of(game)
        for text in set(all_that_is_said(game, seed)):
            assert not made_up.english_in(greek.say(text), content), text


@pytest.mark.parametrize("name", GAMES)
def test_no_word_of_a_drawing_bypasses_the_catalogs(name, greek):
    for players in game_class(name).player_counts[::3]:
        game, rng = tabi.load(name, players, **OTHER_RULES.get(name, {}) if players % 2 else {}), Rng(1)
        state = game.start(1)
        # A drawing cuts and wraps content, and marks pieces and cards with single letters.
        content = " ".join(made_up.content_of(game)).lower()
        while True:
            with greek.speaking():
                picture = state.draw(0, made_up.NAMES[:players])
            found = [word for word in made_up.english_in(picture) if word.lower() not in content]
            assert all(set(word.upper()) <= set("ABCDEF") for word in found), picture
            if state.result:
                break
            state.play(*random_move(state, rng))


@pytest.mark.parametrize("name", GAMES)
def test_an_event_once_told_never_changes(name):
    state, rng, told = tabi.load(name).start(1), Rng(1), {}

    def check():
        assert all(told.setdefault(event["number"], event) == event for event in state.recent_events(0))

    while state.result is None:
        seat, move = random_move(state, rng)
        state.play(seat, move)
        check()
        if state.can_take_back(seat) and not rng.below(5):
            state.take_back(seat)
            check()
    assert len(told) > 20
