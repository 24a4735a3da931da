"""Clubs over HTTP."""

import csv
import io
import sqlite3
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from tabi import Record, bot
from tests.server.cluster import Cluster
from tests.server.harness import QUICK, Server, Table, hear, ok, refused, tabi, until
from tests.server.in_process import InProcess
from tests.server.people import Club, Person

SHORT = {"options": {"crossings": 1}}
ONCE = "one-request-sent-twice"


def latest(club, person=None):
    return (person or club.people[0]).get(f"{club.path}/results")["results"]


def record(club, person, game="japan"):
    rows = person.get(f"{club.path}/standings?game={game}")["standings"]
    return {row["name"]: (row["won"], row["played"]) for row in rows}


def file_of(club, person, query=""):
    text = person.call("GET", f"{club.path}/results.csv{query}").content.decode("utf-8-sig")
    return list(csv.DictReader(io.StringIO(text)))


def test_the_id_that_spectators_see_lets_nobody_in(server):
    club, stranger = Club(server, "Ana"), Person(server, "Zed")
    assert club.people[0].table(bots=1, club=club.id).get()["club"] == club.id != club.link
    refused(stranger.call("POST", f"/club-links/{club.id}", name="Zed"), 404, "club link does not work")
    refused(stranger.call("POST", "/tables", game="ferry", name="Zed", club=club.id), 403, "not a member")
    body = {"name": "Z", "text": "Z", "link": club.link, "member": 1, "now": 1, "game": "ferry"}
    body |= {"players": [{"member": 1, "score": 1}], "shared": True}
    routes = [
        (
            method.upper(),
            path.removeprefix("/api").format(club=club.id, member=1, merge=1, game="ferry", result=club.id),
        )
        for path, methods in ok(server.http.get("/openapi.json"))["paths"].items()
        for method in methods
        if "{club}" in path
    ]
    routes.remove(("DELETE", f"{club.path}/me"))
    assert len(routes) > 12
    for method, path in routes:
        refused(stranger.call(method, f"{path}?origin=http://x&now=1", **body), 403, "not a member")
    assert stranger.get(f"/club-links/{club.link}") == {
        "name": "Fridays",
        "keeper": "Ana",
        "members": 1,
        "club": None,
    }


def test_a_game_invites_the_members_is_listed_and_leaves_one_result_with_its_guest(server):
    club, guest = Club(server, "Ana", "Ben"), Person(server, "Zed")
    ana, ben = club.people
    ok(ana.call("POST", "/tables", game="ferry", name="Ana", players=2, club=club.id, invite=False))
    made = ok(ana.call("POST", "/tables", game="ferry", name="Ana", players=2, club=club.id))
    assert [(each["table"], each["seat"]) for each in ben.get("/me/tables")["tables"]] == [
        (made["table"], None)
    ]
    ok(ana.call("POST", f"/tables/{made['table']}/cancel"))
    table = ana.table(ben, guest, bots=1, club=club.id, **SHORT)
    assert {each["table"]: each["seat"] for each in ben.get(club.path)["tables"]}[table.id] == 1
    scores = table.finish()["result"]["scores"]
    ok(table.call("POST", "/chat", 0, text="Again?"))
    ana.get(club.path)
    assert ben.get("/me/clubs")["clubs"] == [
        {"club": club.id, "name": "Fridays", "members": 2, "here": 1, "games": 1}
    ]
    [result] = latest(club)
    assert [
        (each["member"], each["bot"], each["score"], each["marks"]) for each in result["players"]
    ] == list(zip([1, 2, None, None], [None, None, None, "easy"], scores, [[]] * 4, strict=True))
    assert "me." not in str([result, ben.get(club.path)])


def test_the_next_game_is_the_clubs_only_while_a_member_plays(server):
    club = Club(server, "Ana", "Ben")
    table = club.people[1].table(bots=1, club=club.id, **SHORT)
    for leaves in (False, True):
        table.finish()
        if leaves:
            ok(club.people[1].call("DELETE", f"{club.path}/me"))
        table = Table(server, ok(table.call("POST", "/next", 0, game=None))["next"]["table"], table.tokens)
        ok(table.call("POST", "/start", 0))
    table.finish()
    assert [result["players"][0]["marks"] for result in latest(club)] == [["bots"], ["bots"]]


def test_a_removed_member_loses_their_invitations_and_cannot_sit_down_or_propose_a_game(server):
    club = Club(server, "Ana", "Ben")
    ana, ben = club.people
    (old := ana.table(ben, club=club.id, **SHORT)).finish()
    body = {"game": "ferry", "name": "Ana", "players": 2, "club": club.id}
    invited, seated = (ok(ana.call("POST", "/tables", **body))["table"] for _ in range(2))
    ok(ben.call("POST", f"/tables/{seated}/seats", name="Ben"))
    ok(ana.call("DELETE", f"{club.path}/members/2"))
    ok(ana.call("POST", f"{club.path}/link", link=club.link))
    assert [each["table"] for each in ben.get("/me/tables")["tables"]] == [old.id]
    for table in (invited, seated):
        refused(ben.call("POST", f"/tables/{table}/seats", name="Ben"), 403, "You were removed")
    refused(old.call("POST", "/next", 1, game=None), 403, "You were removed")
    assert "invited" not in ana.get(f"/tables/{ok(old.call('POST', '/next', 0, game=None))['next']['table']}")
    assert old.call("POST", "/rematch", 1).status_code == 404


def test_an_invitation_leaves_the_list_while_the_table_is_full(server):
    club = Club(server, "Ana", "Ben")
    ana, ben = club.people
    table = ok(ana.call("POST", "/tables", game="ferry", name="Ana", players=2, club=club.id))["table"]
    ok(ana.call("POST", f"/tables/{table}/seats", bot="easy"))
    assert ben.get("/me/tables")["tables"] == []
    ok(ana.call("DELETE", f"/tables/{table}/seats/1"))
    assert [each["table"] for each in ben.get("/me/tables")["tables"]] == [table]


def test_hints_stand_ins_and_resigning_are_marked_on_their_seats(server):
    club = Club(server, "Ana", "Ben", "Chie")
    table = club.people[0].table(*club.people[1:], club=club.id, **SHORT)
    refused(table.call("GET", "/hint", 0), 403, "hints off")
    ok(table.call("PATCH", "", 0, hints=True))
    table.get(0, "/hint")
    ok(table.call("PATCH", "/seats/1", 1, bot="easy"))
    ok(table.call("POST", "/resign", 2))
    table.finish()
    players = latest(club)[0]["players"]
    assert [each["marks"] for each in players] == [["hints"], ["stand_in"], ["resigned"]]
    assert not players[2]["won"]


def test_custom_content_is_marked(server, tmp_path):
    club = Club(server, "Ana")
    assert tabi("export", "japan", tmp_path / "deck.csv").returncode == 0
    lines = (tmp_path / "deck.csv").read_bytes().splitlines(keepends=True)
    deck = ok(server.http.post("/api/games/japan/uploads/deck", content=b"".join(lines[:-1])))
    club.people[0].table(game="japan", club=club.id, options={"deck": {"upload": deck["upload"]}}).finish()
    assert latest(club)[0]["players"][0]["marks"] == ["custom"]


def test_only_a_first_try_is_on_the_board_wherever_it_was_started(server):
    club = Club(server, "Ana", "Ben", "Chie")
    ana, ben, chie = club.people
    never_seen = ok(ana.call("POST", "/tables", game="ferry", name="Ana", players=1, daily=True))
    ok(ana.call("POST", f"/tables/{never_seen['table']}/cancel"))
    first = ana.table(daily=True)
    score = first.finish(2)["result"]["scores"][0]
    second = ana.table(daily=True, club=club.id)
    second.finish(1)
    ok(ben.table(daily=True).call("POST", "/resign", 0))
    ben.table(daily=True).finish()
    going = chie.table(daily=True, club=club.id)
    board = until(lambda: (now := ana.get(f"{club.path}/daily/ferry"))["par"] is not None and now)
    tries = [(each["name"], each["score"], each["given_up"], each["table"]) for each in board["tries"]]
    assert tries == [("Ana", score, False, first.id), ("Ben", None, True, None), ("Chie", None, False, None)]
    going.finish()
    assert [result["players"][0]["marks"] for result in latest(club)] == [["daily"], ["daily", "repeat"]]
    assert [row["result"] for row in file_of(club, ana)] == [first.id, second.id]
    long_ago = ana.get(f"{club.path}/daily/ferry?day=2001-01-01")
    assert (long_ago["tries"], long_ago["par"]) == ([], None)


def test_par_is_the_hard_bots_score_on_the_deal_that_the_members_got(server):
    club = Club(server, "Ana")
    table = club.people[0].table(daily=True)
    table.finish()
    played = Record.from_json(table.get(0, "/record"))
    state, hard = played.game.start(played.seed), bot("hard")
    while not state.result:
        state.play(0, hard.choose(state, 0))
    until(lambda: club.people[0].get(f"{club.path}/daily/ferry")["par"] is not None)
    assert club.people[0].get(f"{club.path}/daily/ferry")["par"] == state.result.scores[0]


def test_every_request_can_be_sent_twice_even_at_once(server):
    ana, ben = Person(server, "Ana"), Person(server, "Ben")

    def twice(person, method, path, **body):
        with ThreadPoolExecutor(2) as tabs:
            return list(tabs.map(lambda _: ok(person.call(method, path, ONCE, **body)), range(2)))

    made, again = twice(ana, "POST", "/clubs", name="Fridays", your_name="Ana")
    assert made["link"] == again["link"] and len(ana.get("/me/clubs")["clubs"]) == 1
    path = f"/clubs/{made['club']}"
    twice(ben, "POST", f"/club-links/{made['link']}", name="Ben")
    twice(ben, "POST", f"{path}/chat", text="Hello")
    twice(ben, "POST", f"{path}/results", game="japan", players=[{"member": 2, "score": 1}])
    one, other = twice(ana, "POST", f"{path}/link", link=made["link"])
    assert one["link"] == other["link"] != made["link"]
    twice(ana, "PUT", f"{path}/keeper", member=2)
    now = ben.get(path)
    assert (len(now["members"]), len(now["chat"]), now["results"], now["keeper"]) == (2, 1, 1, 2)
    twice(ben, "DELETE", f"{path}/members/1")
    twice(ben, "DELETE", f"{path}/me")
    refused(ana.call("GET", f"/club-links/{now['link']}"), 404, "club link does not work")


def test_a_game_from_the_box_is_checked_and_taken_out_by_its_adder_or_the_keeper(server):
    club = Club(server, "Ana", "Ben", "Chie")
    ana, ben, chie = club.people
    for players, words in [
        ([{"name": "Mum", "score": 1}], "must be a member"),
        ([{"member": 1, "score": 1}] * 2, "only one score"),
        ([{"member": 1, "score": 1}, {"score": 2}], "needs a name"),
        ([{"member": 1, "score": 1}] + [{"name": "X", "score": 2}] * 9, "at most"),
    ]:
        refused(ana.call("POST", f"{club.path}/results", game="japan", players=players), 422, words)
    tie, lost = club.box({1: 90, 2: 90, 3: 80}, by=ben), club.box({2: 50, "Mum": 60}, by=ben)
    named = [{"member": 1, "score": 9}, {"member": 3, "score": 1, "won": True}]
    ok(ana.call("POST", f"{club.path}/results", game="japan", players=named))
    assert record(club, chie) == {"Ana": (1, 2), "Ben": (1, 2), "Chie": (1, 2)}
    (table := ana.table(club=club.id, **SHORT)).finish()
    refused(chie.call("DELETE", f"{club.path}/results/{tie}"), 403, "whoever added it")
    refused(ana.call("DELETE", f"{club.path}/results/{table.id}"), 403, "in-person game")
    ok(ben.call("DELETE", f"{club.path}/results/{tie}"))
    ok(ana.call("DELETE", f"{club.path}/results/{lost}"))
    assert record(club, chie) == {"Chie": (1, 1), "Ana": (0, 1)}


def test_the_file_has_your_games_and_nothing_that_a_spreadsheet_would_run(server):
    club = Club(server, "=1+1", "Ben")
    club.box({1: -5, '@SUM(A1), "x"': 7})
    club.box({2: 3})
    rows = [(row["player"], row["who"], row["score"], row["won"]) for row in file_of(club, club.people[0])]
    assert rows == [("'=1+1", "you", "-5", "0"), ('\'@SUM(A1), "x"', "guest", "7", "1")]
    assert len(file_of(club, club.people[0], "?everyone=true")) == 3


def test_the_chat_comes_a_page_at_a_time_under_present_names(server):
    club = Club(server, "Ana", "Ben")
    ana, ben = club.people
    for number in range(1, 61):
        ok(ben.call("POST", f"{club.path}/chat", text=str(number)))
    ok(ben.call("PUT", f"{club.path}/me", name="Ana"))
    assert [line["text"] for line in ana.get(club.path)["chat"]] == list(map(str, range(11, 61)))
    assert [line["number"] for line in ana.get(f"{club.path}/chat?before=11")] == list(range(1, 11))
    assert [(line["name"], line["text"]) for line in ana.get(f"{club.path}?after=59")["chat"]] == [
        ("Ana 2", "60")
    ]


def move_everything_to_a_new_person(one, other):
    both, alone = Club(one, "Old", "Ben", "New"), Club(one, "Ben")
    old, _, new = both.people
    ok(alone.join(old))
    both.box({1: 2, 2: 1})
    both.box({3: 2, 2: 1})
    alone.box({2: 5, 1: 1}, by=old)
    ok(new.call("POST", f"{both.path}/chat", text="Hello"))
    first, _ = old.table(daily=True), new.table(daily=True)
    for _ in range(2):
        ok(new.on(other).call("POST", "/me/merge", token=old.token))
    assert len(new.get("/me/clubs")["clubs"]) == 2
    now = new.get(both.path)
    assert (now["you"], now["keeper"], len(now["members"]), now["chat"][0]["member"]) == (1, 1, 2, 1)
    assert record(both, new) == {"Old": (2, 2), "Ben": (0, 2)}
    assert record(alone, new)["Old"] == (1, 1) and latest(alone, new)[0]["may_strike"]
    assert [each["table"] for each in new.get(f"{both.path}/daily/ferry")["tries"]] == [first.id]
    assert old.get(both.path)["you"] == 1


def test_combining_two_people_brings_their_clubs_and_the_earlier_try(server):
    move_everything_to_a_new_person(server, server)


def test_the_keeper_gives_a_member_who_lost_their_device_their_results_back(server):
    club = Club(server, "Ana", "Ben", "Ben")
    ana, lost, found = club.people
    club.box({1: 1, 2: 2})
    for _ in range(2):
        ok(ana.call("POST", f"{club.path}/members/2/merge", now=3))
    assert found.get(club.path)["you"] == 2 and record(club, found)["Ben"] == (1, 1)
    refused(lost.call("GET", club.path), 403, "moved to another device")


def bring_the_only_admin_back(one, other):
    club = Club(one, "Ana", "Ben", "Chie")
    (lost, ben, chie), found = club.people, Person(other, "Ana")
    club.box({1: 2, 2: 1})
    score = lost.table(daily=True).finish()["result"]["scores"][0]
    going, private = lost.table(ben, club=club.id, **SHORT), lost.table(ben)
    ok(club.join(found))
    ok(found.call("POST", f"{club.path}/chat", text="It is me"))
    found.table(daily=True).finish(1)
    for each in (found, ben):
        ok(each.call("POST", f"{club.path}/members/1/merge", now=4))
    assert chie.get(club.path)["merge_requests"] == [
        {"member": 1, "now": 4, "confirmed_by": [2], "may_confirm": True}
    ]
    ok(chie.call("POST", f"{club.path}/members/1/merge", now=4))
    now = found.get(club.path)
    assert (now["you"], now["admins"], len(now["members"]), now["chat"][0]["member"]) == (1, [1], 3, 1)
    assert [found.get(f"/tables/{table.id}")["seat"] for table in (going, private)] == [0, None]
    assert [each["score"] for each in found.get(f"{club.path}/daily/ferry")["tries"]] == [score]
    assert [row["score"] for row in file_of(club, found) if row["game"] == "ferry"] == [str(score)]
    Table(other, going.id, [found.token, ben.token]).finish()
    assert (record(club, found)["Ana"], record(club, found, "ferry")["Ana"][1]) == ((1, 1), 1)


def test_two_members_bring_the_only_admin_back_with_her_results_first_tries_and_running_games(server):
    bring_the_only_admin_back(server, server)


def test_the_old_device_is_told_of_a_merge_and_undoes_it(server):
    club = Club(server, "Ana", "Ben", "Chie", "Thief")
    ana, ben, chie, thief = club.people
    table = ben.table(chie, club=club.id)
    with table.socket(0) as socket:
        hear(socket)
        refused(ana.call("POST", f"{club.path}/members/2/merge", now=4), 403, "Ben is online")
    until(lambda: ana.call("POST", f"{club.path}/members/2/merge", now=4).is_success)
    assert ben.get("/me/clubs") == {"clubs": [], "moved": [{"club": club.id, "name": "Fridays", "merge": 4}]}
    assert table.get(0)["newcomer"] and thief.get(f"/tables/{table.id}")["limited"]
    refused(chie.call("DELETE", f"{club.path}/merges/4"), 403, "Only the member")
    for _ in range(2):
        assert ok(ben.call("DELETE", f"{club.path}/merges/4"))["you"] == 2
    assert (thief.get(club.path)["you"], thief.get(f"/tables/{table.id}")["seat"]) == (4, None)
    refused(ana.call("POST", f"{club.path}/members/1/merge", now=4), 403, "must ask")
    ben.get(club.path)
    refused(ana.call("POST", f"{club.path}/members/2/merge", now=4), 403, "Ben is online")


def test_time_takes_a_member_from_here_and_lets_another_take_over(own):
    club = Club(own, "Ana", "Ben")
    ben = club.people[1]
    club.people[0].get(club.path)
    assert ben.get(club.path)["here"] == [1, 2]
    refused(ben.call("PUT", f"{club.path}/keeper", member=2), 403, "Only the club's owner, Ana")
    with closing(sqlite3.connect(own.db)) as database, database:
        database.execute("UPDATE tabi_members SET seen = seen - 31 * 86400")
    now = ben.get(club.path)
    assert (now["here"], now["keeper_absent"]) == ([2], True)
    now = ok(ben.call("PUT", f"{club.path}/keeper", member=2))
    assert (now["keeper"], now["keeper_absent"]) == (2, False)


def test_the_chat_and_a_persons_clubs_have_limits(tmp_path):
    with InProcess(tmp_path, "--requests-per-second", "10000", "--tables-per-minute", "6000") as server:
        club = Club(server, "Ana", "Ben")
        ana, ben = club.people
        began, said = time.monotonic(), 0
        while (answer := ana.call("POST", f"{club.path}/chat", text="Hello")).is_success:
            said += 1
            assert said <= 20 + (time.monotonic() - began) / 3  # One more is allowed every three seconds.
        refused(answer, 429, "20 messages a minute")
        assert said >= 20
        ok(ben.call("POST", f"{club.path}/chat", text="Hush"))
        for _ in range(49):
            ok(ana.call("POST", "/clubs", name="More", your_name="Ana"))
        refused(ana.call("POST", "/clubs", name="More", your_name="Ana"), 409, "50 clubs")
        refused(Club(server, "Chie").join(ana), 409, "50 clubs")


def outlive_pruning_and_a_backup(server, club, tmp_path):
    def kept(person):
        paths = ("/results", "/standings", "/chat", "/daily/ferry")
        return [person.get(club.path + path) for path in paths]

    ana = club.people[0]
    ana.table(daily=True).finish()
    until(lambda: kept(ana)[-1]["par"] is not None)
    before = kept(ana)
    assert before[0]["results"] and before[2] and before[3]["tries"]
    assert tabi("tables", "prune", "--days", "0", "--db", server.db).returncode == 0
    assert ana.get("/me/tables")["tables"] == []
    backup, restored = tmp_path / "backup.db", tmp_path / "restored.db"
    assert tabi("backup", backup, "--db", server.db).returncode == 0
    assert tabi("restore", backup, "--db", restored).returncode == 0
    assert "already holds clubs" in tabi("restore", backup, "--db", restored).stderr
    with InProcess(tmp_path / "restored", *QUICK, db=str(restored)) as later:
        assert kept(ana.on(later)) == before


@pytest.mark.slow
def test_a_result_outlives_a_crash_pruning_and_a_backup(apart, tmp_path):
    club = Club(apart, "Ana", "Ben")
    ok(club.people[0].call("POST", f"{club.path}/chat", text="Hello"))
    club.people[0].table(club.people[1], club=club.id, **SHORT).finish()
    apart.restart()
    outlive_pruning_and_a_backup(apart, club, tmp_path)


@pytest.mark.postgres
def test_two_servers_keep_one_club(tmp_path):
    with Cluster() as cluster:
        db = cluster.new_database()
        with Server(tmp_path / "a", *QUICK, db=db) as a, Server(tmp_path / "b", *QUICK, db=db) as b:
            club = Club(a, "Ana", "Ben")
            ana, ben = club.people[0], club.people[1].on(b)
            assert record(club, ben, "ferry") == {}
            newcomers = [Person(server, "Chie") for server in (a, b) * 4]
            with ThreadPoolExecutor(8) as crowd:
                list(crowd.map(lambda person: ok(club.join(person)), newcomers))
                list(crowd.map(lambda one: ok(one.call("POST", f"{club.path}/chat", text="Hi")), newcomers))
                tables = [ana.table(ben, club=club.id, **SHORT).on(server) for server in (a, b) * 2]
                list(crowd.map(Table.finish, tables))
                list(crowd.map(lambda one: one.get(club.path), [ana, *newcomers]))
            now = ben.get(club.path)
            assert len({each["name"] for each in now["members"]}) == len(now["here"]) == 10
            assert [line["number"] for line in now["chat"]] == list(range(1, 9))
            assert (now["tables"], record(club, ben, "ferry")["Ben"][1]) == ([], 4)
            ok(ana.call("DELETE", f"{club.path}/results/{club.box({1: 1})}"))
            ok(ana.call("DELETE", f"{club.path}/members/2"))
            refused(ben.call("GET", f"{club.path}/standings"), 403, "not a member")
            outlive_pruning_and_a_backup(a, club, tmp_path)
            move_everything_to_a_new_person(a, b)
            bring_the_only_admin_back(a, b)
        assert '"traceback"' not in a.log() + b.log()


def test_an_in_person_game_has_its_date_and_counts_in_that_period_and_in_the_ratings(server):
    club, march = Club(server, "Ana", "Ben"), 1_772_366_400
    ana, game = (
        club.people[0],
        {"game": "japan", "players": [{"member": 1, "score": 1}, {"member": 2, "score": 2}]},
    )
    club.box({1: 9, 2: 3})
    ok(ana.call("POST", f"{club.path}/results", **game, finished=march))
    for wrong in (0, 9_000_000_000):
        refused(
            ana.call("POST", f"{club.path}/results", **game, finished=wrong), 422, "between the year 2000"
        )
    assert ana.get(f"{club.path}/results")["results"][1]["finished"] == march
    then = ana.get(f"{club.path}/standings?since={march}&until={march + 1}")
    assert [(row["name"], row["won"], row["played"]) for row in then["standings"]] == [
        ("Ben", 1, 1),
        ("Ana", 0, 1),
    ]
    # Ana's win is the later, and was against a stronger player.
    assert ([(row["name"], row["played"]) for row in then["ratings"]], then["began"]) == (
        [("Ana", 2), ("Ben", 2)],
        march,
    )
