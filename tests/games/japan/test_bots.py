from itertools import permutations
from statistics import fmean

import tabi
from tabi.bots import coach, review
from tabi.engine import TAKE_BACK
from tabi.games.japan.bots import master
from tests.games.japan.positions import card, on_the_trip, table

PLAIN = card()
FULL = [[PLAIN] * 3] * 5


def choice(state, name="expert"):
    return tabi.bot(name).choose(state, 0)


def scores(names, games):
    game = tabi.load("japan", players=len(names))
    for seed in range(games):
        state, bots = game.start(seed), [tabi.bot(name, seed=seed, budget=0.25) for name in names]
        while state.result is None:
            seat = state.to_act()[0]
            state.play(seat, bots[seat].choose(state, seat))
        yield state.result.scores


def test_the_levels_are_in_order_and_greedy_averages_120():
    random, easy, greedy, expert = map(
        fmean, zip(*scores(["random", "easy", "greedy", "expert"], 8), strict=True)
    )
    assert random + 10 < easy < 120 <= greedy < expert


def test_greedy_takes_few_walks_and_spends_its_research():
    game, walks, unspent = tabi.load("japan", players=1), [], []
    for seed in range(8):
        state, bot, kinds = game.start(seed), tabi.bot("greedy", seed), []
        while state.result is None:
            state.play(0, move := bot.choose(state, 0))
            kinds.append(move.kind)
        walks.append(kinds.count("walk") + kinds.count("bonus walk"))
        unspent.append(state.players[0].tokens.research)
    assert fmean(walks) <= 3 and fmean(unspent) < 1


def test_greedy_puts_a_met_highlight_at_the_bottom_and_keeps_a_city_together():
    kyoto = card(city="kyoto")
    state = table(
        [card(points=3, reward="9 points", city="kyoto"), PLAIN], [[PLAIN] * 3, [kyoto] * 2, *FULL[:4]]
    )
    assert choice(state, "greedy") == "place A tue 3"


def test_the_expert_gives_the_agent_the_poor_highlight():
    state = table(
        [card(reward="12 points"), card(reward="1 points")], players=1, round=6, agent=[[PLAIN] * 2]
    )
    assert choice(state) == "give B"


def test_the_expert_turns_up_a_good_walk_and_leaves_a_poor_one():
    assert choice(on_the_trip([[("walk", card(points=7))]])) == "face up"
    assert choice(on_the_trip([[("walk", card("costly"))]])) == "face down"


def test_the_coach_names_the_three_costliest_decisions_and_forgives_a_take_back():
    game = tabi.load("japan", players=1)
    record, state = tabi.Record(game, 4), game.start(4)
    expert, blunders = tabi.bot("expert", budget=0.25), []
    while state.result is None:
        move = expert.choose(state, 0)
        buried = [other for other in state.moves(0) if other.kind == "place"]
        if state.round >= 8 and buried and not state.players[0].made:
            sums = state.preview(0)["slots"]
            move = min(buried, key=lambda other: sums[other]["points"])
            if state.round == 8:
                record.add(0, move)
                record.add(0, TAKE_BACK)
                move = expert.choose(state, 0)
            else:
                blunders.append(len(record.moves))
        record.add(0, move)
        state.play(0, move)
    lessons = coach(record, 0)
    assert len(lessons) == 3
    assert {lesson["step"] for lesson in lessons} <= set(blunders)
    assert [lesson["cost"] for lesson in lessons] == sorted(
        (lesson["cost"] for lesson in lessons), reverse=True
    )
    assert all(lesson["played"] != lesson["better"] for lesson in lessons)


def test_the_coach_charges_a_token_or_two_for_research_just_before_passing():
    game = tabi.load("japan", players=2)
    record, state, expert = tabi.Record(game, 4), game.start(4), tabi.bot("expert", budget=0.25)
    wasted = []
    while state.result is None:
        seat = state.to_act()[0]
        move, legal = expert.choose(state, seat), state.moves(seat)
        if seat == 0 and "pass" in legal and "research 0 tokyo" in legal:
            move = "research 0 tokyo"
            wasted.append(len(record.moves))
        record.add(seat, move)
        state.play(seat, move)
    others = set(range(len(record.moves))) - set(wasted)
    costs = [lesson["cost"] for lesson in review(record, 0, others)["lessons"]]
    assert costs and all(1 <= cost <= 4 for cost in costs)


def test_the_master_keeps_from_its_neighbour_the_card_that_the_neighbour_needs():
    for needed, other in permutations(("temple", "food")):
        hand = [card(requires=f"6 {kind}", reward="20 points") for kind in sorted((needed, other))]
        state = table(hand, [[card(f"{needed} {needed}")] * 3, *FULL[:3]], round=11)
        mine, theirs = state.players
        mine.week, theirs.week = ((), (), *mine.week[1:4], ()), mine.week
        state.show_table()
        move = choice(state, "master")
        assert move.kind in ("place", "walk")
        assert move.args[0] == mine.hand[needed == "temple"]


def test_the_master_forgets_its_sums_before_they_grow_large(monkeypatch):
    monkeypatch.setattr(master, "MOST_REMEMBERED", 5)
    bot, game = master.Master(), tabi.load("japan", 2)
    for seed in range(6):
        bot.choose(game.start(seed), 0)
    assert len(bot.judge(game.start(0)).known) <= 5
