"""`tabi.testing` checks that each game's samples arrive whole. These are the parcels that must not."""

import pytest

import tabi
from tabi.engine.parcel import unwrap, wrap
from tabi.games.jalan.events import Dropped
from tabi.games.jalan.figures import NOBODY
from tabi.games.jalan.game import JalanState
from tabi.testing import GameFault, check_game
from tests.adapters.tables import positions


@pytest.mark.parametrize(
    "parcel",
    [
        None,
        [],
        ["shared", 0],
        ["move", "fly"],
        ["tabi.games.jalan.game:JalanState", {"rng": ["pathlib:PosixPath", {}]}],
        ["tabi.games.jalan.game:JalanState", {"rng": ["tabi.games.jalan.game:Path", {}]}],
        ["tabi.games.jalan.game:JalanState", {"unknown_field": 1}],
        ["tabi.games.jalan.game:JalanState", []],
    ],
)
def test_only_the_games_own_classes_and_fields_are_filled_in(parcel):
    with pytest.raises(tabi.TabiError, match="not a valid sample of Jalan-Jalan"):
        unwrap(tabi.load("jalan"), parcel)


def test_the_suite_catches_a_sample_with_a_secret_in_a_field_that_play_never_reads(monkeypatch):
    honest = JalanState.sample

    def sample(state, seat, seed):
        world = honest(state, seat, seed)
        world.secrets += [(0, Dropped(NOBODY, state.rng.state))]
        return world

    monkeypatch.setattr(JalanState, "sample", sample)
    with pytest.raises(GameFault, match="cannot be sent to a remote bot: one of its fields depends on"):
        check_game("jalan", players=3, games=2)


def test_what_jalan_told_only_others_is_not_in_a_parcel():
    *_, state = positions(game := tabi.load("jalan"), 0)
    assert {secret.seat for _, secret in state.secrets} == {0, 1, 2, 3}
    assert {secret.seat for _, secret in unwrap(game, wrap(state.sample(2, 0))).secrets} == {2}
