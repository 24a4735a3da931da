"""Activity cards and their highlights."""

from dataclasses import dataclass, field

from tabi.games.japan.figures import CALM, EITHER, ICONS, MATCHING, WALK_HIGHLIGHT_POINTS, WALK_POINTS, WILD
from tabi.games.japan.tracks import OFF_CARD, Counts, Mood, complete_sets, count, mood_after, on_cards, pack
from tabi.words import msg


@dataclass(slots=True, eq=False)
class Highlight:
    requires: tuple[tuple[int, int], ...] = ()
    """(thing, at least how many). A count of 0 means that there must be none."""
    points: int = 0
    per: tuple[tuple[int, tuple[int, ...]], ...] = ()
    """(points, the things that make one complete set)."""
    grants: tuple[int, ...] = ()
    """Icons and wilds, in the order written."""
    gain: Counts = field(init=False)
    moods: tuple[Mood, ...] = field(init=False)
    wilds: int = field(init=False)

    def __post_init__(self) -> None:
        icons = tuple(icon for icon in self.grants if icon != WILD)
        self.gain, self.moods, self.wilds = pack(icons), mood_after(icons), self.grants.count(WILD)

    def is_met(self, counts: Counts) -> bool:
        for thing, least in self.requires:
            if count(counts, thing) < least if least else on_cards(counts, thing):
                return False
        return True

    def held(self, counts: Counts) -> list[int]:
        """For each requirement, how many of its thing count."""
        return [(count if least else on_cards)(counts, thing) for thing, least in self.requires]

    def worth(self, counts: Counts) -> int:
        points = self.points
        for each, things in self.per:
            points += each * complete_sets(counts, things)
        return points

    def things(self) -> set[int]:
        """All the fields of the counts that this highlight looks at."""
        off_card = {OFF_CARD + thing for thing, least in self.requires if not least and thing < len(ICONS)}
        return off_card.union([thing for thing, _ in self.requires], *[things for _, things in self.per])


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
    gain: Counts = field(init=False)
    moods: tuple[Mood, ...] = field(init=False)
    matches: tuple[int, ...] = field(init=False)
    """How many of its icons match each condition."""

    def __post_init__(self) -> None:
        self.gain, self.moods = pack(self.icons), mood_after(self.icons)
        self.matches = tuple(sum(map(self.icons.count, icons)) for icons in MATCHING)


FACE_DOWN = Card(
    "walk", msg("A walk"), EITHER, EITHER, WALK_POINTS, (CALM,), Highlight(points=WALK_HIGHLIGHT_POINTS)
)
"""The back of any card. The walk icon is not among its icons, because either face of a walk counts one."""
