import json
import re
import subprocess
import sys
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tabi.games.japan.card_view import describe_card
from tests.browser.helpers import assert_accessible
from tests.games.japan.positions import CARDS, pad
from tests.server.harness import until

TRIP = Path(__file__).parents[2] / "fixtures" / "trip-1.json"
WEEK = [
    ["Kinkakuji Temple", "Kiyomizudera Temple", "Otagi Nenbutsuji Temple"],
    ["Take a Drumming Class", "Stay at a Ryokan", "Onsen"],
    ["Nishiki Market", "Rent a Kimono", "Nara Deer Park"],
    ["Stay in a Capsule Hotel", "walk", "Ueno Park"],
    ["Shibuya", "Tsukiji Market", "Sensoji Temple"],
    ["Tokyo Tower", "Akihabara", "Shinjuku Gyoen"],
]
TOKENS = {
    "luxury_trains": ("Luxury Trains", 1),
    "wilds": ("Wild tokens", 2),
    "research": ("Unused Research tokens", 1),
}


class Thumb:
    def __init__(self, page):
        self.page, self.taps, self.city = page, 0, "tokyo"

    def tap(self, name, group=None):
        within = self.page.get_by_role("group", name=group, exact=True) if group else self.page
        # A click, since on a busy machine a touch can last long enough to ask for an explanation.
        within.get_by_role("button", name=str(name), exact=bool(group)).click()
        self.taps += 1

    def card(self, card, last):
        if card["city"] != self.city:
            self.tap("Yellow" if card["city"] == "either" else card["city"].title(), "City")
        self.city = self.city if card["city"] == "either" else card["city"]
        self.tap(card["points"], "Points")
        for icon in card["icons"]:
            self.tap(icon.title(), "Icons")
        if last:
            self.highlight(card["clauses"], card["reward"])

    def highlight(self, clauses, reward):
        for at, [need] in enumerate(clauses):
            if at:
                self.tap("Highlight requirement")
            self.tap(need["number"] or "None", "Number required")
            self.tap(need["thing"].title(), "Highlight icons")
        if reward["points"]:
            self.tap(reward["points"], "Highlight points")
        parts = [(f"{rate['points']} for each", list(dict(rate["things"]))) for rate in reward["rates"]]
        for part, things in [*parts, ("Extra icons", reward["grants"])]:
            if things:
                self.tap(part, "Kind of bonus")
            for thing in things:
                self.tap(thing.title().replace("Wild", "Wild token"), "Highlight icons")

    def type(self, letters):
        self.page.keyboard.type(letters)
        self.taps += len(letters)

    def pick(self, name):
        """It types two letters, and more until the card is among the three that a keyboard leaves in view."""
        offered = self.page.get_by_role("dialog").locator(".editor-list .japan-name")
        self.type(name[:2])
        for letter in name[2:]:
            if name in offered.all_text_contents()[:3]:
                break
            self.type(letter)
        self.tap(f"Use {name},")

    def week(self, days, tokens, enter):
        self.tap("Start with Monday")
        for day, names in enumerate(days):
            for place, name in enumerate(names):
                if name == "walk":
                    self.tap("Walk", "City")
                    self.tap("Next card")
                    self.search()
                else:
                    enter(name, day, place)
        for words, number in tokens.values():
            for _ in range(number):
                self.tap(f"More: {words}")

    def search(self):
        """A tap on the field, if there are cards to search for."""
        if (field := self.page.get_by_placeholder("Type a few letters")).count():
            field.click()
            self.taps += 1


def total(page):
    return page.locator(".japan-scorepad tfoot td")


def open_scorer(page):
    page.goto("/")
    page.get_by_role("link", name="Score calculator for the physical game").click()
    expect(total(page)).to_have_text("0")


def test_a_whole_week_is_tapped_in_scored_explained_remembered_and_saved(phone):
    cards, thumb = {card.name: describe_card(card) for card in CARDS}, Thumb(phone)
    open_scorer(phone)

    def enter(name, day, place):
        thumb.card(cards[name], place == 2)
        if (day, place) == (1, 2):
            assert_accessible(phone)
        thumb.tap("Done" if (day, place) == (5, 2) else "Next")

    thumb.week(WEEK, TOKENS, enter)
    assert thumb.taps == 108  # The figure in docs/scorer.md.
    named = [[{"walk": "tokyo"} if name == "walk" else name for name in day] for day in WEEK]
    expected = pad(*named, **{kind: number for kind, (_, number) in TOKENS.items()}).total
    expect(total(phone)).to_have_text(str(expected))
    assert_accessible(phone)

    phone.reload()
    phone.get_by_role("button", name=re.compile(r"Monday: \d+. Explain")).tap()
    expect(phone.get_by_role("dialog")).to_contain_text("3 of 3 temple icons")
    phone.keyboard.press("Escape")
    with phone.expect_download() as saved:
        thumb.tap("Download trip file")
    command = [sys.executable, "-m", "tabi", "score", saved.value.path(), "--json"]
    assert json.loads(subprocess.check_output(command))["total"] == expected

    thumb.tap("Add a player")
    thumb.tap("Start with Monday")
    thumb.tap(6, "Points")
    thumb.tap("Use Tokyo, 6 points, costly")
    phone.keyboard.press("Escape")
    expect(total(phone)).to_have_text([str(expected), "6"])


def test_trip_files_load_for_up_to_four_players_and_a_bad_one_loses_nothing(desktop, tmp_path):
    open_scorer(desktop)
    wide, bad = tmp_path / "wide.json", tmp_path / "bad.json"
    wide.write_text(TRIP.read_text(), "utf-8-sig")
    bad.write_text('{"days": [["Ueno Prak"]]}')
    desktop.locator("input[type=file]").set_input_files([TRIP, wide, TRIP])
    expect(total(desktop)).to_have_text(["28"] * 3)
    desktop.locator("input[type=file]").set_input_files(bad)
    expect(desktop.get_by_role("dialog")).to_contain_text("Did you mean 'Ueno Park'?")
    desktop.keyboard.press("Escape")
    desktop.get_by_role("button", name="Add a player").click()
    expect(desktop.get_by_role("button", name="Add a player")).to_have_count(0)
    expect(total(desktop)).to_have_text(["28", "28", "28", "0"])
    desktop.get_by_role("button", name="wide", exact=True).click()
    desktop.get_by_role("button", name="Remove this player").click()
    desktop.get_by_role("button", name="Restore wide").click()
    expect(total(desktop)).to_have_count(4)
    assert_accessible(desktop)


def open_released(page):
    """Ana's Monday has cards of 1, 2 and 3 points, and Ben's one of 4, as the first release kept them."""
    bare = {"icons": [], "requires": [], "reward": {"points": 0, "per": [], "grants": []}, "face": None}
    tokens = {"luxury_trains": 0, "wilds": 0, "research": 0, "mood_bonuses": 0}
    weeks = [
        {
            "name": name,
            "days": [[bare | {"city": "tokyo", "points": worth, "walk": False} for worth in monday]]
            + [[]] * 5,
            "tokens": tokens,
        }
        for name, monday in (("Ana", [1, 2, 3, None]), ("Ben", [4]))  # None: a card that was only begun.
    ]
    page.goto("/replay")
    page.evaluate("(weeks) => localStorage.setItem('tabi.japan.scorer', weeks)", json.dumps(weeks))
    page.goto("/games/japan/scorer.html")
    expect(total(page)).to_have_text(["6", "4"])


def test_highlights_that_an_earlier_version_stored_still_score_and_are_offered(phone):
    top = {"city": "tokyo", "points": 1, "icons": ["food", "food"]}
    simple = top | {"requires": [["food", 2], ["costly", 0]], "reward": {"points": 3, "grants": []}}
    simple["reward"]["per"] = [[2, ["food"]]]
    need = {"thing": "food", "number": 3, "at_most": False, "today": True}
    rich = top | {"requires": [], "clauses": [[need]], "reward": {"points": 9, "per": [], "grants": []}}
    days = [[card | {"walk": False, "face": None}] for card in (simple, rich)] + [[]] * 4
    tokens = {"luxury_trains": 0, "wilds": 0, "research": 0, "mood_bonuses": 0}
    stored = {"scorer": [{"name": "Ana", "days": days, "tokens": tokens}], "cards": [simple]}
    phone.goto("/replay")
    for key, value in stored.items():
        phone.evaluate(f"(text) => localStorage.setItem('tabi.japan.{key}', text)", json.dumps(value))
    phone.goto("/games/japan/scorer.html")
    # Monday scores 1 + 3 + 2 * 2. Tuesday scores 1 and misses its highlight. Four foods score 4 on the track.
    expect(total(phone)).to_have_text(["13"])
    [card] = phone.evaluate("import('/games/japan/editor/library.js').then((file) => file.ownCards())")
    assert [(need["thing"], need["at_most"]) for [need] in card["clauses"]] == [
        ("food", False),
        ("costly", True),
    ]
    assert card["reward"]["rates"] == [{"points": 2, "things": [["food", 1]], "today": False}]


def press(page, *names):
    for name in names:
        page.get_by_role("button", name=name, exact=True).click()


def test_a_fourth_card_is_a_walk_only_once_the_player_says_so(phone):
    open_released(phone)
    cards = phone.locator(".scorer-week .japan-card")
    press(phone, "Add a card to Monday", "Close")
    expect(phone.locator("dialog")).to_have_count(0)
    expect(cards).to_have_count(3)
    press(phone, "Change Tokyo, 3 points", "Add a fourth card")
    phone.reload()
    expect(cards).to_have_count(3)
    press(phone, "Add a card to Monday", "Next: Tuesday", "Close")
    expect(total(phone)).to_have_text(["9", "4"])  # A walk gives 1, and 2 more as the highlight.


def test_a_loaded_file_leaves_a_named_player_with_no_cards_in_place(phone):
    open_scorer(phone)
    phone.get_by_label("Name", exact=True).fill("Ben")
    phone.locator("input[type=file]").set_input_files(TRIP)
    expect(total(phone)).to_have_text(["0", "28"])
    expect(phone.locator(".scorer-players button").first).to_have_text("Ben")


def test_points_tapped_on_a_walk_can_be_cleared(phone):
    open_scorer(phone)
    press(phone, "Start with Monday", "Walk", "5")
    expect(total(phone)).to_have_text("5")
    phone.get_by_role("button", name="City and points").click()
    press(phone, "Clear the card under this walk")
    expect(total(phone)).to_have_text("3")  # A walk gives 1, and 2 more as the highlight.


def test_every_removed_player_can_be_brought_back(phone):
    open_released(phone)
    press(phone, "Remove this player", "Remove this player")
    expect(total(phone)).to_have_text(["0"])
    assert_accessible(phone)
    press(phone, "Restore Ben", "More: Unused Research tokens", "Restore Ana")
    expect(total(phone)).to_have_text(["6", "5"])


@pytest.mark.parametrize("asleep", [False, True])
def test_two_tabs_keep_each_others_weeks(desktop, asleep):
    if asleep:
        desktop.add_init_script("addEventListener('storage', (event) => event.stopImmediatePropagation())")
    open_released(desktop)
    press(desktop, "Add a card to Tuesday")
    other = desktop.context.new_page()
    other.goto(desktop.url)
    press(other, "Ben", "More: Unused Research tokens")
    if asleep:
        until(lambda: '"research":1' in desktop.evaluate("localStorage['tabi.japan.scorer']"))
        desktop.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect(total(desktop)).to_have_text(["6", "5"])
    press(desktop, "5", "Close")
    expect(total(other)).to_have_text(["11", "5"])
    other.reload()
    expect(total(other)).to_have_text(["11", "5"])
