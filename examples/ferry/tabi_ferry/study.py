"""A measure of the game's own, for the lab's report."""

from tabi.engine import Measure, Note, Study
from tabi_ferry.state import Loaded, Quay


class FerryStudy(Study):
    measures = (Measure("aboard", "Bags that go aboard", "The share of bags of each weight.", share=True),)

    def __init__(self, state: Quay, note: Note) -> None:
        self.state, self.note = state, note

    def finish(self) -> None:
        for event in self.state.events:
            if isinstance(event, Loaded):
                self.note("aboard", f"{event.weight} kg", event.aboard)
