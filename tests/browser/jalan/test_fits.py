"""Jalan-Jalan at every size, with five at the table."""

import pytest
from playwright.sync_api import expect

from tabi import load
from tabi.games.jalan.figures import ACTIONS, HYPE, MAMA
from tests.browser.fitting import (
    LONG_NAMES,
    SIZES,
    assert_fits,
    assert_seen_on_a_small_phone,
    faults_of_fit,
    fullest_moments,
)
from tests.browser.helpers import PHONE, sit
from tests.browser.tables import CALM, SLOW_TO_PASS

KINDS = [
    *("research", "vote", "discussion", "pick", "coffee", "brainstorm", "influence", "hype", "new vote"),
    *("mama", "no mama", "mama on mama", "ideas", "decision"),
]
ABOUT = [
    *(
        ".jalan-player",
        ".jalan-player .jalan-tile",
        ".jalan-tally",
        ".jalan-secret",
        ".jalan-hand .jalan-card",
    ),
    *(".jalan-postcard", ".jalan-postcard h3", ".jalan-gains li"),
]
ANSWERS = "[data-move], [data-answer]"
WHOLE = [".news", ".prompt", "[data-move]", ".jalan-player", ".jalan-gains li", ".jalan-postcard h3"]
STRIPS = "all => all.filter((scene) => scene.offsetWidth > 2.15 * scene.offsetHeight).length"


def kind(state, seat):
    if state.phase == "aim":
        return ACTIONS[state.called]
    if state.phase == "mama":
        return "no mama" if MAMA not in state.hands[seat] else "mama on mama" if state.chain[1:] else "mama"
    return "new vote" if state.phase == "vote" and state.called == HYPE else state.phase


def fullness(state, seat):
    """Most answers, then the longest chain, then most kinds of card in hand and most votes on one side."""
    crowd = len(set(state.hands[seat])) + max(state.votes.count(0), state.votes.count(1))
    return 100 * len(state.moves(seat)) + 20 * len(state.chain) + crowd if state.hands[seat] else 0


@pytest.fixture(scope="module")
def moments():
    return fullest_moments(load("jalan", 5, length="long"), kind, range(80), fullness)


def offered(page):
    return set(page.locator("[data-move]").evaluate_all("all => all.map((one) => one.dataset.move)"))


@pytest.mark.parametrize("decision", KINDS)
def test_the_question_and_all_its_answers_are_in_view(server, phone_in_each_language, moments, decision):
    assert set(moments) == set(KINDS)
    moment = moments[decision]
    table = moment.table(server, length="long")
    page = phone_in_each_language
    page.add_init_script(SLOW_TO_PASS)
    sit(page, table, moment.seat)
    now = table.get(moment.seat)
    about = ABOUT + [".jalan-call"] * bool(now["view"]["called"])
    about += [".jalan-votes"] * any(player["vote"] is not None for player in now["view"]["players"])
    about += [".jalan-drawn .jalan-card"] * (decision == "ideas")
    assert_fits(page, about, ANSWERS, whole=WHOLE)
    reached = offered(page)
    for at, card in enumerate(page.locator("[data-answer]").all()):
        card.click()
        reached |= offered(page)
        if at < 3:  # The first three have the longest texts.
            assert_fits(page, about, ANSWERS, whole=WHOLE)
            assert_seen_on_a_small_phone(page, ".news")
    assert reached == {offer["move"] for offer in now["moves"]}
    for name, (width, height) in SIZES.items():
        page.set_viewport_size({"width": width, "height": height})
        assert not page.locator(".jalan-scene").evaluate_all(STRIPS), name


def test_a_hand_of_every_kind_of_card_fits(server, new_page):
    def kinds_held(state, seat):
        return len(set(state.hands[seat]))

    game = load("jalan", 5, length="long")
    moment = fullest_moments(game, kind, range(150), kinds_held)["discussion"]
    page = sit(new_page(PHONE, **CALM), moment.table(server, length="long"), moment.seat)
    expect(page.locator(".jalan-hand .jalan-card")).to_have_count(7)
    assert_fits(page, ABOUT, ANSWERS)


@pytest.mark.parametrize("length", ["short", "long"])
def test_the_final_scores_fit(server, phone_in_each_language, length):
    table = server.table("jalan", LONG_NAMES[:5], seed=1, options={"length": length})
    table.finish()
    page = sit(phone_in_each_language, table, 0)
    expect(page.locator(".jalan-ranking [data-seat]")).to_have_count(5)
    about = [".jalan-finale h2", ".jalan-album", ".jalan-ranking li"]
    assert not faults_of_fit(page, about, ".shell-after-game .button", whole=[".jalan-finale", ".news"])
    assert_seen_on_a_small_phone(page, ".jalan-ranking li")


def test_the_news_says_who_played_the_hype_all_through_the_new_vote(server, new_page):
    def votes_cast(state, seat):
        return sum(vote >= 0 for vote in state.votes)

    moment = fullest_moments(load("jalan", 5), kind, range(5), votes_cast)["new vote"]
    owner = next(seat for seat, move in reversed(moment.moves) if move.startswith("drop"))
    page = sit(new_page(PHONE, **CALM), moment.table(server), None)
    expect(page.locator(".news")).to_contain_text(f"{LONG_NAMES[owner]} played The Hype")
    expect(page.locator(".news")).to_contain_text(f"{LONG_NAMES[moment.moves[-1][0]]} votes for")


def test_the_news_does_not_say_that_a_player_played_a_card_that_brainstorm_passed_them(server, new_page):
    def passed_hype(state, seat):
        kinds = [event.kind for event in state.events_for(None)]
        return state.phase == "hype" and "brainstorm" in kinds[-kinds[::-1].index("placed") :]

    moment = fullest_moments(load("jalan", 5), passed_hype, range(10))[True]
    page = sit(new_page(PHONE, **CALM), moment.table(server), moment.seat)
    expect(page.locator(".news")).to_have_text("Brainstorm passed The Hype to you, and everyone votes again.")
