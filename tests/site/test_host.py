"""What only the static site does. tests/server runs the operations' tests on it too."""

import json
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from pathlib import Path

import pytest

from tabi import load
from tests.content.files import as_csv
from tests.server.harness import Table, ok, refused
from tests.server.in_process import InABrowser
from tests.site.hosting import ME, Memory

FIXTURES = Path(__file__).parents[1] / "fixtures"
UPLOAD = "/api/games/japan/uploads/deck?name=mine.csv"


@pytest.fixture
def tab(tmp_path):
    with ExitStack() as tabs:
        yield lambda database=None: tabs.enter_context(InABrowser(tmp_path, database))


def test_the_home_page_finds_each_game_without_python(tab):
    site = tab()
    table = site.table(people=1, bots=["easy"], tokens=[ME])
    result, summaries = table.finish()["result"], site.database.summaries
    finished = summaries[table.id]["finished"]
    step = [seat for seat, _ in table.get(0, "/record")["moves"]].index(0)
    again = ok(table.call("POST", "/practice", 0, step=step))
    ok(table.call("POST", "/next", 0, game="ferry"))
    assert (summaries[table.id]["result"], summaries[table.id]["finished"]) == (result, finished)
    assert finished and summaries[again["table"]]["practice"] and len(summaries) == 3


def test_of_two_tabs_that_move_at_once_one_is_refused_and_both_see_the_other(tab):
    one = tab().table("japan", people=1)
    two, moves = one.on(tab(one.server.database)), [offer["move"] for offer in one.get(0)["moves"]]
    two.get(0)
    with ThreadPoolExecutor(2) as both:
        answers = both.map(
            lambda it, move: it.call("POST", "/moves", 0, number=0, move=move), (one, two), moves
        )
    made, lost = sorted(answers, key=lambda answer: answer.status_code)
    assert (ok(made)["number"], lost.json()["code"]) == (1, "wrong_number")
    assert one.get(0) == two.get(0) == ok(made)


def test_a_move_that_cannot_be_stored_is_not_shown(tab):
    async def full(*_):
        raise RuntimeError("QuotaExceededError")

    table = tab().table("japan", people=1)
    before, table.server.database.append = table.get(0), full
    refused(table.call("POST", "/moves", 0, number=0, move=before["moves"][0]["move"]), 503, "cannot save")
    assert table.get(0) == before


def test_a_file_of_ones_own_is_played_and_is_still_there_after_a_reload(tab):
    site, rows = tab(), [row | {"name": f"My {row['name']}"} for row in load("japan").rows["deck"]]
    assert site.http.post(UPLOAD, content=b"id,points\nA,x\n").json()["faults"]
    table = site.table("japan", options={"deck": ok(site.http.post(UPLOAD, content=as_csv(rows)))})
    assert "My Sensoji Temple" in json.dumps(table.on(tab(site.database)).get(0, "/catalog"))


def test_the_daily_challenge_is_the_same_in_every_browser(tab):
    views = [tab().table("japan", 1, daily=daily).get(0)["view"] for daily in (True, True, True, False)]
    assert views[1] in (views[0], views[2])  # Midnight can fall between one pair, but not both.
    assert views[3] not in views[:3]


def test_what_a_released_site_stored_still_opens_and_plays_on(tab):
    stored = json.loads((FIXTURES / "site-storage-1.json").read_text(encoding="utf-8"))
    table = Table(tab(Memory(stored["events"], stored["contents"])), *stored["events"], [ME])
    assert table.get(0)["number"] == 3 and table.finish()["status"] == "over"


def test_what_needs_a_server_says_so(tab):
    site = tab()
    refused(site.me("GET", "/clubs", ME), 404, "needs a Tabi server")
    refused(site.table().call("GET", "/invite?origin=http://site", 0), 404, "needs a Tabi server")


def test_getting_one_game_ready_loads_no_other():
    code = "import sys, tabi.site.host as host; host.prepare('jalan'); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert {name.split(".")[2] for name in loaded if name.startswith("tabi.games.")} == {"jalan"}
