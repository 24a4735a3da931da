"""The operations of the designers' page, given what no page would send."""

import json

import pytest

from tests.server.harness import ok, refused

NAP = b"title,pile,kind,mood\nNap,home,self,1\n"


@pytest.fixture(scope="module")
def upload(server):
    return ok(server.http.post("/api/games/lockdown/uploads/scenarios?add_to=tokyo", content=NAP))["upload"]


@pytest.mark.parametrize("sums", [[50, 9, 0, 1, 1, 1], [50, 100, 50, 0, 50, 100], [50, 1], "many"])
def test_sums_that_no_games_could_give_are_refused(server, upload, sums):
    runs = [{"games": 1000, "sums": [{"measure": "swing", "subject": "Nap", "sums": sums}]}] * 5
    answer = server.http.post(f"/api/games/lockdown/tests?upload={upload}&own=1", content=json.dumps(runs))
    refused(answer, 422, "runs")


@pytest.mark.parametrize(
    ("body", "says"),
    [
        ({"upload": "0" * 64}, "Upload it again"),
        ({"own": 400}, "Upload it again"),
        ({"changes": {"52": {"mood": "9"}}}, "mood"),
    ],
)
def test_a_design_that_cannot_be_made_says_why(server, upload, body, says):
    refused(
        server.http.post("/api/games/lockdown/designs", json={"upload": upload, "own": 1} | body), 422, says
    )
