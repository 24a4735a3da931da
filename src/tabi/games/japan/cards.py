"""Activity cards and their highlights."""

from dataclasses import dataclass, field

from tabi.games.japan.figures import CALM, EITHER, MATCHING, WALK_HIGHLIGHT_POINTS, WALK_POINTS, WILD
from tabi.games.japan.tracks import BITS, FIELD, mood_after, pack


@dataclass(slots=True, eq=False)
class Highlight:
    requires: tuple[tuple[int, int], ...] = ()
    """(thing, at least how many). A count of 0 means that there must be none."""
    points: int = 0
    per: tuple[tuple[int, tuple[int, ...]], ...] = ()
    """(points, the things that make one complete set)."""
    grants: tuple[int, ...] = ()
    """Icons and wilds, in the order written."""
    gain: int = field(init=False)
    moods: tuple[int, ...] = field(init=False)
    wilds: int = field(init=False)

    def __post_init__(self) -> None:
        icons = tuple(icon for icon in self.grants if icon != WILD)
        self.gain, self.moods, self.wilds = pack(icons), mood_after(icons), self.grants.count(WILD)

    def is_met(self, counts: int) -> bool:
        for thing, least in self.requires:
            have = counts >> BITS * thing & FIELD
            if have < least or (have and not least):
                return False
        return True

    def worth(self, counts: int) -> int:
        points = self.points
        for each, things in self.per:
            sets = FIELD
            for thing in things:
                if (have := counts >> BITS * thing & FIELD) < sets:
                    sets = have
            points += each * sets
        return points

    def things(self) -> set[int]:
        """All that this highlight looks at."""
        return {thing for thing, _ in self.requires} | {thing for _, things in self.per for thing in things}


@dataclass(slots=True, eq=False)
class Card:
    """Built once with its deck, shared by every state, and never changed."""

    id: str
    name: str
    back: int
    city: int
    points: int
    icons: tuple[int, ...]
    highlight: Highlight
    text: str = ""
    scene: str = ""
    gain: int = field(init=False)
    moods: tuple[int, ...] = field(init=False)
    matches: tuple[int, ...] = field(init=False)
    """How many of its icons match each condition."""

    def __post_init__(self) -> None:
        self.gain, self.moods = pack(self.icons), mood_after(self.icons)
        self.matches = tuple(sum(map(self.icons.count, icons)) for icons in MATCHING)


FACE_DOWN = Card(
    "walk", "A walk", EITHER, EITHER, WALK_POINTS, (CALM,), Highlight(points=WALK_HIGHLIGHT_POINTS)
)
"""The back of any card. The walk icon is not among its icons, because either face of a walk counts one."""
