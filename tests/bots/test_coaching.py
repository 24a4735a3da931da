import pytest

import tabi
from tabi.bots import hint, review
from tabi.engine import TAKE_BACK, Rng

SETUPS = {
    "japan": ("japan", 2, {}),
    "japan alone": ("japan", 1, {}),
    "jalan": ("jalan", 3, {}),
    "lockdown": ("lockdown", 3, {}),
    "lockdown, second edition": ("lockdown", 3, {"edition": "tabi"}),
}


def played(setup, seed, choose):
    """Seat 0 makes up its mind as soon as it is asked, and moves after all rivals who can."""
    name, players, options = SETUPS[setup]
    record = tabi.Record(tabi.load(name, players, **options), seed)
    state, rival, mine = record.game.start(seed), tabi.bot("easy", seed), None
    while state.result is None:
        if 0 in state.to_act() and mine not in state.moves(0):
            mine = choose(record, state)
        seat = max(state.to_act())
        move, mine = (rival.choose(state, seat), mine) if seat else (mine, None)
        record.add(seat, move)
        state.play(seat, move)
    return record


def at_random(seed):
    rng = Rng(seed)
    return lambda _, state: rng.choice(state.moves(0))


def before(record, step):
    return tabi.Record(record.game, record.seed, record.moves[:step])


@pytest.mark.parametrize("setup", SETUPS)
def test_following_every_hint_earns_no_lesson(setup):
    found = review(played(setup, 2, lambda record, _: hint(record, 0)["move"]), 0)
    assert found["decisions"] and found["lessons"] == []


@pytest.mark.parametrize("setup", ["japan", "jalan", "lockdown, second edition"])
def test_a_lesson_is_the_hint_of_that_moment_and_only_for_your_own_moves(setup):
    record = played(setup, 1, at_random(1))
    found = review(record, 0)
    assert found["lessons"]
    for lesson in found["lessons"]:
        then = hint(before(record, lesson["step"]), 0)
        assert (then["move"], then["label"]) == (lesson["better_move"], lesson["better"])
        assert lesson["why"].startswith("Your move") if setup == "japan" else lesson["why"] == then["reason"]
        assert record.moves[lesson["step"]] == (0, lesson["played_move"])
    result = record.replay().result
    end = result.scores[0] if setup == "japan" else 100 * (0 in result.winners) / max(1, len(result.winners))
    assert found["prospects"][-1]["value"] == pytest.approx(end, abs=0.1)
    stood_in = review(record, 0, range(len(record.moves)))
    assert (stood_in["lessons"], stood_in["best"], stood_in["decisions"]) == ([], None, 0)


def test_a_take_back_leaves_the_hint_as_it_was():
    record = tabi.Record(tabi.load("japan", 2), 3)
    first = hint(record, 0)
    record.moves += [(0, record.replay().moves(0)[0]), (0, TAKE_BACK)]
    assert hint(record, 0) == first


def test_a_jalan_hint_is_the_same_whatever_is_hidden():
    record = played("jalan", 1, at_random(1))
    adviser, asked = record.game.own_coach().adviser, 0
    for step, state in enumerate(record.steps()):
        if step % 3 == 0 and len(state.moves(0)) > 1:
            answers = set()
            for world in (state, state.sample(0, step)):
                bot = adviser(step)
                answers.add((move := bot.choose(world, 0), bot.explain(world, 0, move)))
            assert len(answers) == 1
            asked += 1
    assert asked > 3


def test_what_a_lockdown_hint_says_of_a_die_is_so_once_the_move_is_made():
    bot, checked = tabi.bot("expert"), set()
    for seed in range(30):
        for state in played("lockdown, second edition", seed, at_random(seed)).steps():
            for move in state.moves(0) if state.phase == "walk" else ():
                said, mine, other = bot.explain(state, 0, move), state.copy(), state.copy()
                mine.play(0, move)
                other.play(0, next(each for each in state.moves(0) if each != move))
                news = {type(event).__name__: event for event in mine.events[: len(state.events) - 1 : -1]}
                facts = {
                    "It ends the game": mine.result is not None,
                    "would end the game": other.result is not None,
                    "send you to hospital": other.squares[0] == state.game.hospital,
                    "good for your mood": "MoodChanged" in news and news["MoodChanged"].change > 0,
                    "lowers the threat": "ThreatChanged" in news and news["ThreatChanged"].change < 0,
                    "would make you draw a card": len(other.home + other.work) < len(state.home + state.work),
                    "No card is drawn": "CardDrawn" not in news,
                }
                for claim in filter(said.__contains__, facts):
                    assert facts[claim], said
                    checked.add(claim)
    assert len(checked) == 7
