"""How the pages' files are joined."""

from pathlib import Path
from urllib.parse import urljoin

import pytest

from tabi.web import joining
from tabi.web.page_set import listing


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
    "source",
    [
        'new URL("a.png", import.meta.url);',
        'import{a}from"./a.js";import{b}from"./b.js";',
        'let b;export{a}from"./a.js";',
        '  import "./a.js";',
        'import { "a b" as c } from "./a.js";',
        'export * from /* All of it. */ "./a.js";',
        'import a from "https://elsewhere.example/a.js";',
        'await import ("./a.js");',
    ],
)
def test_a_module_that_might_not_run_from_a_pack_is_left_out_of_it(source):
    pack = joining.pack(["/odd.js", "/plain.js"], {"/odd.js": source, "/plain.js": "export const a = 1;"})
    assert "/plain.js" in pack and "/odd.js" not in pack


@pytest.mark.parametrize(
    "source",
    [
        'import "./a.js";',
        'import{a}from"./a.js";',
        'import a, * as all from "./a.js";',
        'import {\n  a, // It\'s (nearly) all.\n  /* b, */ from,\n} from "./a.js";',
        'export * as a from "./a.js";',
        'const files = "**/**";\nexport { a } from "./a.js";\n/** The end. */',
    ],
)
def test_each_form_of_statement_is_renamed_and_nothing_else_changes(source):
    assert joining.with_imports_renamed(source, str.upper) == source.replace("./a.js", "./A.JS")


def test_a_comment_or_a_text_that_looks_like_an_import_is_not_one():
    source = """/** Use it so:
import { a } from "./a.js";
@type {import("./a.js").A} */
  // import("./a.js");
export const said = 'taken from "./a.js"';
python.pyimport("./a.js");"""
    assert joining.with_imports_renamed(source, str.upper) == source
    assert joining.imported_later("/b.js", {"/b.js": source}) == []


def test_every_import_in_our_own_modules_is_read_and_names_a_file():
    """A module with an import in any other form would cost a request, and would break a printed sheet."""
    texts = {path: Path(place).read_text("utf-8") for path, place, *_ in listing() if path.endswith(".js")}
    del texts["/static/shared/local/worker.js"]  # It holds lines of Python, and a worker is never packed.
    for path, source in texts.items():
        assert f"sourceURL={path}" in joining.pack([path], texts), f"{path} has an import that is not read."
        names = joining.imported_later(path, texts)
        joining.with_imports_renamed(source, lambda name, names=names: names.append(name) or name)
        assert {urljoin(path, name) for name in names} <= texts.keys(), path


def test_a_stylesheet_finds_files_from_its_own_place():
    styles = 'a { background: url("/games/ferry/boat.svg"), url(data:/games/) }'
    assert joining.anywhere("/games/ferry/table.css", styles) == styles.replace('"/', '"../../')
