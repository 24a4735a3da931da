"""Tokyo Lockdown at every size, with six at the table."""

import random
from itertools import combinations

import pytest
from playwright.sync_api import expect

from tabi import load
from tests.browser.fitting import (
    LONG_NAMES,
    SIZES,
    Moment,
    assert_fits,
    assert_seen_on_a_small_phone,
    faults_of_fit,
    fullest_moments,
)
from tests.browser.helpers import PHONE, sit
from tests.browser.tables import CALM, press

KINDS = ["roll", "patient", "propose", "pool", "name", "fortune", "deflect", "mask", "meeting"]
ABOUT = [".lockdown-board", ".lockdown-player", ".lockdown-threat b"]
CARD = ".lockdown-card footer"
WHOLE = [".prompt", ".lockdown-label", ".lockdown-name bdi", ".lockdown-mood", ".lockdown-middle"]


def kind(state, seat):
    if state.phase == "roll":
        return "propose" if len(state.moves(seat)) > 1 else "patient" if state.in_hospital[seat] else "roll"
    return "meeting" if state.met and state.phase == "deflect" else state.phase


@pytest.fixture(scope="module")
def moments():
    return fullest_moments(load("lockdown", 6), kind, range(60))


@pytest.mark.parametrize("decision", KINDS)
def test_the_question_and_all_its_answers_are_in_view(server, phone_in_each_language, moments, decision):
    assert set(moments) == set(KINDS)
    moment = moments[decision]
    table = moment.table(server)
    page = sit(phone_in_each_language, table, moment.seat)
    expect(page.locator("[data-move]")).to_have_count(len(table.get(moment.seat)["moves"]))
    more = [CARD] * bool(moment.moves) + [".lockdown-meeting"] * (decision == "meeting")
    assert_fits(page, ABOUT + more, whole=WHOLE)
    if decision in ("name", "fortune", "deflect", "meeting"):
        players = table.get()["view"]["players"]
        for button in page.locator("[data-move]:has(.lockdown-piece)").all():
            mood = players[int(button.get_attribute("data-move").split()[1])]["mood"]
            assert button.locator(".lockdown-target").text_content().split()[-1] == str(mood)
        assert_seen_on_a_small_phone(page, ".lockdown-target")


@pytest.fixture(scope="module")
def endings():
    """For each way to end, the game of six with the most winners."""
    found = {}
    for seed in range(300):
        game = load("lockdown", 6)
        state, chance, moves = game.start(seed), random.Random(seed), []
        while state.result is None:
            moves.append((state.acting[0], str(chance.choice(state.legal))))
            state.play(*moves[-1])
        found.setdefault(state.result.ending, []).append(
            (len(state.result.winners), Moment(game, seed, moves, 0))
        )
    return {ending: max(games, key=lambda each: each[0])[1] for ending, games in found.items()}


@pytest.mark.parametrize("ending", ["lifted", "panic"])
def test_the_end_shows_the_result_and_every_mood(server, phone_in_each_language, endings, ending):
    page = sit(phone_in_each_language, endings[ending].table(server), 0)
    about = [".lockdown-finale", ".lockdown-player"]
    assert not faults_of_fit(page, about, ".shell-after-game .button", whole=[*WHOLE, ".news"])
    assert_seen_on_a_small_phone(page, ".lockdown-player")


def test_the_end_says_who_lifted_the_lockdown(server, new_page, endings):
    table = endings["lifted"].table(server)
    mover = [event for event in table.get()["events"] if event["kind"] == "moved"][-1]["seat"]
    expect(sit(new_page(PHONE, **CALM), table, None).locator(".lockdown-finale")).to_contain_text(
        f"{LONG_NAMES[mover]} reached GO at threat level 0"
    )


def test_the_fortune_shows_what_has_been_given_so_far(server, new_page):
    big = fullest_moments(load("lockdown", 6), kind, range(20), lambda state, _: state.stake)["fortune"]
    page = sit(new_page(PHONE, **CALM), big.table(server), big.seat)
    for seat, so_far in ((2, "+1"), (2, "+2"), (4, "+1")):
        press(page, f"give {seat}")
        expect(page.locator(f'[data-move="give {seat}"] .lockdown-given')).to_have_text(f"{so_far} so far")
    expect(page.locator(".lockdown-given:visible")).to_have_count(2)


@pytest.mark.parametrize(
    ("decision", "move", "news"),
    [
        ("deflect", "deflect", "uses an amulet"),
        ("mask", "mask", "mask"),
        ("pool", "join", "combine their amulets"),
    ],
)
def test_what_a_player_chose_stays_in_view(server, new_page, decision, move, news):
    def answers_last(state, seat):
        return state.phase != "pool" or len(state.amulets) == 2

    def chosen(state, seat):
        return state.phase if any(each.kind == move for each in state.moves(seat)) else None

    moment = fullest_moments(load("lockdown", 6), chosen, range(40), answers_last)[decision]
    table = moment.table(server)
    page = sit(new_page(PHONE, **CALM), table, None)
    offers = [offer["move"] for offer in table.get(moment.seat)["moves"]]
    table.play(moment.seat, next(offer for offer in offers if offer.startswith(move)))
    expect(page.locator(".news")).to_contain_text(news)
    expect(page.locator(".news")).to_contain_text(LONG_NAMES[moment.seat])


def test_six_pieces_on_one_square_of_the_big_ring_are_apart(server, new_page):
    table = server.table("lockdown", LONG_NAMES, options={"board": "monopoly", "first": 0})
    page = sit(new_page(PHONE, **CALM), table, 0)
    assert_fits(page, [*ABOUT, ".lockdown-pawn"])
    for width, height in SIZES.values():
        page.set_viewport_size({"width": width, "height": height})
        boxes = [pawn.bounding_box() for pawn in page.locator(".lockdown-pawn").all()]
        assert len(boxes) == 6 and min(box["width"] for box in boxes) >= 20
        for one, other in combinations(boxes, 2):
            assert max(abs(one[axis] - other[axis]) for axis in "xy") >= one["width"]


@pytest.mark.parametrize("players", [2, 4, 6])
def test_a_spectators_header_keeps_all_its_buttons_in_view(server, new_page, players):
    page = sit(new_page(PHONE, **CALM), server.table("lockdown", LONG_NAMES[:players]), None)
    expect(page.locator(".shell-watching")).to_be_visible()
    assert not faults_of_fit(page, [".lockdown-board"], "header .button, header .brand")


def test_the_news_keeps_a_death_in_view_and_drops_a_choice_of_the_turn_before(server, new_page):
    def latest(state, seat):
        kinds = [event.kind for event in state.events]
        if kinds[-4:] == ["mood", "died", "mood", "mood"]:
            return "death"
        return kinds[-4:] == ["named", "mood", "moved", "shrine"] and "old choice"

    moments = fullest_moments(load("lockdown", 3, start_mood=2), latest, range(80))
    page = new_page(PHONE, **CALM)
    for name, lines in (("death", [-3, -1]), ("old choice", [-1])):
        table = moments[name].table(server, start_mood=2)
        news = " ".join(table.get()["log"][at] for at in lines)
        expect(sit(page, table, None).locator(".news")).to_have_text(news)


def test_no_warning_is_cut_off_a_button(server, phone_in_each_language):
    def warned(state, seat):
        return sum(len(state.label(seat, move).partition("(")[2]) for move in state.moves(seat))

    def crowded(state, seat):
        return state.phase == "deflect" and len(state.living) == 6

    moment = fullest_moments(
        load("lockdown", 6, start_mood=1), crowded, range(40), lambda *at: crowded(*at) and warned(*at)
    )[True]
    page = sit(phone_in_each_language, moment.table(server, start_mood=1), moment.seat)
    assert_fits(page, ABOUT, whole=WHOLE)
