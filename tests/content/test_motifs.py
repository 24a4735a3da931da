"""The motifs that files may name, and the scenes of the shipped cards."""

import csv
import re
from collections import Counter
from pathlib import Path

import pytest

import tabi
from tabi.content.motifs import MOTIFS
from tabi.tables.setup import Setup

ROOT = Path(__file__).parents[2]
FIXTURES = ROOT / "tests/fixtures"
SHIPPED = {
    "japan": ("deck", "tabi"),
    "jalan": ("destinations", "indonesia"),
    "lockdown": ("scenarios", "tokyo"),
}
FIRST_RELEASE = """
    city crater fireworks island jungle mountain terrace volcano waterfall lake reef stones wave bridge candi
    castle gate house longhouse market neon pagoda pavilion stupa temple tower wheel bag bath bike boat book
    bowl buddha cup drum fan lantern pot sail sushi sweets train bamboo blossom cat deer dragon fish maple
    palm
"""


def test_the_motifs_are_those_that_the_pages_draw():
    files = (Path(tabi.__file__).parent / "web/shared/motifs").glob("*.js")
    drawn = re.findall(r"(?m)^  (\w+): ", "".join(file.read_text(encoding="utf-8") for file in files))
    assert sorted(MOTIFS) == sorted([*drawn, "night"])


def test_the_manual_lists_every_motif():
    table = (
        (ROOT / "docs/files.md").read_text(encoding="utf-8").split("| Layer | Motifs |")[1].split("\n\n")[0]
    )
    assert sorted(MOTIFS) == sorted(" ".join(re.findall(r"\| ([a-z ]+) \|\n?", table)).split())


def test_every_released_motif_is_still_one():
    assert set(FIRST_RELEASE.split()) <= set(MOTIFS)


@pytest.mark.parametrize("game", SHIPPED)
def test_each_shipped_card_has_a_scene_of_its_own(game):
    scenes = [row["scene"].split() for row in tabi.load(game).rows[SHIPPED[game][0]]]
    assert all(1 <= len(scene) <= 4 and set(scene) <= set(MOTIFS) for scene in scenes)
    # The same motifs in another order, or twice over, would be much the same picture.
    assert [scene for scene, cards in Counter(map(frozenset, scenes)).items() if cards > 1] == []


@pytest.mark.parametrize("game", SHIPPED)
def test_cards_with_their_earlier_scenes_still_count_as_the_shipped_ones(game):
    option, preset = SHIPPED[game]
    with (FIXTURES / f"{game}-{option}-1.csv").open(encoding="utf-8", newline="") as file:
        rows = list(csv.DictReader(file))
    assert Setup(tabi.load(game, **{option: rows})).options[option] == preset
    rows[0]["scene"] = "wheel"
    assert Setup(tabi.load(game, **{option: rows})).options[option] == "custom"
