"""A person's record and passport."""

import json
import shutil
import time
from pathlib import Path

from tests.content.files import as_csv
from tests.games.japan.positions import ROWS
from tests.server.harness import QUICK, Table, new_person, ok, tabi, until
from tests.server.in_process import InProcess
from tests.server.people import Person


def record(person, game="japan"):
    def whole():
        return found["games"] if (found := person.get("/me/record"))["complete"] else None

    return next(each for each in until(whole) if each["game"] == game)


def wins(person, game="japan"):
    return {row["against"]: (row["won"], row["played"]) for row in record(person, game)["wins"]}


def test_a_finished_trip_gives_its_score_its_result_and_a_stamp_for_each_place(host):
    ana = Person(host, "Ana")
    assert (wins(ana), record(ana)["stamps"], record(ana)["places"]) == ({}, [], 128)
    end = ana.table(game="japan", options={"difficulty": "hard"}).finish()
    score, trip = end["result"]["scores"][0], end["view"]["trips"][0]
    mine = record(ana)
    assert mine == record(ana)
    assert wins(ana) == {"hard agent": (len(end["result"]["winners"]), 1)}
    assert [each["score"] for each in mine["scores"]] == [mine["best"]] == [score]
    assert sum(source["you"] for source in mine["sources"]) == score
    visited = {stop["card"] for stop in trip["stops"] if stop["face"] == "up"}
    assert {stamp["place"]["id"] for stamp in mine["stamps"]} == visited
    assert all(stamp["place"]["text"] and stamp["visits"] == 1 for stamp in mine["stamps"])


def test_a_groups_destinations_are_stamped_for_all_and_a_game_counts_against_its_strongest(server):
    ana, ben = Person(server, "Ana"), Person(server, "Ben")
    table = ana.table(ben, game="jalan", bots=1, options={"length": "short"})
    end, names = table.finish(), [place["name"] for place in table.get(0, "/catalog")["destinations"]]
    for seat, person in enumerate((ana, ben)):
        stamped = {stamp["place"]["name"] for stamp in record(person, "jalan")["stamps"]}
        assert stamped == {names[place] for place in end["view"]["plan"]}
        assert wins(person, "jalan") == {"people": (int(seat in end["result"]["winners"]), 1)}
    server.table("ferry", 1, ["easy", "normal"], tokens=[ana.token]).finish()
    assert list(wins(ana, "ferry")) == ["greedy"]


def test_practice_and_a_bots_moves_do_not_count_and_resigning_is_a_loss(server):
    ana = Person(server, "Ana")
    first = ana.table(game="japan")
    first.finish()
    before = record(ana)
    Table(server, ok(first.call("POST", "/practice", 0, step=0))["table"], [ana.token]).finish()
    helped = ana.table(game="japan")
    ok(helped.call("PATCH", "/seats/0", 0, bot="easy"))
    until(lambda: helped.get()["status"] == "over")
    assert record(ana) == before
    ok((resigned := ana.table(game="japan")).call("POST", "/resign", 0))
    until(lambda: resigned.get()["status"] == "over")
    assert wins(ana) == {"normal agent": (before["wins"][0]["won"], 2)}
    assert record(ana) | {"wins": []} == before | {"wins": []}


def test_custom_cards_earn_stamps_but_no_score(server):
    ana, deck = Person(server, "Ana"), as_csv([row | {"points": "9"} for row in ROWS])
    upload = ok(server.http.post("/api/games/japan/uploads/deck?name=a.csv", content=deck))["upload"]
    ana.table(game="japan", options={"deck": {"upload": upload}}).finish()
    assert record(ana)["stamps"] and (wins(ana), record(ana)["best"]) == ({}, None)


def test_a_daily_challenge_counts_once_and_stands_beside_the_hard_bots_score(host):
    ana = Person(host, "Ana")
    first = ana.table(game="japan", daily=True).finish(1)
    until(lambda: time.time() >= record(ana)["scores"][0]["finished"] + 1)
    ana.table(game="japan", daily=True).finish(2)
    [daily] = record(ana)["dailies"]
    assert (daily["day"], daily["score"]) == (first["daily"], first["result"]["scores"][0])
    assert daily["par"] > daily["score"] and len(record(ana)["scores"]) == 1


def test_it_outlives_pruning_and_follows_a_new_link_and_a_merge(own):
    ana, ben = Person(own, "Ana"), Person(own, "Ben")
    scores = [each.table(game="japan").finish()["result"]["scores"][0] for each in (ana, ben)]
    assert "Deleted 2 tables" in tabi("tables", "prune", "--days", 0, "--db", own.db).stdout
    renewed = Person(own, "Ana", new_person())
    ok(ana.call("PUT", "/me/token", token=renewed.token))
    assert [each["score"] for each in record(renewed)["scores"]] == scores[:1]
    ok(renewed.call("POST", "/me/merge", token=ben.token))
    assert sorted(each["score"] for each in record(renewed)["scores"]) == sorted(scores)


def test_a_game_belongs_to_the_seats_owner_and_not_to_whoever_was_let_in(server):
    ana, guest = Person(server, "Ana"), Person(server, "Guest")
    table = ana.table(Person(server, "Ben"), game="japan")
    ok(guest.call("POST", f"/tables/{table.id}/claims", seat=0, name="Guest"))
    ok(table.call("POST", f"/claims/{table.get(0)['claims'][0]['id']}", 0))
    table.finish()
    assert (len(record(ana)["scores"]), record(guest)["scores"]) == (1, [])


def test_more_games_than_one_request_replays_all_come_in_the_end(host):
    ana = Person(host, "Ana")
    for seed in range(26):
        ana.table(bots=1).finish(seed)
    assert not ana.get("/me/record")["complete"]
    assert wins(ana, "ferry")["easy"][1] == 26


def test_the_games_that_an_earlier_release_stored_are_in_it(tmp_path):
    fixtures = Path(__file__).parents[1] / "fixtures"
    shutil.copy(fixtures / "server-schema-2.db", tmp_path / "tabi.db")
    tokens = json.loads((fixtures / "server-schema-2.json").read_text(encoding="utf-8"))["tokens"]
    with InProcess(tmp_path, *QUICK) as server:
        played = [wins(Person(server, "", token), "lockdown").get("people", (0, 0))[1] for token in tokens]
    assert played == [1, 1, 0]
