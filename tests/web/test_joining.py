"""How the pages' files are joined."""

import pytest

from tabi.web import joining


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


def test_a_stylesheet_finds_files_from_its_own_place():
    styles = 'a { background: url("/games/ferry/boat.svg"), url(data:/games/) }'
    assert joining.anywhere("/games/ferry/table.css", styles) == styles.replace('"/', '"../../')
