"""Japan played by clicking."""

import random
import re

from playwright.sync_api import expect

from tests.browser.helpers import DESKTOP, PHONE, SMALL_PHONE, assert_accessible, requests_to, sit
from tests.browser.tables import CALM
from tests.server.harness import Table, until

PLANNED = ("city", "train", "wild")
"""The questions that the plan for the trip answers."""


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
        if step in PLANNED:
            made = len(table.get(seat, "/preview")["preview"]["plan"]["go"])
            pages[seat].locator("[data-go]").click()
        else:
            made = 1
            click(pages[seat], (table.get(seat, "/hint") if wise else chance.choice(now["moves"]))["move"])
        until(lambda seat=seat, number=now["number"] + made: table.get(seat)["number"] == number)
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
    assert steps >= {"play", "pass", "place_walk", "discard", "bonus", "draw", "face"}
    assert steps & {*PLANNED}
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


def test_without_score_previews_no_total_is_shown_but_the_trip_still_has_its_plan(server, desktop):
    table = server.table("japan", people=1, seed=2, sums=False)
    sit(desktop, table, 0)
    desktop.locator(".japan-hand [data-card]").first.click()
    expect(desktop.locator(".japan-slot b")).to_have_text([""] * 6)
    expect(desktop.locator(".japan-score b, .japan-outcome, .japan-experience")).to_have_count(0)
    drawn(desktop, table.play_until(lambda now: now["view"]["phase"] == "trip"))
    expect(desktop.locator(".prompt")).to_contain_text("The best plan scores")
    expect(desktop.locator(".japan-score b")).to_have_count(0)


def test_a_plan_is_changed_before_anything_is_played_and_scores_what_it_said(server, new_page):
    table = server.table("japan", people=1, seed=5)
    while (now := table.get(0))["view"]["phase"] == "planning":
        table.play(0, next((o["move"] for o in now["moves"] if "walk" not in o["move"]), None))
    page, best = sit(new_page(PHONE, **CALM), table, 0), table.get(0, "/preview")["preview"]["plan"]
    total, own = best["scorepad"]["total"], page.locator(".japan-score.own b")
    expect(page.locator(".prompt")).to_have_text(f"The best plan scores {total} points")
    expect(own).to_have_text(str(total))
    assert_accessible(page)
    train = page.locator("[data-choice^=train] select").first
    for _ in range(2):
        train.select_option(label="Regular Train")
        expect(page.locator(".prompt")).to_contain_text("Your plan scores")
        expect(page.locator("[data-go]")).to_be_enabled()
        if not _:
            page.get_by_role("button", name="Use the best plan").tap()
            expect(page.locator(".prompt")).to_have_text(f"The best plan scores {total} points")
    promised = int(own.inner_text())
    assert table.get(0)["number"] == now["number"]
    page.locator("[data-go]").tap()
    expect(page.locator(".japan-story")).to_be_visible()
    trip = table.get(0)["view"]["trips"][0]
    assert next(stop["train"] for stop in trip["stops"] if stop["train"]) == "regular"
    assert trip["scorepad"]["total"] == promised


def test_the_scores_to_beat_and_the_best_slot_are_in_view_and_a_picked_slot_explains_its_points(
    server, new_page
):
    table = server.table("japan", people=1, seed=5)
    now = table.play_until(lambda now: (now["view"]["round"], now["view"]["you"]["step"]) == (10, "play"))
    preview, card = table.get(0, "/preview")["preview"], now["view"]["you"]["hand"][0]
    page = sit(new_page(SMALL_PHONE, **CALM), table, 0)
    expect(page.locator(".japan-score")).to_have_text(
        [f"You {preview['scorepad']['total']}", f"Agent {preview['others'][1]}"]
    )
    expect(page.locator(f'[data-card="{card}"]')).to_contain_text(f"Agent gets +{preview['gives'][card]}")
    page.locator(f'[data-card="{card}"]').tap()
    slots = {move: slot["points"] for move, slot in preview["slots"].items() if card in move}
    best = [move for move, points in slots.items() if points == max(slots.values())]
    for kind, moves in {"best": best, "loss": [move for move in slots if slots[move] < 0]}.items():
        assert (
            page.locator(f".japan-slot.{kind}").evaluate_all("all => all.map(s => s.dataset.move)") == moves
        )
    page.locator(".japan-slot").last.scroll_into_view_if_needed()
    for part in (".japan-scores", ".japan-strip"):
        expect(page.locator(part)).to_be_in_viewport(ratio=1)
    page.locator(f'[data-move="{best[0]}"]').tap()
    expect(page.locator(".japan-explained")).to_contain_text(
        re.compile(rf"\{slots[best[0]]:+} points?: the card \+")
    )


def test_a_hint_scrolls_its_slot_into_view(server, new_page):
    table = server.table("japan", people=1, seed=5)
    while not (move := table.get(0, "/hint")["move"]).endswith("sat 1"):
        table.play(0, move)
    page = sit(new_page(SMALL_PHONE, **CALM), table, 0)
    page.get_by_role("button", name="Hint").tap()
    expect(page.locator(".japan-slot.suggested")).to_be_in_viewport(ratio=0.9)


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
    phone.get_by_role("button", name="Scores and itineraries").tap()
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
        phone.get_by_text("Its next slots: Tuesday's second card, then Tuesday's highlight.")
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
