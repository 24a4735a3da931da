"""Every error has a code, and is said in the language that was asked for."""

import ast
import io
import json
import re
from pathlib import Path

import openpyxl
import pytest
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

import tabi
from tabi.content import to_csv
from tabi.content.motifs import MOTIFS
from tabi.games.lockdown import board
from tabi.tables.refusals import STATUS
from tests.made_up import CODE, NAMES, english_in
from tests.server.harness import hear

ROOT = Path(__file__).parents[2]
FIELDS = ["name", "bot", "game", "number", "players", "origin", "format", "seed", "moves", "names"]
PROTOCOL = ["Authorization: Bearer TOKEN", "Idempotency-Key", "true, false", '{"upload": ID}']
NEW = {"game": "lockdown", "name": "あ"}


def test_the_manual_lists_each_code_that_the_source_has_under_its_status():
    manual = (ROOT / "docs" / "http.md").read_text("utf-8")
    rows = re.findall(r"^\| (\d{3}) \| (.*?) \|", manual, re.MULTILINE)
    assert {code: int(status) for status, codes in rows for code in re.findall("`(.*?)`", codes)} == STATUS
    raised = {
        node.args[0].value
        for package in ("tables", "api", "server")
        for file in (ROOT / "src" / "tabi" / package).rglob("*.py")
        for node in ast.walk(ast.parse(file.read_text("utf-8")))
        if isinstance(node, ast.Call) and ast.unparse(node.func) == "Refusal"
        if isinstance(node.args[0], ast.Constant)
    }
    assert raised | {"invalid", "illegal_move", "bad_file"} == STATUS.keys()


@pytest.fixture(scope="module")
def tables(polyglot):
    return {
        "short": polyglot.table("lockdown", NAMES[:2], empty=2),
        "playing": polyglot.table("lockdown", NAMES[:2], options={"first": 0}),
    }


def check(response, code, literals=()):
    problem = response.json()
    assert (problem["code"], response.status_code) == (code, STATUS[code]), problem
    said = " ".join([problem["detail"], *problem.get("faults", ()), *problem.get("notes", ())])
    assert not english_in(said, [*literals, *PROTOCOL, *(f"'{field}'" for field in FIELDS)]), said
    return problem


@pytest.mark.parametrize(
    ("which", "method", "path", "seat", "body", "code"),
    [
        ("short", "POST", "/start", None, {}, "no_token"),
        ("short", "POST", "/start", 1, {}, "host_only"),
        ("short", "POST", "/start", 0, {}, "seats_empty"),
        ("short", "POST", "/resign", 0, {}, "not_started"),
        ("playing", "POST", "/nudges", 0, {"seat": 1}, "not_waiting"),
        ("playing", "POST", "/votes", 1, {"against": 0}, "nudge_first"),
        ("short", "DELETE", "/seats/3", 0, {}, "no_such_seat"),
        ("short", "POST", "/seats", 0, {"x": 1}, "invalid"),
        ("short", "POST", "/seats", 0, {"bot": "?"}, "invalid"),
        ("short", "POST", "/chat", 0, {"text": "あ" * 501}, "invalid"),
        ("short", "PATCH", "", 0, {"options": {"board": "tokyo"}}, "invalid"),
        ("short", "GET", "/hint", 0, {}, "not_started"),
        ("short", "GET", "/invite", 0, {}, "invalid"),
        ("short", "PUT", "/start", 0, {}, "wrong_method"),
        ("short", "GET", "/nothing", 0, {}, "no_such_route"),
        ("playing", "POST", "/seats", None, {"name": "あ"}, "table_full"),
        ("playing", "PATCH", "", 0, {"players": 3}, "already_started"),
        ("playing", "POST", "/moves", 0, {"number": 3, "move": "?"}, "wrong_number"),
        ("playing", "POST", "/moves", 0, {"number": 0, "move": "?"}, "illegal_move"),
        ("playing", "POST", "/moves", 1, {"number": 0, "move": "?"}, "illegal_move"),
        ("playing", "POST", "/moves", 0, {"number": 0, "move": "take back"}, "illegal_move"),
        ("playing", "POST", "/moves", 0, {"number": "?", "move": "?"}, "invalid"),
        ("playing", "GET", "/hint", 1, {}, "not_your_move"),
        ("playing", "GET", "/review", 1, {}, "not_over"),
        ("playing", "GET", "/record", 1, {}, "not_over"),
        ("playing", "POST", "/next", 1, {"game": None}, "not_over"),
    ],
)
def test_a_refusal_at_a_table(tables, which, method, path, seat, body, code):
    response = tables[which].call(method, f"{path}?lang={CODE}", seat, **body)
    check(response, code, [*tabi.bots.NAMES, "roll", "board"])


@pytest.mark.parametrize(
    ("path", "body", "code", "literals"),
    [
        ("/tables", b"{", "not_json", []),
        ("/tables", b"[" * 30 + b"]" * 30, "invalid", []),
        pytest.param("/tables", b" " * 70_000, "too_large", [], id="large"),
        ("/tables", [], "invalid", []),
        ("/tables", {"name": " "}, "invalid", []),
        ("/tables", NEW | {"game": "lockdwn"}, "invalid", ["lockdwn", "lockdown"]),
        ("/tables", NEW | {"players": 99}, "invalid", []),
        ("/tables", NEW | {"daily": True}, "invalid", []),
        ("/tables", NEW | {"options": {"bord": 1}}, "invalid", ["bord", "board"]),
        ("/tables", NEW | {"options": {"board": []}}, "invalid", []),
        ("/tables", NEW | {"options": {"board": "?"}}, "invalid", ["board", "tokyo", "monopoly"]),
        ("/tables", NEW | {"options": {"board": {"upload": "0" * 64}}}, "invalid", []),
        ("/tables", NEW | {"options": {"start_threat": 7}}, "invalid", []),
        ("/tables/nowhere/start", b"", "no_such_table", []),
        ("/games/lockdwn/tools/1", {}, "no_such_game", ["lockdwn", "lockdown"]),
        ("/games/lockdown/tools/1", {}, "invalid", []),
        ("/games/lockdown/uploads/1", b"", "no_such_file", ["board", "scenarios"]),
        ("/games/lockdown/uploads/board", b"1,2", "bad_file", board.LAYOUT.columns),
        ("/games/lockdown/uploads/board", b"PK\x03\x04", "bad_file", []),
        ("/replays", b"{", "bad_file", []),
        ("/replays", {"format": 2}, "bad_file", []),
    ],
)
def test_a_refusal_without_a_table(polyglot, path, body, code, literals):
    content = body if isinstance(body, bytes) else json.dumps(body).encode()
    check(polyglot.http.post(f"/api{path}?lang={CODE}", content=content), code, literals)


def test_a_damaged_record(polyglot):
    record = tabi.Record(tabi.load("lockdown", first=0), 1).to_json()
    damage = [
        ({"moves": [[1, "?"]]}, "invalid"),
        ({"seed": None}, "bad_file"),
        ({"revision": 99}, "bad_file"),
    ]
    for change, code in [*damage, ({"content": record["content"] | {"board": []}}, "bad_file")]:
        response = polyglot.http.post(f"/api/replays?lang={CODE}", json=record | change)
        check(response, code, ["board", *board.SQUARES])


def test_the_faults_and_notes_of_a_file(polyglot):
    url, game = f"/api/games/lockdown/uploads/scenarios?lang={CODE}", tabi.load("lockdown")
    rows = game.rows["scenarios"]
    columns = list(dict.fromkeys(column for row in rows for column in row))
    literals = [*columns, *MOTIFS, *(row[column] for row in rows for column in ("pile", "kind")), "copies"]
    noted = [rows[0] | {"scene": "?", "copies": 2}, *rows[1:]]
    notes = polyglot.http.post(url, content=to_csv([*columns, "copies"], noted)).json()["notes"]
    assert len(notes) == 2 and not english_in(" ".join(notes), literals)

    book = openpyxl.Workbook()
    bad = [rows[0] | {"pile": "?", "title": ""}, rows[1] | {"pile": "", "title": "あ" * 99}, *rows[2:]]
    for tab in (book.active, book.create_sheet()):
        tab.title = f"{len(book.sheetnames)}{tab is book.active:d}"
        for cells in [columns, *([row.get(column) for column in columns] for row in bad)]:
            tab.append(cells)
    book.save(saved := io.BytesIO())
    problem = check(polyglot.http.post(url, content=saved.getvalue()), "bad_file", literals)
    assert len(problem["faults"]) >= 4 and len(problem["notes"]) == 1


def test_a_refused_socket_says_why(tables):
    table = tables["short"]
    url = f"ws://127.0.0.1:{table.server.port}/api/tables/{table.id}/live?lang={CODE}"
    with connect(url, proxy=None) as socket, pytest.raises(ConnectionClosed) as closed:
        socket.send('{"token": "wrong"}')
        hear(socket)
    assert closed.value.rcvd.code == 4401
    assert closed.value.rcvd.reason and not english_in(closed.value.rcvd.reason)
