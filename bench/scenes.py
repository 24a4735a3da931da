"""Contact sheets of every card's picture, and a blind quiz on them: `python -m bench.scenes FOLDER`.

The quiz shows each picture with four titles of its game. Its answers go to `key.json`, outside `quiz/`.
"""

import argparse
import json
import shutil
from dataclasses import dataclass
from pathlib import Path
from random import Random

from playwright.sync_api import Page, sync_playwright

import tabi

SHARED = Path(tabi.__file__).parent / "web/shared"
CONTENT = {"japan": "deck", "jalan": "destinations", "lockdown": "scenarios"}
LETTERS = "ABCD"
PER_SHEET = 20
PAGE = """<!doctype html><meta charset="utf-8"><style>
body { display: grid; grid-template-columns: repeat(5, 288px); gap: 12px; width: max-content;
  margin: 0; padding: 12px; font: 17px/1.25 sans-serif; white-space: pre-line; background: #fffaf0 }
svg { display: block; width: 288px; height: 180px }
</style><body>"""
DRAW = """async (cells) => {
  const { scene } = await import("/scenes.js");
  document.body.replaceChildren(...cells.map(([name, motifs, caption]) => {
    const cell = document.createElement("div");
    cell.append(scene({ name, motifs }), caption);
    return cell;
  }));
}"""


@dataclass(frozen=True)
class Card:
    game: str
    title: str
    scene: str

    @property
    def seed(self) -> str:
        """The name from which its game's page draws the light and the layout."""
        return f"{self.title}\n{self.scene}" if self.game == "japan" else self.title


def shipped_cards() -> list[Card]:
    return [
        Card(game, row.get("name") or row["title"], row["scene"])
        for game, option in CONTENT.items()
        for row in tabi.load(game).rows[option]
    ]


def make_quiz(cards: list[Card], seed: int) -> list[tuple[Card, list[str]]]:
    """The cards in a random order, each with its own title among three others of its game."""
    rng = Random(seed)
    quiz = []
    for card in rng.sample(cards, len(cards)):
        others = sorted({other.title for other in cards if other.game == card.game} - {card.title})
        titles = [card.title, *rng.sample(others, len(LETTERS) - 1)]
        rng.shuffle(titles)
        quiz.append((card, titles))
    return quiz


def write_sheets(page: Page, folder: Path, captioned: list[tuple[Card, str]]) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for number, first in enumerate(range(0, len(captioned), PER_SHEET), 1):
        sheet = captioned[first : first + PER_SHEET]
        page.evaluate(DRAW, [[card.seed, card.scene, caption] for card, caption in sheet])
        page.locator("body").screenshot(path=folder / f"{number:02}.png")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--seed", type=int, default=0, help="settles the quiz's order and its wrong titles")
    args = parser.parse_args()
    cards = shipped_cards()
    questions, key = [], {}
    for number, (card, titles) in enumerate(make_quiz(cards, args.seed), 1):
        options = (f"{letter}) {title}" for letter, title in zip(LETTERS, titles, strict=True))
        questions.append((card, "\n".join([f"No. {number}", *options])))
        key[number] = {"answer": LETTERS[titles.index(card.title)], "game": card.game, "title": card.title}
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
        # Modules cannot be loaded from files, so Playwright answers every request itself.
        page.route("**/*", lambda route: route.fulfill(body=PAGE, content_type="text/html"))
        page.route("**/*.js", lambda route: route.fulfill(path=SHARED / route.request.url.split("/", 3)[3]))
        page.goto("http://localhost/")
        write_sheets(page, args.folder / "sheets", [(card, card.title) for card in cards])
        write_sheets(page, args.folder / "quiz", questions)
    (args.folder / "key.json").write_text(json.dumps(key, indent=1), encoding="utf-8")


if __name__ == "__main__":
    main()
