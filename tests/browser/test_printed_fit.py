"""What `tabi check` says will not fit a card, against the card as a browser prints it."""

import random

import pytest

import tabi
from tests.games.japan.test_card_language import rich_card

PICTURES = """() => [...document.querySelectorAll(".sheets-page > .sheets-card")].map((card) => {
    const picture = card.querySelector(".japan-picture, .scene").getBoundingClientRect().height;
    const inner = card.querySelector(".japan-card") ?? card;
    return (picture - (inner.scrollHeight - inner.clientHeight)) / 96 * 25.4;
})"""
PROSE = " ".join(row["text"] for row in tabi.load("japan").rows["deck"])


def words(rng, most):
    start, length = rng.randrange(len(PROSE) - 500), rng.randint(most // 4, most)
    return rng.choice(
        [PROSE[start : start + length]] * 4 + [PROSE[start : start + length].upper(), "京" * length]
    )


def row(game, rng, number):
    if game == "japan":
        return rich_card(rng) | {"deck": "tokyo", "name": words(rng, 60), "text": words(rng, 500)}
    if game == "jalan":
        return {
            "name": f"{number} {words(rng, 36)}",
            "region": words(rng, 40),
            "foodie": 1,
            "text": words(rng, 160),
        }
    return {"pile": "home", "kind": "illness", "risk": 3, "title": words(rng, 40), "text": words(rng, 200)}


def measured(page, folder, game, kind, count=150):
    """For each card: the height left for its picture in millimetres, and whether it was noted."""
    rng = random.Random(1)
    rows = [row(game, rng, number) for number in range(count)]
    option = next(option for option in tabi.load(game).accepts if option.name == kind)
    sheet = option.sheet(both := [option.default, rows])
    option.review(sheet, option.parse(sheet))
    noted = [any("will not fit" in note.message for note in each.notes) for each in sheet.rows]
    assert not any(noted[:-count]), "One of our own cards is said not to fit."
    (folder / "new.html").write_text(tabi.kit(game, changed=True, **{kind: both}), "utf-8")
    page.goto((folder / "new.html").as_uri())
    page.wait_for_selector(".sheets-card")
    return list(zip(page.evaluate(PICTURES), noted[-count:], strict=True))


@pytest.mark.parametrize(
    # Only Japan's words can fill a whole card. The others' can squeeze the picture to a strip.
    ("game", "kind", "least"),
    [("japan", "deck", -1), ("jalan", "destinations", 8), ("lockdown", "scenarios", 8)],
)
def test_a_card_is_noted_before_its_words_are_cut_off_and_not_while_it_has_room(
    desktop, tmp_path, game, kind, least
):
    cards = measured(desktop, tmp_path, game, kind)
    assert {noted for left, noted in cards if left < least} == {True}
    assert {noted for left, noted in cards if left > 22} == {False}
