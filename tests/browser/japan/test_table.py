"""Japan played by clicking."""

import random
import re

from playwright.sync_api import expect

from tests.browser.helpers import DESKTOP, PHONE, SMALL_PHONE, assert_accessible, requests_to, sit
from tests.browser.tables import CALM
from tests.server.harness import Table, until


def click(page, move):
    verb, *rest = move.split()
    card = page.locator(f'.japan-hand [data-card="{rest[0] if rest else ""}"]')
    if verb in ("place", "walk", "discard") and rest[0] != "walk":
        card.click()
    elif verb == "research":
        page.locator(".japan-dock [aria-expanded]").click()
    page.locator(f'[data-move="{move}"]').click()


def drawn(page, now):
    """Wait until the page shows this table, so that a tap is not lost on the one before."""
    dock = page.locator(".japan-dock")
    expect(dock).to_have_attribute("data-turn", f"{now['view']['round']} {now['number']}")
    expect(dock).to_have_attribute("data-step", now["view"]["you"]["step"])
    expect(dock).to_have_attribute("aria-busy", "false")


def play_by_clicking(table, pages, interrupt=lambda now: None):
    """Returns the kinds of decision that were met. Each is checked by axe the first time."""
    chance, steps = random.Random(4), set()

    def next_turn():
        seen = [(seat, table.get(seat)) for seat in range(len(pages))]
        if max(seen[0][1]["to_act"], default=0) >= len(pages):
            return None  # Bots go first, so that the shared decks give the same game on every run.
        return next(((seat, now) for seat, now in seen if now["moves"] or now["result"]), None)

    while not (turn := until(next_turn))[1]["result"]:
        seat, now = turn
        interrupt(now)
        drawn(pages[seat], now)
        if (step := now["view"]["you"]["step"]) not in steps:
            steps.add(step)
            assert_accessible(pages[seat])
        # The hint's moves earn bonuses and wilds, and random ones bring walks and research.
        wise = step == "play" and chance.random() < 0.8
        click(pages[seat], (table.get(seat, "/hint") if wise else chance.choice(now["moves"]))["move"])
        until(lambda seat=seat, now=now: table.get(seat)["number"] > now["number"])
    return steps


def totals(page):
    return [int(text) for text in page.locator(".japan-scorepad tfoot td").all_inner_texts()]


def seat_of(page, server):
    """The table and token that a page was given, read from the request that it makes on a reload."""
    with page.expect_request(lambda request: "authorization" in request.headers) as asked:
        page.reload()
    return page.url.split("/t/")[1].split("#")[0], asked.value.headers["authorization"].split()[1]


def test_two_friends_and_a_bot_play_a_whole_game_through_a_reload_and_a_restart(server, new_page):
    host, friend = new_page(DESKTOP, **CALM), new_page(PHONE, **CALM)
    table = server.table("japan", people=1, empty=2, seed=5)
    sit(host, table, 0)
    friend.goto(table.url)
    friend.get_by_label("Your name").fill("ベン <b>")
    friend.get_by_role("button", name="Take a seat").click()
    expect(host.get_by_text("ベン <b>").first).to_be_visible()
    expect(friend.get_by_role("button", name="Leave")).to_be_visible()
    table.tokens.append(seat_of(friend, server)[1])
    host.get_by_role("button", name="Add a normal bot").first.click()
    host.get_by_role("button", name="Start the game").click()
    mishaps = {4: friend.reload, 8: server.restart}
    steps = play_by_clicking(table, [host, friend], lambda now: mishaps.pop(now["view"]["round"], bool)())
    assert not mishaps
    assert steps >= {"play", "pass", "place_walk", "discard", "bonus", "draw", "train", "face", "wild"}
    for day in ("Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Looking back", "Final results"):
        expect(host.locator(".japan-diary")).to_have_count(3)
        host.get_by_role("button", name=day).click()
        if day == "Looking back":  # The friend's phone is told the story in step.
            expect(friend.get_by_role("button", name="Final results")).to_be_visible()
            assert_accessible(friend)
    for page in (host, friend):
        expect(page.get_by_role("columnheader", name="ベン <b>")).to_be_visible()
        assert totals(page) == table.get()["result"]["scores"]
        assert_accessible(page)


def test_a_solo_game_at_phone_size_starts_in_two_taps_and_ends_in_a_journal(server, new_page):
    phone = new_page(PHONE, color_scheme="dark", **CALM)
    server.seed(3)
    phone.goto("/")
    phone.locator("#japan").get_by_role("button", name="Play solo").tap()
    phone.get_by_role("dialog").locator(".button.primary").tap()
    expect(phone.get_by_text("Plan your itinerary").last).to_be_visible()
    name, token = seat_of(phone, server)
    table = Table(server, name, [token])
    play_by_clicking(table, [phone])
    phone.get_by_role("button", name="Skip to the scorepad").click()
    expect(phone.get_by_role("columnheader", name="The travel agent")).to_be_visible()
    assert totals(phone) == table.get()["result"]["scores"]
    with phone.expect_download() as saved:
        phone.get_by_role("button", name="Save as a picture").click()
    picture = saved.value.path().read_bytes()
    assert picture.startswith(b"\x89PNG") and len(picture) > 100_000
    phone.emulate_media(media="print")
    expect(phone.locator(".japan-journal")).to_be_visible()
    expect(phone.locator(".japan-scorepad")).to_be_hidden()


def test_slots_light_up_with_their_sums_and_a_move_can_be_taken_back(server, phone):
    table = server.table("japan", people=2, seed=1)
    sit(phone, table, 0)
    expect(phone.locator(".japan-slot")).to_have_count(0)
    card = table.get(0)["view"]["you"]["hand"][0]
    points = table.get(0, "/preview")["preview"]["slots"][f"place {card} wed 1"]["points"]
    phone.locator(f'[data-card="{card}"]').tap()
    expect(phone.locator(".japan-slot")).to_have_count(6)
    slot = phone.locator(f'[data-move="place {card} wed 1"]')
    expect(slot.locator("b")).to_have_text(f"+{points}")
    assert_accessible(phone)
    slot.tap()
    expect(phone.get_by_role("region", name="Wednesday").get_by_role("button")).to_have_accessible_name(
        re.compile("by Wednesday")
    )
    table.play(1)
    phone.get_by_role("button", name="Undo").tap()
    expect(phone.locator(".japan-hand [data-card]")).to_have_count(2)


def test_without_sums_the_slots_are_plain_and_best_for_me_still_finishes_the_trip(server, desktop):
    table = server.table("japan", people=1, bots=["easy"], seed=2, sums=False)
    sit(desktop, table, 0)
    desktop.locator(".japan-hand [data-card]").first.click()
    expect(desktop.locator(".japan-slot b")).to_have_text([""] * 6)
    drawn(desktop, table.play_until(lambda now: now["view"]["phase"] == "trip"))
    desktop.get_by_role("button", name="Make all choices for me").click()
    expect(desktop.locator(".japan-story")).to_be_visible()


def test_a_round_is_played_with_the_keyboard_alone(server, desktop):
    table = server.table("japan", people=1, bots=["easy"], seed=1)
    sit(desktop, table, 0)
    while not desktop.evaluate("'card' in document.activeElement.dataset"):
        desktop.keyboard.press("Tab")
    desktop.keyboard.press("Enter")
    expect(desktop.locator(".japan-slot:focus")).to_have_count(1)
    desktop.keyboard.press("Enter")
    expect(desktop.locator('[data-move="pass"]')).to_be_focused()
    desktop.keyboard.press("Enter")
    expect(desktop.get_by_text("Round 2 of 13")).to_be_visible()
    expect(desktop.locator(".japan-hand :focus")).to_have_count(1)


def test_a_spectator_sees_the_weeks_and_the_discards_but_no_hand(server, phone):
    table = server.table("japan", people=2, seed=1)
    now = table.play_until(lambda now: now["view"]["round"] == 9)
    sit(phone, table, None)
    expect(phone.locator(".japan-hand")).to_have_count(0)
    phone.get_by_role("button", name="Other players and the decks").tap()
    assert_accessible(phone)
    phone.get_by_role("button", name="See the itinerary of Ben").tap()
    expect(phone.get_by_role("dialog").locator(".japan-card")).to_have_count(
        sum(map(len, now["view"]["seats"][1]["week"]))
    )
    assert_accessible(phone)
    phone.keyboard.press("Escape")
    phone.get_by_role("button", name="Discards").tap()
    expect(phone.locator(".japan-pile li")).to_have_count(len(table.get()["view"]["discards"]))
    assert_accessible(phone)


def test_no_two_cards_have_the_same_scene(server, desktop):
    desktop.goto("/")
    different = desktop.evaluate(
        """async () => {
            const {scene} = await import("/static/shared/scenes.js");
            const names = Array.from({length: 500}, (_, number) => `My own card ${number}`);
            return new Set(names.map((name) => scene({name}).outerHTML)).size;
        }"""
    )
    assert different == 500


def test_a_solo_player_is_told_where_the_agent_will_put_the_cards(server, phone):
    table = server.table("japan", people=1, seed=4)
    table.play_until(lambda now: (now["view"]["round"], now["view"]["you"]["step"]) == (5, "pass"))
    sit(phone, table, 0)
    expect(
        phone.get_by_text("The agent's next slots: Tuesday's second card, then Tuesday's highlight.")
    ).to_be_visible()


def test_the_agents_tie_is_asked_with_the_agents_tracks_in_view(server, new_page):
    table = server.table("japan", people=1, seed=8)
    now = table.play_until(lambda now: now["view"]["you"]["step"] == "agent")
    page = sit(new_page(SMALL_PHONE), table, 0)
    tracks = page.get_by_role("list", name="The agent's experience")
    expect(tracks).to_be_in_viewport(ratio=1)
    counts = {
        name.split(":")[0].lower(): int(re.search(r"\d+", name)[0])
        for name in (track.get_attribute("aria-label") for track in tracks.get_by_role("img").all())
    }
    leading = [f"agent {name}" for name, count in counts.items() if count == max(counts.values())]
    assert leading == [offer["move"] for offer in now["moves"]]
    assert_accessible(page)


def test_a_waiting_page_asks_for_no_sums_when_others_move(server, desktop):
    table = server.table("japan", people=3, seed=1)
    table.play_until(lambda now: now["to_act"] == [1, 2])
    expect(sit(desktop, table, 0).locator(".japan-total")).to_be_visible()
    previews = requests_to(desktop, "/preview")
    table.play_until(lambda now: now["to_act"] == [2])
    expect(desktop.locator(".japan-status.done")).to_have_count(1)
    assert previews() == 0
    table.play_until(lambda now: now["view"]["round"] == 2)
    desktop.locator(".japan-hand [data-card]:not(.idle)").first.click()
    expect(desktop.locator(".japan-slot b").first).to_have_text(re.compile(r"\d"))
    assert previews() == 1


def test_passing_asks_for_no_sums(server, desktop):
    table = server.table("japan", people=3, seed=1)
    assert [each["move"] for each in table.play(0)["moves"]] == ["pass"]
    expect(sit(desktop, table, 0).locator(".japan-total")).to_be_visible()
    previews = requests_to(desktop, "/preview")
    for seat in (0, 1, 1):
        table.play(seat)
    expect(desktop.locator(".japan-status.done")).to_have_count(1)
    assert previews() == 0
