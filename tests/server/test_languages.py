"""`?lang=` on every route, tried with the made-up language."""

import json
import re

import pytest
from websockets.sync.client import connect

from tests.made_up import CODE, NAMES, english_in, greek
from tests.server.harness import hear, ok

LANG = f"?lang={CODE}"


@pytest.fixture(scope="module")
def server(polyglot):
    return polyglot


@pytest.fixture
def table(server):
    return server.table("lockdown", NAMES[:2], seed=1, options={"first": 0})


def test_each_reader_of_one_table_gets_their_own_language(table):
    asked = ["", LANG, "?lang=en", "?lang=zz", "?lang=../x", f"?x=1&lang={CODE}", ""]
    labels = [table.get(0, query)["moves"][0]["label"] for query in asked]
    english, said = "Roll the die", greek("Roll the die")
    assert labels == [english, said, english, english, english, said, english]


def test_a_browsers_own_preference_is_not_followed(server):
    assert ok(server.http.get("/api/words", headers={"Accept-Language": CODE}))["code"] == "en"


def test_a_move_its_socket_its_log_and_a_hint_are_in_the_language(table):
    with connect(
        f"ws://127.0.0.1:{table.server.port}/api/tables/{table.id}/live{LANG}", proxy=None
    ) as socket:
        socket.send(json.dumps({"token": table.tokens[0]}))
        hint = table.get(0, f"/hint{LANG}")
        after = ok(table.call("POST", f"/moves{LANG}", 0, number=0, move=hint["move"]))
        assert hear(socket, lambda now: now["number"] == 1) == after
    assert hint["label"] == greek("Roll the die")
    lines = [*after["log"], *(event["say"] for event in after["events"]), *table.get(0, f"/log{LANG}")]
    assert lines and not english_in(" ".join(lines))
    assert english_in(" ".join(table.get(0, "/log")))


def test_a_catalogs_tag_belongs_to_its_language(table):
    url = f"/api/tables/{table.id}/catalog"
    english = table.server.http.get(url)
    known = {"If-None-Match": english.headers["etag"]}
    assert ok(table.server.http.get(url + LANG, headers=known)) != english.json()
    assert table.server.http.get(f"{url}?lang=zz", headers=known).status_code == 304


def test_pages_get_the_catalog_the_games_and_the_rules(server):
    words = ok(server.http.get(f"/api/words{LANG}&game=lockdown"))
    assert (words["code"], words["lines"]["Roll the die"]) == (CODE, [greek("Roll the die")])
    assert ok(server.http.get("/api/words?lang=zz"))["lines"] == {}
    assert server.http.get("/api/words?game=chess").status_code == 404
    listed = next(game for game in ok(server.http.get(f"/api/games{LANG}")) if game["name"] == "lockdown")
    assert not english_in(listed["blurb"])
    english, said = (server.http.get(f"/games/lockdown/rules.html{query}").text for query in ("", LANG))
    assert english_in(re.sub(r"<[^>]*>", "", english))
    assert not english_in(re.sub(r"<[^>]*>|&\w+;", "", said))


def test_a_replay_is_in_the_language(table):
    table.finish()
    record = table.get(0, "/record")
    frames = ok(table.server.http.post(f"/api/replays{LANG}&seat=0", json=record))["frames"]
    assert frames[-1]["log"] == table.get(0, LANG)["log"] != table.get(0)["log"]


@pytest.mark.parametrize(
    ("options", "for_programs", "for_pages"),
    [
        (
            {"start_mood": 7},
            "start_mood (7) cannot be higher than max_mood (6).",
            "“Starting mood” (7) cannot be higher than “Maximum mood” (6).",
        ),
        (
            {"max_mood": 0},
            "Option max_mood: 0 is not a whole number from 1 to 12.",
            "“Maximum mood”: 0 is not a whole number from 1 to 12.",
        ),
    ],
)
def test_an_option_goes_by_its_label_once_a_language_is_named(server, options, for_programs, for_pages):
    body = {"game": "lockdown", "name": "Ana", "options": options}
    said = [
        server.http.post(f"/api/tables{query}", json=body).json()["detail"]
        for query in ("", "?lang=en", LANG)
    ]
    assert said == [for_programs, for_pages, greek(for_pages)]


def test_a_right_to_left_name_is_isolated_in_sentences_and_only_once_a_language_is_named(server):
    table = server.table("lockdown", ["علي", "Ben"], seed=1, options={"first": 0})
    table.play(0, "roll")
    for_program, for_page = table.get(1), table.get(1, "?lang=en")
    assert for_program["log"][0].startswith("علي rolls") and "\\u2068" not in json.dumps(for_program)
    assert for_page["log"][0].startswith("\u2068علي\u2069 rolls") and for_page["names"] == ["علي", "Ben"]
