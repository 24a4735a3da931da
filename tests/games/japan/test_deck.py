from collections import Counter
from statistics import fmean

import pytest

import tabi
from tabi import ContentError, TabiError
from tabi.content import Upload
from tabi.games.japan.card_words import gives, needs
from tabi.games.japan.deck import DECK
from tabi.games.japan.figures import ICONS
from tests.games.japan.positions import CARDS, ROWS

HEADER = "deck,city,name,points,icons,requires,reward\n"
SHAPE = {"tokyo": (11, 21, 11, 20, 10, 12, 7, 11, 5), "kyoto": (21, 11, 21, 11, 10, 6, 12, 8, 8)}


def read(text):
    return DECK.read(Upload("deck.csv", text.encode()))[1]


@pytest.mark.parametrize("back", SHAPE)
def test_our_deck_has_the_printed_games_shape(back):
    rows = [row for row in ROWS if row["deck"] == back]
    icons = Counter(icon for row in rows for icon in row.get("icons", "").split())
    assert len(rows) == 64
    assert all(abs(icons[icon] - printed) <= 2 for icon, printed in zip(ICONS, SHAPE[back], strict=True))
    assert sum(row["city"] == "either" for row in rows) == 7
    for special in (f"per {back}_day", "3 per (", "wild"):
        assert any(special in row["reward"] for row in rows)


def test_our_cards_have_their_own_names_texts_and_the_printed_mean():
    assert len({card.name for card in CARDS}) == len({card.text for card in CARDS}) == 128
    assert fmean(card.points for card in CARDS) == pytest.approx(2.9, abs=0.15)


@pytest.mark.parametrize(
    "row",
    [
        "kyoto,Kinkakuji Temple,3,temple,4 temple,8 points, 1 nature",
        "kyoto,Kiyomizudera Temple,1,temple nature unique,2 shopping, 2 food,2 per (temple + nature)",
        "kyoto,Otagi Nenbutsuji Temple,3,temple,3 temple,5 points, 1 per unique",
        "kyoto,Take a Drumming Class,7,tiring tiring,2 food,7 points",
        "tokyo,Ueno Park,4,nature,2 nature,4 points, 1 unique, 1 temple, 1 nature",
        "kyoto,Stay at a Ryokan,3,food unique costly,2 nature,6 points, 2 calm",
        "tokyo,Stay in a Capsule Hotel,1,thrifty thrifty,4 thrifty,2 per thrifty",
        "kyoto,Onsen,1,calm calm,2 tiring,5 points, 1 per calm",
    ],
)
def test_the_cards_of_the_rulebooks_examples_have_their_printed_figures(row):
    columns = ("deck", "name", "points", "icons", "requires", "reward")
    assert row in [",".join(ours.get(column, "") for column in columns) for ours in ROWS]


def test_phrases_read_alike_however_they_are_typed():
    (card,) = read(
        HEADER
        + 'TOKYO,Either,X,3.0,"Temples, CALM",2 Walks; NO costly,"3 pts and 2 per(Food+Tokyo day), 1 Wild"'
    )
    assert [ICONS[icon] for icon in card.icons] == ["temple", "calm"]
    assert needs(card.highlight) == "2 walks and no costly icons"
    assert (
        gives(card.highlight)
        == "3 points, plus 2 per pair of food icon and full day in Tokyo, plus 1 Wild token"
    )


def test_all_faults_are_reported_by_row_and_column_with_the_nearest_word():
    with pytest.raises(ContentError) as error:
        read(HEADER + "tokio,tokyo,A,x,tempel fod,,\n\nkyoto,kyoto,,1,,lots,2 per (fud + nature)\n")
    assert [(fault.row, fault.column) for fault in error.value.faults] == [
        *((2, "deck"), (2, "points"), (2, "icons"), (4, "requires"), (4, "name"), (4, "reward"))
    ]
    assert "deck.csv, row 2, icons: 'tempel' is not an icon. Did you mean 'temple'? 'fod'" in str(error.value)


def test_names_may_repeat_but_ids_may_not_and_made_up_ids_avoid_given_ones():
    rest = "tokyo,tokyo,Same,1,,,\n"
    assert [card.id for card in read(f"id,{HEADER},{rest}t01,{rest}7.0,{rest}")] == ["T02", "t01", "7"]
    with pytest.raises(ContentError, match="row 3, id: This id is already used by row 2"):
        read(f"id,{HEADER}a,{rest}A,{rest}")


def test_a_deck_that_could_run_out_is_refused():
    assert tabi.load("japan", players=2, deck=ROWS[36:92]).start(1).to_act()
    with pytest.raises(TabiError, match="too few cards: it has 56, and needs 84 for 3 players"):
        tabi.load("japan", players=3, deck=ROWS[36:92])
