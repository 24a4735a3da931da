"""Requests made up from the OpenAPI schema, and arbitrary ones: never a 5xx, and always as documented."""

import json
import re
from functools import partial
from pathlib import Path
from pkgutil import iter_modules
from typing import get_args, get_origin

import pytest
import schemathesis
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from schemathesis.checks import not_a_server_error
from schemathesis.core import NOT_SET
from schemathesis.specs.openapi.checks import (
    content_type_conformance,
    response_schema_conformance,
    status_code_conformance,
)

from tabi.api import operations, shapes
from tabi.api.operations import OPERATIONS
from tabi.api.written import Csv, Written
from tests.server.harness import PATIENCE, QUICK, new_person, ok
from tests.server.in_process import InProcess
from tests.server.people import Club
from tests.server.push_service import PushService

FIXTURES = Path(__file__).parents[1] / "fixtures"
CHECKS = [not_a_server_error, status_code_conformance, content_type_conformance, response_schema_conformance]
REAL = {"game": "japan", "option": "deck", "name": "score", "seat": 1}
patient = settings(deadline=None, suppress_health_check=list(HealthCheck), database=None, derandomize=True)
json_values = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats(allow_nan=False, allow_infinity=False) | st.text(),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=5), inner, max_size=3),
    max_leaves=6,
)


@pytest.fixture(scope="module")
def tables(server):
    over = server.table(options={"crossings": 1})
    over.finish()
    return [server.table(people=1, empty=3), server.table("japan"), over]


class Scene:
    """Real things for a route to act on, since made-up ids and tokens would all be turned away."""

    def __init__(self, server, pushes, over):
        club, device = Club(server, "Ana", "Ben", "Chie"), pushes.device()
        ana, ben, chie = club.people
        tokens = [ana.token, ben.token]
        playing = server.table("lockdown", tokens=tokens, options={"first": 0})
        claim = ok(chie.call("POST", f"/tables/{playing.id}/claims", seat=1))["claims"][0]["id"]
        self.token = ana.token
        waiting = [server.table(tokens=tokens, start=False, empty=empty) for empty in (0, 1)]
        self.tables = [(table.id, table.tokens[0]) for table in (playing, over, *waiting)]
        self.tables += [(playing.id, ben.token), (playing.id, chie.token)]
        self.parameters = REAL | {"club": club.id, "link": club.link, "member": 2, "claim": claim, "merge": 3}
        self.parameters |= {
            "result": club.box({1: 90}),
            "scorepad": ok(ana.call("POST", "/scorepads", game="japan"))["scorepad"],
            "column": "a1b2c3d4",
            "subscription": device.subscribe(server, ana.token).id,
        }
        deck = (FIXTURES / "japan-deck-1.csv").read_bytes()
        self.design = {
            "upload": ok(server.http.post("/api/games/japan/uploads/deck", content=deck))["upload"],
            "own": 2,
        }
        self.fields = self.design | {
            "game": "japan", "name": "Dewi", "your_name": "Ana", "text": "Hello", "reaction": "cheer",
            "number": 0, "move": playing.get(0)["moves"][0]["move"], "seat": 0, "step": 0,
            "link": club.link, "players": [{"member": 1, "score": 90}], "token": new_person(),
            "table": playing.id, "member": 2, "now": 3,
            "shared": True, "entry": "{}", "remove": [], "add": [],
        } | device.subscription  # fmt: skip
        self.special = {
            "POST /api/me/tables": {"table": over.id, "token": over.tokens[1]},
            "POST /api/tables/{table}/seats": {"bot": "easy"},
            "PATCH /api/tables/{table}/seats/{seat}": {"bot": "easy"},
            "POST /api/games/{game}/uploads/{option}": (FIXTURES / "japan-deck-1.csv").read_bytes(),
            "POST /api/games/{game}/rows/{option}": (FIXTURES / "japan-deck-1.csv").read_bytes(),
            "POST /api/games/{game}/tests": b"[]",
            "POST /api/games/{game}/tools/{name}": json.loads((FIXTURES / "trip-1.json").read_bytes()),
            "POST /api/replays": (FIXTURES / "lockdown-record-1.json").read_bytes(),
        }

    def sound_case(self, operation):
        """A request that should be granted."""
        body = self.special.get(operation.label, NOT_SET)
        if body is NOT_SET and operation.body:
            required = [each.name for each in ROUTES[operation.label].fields if each[1::2] == ("body", True)]
            body = {field: self.fields[field] for field in required}
        query = {"origin": "http://127.0.0.1"} if operation.path.endswith(("/invite", "/link")) else {}
        if operation.label.startswith("DELETE") and operation.path.endswith("/merge"):
            query = {"now": 3}
        if operation.path.endswith("/tests"):
            query = self.design
        return operation.Case(body=body, query=query)

    def call(self, case):
        """The statuses of the case, sent with real ids: for a table's route, to each kind of table."""
        statuses, wanted = set(), re.findall(r"{(\w+)}", case.operation.path)
        for table, token in self.tables if "table" in wanted else [(None, self.token)]:
            case.path_parameters = {name: (self.parameters | {"table": table})[name] for name in wanted}
            answer = case.call_and_validate(headers={"Authorization": f"Bearer {token}"}, checks=CHECKS)
            statuses.add(answer.status_code)
            if answer.status_code == 200 and (hint := ROUTES[case.operation.label].answer) is not Csv:
                hint = get_args(hint)[0] if get_origin(hint) is Written else hint
                assert shapes.read("answer", hint, answer.json()) == answer.json(), "A field is not declared."
        return statuses


def modes(operation):
    """Requests that break the schema too, wherever there is a shape to break."""
    has_shape = any(body.media_type == "application/json" for body in operation.body)
    return list(schemathesis.GenerationMode) if has_shape else [schemathesis.GenerationMode.POSITIVE]


ROUTES = {f"{each.method} /api{each.path}": each for each in OPERATIONS}


def test_the_schema_has_the_routes_that_are_declared_and_no_others(server):
    paths = ok(server.http.get("/openapi.json"))["paths"]
    assert {f"{method.upper()} {path}" for path in paths for method in paths[path]} == ROUTES.keys()
    assert len({each.name for each in OPERATIONS}) == len(OPERATIONS) == len(ROUTES)


def test_every_module_of_operations_is_served():
    modules = {f"{operations.__name__}.{found.name}" for found in iter_modules(operations.__path__)}
    assert modules == {each.handler.__module__ for each in OPERATIONS}


@pytest.fixture(scope="module")
def stage(tmp_path_factory):
    """The schema, and a way to set a new scene, since a route may destroy the one that it is given."""
    folder = tmp_path_factory.mktemp("stage")
    with PushService() as pushes, InProcess(folder, *QUICK, "--push-hosts", pushes.origin) as server:
        over = server.table("lockdown", seed=3, options={"first": 0})
        over.finish()
        described = schemathesis.openapi.from_dict(ok(server.http.get("/openapi.json")))
        described.config.update(base_url=server.url, request_timeout=PATIENCE)
        yield described, partial(Scene, server, pushes, over)
    assert '"traceback"' not in server.log()


@pytest.mark.slow
@pytest.mark.parametrize("route", sorted(ROUTES))
def test_each_route_grants_a_sound_request_and_answers_any_as_its_schema_says(stage, route):
    (described, new_scene), (method, path) = stage, route.split()
    operation, scene = described[path][method], new_scene()
    assert 200 in scene.call(scene.sound_case(operation)), "Give the scene what this route needs."

    @settings(patient, max_examples=10)
    @given(case=st.one_of([operation.as_strategy(mode) for mode in modes(operation)]), real=st.booleans())
    def call(case, real):
        case.call_and_validate(checks=CHECKS)
        if real and isinstance(case.body, dict):
            case.body |= {field: scene.fields[field] for field in ("game", "token") if field in case.body}
        scene.call(case)

    call()


@settings(patient, max_examples=150)
@given(data=st.data())
def test_any_value_of_any_option_makes_a_table_or_a_sentence(server, data):
    game = data.draw(st.sampled_from(ok(server.http.get("/api/games"))))
    names = st.sampled_from([option["name"] for option in game["options"]])
    options = data.draw(st.dictionaries(names, st.integers(-1, 13) | json_values, max_size=2))
    players = data.draw(st.sampled_from(game["players"]) | st.integers())
    body = {"game": game["name"], "name": "Ana", "players": players, "options": options}
    assert server.http.post("/api/tables", json=body).status_code in (200, 400, 422)


@settings(patient, max_examples=100)
@given(data=st.data())
def test_any_damage_to_a_record_is_replayed_or_refused(server, tables, data):
    record = tables[2].get(None, "/record")
    record[data.draw(st.sampled_from(sorted(record)))] = data.draw(json_values)
    assert server.http.post("/api/replays?seat=0", json=record).status_code in (200, 422)


@settings(patient, max_examples=100)
@given(body=st.binary(max_size=40) | st.text('{}[]",:\\ud80e-19 name', max_size=30).map(str.encode))
def test_any_bytes_as_a_body_are_refused_with_a_sentence(server, tables, body):
    for path in ("/api/tables", f"/api/tables/{tables[1].id}/moves", "/api/games/japan/uploads/deck"):
        response = server.http.post(path, content=body)
        assert response.status_code in (400, 422) and response.json()["detail"].endswith((".", "?"))
