"""How the pages' files are joined, addressed and cached."""

import re

import pytest

from tabi.web import joining


def files_of(server, path="/"):
    return re.search(r'name="tabi-files" content="([^"]+)"', server.http.get(path).text)[1]


def test_imported_stylesheets_are_written_in_where_they_stood():
    texts = {
        "/g/table.css": '@import url("parts/a.css");\n@import "/s/c.css";\nd {}',
        "/g/parts/a.css": '@import url("b.css");\na {}',
        "/g/parts/b.css": "b {}",
        "/s/c.css": "c {}",
    }
    assert joining.stylesheet("/g/table.css", texts).split("\n") == ["b {}", "a {}", "c {}", "d {}"]


@pytest.mark.parametrize(
    "other",
    ["b { background: url(b.png) }", '@import "c.css" print;', '@import "../a.css";', '@import "no.css";'],
)
def test_stylesheets_that_would_change_by_joining_are_left_apart(other):
    texts = {"/a.css": '@import url("x/b.css");', "/x/b.css": other, "/x/c.css": "c {}"}
    assert joining.stylesheet("/a.css", texts) == texts["/a.css"]


def test_a_module_needs_what_it_imports_at_once_and_not_what_it_may_import_later():
    texts = dict.fromkeys(("/g/c.js", "/g/d.js", "/g/e.js", "/g/later.js", "/s/had.js"), "") | {
        "/g/a.js": 'import {\n  x,\n} from "./b.js";\nimport "/s/had.js";\nimport("./later.js");',
        "/g/b.js": "export * from './c.js';\nimport d, { y } from \"./d.js\";\nimport * as a from './a.js';",
    }
    assert joining.needed(["/g/a.js"], texts, have=["/s/had.js"]) == [f"/g/{name}.js" for name in "abcd"]


@pytest.mark.parametrize(
    "source", ['new URL("a.png", import.meta.url);', 'import{a}from"./a.js";', 'let b;export{a}from"./a.js";']
)
def test_a_module_that_might_not_run_from_a_pack_is_left_out_of_it(source):
    pack = joining.pack(["/odd.js", "/plain.js"], {"/odd.js": source, "/plain.js": "export const a = 1;"})
    assert "/plain.js" in pack and "/odd.js" not in pack


@pytest.mark.parametrize(
    "path", ["/static/shared/dom.js", "/games/japan/table.css", "/games/japan/cover.svg"]
)
def test_a_file_is_kept_for_ever_at_its_editions_address_and_checked_each_time_at_its_plain_one(server, path):
    kept, plain = server.http.get(files_of(server) + path), server.http.get(path)
    assert kept.headers["cache-control"] == "public, max-age=31536000, immutable"
    assert (plain.status_code, plain.headers["cache-control"]) == (200, "no-cache")
    assert kept.headers["content-type"] == plain.headers["content-type"]


@pytest.mark.parametrize(
    "path", ["/static/shared/dom.js", "/games/japan/table.css", "/games/japan/rules.html"]
)
def test_the_address_of_another_edition_never_gives_this_ones_file(server, path):
    answer = server.http.get(f"/v/0123456789ab{path}")
    assert len(answer.text) < 100 and answer.headers["cache-control"] == "no-cache"


@pytest.mark.parametrize(
    "path", ["/nothing.js", "/static/shared/nothing.js", "/static/shared/%2e%2e/%2e%2e/errors.py"]
)
def test_an_edition_holds_only_the_page_files(server, path):
    answer = server.http.get(files_of(server) + path)
    assert (answer.status_code, answer.headers["cache-control"]) == (404, "no-cache")


def test_each_document_has_a_nonce_of_its_own(server):
    policies = {server.http.get("/").headers["content-security-policy"] for _ in range(2)}
    assert len(policies) == 2
