"""A state draws itself in a notebook."""

from html.parser import HTMLParser
from importlib import import_module

import pytest

import tabi
from tests.adapters.tables import positions


class Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.tags, self.text = [], ""
        self.feed(html)
        self.close()

    def handle_starttag(self, tag, attrs):
        self.tags.append(tag)

    def handle_data(self, data):
        self.text += data


@pytest.mark.parametrize(
    ("name", "content", "column"),
    [("japan", "deck", "name"), ("jalan", "destinations", "name"), ("lockdown", "scenarios", "title")],
)
def test_a_notebook_shows_the_spectators_table_and_markup_in_a_name_stays_text(name, content, column):
    rows = [row | {column: f"<b>&lt;{at}"} for at, row in enumerate(tabi.load(name).rows[content])]
    named = False
    for state in positions(tabi.load(name, **{content: rows}), 0):
        page = Page(state._repr_html_())
        assert (page.tags, page.text) == (["pre"], state.draw(None))
        named |= "<b>&lt;" in page.text
    assert named


def test_an_openspiel_state_draws_itself_once_it_is_dealt():
    pyspiel = pytest.importorskip("pyspiel")
    import_module("tabi.adapters.openspiel")
    game = pyspiel.load_game("tabi_jalan")
    assert game.new_initial_state()._repr_html_() is None
    assert game.deal(3)._repr_html_() == tabi.load("jalan").start(3)._repr_html_()
