import asyncio
import json
import re
from pathlib import Path

from tabi import Record, load
from tabi.site import host
from tabi.web.page_set import WEB
from tests.content.files import as_csv
from tests.site.hosting import Memory, Tab

FIXTURES = Path(__file__).parents[1] / "fixtures"


def run(test):
    return lambda: asyncio.run(test())


@run
async def test_a_game_with_a_bot_ends_in_a_record_that_replays_and_leads_to_the_next():
    tab = Tab(database := Memory())
    await tab.open("ferry", ["easy"])
    hint = await tab.ask("hint")
    assert hint["move"] in [offer["move"] for offer in (await tab.ask("table"))["moves"]]
    result = (await tab.finish())["result"]
    record = await tab.ask("record")
    assert (
        Record.from_json(record).replay().result.to_json()
        == result
        == database.summaries[tab.table]["result"]
    )
    steps = await Tab(Memory()).ask("replay", seat=0, file=json.dumps(record).encode())
    assert steps["frames"][-1]["result"] == result
    first, second = await asyncio.gather(tab.ask("next"), Tab(database, tab.table).ask("next"))
    assert first["next"] == second["next"] and len(database.tables) == 2
    assert (await tab.ask("review"))["decisions"]
    step = [seat for seat, _ in record["moves"]].index(0)
    again = await tab.ask("practice", step=step)
    assert again == await tab.ask("practice", step=step) and len(database.tables) == 3
    assert database.summaries[again["table"]]["practice"] and not again["played"]
    now = await (practice := Tab(database, again["table"])).ask("table")
    await practice.ask("move", number=now["number"], move=now["moves"][0]["move"])
    assert await tab.ask("practice", step=step) == again | {"played": True}
    await practice.ask("resign")
    fresh = await tab.ask("practice", step=step)
    assert (fresh["table"] != again["table"], fresh["played"], fresh["tries_left"]) == (True, False, 8)


@run
async def test_of_two_tabs_that_move_at_once_one_is_refused_and_both_see_the_other():
    one = Tab(database := Memory())
    first, second, *_ = (offer["move"] for offer in (await one.open("japan"))["moves"])
    two = Tab(database, one.table)
    await two.ask("table")
    answers = await asyncio.gather(
        one.send("move", number=0, move=first), two.send("move", number=0, move=second)
    )
    assert (answers[0]["answer"]["number"], answers[1]["problem"]["code"]) == (1, "wrong_number")
    assert await two.ask("table") == await Tab(database, one.table).ask("table") == answers[0]["answer"]


@run
async def test_a_move_that_cannot_be_stored_is_not_shown():
    class JsException(Exception):
        pass

    async def full(*_):
        raise JsException("QuotaExceededError")

    tab = Tab(database := Memory())
    before = await tab.open("japan")
    database.append = full
    assert (await tab.send("move", number=0, move=before["moves"][0]["move"]))["status"] == 503
    assert await tab.ask("table") == before


@run
async def test_a_file_of_ones_own_is_played_and_is_still_there_after_a_reload():
    rows = [row | {"name": f"My {row['name']}"} for row in load("japan").rows["deck"]]
    tab, asked = Tab(database := Memory()), {"game": "japan", "option": "deck", "name": "mine.csv"}
    assert (await tab.send("upload", file=b"id,points\nA,x\n", **asked))["problem"]["faults"]
    upload = await tab.ask("upload", file=as_csv(rows), **asked)
    await tab.open("japan", options={"deck": {"upload": upload["upload"]}})
    assert "My Sensoji Temple" in json.dumps(await Tab(database, tab.table).ask("catalog"))


@run
async def test_the_deal_of_the_day_is_the_same_in_every_browser():
    views = [(await Tab(Memory()).open("japan", daily=daily))["view"] for daily in (True, True, True, False)]
    assert views[1] in (views[0], views[2])  # Midnight can fall between one pair, but not both.
    assert views[3] not in views[:3]


@run
async def test_what_a_released_site_stored_still_opens_and_plays_on():
    stored = json.loads((FIXTURES / "site-storage-1.json").read_text(encoding="utf-8"))
    (table,) = stored["events"]
    tab = Tab(Memory(stored["events"], stored["contents"]), table)
    assert (await tab.ask("table"))["number"] == 3
    assert (await tab.finish())["status"] == "over"


def test_every_request_at_a_table_is_answered_or_is_one_that_needs_far_friends():
    types = (WEB / "shared" / "transport-types.js").read_text(encoding="utf-8")
    at_a_table = types[types.index("{object} Changes") : types.index("{object} Follower")]
    names = set(re.findall(r"=> [^\n]*\} (\w+)", at_a_table))
    far = "invite say react nudge takeHost claim agreeToClaim dropClaim throwOut"
    assert names - {*host.CHANGES, *host.READS, "takeSeat", "next", "practice"} == set(far.split())
