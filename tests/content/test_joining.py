"""A file of new cards, added to a deck."""

import pytest

import tabi
from tabi.content import Upload

HEADER = "id,deck,city,name,points,icons,requires,reward\n"
NEW = HEADER + ",tokyo,tokyo,Night Bus,2,tiring,,\nX1,kyoto,either,Moss Garden,3,nature,2 calm,5 points\n"
PLACES = "name,dare_devil,waterbug,foodie,culture_buff,nature_lover\n"


@pytest.fixture
def extra(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "extra.csv").write_text(NEW)
    return tmp_path / "extra.csv"


def test_a_list_and_a_plus_add_the_same_cards_after_the_decks_own(extra):
    game = tabi.load("japan", deck=["tabi", extra])
    assert game.ids == (*tabi.load("japan").ids, "T65", "X1")
    assert tabi.load("japan", deck="tabi+extra.csv").rows == game.rows
    assert tabi.load("japan", deck=("tabi", game.rows["deck"][128:])).rows == game.rows


def test_a_record_pins_the_joined_rows(extra):
    record = tabi.Record(tabi.load("japan", deck="tabi+extra.csv"), 1).to_json()
    extra.unlink()
    assert tabi.Record.from_json(record).game.ids[-2:] == ("T65", "X1")


def test_a_record_that_names_files_opens_none(extra):
    record = tabi.Record(tabi.load("japan"), 1).to_json() | {"content": {"deck": ["tabi", "extra.csv"]}}
    with pytest.raises(tabi.ContentError, match="not a list of rows"):
        tabi.Record.from_json(record)


def test_a_file_may_have_a_plus_in_its_name(extra):
    extra.rename("tabi+c++.csv")
    assert len(tabi.load("japan", deck="tabi+tabi+c++.csv").cards) == 130
    assert len(tabi.check("japan", "tabi+c++.csv")["rows"]) == 2
    with pytest.raises(tabi.ContentError, match=r"^a\+b.csv: Cannot read"):
        tabi.load("japan", deck="a+b.csv")
    with pytest.raises(tabi.ContentError, match=r"^lost.csv: Cannot read"):
        tabi.load("japan", deck="tabi+lost.csv")


def test_a_clash_names_both_files():
    clash = Upload("extra.csv", f"{HEADER}t02,tokyo,tokyo,Mine,2,,,\n".encode())
    with pytest.raises(tabi.ContentError, match=r"extra.csv, row 2, id: .* used by row 3 of tabi\."):
        tabi.load("japan", deck=["tabi", clash])
    with pytest.raises(tabi.ContentError, match=r"(?s)too few cards.*extra.csv, row 2, id: .* row 3 of tabi"):
        tabi.check("japan", clash)
    bromo = Upload("more.csv", f"{PLACES}mount bromo,1,0,0,0,0\n".encode())
    with pytest.raises(tabi.ContentError, match=r"more.csv, row 2, name: .* in row 2 of indonesia\."):
        tabi.load("jalan", destinations=["indonesia", bromo])


@pytest.mark.parametrize(
    ("game", "kind", "text"),
    [
        ("japan", "deck", HEADER + ",tokyo,tokyo,Night Bus,2,tiring,,\n"),
        ("jalan", "destinations", PLACES + "Weh,1,3,0,0,1\n"),
        ("lockdown", "scenarios", "pile,kind,mood,title\nhome,self,1,A Nap\n"),
    ],
)
def test_one_new_card_is_checked_by_itself_and_added(game, kind, text):
    file = Upload("new.csv", text.encode())
    found = tabi.check(game, file)
    assert (found["kind"], len(found["rows"])) == (kind, 1)
    added = tabi.load(game, **{kind: [found["added_to"], file]})
    assert added.rows[kind][:-1] == tabi.load(game).rows[kind]


def test_a_board_is_not_added_to():
    squares = Upload("more.csv", b"square\nhome\nwork\n")
    with pytest.raises(tabi.TabiError, match="takes only one file"):
        tabi.load("lockdown", board=["tokyo", squares])
    with pytest.raises(tabi.ContentError, match="no 'go' square"):
        tabi.check("lockdown", squares)
