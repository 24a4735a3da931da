"""My cards, the shared scorepad, totals, the agent, the rounds and printing, as an owner would use them."""

import re

import pytest
from playwright.sync_api import expect

from tabi.games.japan.deck import DECK, as_rows
from tests.browser.helpers import PHONE, assert_accessible, button
from tests.browser.japan.test_scorer import TOKENS, WEEK, Thumb, open_scorer, press, total
from tests.browser.shell.test_you import sign_in
from tests.games.japan.positions import CARDS, pad
from tests.server.harness import until
from tests.server.people import Club, Person

SCORER = "/games/japan/scorer.html"
ROWS = [
    *(f"{day}day" for day in ("Mon", "Tues", "Wednes", "Thurs", "Fri", "Satur")),
    "Mood",
    "Experience",
    "Trains",
    "Research",
]


def show(page, tab):
    page.get_by_role("radio", name=tab).check()


def import_deck(page):
    show(page, "My cards")
    page.get_by_label("Import a deck file").set_input_files(DECK.presets["tabi"])
    expect(page.get_by_text("You have 128 cards.")).to_be_visible()


def expected(week, tokens):
    days = [[{"walk": "tokyo"} if name == "walk" else name for name in day] for day in week]
    return str(pad(*days, **{kind: number for kind, (_, number) in tokens.items()}).total)


def test_four_phones_fill_in_one_scorepad_from_the_owners_cards(server, new_page):
    others = [card.name for card in CARDS if not any(card.name in day for day in WEEK)][::2]
    weeks = [WEEK, *([others[at : at + 3] for at in range(start, start + 18, 3)] for start in (0, 18, 36))]
    owner, *guests = phones = [new_page(PHONE) for _ in weeks]
    sign_in(owner, ana := Person(server, "Ana"))
    owner.goto(SCORER)
    import_deck(owner)
    until(lambda: len(ana.get("/me/cards/japan")["cards"]) == 128)
    owner.reload()
    thumbs = [Thumb(phone) for phone in phones]
    thumbs[0].tap("Score together")
    expect(owner.get_by_role("img", name="QR code")).to_be_visible()
    assert_accessible(owner)
    link = owner.get_by_label("Invite link").input_value()
    thumbs[0].tap("Close")
    for count, guest in enumerate(guests, 2):
        expect(total(owner)).to_have_count(count - 1)
        expect(owner.get_by_text(f"{count - 1} player")).to_be_visible()
        guest.goto(link)
        guest.wait_for_function("import('/games/japan/editor/library.js').then((it) => it.allCards().length)")
    guests[0].context.set_offline(True)
    for thumb, week in zip(thumbs, weeks, strict=True):
        thumb.week(week, TOKENS, lambda name, *_, thumb=thumb: thumb.pick(name))
    taps = [thumb.taps for thumb in thumbs]
    assert taps[0] - 2 <= 75 and max(taps) <= 85
    assert taps == [69, 60, 61, 61]  # The figures in docs/scorer.md.
    expect(guests[0].get_by_text("Not connected")).to_be_visible()
    guests[0].context.set_offline(False)
    guests[1].reload()
    totals = [expected(week, TOKENS) for week in weeks]
    for phone in phones:
        expect(total(phone)).to_have_text(totals)
        expect(phone.get_by_role("img", name="Winner")).to_have_count(totals.count(max(totals, key=int)))
    assert_accessible(guests[2])

    press(guests[2], "Add a card to Monday", "Walk")
    guests[2].keyboard.press("Escape")
    press(owner, "Remove Player 4")
    expect(guests[2].get_by_role("log")).to_contain_text("You were removed")
    expect(total(owner)).to_have_count(3)
    expect(total(guests[2])).to_have_count(1)


def enter_named(page, name, bonus):
    """A Tokyo card of 2 points and a food, whose highlight needs one food."""
    page.get_by_role("dialog").get_by_role("textbox").fill(name)
    press(page, "2", "Food", "1", "Food", str(bonus))


def test_a_guests_new_cards_go_to_the_owner_and_namesakes_are_told_apart(server, new_page):
    club = Club(server, "Ana", "Ben")
    owner, guest, member = (new_page(PHONE) for _ in range(3))
    sign_in(owner, club.people[0]), sign_in(member, club.people[1])
    owner.goto(SCORER)
    press(owner, "Score together")
    guest.goto(owner.get_by_label("Invite link").input_value())
    press(owner, "Close")
    expect(guest.get_by_text("2 players are on")).to_be_visible()
    press(guest, "Start with Monday")
    for bonus in (4, 9):
        enter_named(guest, "Ramen <b>", bonus)
        assert_accessible(guest)
        press(guest, "Next card")
    press(guest, "Close")
    show(owner, "My cards")
    expect(owner.locator(".editor-list .japan-name")).to_have_text(["Ramen <b>"] * 2)
    owner.get_by_role("button", name="you get 4 points").click()
    owner.get_by_role("button", name="Highlight bonus").click()
    press(owner, "5", "Save the card", "Share with a club")
    owner.get_by_role("switch", name="Fridays").check()
    assert_accessible(owner)

    def shared():
        return sorted(
            card["reward"]
            for each in club.people[1].get("/me/cards/japan")["from_clubs"]
            for card in each["cards"]
        )

    until(lambda: shared() == ["5 points", "9 points"])
    member.goto(SCORER)
    member.wait_for_function("import('/games/japan/editor/library.js').then((it) => it.allCards().length)")
    press(member, "Start with Monday")
    member.keyboard.type("ra")
    assert_accessible(member)
    member.get_by_role("button", name="you get 9 points").click()
    press(member, "Close")
    expect(total(member)).to_have_text("11")  # 2 for the card, and 9 for its highlight.


def test_my_cards_follow_the_person_and_export_as_the_deck_that_was_imported_and_are_played(server, new_page):
    phone, laptop, ana = new_page(PHONE), new_page(), Person(server, "Ana")
    sign_in(phone, ana), sign_in(laptop, ana)
    phone.goto(SCORER)
    import_deck(phone)
    assert_accessible(phone)
    until(lambda: len(ana.get("/me/cards/japan")["cards"]) == 128)
    laptop.goto(SCORER)
    show(laptop, "My cards")
    with laptop.expect_download() as saved:
        button(laptop, "Download as a deck file").click()

    def plain(cards):
        return sorted(str(row | {"id": ""}) for row in as_rows(cards))

    saved.value.save_as(file := saved.value.path().with_suffix(".csv"))
    assert plain(DECK.read(file)[1]) == plain(CARDS)
    press(laptop, "Play with my cards", "Play solo")
    expect(laptop.get_by_text("My cards: 128 rows")).to_be_visible()
    press(laptop, "Start")
    expect(laptop.locator(".japan-hand [data-card]").first).to_have_attribute("data-card", re.compile("^M"))


def test_the_upload_form_has_a_template_and_the_editor_with_the_newer_forms(server, desktop):
    desktop.goto("/")
    desktop.locator("#japan").get_by_role("button", name="Play solo").click()
    desktop.get_by_text("More options").click()
    show(desktop, "Upload my own file")
    with desktop.expect_download() as saved:
        press(desktop, "Download a template")
    saved.value.save_as(file := saved.value.path().with_suffix(".csv"))
    assert as_rows(DECK.read(file)[1]) == as_rows(CARDS)
    press(desktop, "Use the card editor", "New card")
    desktop.get_by_role("dialog").last.get_by_label("Name").fill("Night Market")
    press(
        desktop,
        "3",
        "Food",
        "Next: the highlight",
        "More",
        "2",
        "Food",
        "That day only",
        "1",
        "Costly",
        "At most",
    )
    press(
        desktop, "Either of the last two", "Next: the bonus", "2 for each", "Food", "Food", "More", "Negative"
    )
    assert_accessible(desktop)
    press(desktop, "Save the card")
    with desktop.expect_request("**/uploads/deck*") as sent:
        press(desktop, "Use these cards")
    assert "2 food today or at most 1 costly,'-2 per (2 food)" in desktop.evaluate(
        "import('/games/japan/editor/my-cards.js').then(async (it) => (await it.deckFile()).text())"
    )
    assert sent.value.response().json()["added_to"] == "tabi"
    expect(desktop.get_by_text("my-cards.csv: 1 row")).to_be_visible()


def test_totals_add_up_break_a_tie_and_survive_a_new_game(server, phone):
    club = Club(server, "Ana", "Ben")
    sign_in(phone, club.people[0])
    open_scorer(phone)
    show(phone, "Enter only the totals")
    for name, rows in (
        ("Ana", [13, 9, 20, 17, 14, 16, 12, 35, -2, 1]),
        ("Ben", [100, 0, 0, 0, 0, 0, -3, 38, 0, 0]),
    ):
        if name == "Ben":
            press(phone, "Add a player")
        phone.get_by_label("Name", exact=True).fill(name)
        for row, points in zip(ROWS, rows, strict=True):
            phone.get_by_label(f"{name}, {row}").press_sequentially(str(points))
    expect(total(phone)).to_have_text(["135", "135"])
    expect(phone.get_by_text("Ana and Ben share the highest score.")).to_be_visible()
    phone.get_by_role("switch", name="Break the tie").check()
    phone.get_by_label("Spaces that Ben moved").fill("31")
    phone.get_by_label("Spaces that Ana moved").fill("30")
    expect(phone.get_by_text("Ben has the highest score.")).to_be_visible()
    assert_accessible(phone)
    press(phone, "Add to a club", "Add to the club")
    [result] = until(lambda: club.people[0].get(f"{club.path}/results")["results"])
    assert [(player["member"], player["won"]) for player in result["players"]] == [(1, False), (2, True)]
    show(phone, "Enter the cards")
    press(phone, "More: Unused Research tokens")
    expect(total(phone)).to_have_text(["135", "1"])
    press(phone, "New game")
    phone.reload()
    expect(total(phone)).to_have_text(["0", "0"])
    press(phone, "Restore Ana")
    expect(total(phone)).to_have_text(["135", "0"])


def test_the_agent_scores_a_highlight_that_it_has_not_met_unless_it_is_easy(phone):
    open_scorer(phone)
    press(phone, "Solo travel agent", "Start with Monday", "2", "Food", "Food", "This is the day's last card")
    press(phone, "5", "Temple", "7", "Close")
    # It starts on 2, so two foods reach 4 and score 4. The card gives 2, and its highlight 7.
    expect(total(phone)).to_have_text(["0", "13"])
    show(phone, "Easy")
    expect(total(phone)).to_have_text(["0", "6"])


def test_the_rounds_say_what_to_draw_play_and_pass_and_keep_their_place(phone):
    phone.goto(SCORER)
    show(phone, "Rounds")
    said = {
        1: ["1 from Tokyo and 1 from Kyoto", "1 card", "1 to the left"],
        7: ["All the cards that were passed to you", "2 cards", "2 to the left"],
        8: ["2 from Tokyo and 2 from Kyoto", "2 cards", "2 to the right"],
        13: [
            "All the cards that were passed to you, and 1 from either deck",
            "1 card",
            "None. Discard your last card",
        ],
    }
    for round in range(1, 14):
        expect(phone.get_by_role("heading", name=f"Round {round} of 13")).to_be_visible()
        if round in said:
            expect(phone.locator("dd")).to_have_text(said[round])
        if round == 8:
            assert_accessible(phone)
            phone.reload()
            show(phone, "Rounds")
        press(phone, "Next round" if round < 13 else "The rules in brief")
    expect(phone.get_by_role("dialog")).to_contain_text("A day holds three cards")


@pytest.mark.parametrize("game", ["japan", "jalan", "lockdown"])
def test_each_kit_is_printed_from_its_rules_page(desktop, game):
    desktop.goto(f"/rules/{game}")
    desktop.get_by_role("link", name="Print and play").click()
    expect(button(desktop, "Print")).to_be_visible()
    pages = desktop.locator(".sheets-page").count()
    assert pages > 6 and desktop.pdf().count(b"/Type /Page\n") == pages
