import doctest
import os
import re
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


@pytest.mark.parametrize("page", ["README.md", "docs/python.md", "docs/translating.md"])
def test_the_examples_run(page):
    failed, tried = doctest.testfile(str(ROOT / page), module_relative=False, encoding="utf-8")
    assert tried and not failed


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_leads_somewhere(page):
    for name, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
        target = page.parent / name if name else page
        assert target.exists(), name
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text("utf-8"), re.MULTILINE)
            assert anchor in [
                re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings
            ]


def test_source_files_name_only_pages_that_exist():
    sources = [path for suffix in ("py", "js", "css") for path in (ROOT / "src").rglob(f"*.{suffix}")]
    named = {name for path in sources for name in re.findall(r"docs/[\w-]+\.md", path.read_text("utf-8"))}
    assert named and named <= {f"docs/{page.name}" for page in PAGES}


def test_the_dice_game_passes_the_checks_and_plays_in_the_terminal(tmp_path):
    page = (ROOT / "docs" / "new-game.md").read_text("utf-8")
    code, project = (page.split(f"```{kind}\n")[1].split("```")[0] for kind in ("python", "toml"))
    target = tomllib.loads(project)["project"]["entry-points"]["tabi.games"]["pig"]
    (tmp_path / "tabi_pig.py").write_text(code)
    (installed := tmp_path / "tabi_pig-1.0.dist-info").mkdir()
    (installed / "METADATA").write_text("Name: tabi-pig\nVersion: 1.0\n")
    (installed / "entry_points.txt").write_text(f"[tabi.games]\npig = {target}\n")

    def run(*command, typed=""):
        done = subprocess.run(
            [sys.executable, "-m", *command],
            cwd=tmp_path,
            env=os.environ | {"LANGUAGE": "en"},
            input=typed,
            capture_output=True,
            text=True,
        )
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout

    run("tabi.testing", "pig", "--games", "2")
    played = run("tabi", "play", "pig", "--names", "Ana,Ben", typed="hold\n" * 10)
    assert played.count("Ana: Hold and score 0") == played.count("Ben: Hold and score 0") == 5
    assert run("tabi", "replay", "tabi-pig.json").count("Hold and score 0") == 10
