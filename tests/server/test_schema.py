"""Requests made up from the OpenAPI schema, and arbitrary ones: never a 5xx, and always as documented."""

import pytest
import schemathesis
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from schemathesis.checks import not_a_server_error
from schemathesis.specs.openapi.checks import (
    content_type_conformance,
    response_schema_conformance,
    status_code_conformance,
)

from tests.server.harness import ok

CHECKS = [not_a_server_error, status_code_conformance, content_type_conformance, response_schema_conformance]
REAL = {"game": "japan", "option": "deck", "name": "score", "seat": 1}
patient = settings(deadline=None, suppress_health_check=list(HealthCheck), database=None, derandomize=True)
json_values = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats(allow_nan=False, allow_infinity=False) | st.text(),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=5), inner, max_size=3),
    max_leaves=6,
)


@pytest.fixture(scope="module")
def described(server):
    return schemathesis.openapi.from_url(f"{server.url}/openapi.json")


@pytest.fixture(scope="module")
def tables(server):
    over = server.table(options={"crossings": 1})
    over.finish()
    return [server.table(people=1, empty=3), server.table("japan"), over]


def drive(operation, tables):
    @settings(patient, max_examples=15)
    @given(case=st.one_of([operation.as_strategy(mode) for mode in modes(operation)]), real=st.booleans())
    def call(case, real):
        parameters = case.path_parameters or {}
        if real:
            parameters |= {key: value for key, value in REAL.items() if key in parameters}
            if isinstance(case.body, dict) and "game" in case.body:
                case.body["game"] = REAL["game"]
        if "table" not in parameters:
            case.call_and_validate(checks=CHECKS)
        # Made-up ids would all be 404, so these go to real tables, from their host.
        for table in tables if "table" in parameters else ():
            parameters["table"] = table.id
            case.call_and_validate(headers={"Authorization": f"Bearer {table.tokens[0]}"}, checks=CHECKS)

    call()


def modes(operation):
    """Requests that break the schema too, wherever there is a shape to break."""
    has_shape = any(body.media_type == "application/json" for body in operation.body)
    return list(schemathesis.GenerationMode) if has_shape else [schemathesis.GenerationMode.POSITIVE]


def test_every_route_answers_as_its_schema_says(described, tables):
    operations = [found.ok() for found in described.get_all_operations()]
    assert len(operations) > 20
    for operation in operations:
        drive(operation, tables)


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
