"""The course of one game: who had choices, and who led."""

from tabi.engine import Note, State


class Course:
    def __init__(self, state: State) -> None:
        self.state, self.study = state, state.game.study
        self.moves = 0
        self.choices = [0] * state.game.players
        self.stage = self.study.stage(state)
        self.leaders: list[int] = []

    def before(self, seat: int) -> None:
        state, study = self.state, self.study
        self.moves += 1
        self.choices[seat] += study.has_choice(state, seat)
        if (stage := study.stage(state)) != self.stage:
            self.stage, standing = stage, study.standing(state)
            if standing and standing.count(best := max(standing)) == 1:
                self._leads(standing.index(best))

    def _leads(self, seat: int) -> None:
        if self.leaders[-1:] != [seat]:
            self.leaders.append(seat)

    def finish(self, note: Note) -> None:
        result = self.state.result
        assert result is not None
        for choices in self.choices:
            note("choices", "", choices)
        if self.stage is not None and len(self.choices) > 1:
            if len(result.winners) == 1:
                self._leads(result.winners[0])
            note("lead_changes", "", max(0, len(self.leaders) - 1))
