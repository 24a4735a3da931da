import hashlib
import re

import pytest

from tabi.errors import TabiError
from tabi.site import build, bytecode, pyodide


@pytest.fixture
def runtime(tmp_path, monkeypatch):
    """A stand-in for Pyodide, pinned in its place."""
    (folder := tmp_path / "runtime").mkdir()
    for name in pyodide.SHA256:
        (folder / name).write_text(name)
        monkeypatch.setitem(pyodide.SHA256, name, hashlib.sha256(name.encode()).hexdigest())
    monkeypatch.setattr(bytecode, "can_compile", lambda: False)
    return folder


def test_a_pyodide_that_is_not_the_pinned_one_is_refused_and_nothing_is_written(tmp_path, runtime):
    (runtime / "pyodide.asm.wasm").write_text("another")
    with pytest.raises(TabiError, match=r"pyodide\.asm\.wasm .* its hash differs"):
        build.build(tmp_path / "site", runtime)
    assert not (tmp_path / "site").exists()


def test_a_folder_of_other_things_is_left_alone(tmp_path, runtime):
    with pytest.raises(TabiError, match="has other files"):
        build.build(tmp_path, runtime)


def test_new_rules_make_a_new_page_set_which_replaces_only_what_was_written(tmp_path, runtime, monkeypatch):
    build.build(site := tmp_path / "site", runtime)
    (old,) = (site / "v").iterdir()
    (site / "notes.txt").write_text("mine")
    monkeypatch.setattr(build.archives, "code", lambda: {"rules.py": b"other rules"})
    build.build(site, runtime)
    (new,) = (site / "v").iterdir()
    assert new != old and (site / "notes.txt").read_text() == "mine"
    for document in (site / "index.html", site / "games/japan/scorer.html"):
        addresses = re.findall(r' (?:src|href)="([^"]+)"', document.read_text(encoding="utf-8"))
        assert addresses
        for address in addresses:
            assert not address.startswith("/") and (document.parent / address).is_file()
