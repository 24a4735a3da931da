"""A seat's view as a picture in plain text, at most 80 columns wide."""

from collections.abc import Sequence

from tabi.engine import Json
from tabi.games.jalan.cards import ACTION_NAMES, ACTION_TEXTS, INTEREST_NAMES, MOST_POINTS, Destination
from tabi.words.cells import fit, wrap

WIDTH = 80
PHASES = {
    "research": "Research",
    "vote": "Vote",
    "discussion": "Discussion",
    "decision": "Decision",
    "over": "The holiday is booked",
}


def draw(view: Json, places: Sequence[Destination], names: Sequence[str]) -> str:
    you = view["you"]
    mine = [view["players"][view["seat"]][tile] for tile in ("open", "secret")] if you else []
    phase = PHASES.get(view["phase"]) or f"Number {view['called']}: {ACTION_NAMES[view['called']]}"
    lines = [f"JALAN-JALAN   Round {view['round']} of {view['rounds']}   {phase}", ""]
    choosing = you and you["drawn"] and view["phase"] != "ideas"
    cards = []
    for at, place in enumerate(you["drawn"] if choosing else view["options"]):
        voters = [names[seat] for seat, player in enumerate(view["players"]) if player["vote"] == at]
        cards.append(_card(at, places[place], mine, None if choosing else voters, 22 if choosing else 35))
    if cards:
        lines += [*map(" ".join, zip(*cards, strict=True)), ""]
    lines += [*_plan(view, places), "", *_players(view, places, names)]
    if you:
        lines += ["", f"You have {you['score']} points so far.", *_hand(view)]
    return "\n".join(line.rstrip() for line in lines)


def _card(at: int, place: Destination, mine: list[int], voters: list[str] | None, cells: int) -> list[str]:
    rows = [f"{at + 1}. {place.name}", f"   {place.region}"]
    for interest, (name, points) in enumerate(zip(INTEREST_NAMES, place.points, strict=True)):
        rows.append(f"{name:<13}{'●' * points}{'·' * (MOST_POINTS - points)} {'<' * mine.count(interest)}")
    if mine:
        rows.append(f"For you: +{sum(place.points[interest] for interest in mine)}")
    if voters is not None:
        listed = wrap(f"Votes ({len(voters)}): {', '.join(voters)}", cells)
        rows += [listed[0], " ".join(listed[1:])]
    edge = "─" * (cells + 2)
    return [f"╭{edge}╮", *(f"│ {fit(row, cells)} │" for row in rows), f"╰{edge}╯"]


def _plan(view: Json, places: Sequence[Destination]) -> list[str]:
    if not view["plan"]:
        return ["The plan is still empty."]

    def row(title: str, cells: Sequence[object]) -> str:
        return fit(title, 21) + " ".join(
            f"{cell:^{len(name)}}" for name, cell in zip(INTEREST_NAMES, cells, strict=True)
        )

    plan = [places[place] for place in view["plan"]]
    totals = [sum(column) for column in zip(*(place.points for place in plan), strict=True)]
    stops = [
        row(f"{at:>2} {place.name}", [points or "·" for points in place.points])
        for at, place in enumerate(plan, 1)
    ]
    return [row("The plan", INTEREST_NAMES), *stops, row("   Total", totals)]


def _players(view: Json, places: Sequence[Destination], names: Sequence[str]) -> list[str]:
    lines = [f"  {'':<15}{'Open':<13}{'Secret':<13}{'Points':<7}Cards"]
    for seat, player in enumerate(view["players"]):
        tiles = [tile for tile in (player["open"], player["secret"]) if tile is not None]
        points = sum(places[place].points[tile] for place in view["plan"] for tile in tiles)
        shown, secret = [*(INTEREST_NAMES[tile] for tile in tiles), "?"][:2]
        marks = {
            "leader": seat == view["leader"],
            "at coffee": seat == view["away"],
            "face down": player["face_down"],
            "ready": view["phase"] == "discussion" and seat not in view["acting"],
            ACTION_NAMES[view["called"] or 0]: seat in (*view["shown"], *view["chain"][:1]),
            "says no": seat in view["chain"][1:],
            "insists": seat == view["loudest"],
        }
        lines.append(
            f"{'>' if seat in view['acting'] else ' '} {fit(names[seat], 14)} {shown:<13}{secret:<13}"
            f"{f'{points} + ?' if len(tiles) == 1 else points:<7}{player['cards']:<3}"
            + fit(", ".join(mark for mark, applies in marks.items() if applies), 27)
        )
    return lines


def _hand(view: Json) -> list[str]:
    you = view["you"]
    groups = {
        "Your hand:": you["hand"],
        "Face down:": [you["face_down"]] if you["face_down"] else [],
        "You drew:": you["drawn"] if view["phase"] == "ideas" else [],
    }
    lines = []
    for title, cards in groups.items():
        lines += [title] * bool(cards)
        for card in dict.fromkeys(cards):
            name = ACTION_NAMES[card] + (f" ×{cards.count(card)}" if cards.count(card) > 1 else "")
            for at, text in enumerate(wrap(ACTION_TEXTS[card], WIDTH - 18)):
                lines.append(f"  {'' if at else name:<16}{text}")
    return lines
