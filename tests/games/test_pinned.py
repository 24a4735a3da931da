"""Seeded games come out the same for ever, in each rules revision: every list of legal moves, and the result.

The digests of revision 1 were taken from the first release.
"""

from hashlib import sha256
from pathlib import Path

import pytest

from tabi.engine import Record, Rng, game_class

FIXTURES = Path(__file__).parents[1] / "fixtures"
CONTENT = {"japan": ["deck"], "jalan": ["destinations"], "lockdown": ["board", "scenarios"]}
PINNED = {
    "japan": ["a7afdf95175a5131", "a7afdf95175a5131"],
    "jalan": ["c4c495b2e86722f4", "390f3627d77f3496"],
    "lockdown": ["8cd10f104d033f84", "3cc497a0e55bfd88"],
}


def digest(name, revision):
    kind, story = game_class(name), sha256()
    content = {option: FIXTURES / f"{name}-{option}-1.csv" for option in CONTENT[name]}
    for players in kind.player_counts:
        game = kind(players, content, revision)
        for seed in range(4):
            state, rng = game.start(seed), Rng(~seed)
            while state.result is None:
                seat = rng.choice(state.to_act())
                story.update(f"{seat}: {', '.join(state.moves(seat))}".encode())
                state.play(seat, rng.choice(state.moves(seat)))
                if state.can_take_back(seat) and not rng.below(8):
                    state.take_back(seat)
            story.update(repr(state.result.to_json()).encode())
    return story.hexdigest()[:16]


@pytest.mark.parametrize("name", CONTENT)
def test_each_revision_plays_as_it_always_did(name):
    revisions = range(1, game_class(name).latest_revision + 1)
    assert [digest(name, revision) for revision in revisions] == PINNED[name]


@pytest.mark.parametrize(
    ("name", "scores"), [("japan", (136, 140)), ("jalan", (3, 14, 17, 12)), ("lockdown", (6, -1, -1, -1))]
)
def test_a_record_of_the_second_revision_replays(name, scores):
    record = Record.load(FIXTURES / f"{name}-record-1-revision-2.json")
    assert (record.game.revision, record.replay().result.scores) == (2, scores)
