"""How the pages' files are addressed and cached."""

import re

import pytest


def files_of(server, path="/"):
    return re.search(r'name="tabi-files" content="([^"]+)"', server.http.get(path).text)[1]


@pytest.mark.parametrize(
    "path", ["/static/shared/dom.js", "/games/japan/table.css", "/games/japan/cover.svg"]
)
def test_a_file_is_kept_for_ever_at_its_page_sets_address_and_checked_each_time_at_its_plain_one(
    server, path
):
    kept, plain = server.http.get(files_of(server) + path), server.http.get(path)
    assert kept.headers["cache-control"] == "public, max-age=31536000, immutable"
    assert (plain.status_code, plain.headers["cache-control"]) == (200, "no-cache")
    assert kept.headers["content-type"] == plain.headers["content-type"]


@pytest.mark.parametrize(
    "path", ["/static/shared/dom.js", "/games/japan/table.css", "/games/japan/rules.html"]
)
def test_the_address_of_another_page_set_never_gives_this_ones_file(server, path):
    answer = server.http.get(f"/v/0123456789ab{path}")
    assert len(answer.text) < 100 and answer.headers["cache-control"] == "no-cache"


@pytest.mark.parametrize(
    "path", ["/nothing.js", "/static/shared/nothing.js", "/static/shared/%2e%2e/%2e%2e/errors.py"]
)
def test_a_page_set_holds_only_the_page_files(server, path):
    answer = server.http.get(files_of(server) + path)
    assert (answer.status_code, answer.headers["cache-control"]) == (404, "no-cache")


def test_each_document_has_a_nonce_of_its_own(server):
    policies = {server.http.get("/").headers["content-security-policy"] for _ in range(2)}
    assert len(policies) == 2
