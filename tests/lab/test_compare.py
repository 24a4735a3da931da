import json
import re
from types import SimpleNamespace

import pytest

import tabi as library
from tabi.engine import Result, Study
from tabi.games.jalan.study import JalanStudy
from tabi.lab import kept, measures
from tabi.lab.course import Course
from tabi.lab.findings import changes
from tabi.lab.job import Batch, Job, play_batch
from tabi.lab.versions import differences
from tests.cli.commands import figures, tabi

EXTRA = """deck,city,name,points,icons,requires,reward
tokyo,tokyo,<Golden> Ticket,32,food,2 food,3 points
kyoto,kyoto,Quiet Garden,3,nature temple,2 nature,4 points
"""


def test_a_new_card_of_32_points_is_called_out_in_the_text_the_json_and_the_report(tmp_path):
    (tmp_path / "extra.csv").write_text(EXTRA)
    run = ("compare", "japan", "--after", "deck=tabi+extra.csv", "--games", 45, "--workers", 1)
    told = json.loads(tabi(*run, "--json", "--report", "c.html", cwd=tmp_path))
    assert [card["name"] for card in told["added"]] == ["<Golden> Ticket", "Quiet Garden"]
    assert (told["removed"], told["changed"]) == ([], [])
    golden, garden = told["new_cards"]
    assert (golden["verdict"], golden["figures"]["worth"]["mean"] > 30) == ("too strong", True)
    assert not garden["verdict"].startswith("too")
    page = (tmp_path / "c.html").read_text("utf-8")
    assert page.index("<h3>&lt;Golden&gt; Ticket</h3>") < page.index(
        "Too strong for this deck: &lt;Golden&gt;"
    )
    words = re.sub("<script.*?</script>", "", page, flags=re.S)
    assert (
        "<td>Quiet Garden</td>" in words
        and "Meiji Shrine" not in words
        and "Games that somebody" not in words
    )


def test_an_unchanged_version_is_played_once_and_gives_the_same_figures(tmp_path, monkeypatch):
    old, new = library.load("lockdown"), library.load("lockdown", panic_at=4)
    folder = kept.folder_for(tmp_path, old, ["greedy"], 0, 1.0)
    others = [
        (new, ["greedy"], 0, 1.0),
        (old, ["easy"], 0, 1.0),
        (old, ["greedy"], 1, 1.0),
        (old, ["a:B"], 0, 1.0),
    ]
    assert folder not in [kept.folder_for(tmp_path, *other) for other in others]
    job = Job((old, new), ("greedy",), 9, study=True, kept=folder)
    first = play_batch(job, 0, 9)
    (folder / "3.json").write_text("[[")
    starts, start = [], type(old).start
    monkeypatch.setattr(type(old), "start", lambda game, seed: starts.append(game) or start(game, seed))
    second = play_batch(job, 0, 9)
    assert (second.tallies[0].sums, second.changes.sums) == (first.tallies[0].sums, first.changes.sums)
    assert sum(game is old for game in starts) == 1


def test_it_stops_when_the_verdict_is_clear_unless_games_are_asked_for(tmp_path):
    (tmp_path / "extra.csv").write_text("pile,kind,mood,title\nhome,self,1,Nap")
    run = ("compare", "lockdown", "--after", "scenarios=tokyo+extra.csv", "--workers", 1)
    told = figures(*run, cwd=tmp_path)
    assert told["games"] in (125, 250, 500) and told["new_cards"][0]["verdict"] == "in line"
    assert figures(*run, "--games", 510, cwd=tmp_path)["games"] == 510


def test_the_text_opens_with_the_edits_and_always_has_the_headline_figures(tmp_path):
    (tmp_path / "extra.csv").write_text(
        "name,dare_devil,waterbug,foodie,culture_buff,nature_lover\nAll,3,3,3,3,3"
    )
    run = ("compare", "jalan", "--after", "destinations=indonesia+extra.csv", "--games", 80, "--workers", 1)
    told = tabi(*run, cwd=tmp_path)
    assert told.splitlines()[2:5] == ["Added 1: All.", "Removed: nothing.", "Changed: nothing."]
    assert "All is in line with the deck. Advantage from a destination: 0.00" in told
    assert all(f"\n{measure.title}  " in told for measure in measures.HEADLINES)


def test_edits_are_found_by_name_and_another_spelling_is_none():
    old = library.load("japan")
    _, second, third, *rest = old.rows["deck"]
    deck = [third | {"points": "3.0", "icons": "TEMPLE"}, second | {"points": "9"}, *rest]
    assert list(differences(old, library.load("japan", deck=deck, tiebreak=True)).says()) == [
        "Added: nothing.",
        "Removed 1: Sensoji Temple.",
        "Changed 2: tiebreak (from False to True); Meiji Shrine (points from 2 to 9).",
    ]


def test_a_headline_figure_is_not_drowned_by_hundreds_of_cards():
    game = library.load("jalan")
    job = Job((game, game), ("greedy",), 100)
    batch, keys = Batch.empty(job), [("score", ""), *(("place", f"Card {n}") for n in range(300))]
    for number in range(100):
        change = 5 if number % 2 else -3  # A mean of 1, which is 2.5 standard errors.
        for tally, value in zip((*batch.tallies, batch.changes), (0, change, change), strict=True):
            tally.add_game({key: [value, 1] for key in keys})
    assert "place" in [measure.name for measure in JalanStudy.measures]
    assert [change.measure for change in changes(job, batch) if change.sure] == [measures.SCORE]


def test_choices_changes_of_lead_and_the_margin_of_a_game_worked_by_hand():
    class Rounds(Study):
        stage = staticmethod(lambda state: state.round)
        standing = staticmethod(lambda state: state.scores)

    game = SimpleNamespace(players=3, study=Rounds, endings=())
    state = SimpleNamespace(game=game, round=0, moves=lambda seat: "ab"[: seat + 1])
    course, notes = Course(state), []
    for state.round, state.scores in enumerate(([0, 0, 0], [2, 1, 0], [2, 2, 0], [4, 2, 0], [4, 5, 0])):
        course.before(state.round % 3)
    state.result = Result((4, 6, 9), (2,), "end")
    course.finish(lambda *note: notes.append(note))
    measures.note_result(lambda *note: notes.append(note), game, state.result, "abc", 0, 5)
    found = [(name, value) for name, _, value in notes if name in ("choices", "lead_changes", "margin")]
    assert found == [("choices", 0), ("choices", 2), ("choices", 1), ("lead_changes", 2), ("margin", 3)]


def test_a_game_from_another_package_has_the_figures_that_need_no_hook():
    told = figures("simulate", "ferry", "--bots", "random,random", "--games", 6, "--workers", 1)["figures"]
    assert {"choices", "choice_share", "margin"} <= set(told) and "lead_changes" not in told


def test_a_themes_changed_words_are_listed(tmp_path):
    columns = "name,dare_devil,waterbug,foodie,culture_buff,nature_lover"
    (tmp_path / "extra.csv").write_text(f"foodie_name,Gourmet\n{columns}\nAll,3,3,3,3,3")
    new = library.load("jalan", destinations=["indonesia", tmp_path / "extra.csv"])
    assert (
        list(differences(library.load("jalan"), new).says())[2]
        == "Changed 1: foodie_name (from nothing to Gourmet)."
    )


@pytest.mark.parametrize("first", [False, True])
def test_a_new_card_with_an_old_cards_name_is_added_and_the_old_one_stays(first):
    old = library.load("japan")
    rows, twin = old.rows["deck"], [old.rows["deck"][0] | {"id": "X1", "points": "9"}]
    new = library.load("japan", deck=twin + rows if first else rows + twin)
    assert list(differences(old, new).says()) == [
        "Added 1: Sensoji Temple (X1).",
        "Removed: nothing.",
        "Changed: nothing.",
    ]
    assert list(differences(new, old).says())[:2] == ["Added: nothing.", "Removed 1: Sensoji Temple (X1)."]
