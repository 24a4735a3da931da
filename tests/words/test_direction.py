"""Right-to-left text is isolated for people, and left bare for programs."""

import io

import pytest
from rich.console import Console

import tabi
from tabi.cli._language import speaking
from tabi.cli._screen import Screen, final_scores
from tabi.engine import Result
from tabi.words import ENGLISH, language, listing, msg, spoken
from tabi.words.cards import card_words
from tabi.words.cells import fit, width, wrap

ALI, DANA = "علي", "דנה"


def marked(text):
    """Brackets stand for the two marks."""
    return text.translate(str.maketrans("[]", "\u2068\u2069"))


def test_each_right_to_left_value_is_isolated_once_and_no_other_is():
    line = msg("{who}: {n}", who=listing([ALI, DANA, "Ana"]), n=3)
    assert language("en").say(line) == marked(f"[{ALI}], [{DANA}] and Ana: 3")
    assert language("id").say(line) == marked(f"[{ALI}], [{DANA}] dan Ana: 3")


def test_whoever_names_no_language_gets_no_marks():
    line = msg("{name} rolls {die}.", name=ALI, die=3)
    assert line == ENGLISH.say(line) == language(None).say(line) == spoken(line) == f"{ALI} rolls 3."


def test_a_name_that_stands_alone_is_data_and_has_no_marks():
    card = card_words({"name": DANA}, "name")
    said = language("en").say_all([ALI, card, msg("Drop {place}", place=card)])
    assert said == [ALI, DANA, marked(f"Drop [{DANA}]")]


def test_marks_take_no_room_in_a_terminal_and_stay_in_pairs_when_text_is_cut_or_wrapped():
    name = marked(f"[{ALI} {DANA}]")
    assert width(name) == 7
    assert fit(name, 8) == f"{name} "
    assert fit(name, 3) == marked(f"[{ALI[:2]}…]")
    assert wrap(f"{name} 3", 5) == [marked(f"[{ALI}]"), marked(f"[{DANA}] 3")]


@pytest.mark.parametrize("game", ["jalan", "japan", "lockdown"])
@pytest.mark.parametrize("live", [True, False])
def test_a_terminal_gets_every_name_isolated_and_a_pipe_gets_no_marks(game, live):
    names, state, screen = [ALI, DANA, "Ana"], tabi.load(game, 3).start(1), Screen()
    screen.console, screen.live = Console(file=io.StringIO(), width=200), live
    for _ in range(40):
        state.play(seat := state.to_act()[0], state.moves(seat)[0])
        if state.result:
            break
    with speaking("en", None):
        screen.picture(state.draw(2, names))
        screen.say_lines([*state.log(2, names), *final_scores(Result((3, 3, 1), (0, 1), "end"), names)])
    text = screen.console.file.getvalue()
    for name in (ALI, DANA):
        assert text.count(name) > 3
        assert text.count(marked(f"[{name}]")) == (text.count(name) if live else 0)
