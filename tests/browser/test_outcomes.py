"""What the games' tables say of what is at stake, and of what happened."""

import pytest
from playwright.sync_api import expect

import tabi
from tests.browser.helpers import PHONE, SMALL_PHONE, assert_accessible, button, sit
from tests.browser.tables import CALM, press, watch
from tests.server.harness import ok

TV = {"viewport": {"width": 1920, "height": 1080}}


def find(players, wanted, **options):
    """A seed and the first legal moves that lead to a position of Lockdown that is `wanted`."""
    game = tabi.load("lockdown", players, **options)
    for seed in range(500):
        state, made = game.start(seed), []
        while state.result is None and len(made) < 25:
            if wanted(state):
                return seed, made, state.to_act()[0]
            seat = state.to_act()[0]
            made.append((seat, state.moves(seat)[-1]))
            state.play(*made[-1])
    raise AssertionError("No such position.")


def reach(server, players, wanted, **options):
    seed, made, seat = find(players, wanted, **options)
    table = server.table("lockdown", people=players, seed=seed, options=options)
    for mover, move in made:
        table.play(mover, move)
    return table, seat


def test_a_holder_at_mood_0_is_told_that_the_amulet_cannot_stop_a_loss_of_2(server, new_page):
    def doomed(state):
        view = state.view(None)
        return view["phase"] == "deflect" and view["due"][0][1] == -2 and not state.mood[view["acting"][0]]

    table, seat = reach(server, 3, doomed, start_mood=0)
    page = sit(new_page(PHONE, **CALM), table, seat)
    expect(page.locator(".prompt")).to_have_text(
        "You are losing 2 mood, too much for your amulet to save you"
    )
    expect(page.get_by_role("button", name="(you drop out)").first).to_be_visible()
    assert_accessible(page)


def test_lately_never_goes_blank_in_a_long_turn(server, desktop):
    def before_a_long_turn(state):
        after = state.copy()
        after.play(state.to_act()[0], state.legal[0])
        return state.legal == ("roll",) and 0 < len(state.events) < len(after.events) - 13

    table, seat = reach(server, 6, before_a_long_turn)
    sit(desktop, table, seat)
    expect(desktop.locator(".lockdown-lately li").first).to_be_visible()
    lengths = watch(desktop, "document.querySelectorAll('.lockdown-lately li').length")
    newest = table.play(seat, "roll")["log"][-1]
    expect(desktop.locator(".lockdown-lately li").first).to_have_text(newest)
    assert lengths() == sorted(lengths()) and lengths()[-1] == 8


@pytest.mark.parametrize(("seat", "who"), [(0, "you"), (1, "Ana")])
def test_a_tied_vote_says_who_settles_it_and_who_did(server, new_page, seat, who):
    table = server.table("jalan", people=4, options={"first": 0})
    for mover, move in [(0, "drop 1"), *enumerate(["vote 1", "vote 2"] * 2), *enumerate(["place none"] * 4)]:
        table.play(mover, move)
    page = sit(new_page(PHONE, **CALM), table, seat)
    expect(page.locator(".prompt")).to_contain_text(f"The vote is tied: {who} decide")
    place = table.get(0)["moves"][1]["label"].removeprefix("Choose ")
    press(page, "decide 2") if seat == 0 else table.play(0, "decide 2")
    expect(
        page.get_by_text(f"The vote was tied 2 to 2. As Tour Leader, {who} chose {place}.")
    ).to_be_in_viewport()


RESULTS = {
    "japan": (".japan-results h2", "Chie had the best trip", ".japan-scorepad thead th"),
    "jalan": (".jalan-finale h2", "Ben wins", ".jalan-ranking li"),
    "lockdown": (".lockdown-finale h2", "Chie wins", ".lockdown-player"),
    "ferry": (".shell-plain-result h2", "Chie wins", ".shell-plain-seats tbody tr"),
}
"""Where each game says who won, what it says, and where it lists the players."""
SEEDS = {"japan": 0, "jalan": 0, "lockdown": 2, "ferry": 1}
"""In these games, the bot that plays for Ana has the highest score."""


@pytest.mark.parametrize("game", RESULTS)
def test_every_screen_lists_whoever_resigned_last_and_names_the_best_of_the_others(server, new_page, game):
    heading, verdict, listed = RESULTS[game]
    table = server.table(game, people=3, seed=SEEDS[game])
    ok(table.call("POST", "/resign", 0))
    ana, *others = table.finish(SEEDS[game])["result"]["scores"]
    assert ana > max(others)
    phone, tv, replay = new_page(SMALL_PHONE, **CALM), new_page(TV, **CALM), new_page(PHONE, **CALM)
    sit(phone, table, 0)
    tv.goto(f"/tv/{table.id}")
    replay.goto(f"/replay?table={table.id}&seat=0&step=9999")
    if game == "japan":
        expect(phone.locator(".japan-race li").last).to_contain_text("Ana Resigned")
        button(phone, "Skip to the scorepad").click()
        button(phone, "Show the winner on every screen").click()
    for page in (phone, tv, replay):
        expect(page.locator(heading)).to_have_text(verdict)
        expect(page.locator(listed).first).to_contain_text(verdict.split()[0])
        expect(page.locator(listed).last.get_by_text("Resigned")).to_be_visible()
        expect(page.locator(f"{listed} .resigned")).to_have_count(1)
        expect(page.get_by_text("You win")).to_have_count(0)
    assert_accessible(phone)
