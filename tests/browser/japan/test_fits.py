"""Japan's table at every size, at each kind of decision, with four at the table and alone."""

from typing import get_args

import pytest
from playwright.sync_api import expect

from tabi import load
from tabi.games.japan.figures import Question, Step
from tests.browser.fitting import assert_fits, faults_of_fit, fullest_moments
from tests.browser.helpers import PHONE, sit
from tests.browser.japan.test_table import PLANNED, drawn
from tests.browser.tables import CALM

AT_FOUR = ["first", "play 2", "play 4", "place_walk", "extra walk", "discard", "bonus", "pass", "draw"]
AT_FOUR += ["city", "train", "face", "wild"]
CARDS = load("japan").catalog()["cards"]
ALONE = ["give", "give two", "agent"]
TOP = [".japan-rounds strong", ".japan-scores", ":is(.japan-gauge, .japan-board .japan-track)", ".japan-mood"]
ABOUT = [".japan-day-head", *TOP]
WHOLE = [".japan-main .japan-name", ".japan-score b", ".japan-slot", ".japan-outcome", ".japan-plan label"]
WEEK = [".japan-main .japan-edge", ".japan-main .japan-highlight"]
ANSWERS = "[data-move], [data-answer], .japan-reading"


def kind(state, seat):
    step, player = state.asked(seat), state.players[seat]
    if step == "play":
        return "first" if state.round == 0 else f"play {4 if len(player.hand) > 2 else 2}"
    if step == "pass" and state.game.solo and len(player.hand) > 1:
        return "give two"
    return "extra walk" if step == "place_walk" and player.bonus_day is not None else step


def fullness(state, seat):
    """The biggest hand, the most answers, and the deepest day that is open or full."""
    player = state.players[seat]
    answers = len({move.kind if move.kind == "place" else move for move in state.moves(seat)})
    depths = [len(day) for day in player.week]
    return 10_000 * len(player.hand) + 1000 * answers + 200 * (2 in depths) + 30 * max(depths) + sum(depths)


def keen(state, seat):
    """Matches and extra walks, which make the deepest days, and research with a late hand of four."""

    def wanted(move):
        if move.kind == "place":
            return state.game.cards[move.args[0]].matches[state.conditions[move.args[1]]]
        return move.kind in ("bonus walk", "bonus research") or (move.kind == "research" and state.round == 8)

    return [move for move in state.moves(seat) if wanted(move)] or state.moves(seat)


@pytest.fixture(scope="module")
def moments():
    alone = fullest_moments(load("japan", 1), kind, range(200), fullness)
    return fullest_moments(load("japan", 4), kind, range(30), fullness, keen) | {
        name: alone[name] for name in ALONE
    }


def test_every_kind_of_decision_is_tried(moments):
    assert set(moments) == {*AT_FOUR, *ALONE}
    steps = set()
    for moment in moments.values():
        state = moment.game.start(moment.seed)
        for move in moment.moves:
            state.play(*move)
        steps.add(state.asked(moment.seat))
    assert steps == {*get_args(Step), *get_args(Question)} - {"trip", "done"}


@pytest.mark.parametrize("decision", AT_FOUR + ALONE)
def test_the_question_and_all_its_answers_are_in_view(server, phone_in_each_language, moments, decision):
    moment = moments[decision]
    table = moment.table(server)
    page, now = sit(phone_in_each_language, table, moment.seat), table.get(moment.seat)
    drawn(page, now)
    you, offered = now["view"]["you"], [offer["move"] for offer in now["moves"]]
    if decision != "agent":
        expect(page.locator(".japan-score.own b")).to_be_attached()
    if decision in PLANNED:
        plan = table.get(moment.seat, "/preview")["preview"]["plan"]
        expect(page.locator(".japan-plan select")).to_have_count(len(plan["choices"]))
        # The list of choices has no limit, so it may scroll. The scores and the button may not.
        faults = faults_of_fit(page, TOP, "[data-go]", whole=WHOLE, news=False)
        assert not [fault for fault in faults if "The table scrolls" not in fault]
        return
    cards, shown = page.locator(".japan-hand [data-card]"), set()
    expect(cards).to_have_count(len(you["hand"]))
    assert decision != "discard" or len(you["hand"]) == 7
    about = (
        ABOUT[: 3 if decision == "agent" else None]
        + WEEK * (decision != "first")
        + [".japan-hand .japan-card"] * bool(you["hand"])
    )
    about += [".dock .japan-experience"] * (decision == "agent")

    def check(fit=True):
        if fit:
            assert_fits(page, about, ANSWERS, whole=WHOLE, news=False)
        shown.update(page.locator("[data-move]").evaluate_all("all => all.map((one) => one.dataset.move)"))

    check()
    if you["step"] in ("play", "discard"):
        wordiest = max(you["hand"], key=lambda card: len(CARDS[card]["needs"] + CARDS[card]["gives"]))
        for card, button in zip(you["hand"], cards.all(), strict=True):
            button.click()
            check(fit=card == wordiest)
    if any(move.startswith("research") for move in offered):
        if you["step"] == "play":
            cards.last.click()
        page.locator(".japan-dock [aria-expanded]").click()
        check()
    assert shown == set(offered)


def test_a_spectator_sees_a_whole_week(server, new_page, moments):
    page = sit(new_page(PHONE, **CALM), moments["draw"].table(server), None)
    assert not faults_of_fit(
        page, ABOUT[:2] + WEEK, ".japan-main .japan-card:not(.covered)", whole=WHOLE, news=False
    )


def test_no_picture_is_cropped_to_a_strip(server, new_page, moments):
    for decision in ("first", "play 4", "extra walk"):
        moment = moments[decision]
        page = sit(new_page(PHONE, **CALM), moment.table(server), moment.seat)
        page.get_by_role("button", name="Got it").click()
        boxes = [picture.bounding_box() for picture in page.locator(".japan-picture:visible").all()]
        assert boxes and max(box["width"] / box["height"] for box in boxes) < 2.11
