"""A view as a picture in plain text, at most 80 columns wide."""

from collections.abc import Sequence

from tabi.games.jalan.destinations import Destination
from tabi.games.jalan.figures import MOST_POINTS
from tabi.games.jalan.state import Position
from tabi.games.jalan.view import View, You
from tabi.games.jalan.view import view as view_of
from tabi.games.jalan.words import ACTION_NAMES, ACTION_TEXTS
from tabi.words import commas, msg, plural, spoken
from tabi.words.cells import fit, width, wrap

WIDTH = 80
PHASES = {
    "research": msg("Research"),
    "vote": msg("Vote"),
    "discussion": msg("Discussion"),
    "decision": msg("Decision"),
    "over": msg("Game over"),
}


def draw(state: Position, seat: int | None = None, names: Sequence[str] | None = None) -> str:
    view, places = view_of(state, state.game.check_seat(seat)), state.game.destinations
    names, you, called = state.game.seat_names(names), view["you"], view["called"] or 0
    phase = PHASES.get(view["phase"]) or msg("Number {n}: {card}", n=called, card=ACTION_NAMES[called])
    title = msg(
        "{title}   Round {round} of {rounds}   {phase}",
        title=spoken(state.game.title).upper(),
        round=view["round"],
        rounds=view["rounds"],
        phase=phase,
    )
    lines = [spoken(title), ""]
    drawn = you["drawn"] if you and view["phase"] != "ideas" else []
    cards, interests = [], state.game.interest_names
    for at, place in enumerate(drawn or view["options"]):
        voters = [names[each] for each, player in enumerate(view["players"]) if player["vote"] == at]
        rows = [
            f"{at + 1}. {spoken(places[place].name)}",
            f"   {spoken(places[place].region)}",
            *_points(view, places[place], interests),
        ]
        rows += [spoken(msg("For you: +{n}", n=you["worth"][str(place)]))] if you else []
        cards.append(_framed(rows, 22) if drawn else _framed([*rows, *_votes(voters, 35)], 35))
    if cards:
        lines += [*map(" ".join, zip(*cards, strict=True)), ""]
    lines += [*_plan(view, places, interests), "", *_players(view, names, interests)]
    if you:
        score = plural(
            you["score"],
            "You have {n} Satisfaction Point so far.",
            "You have {n} Satisfaction Points so far.",
        )
        lines += ["", spoken(score), *_hand(you, view["phase"] == "ideas")]
    return "\n".join(line.rstrip() for line in lines)


def _cell(text: str, cells: int) -> str:
    return fit(spoken(text), cells)


def _points(view: View, place: Destination, interests: Sequence[str]) -> list[str]:
    me = None if view["seat"] is None else view["players"][view["seat"]]
    mine = [me["open"], me["secret"]] if me else []
    return [
        f"{_cell(name, 13)}{'●' * points}{'·' * (MOST_POINTS - points)} {'<' * mine.count(interest)}"
        for interest, (name, points) in enumerate(zip(interests, place.points, strict=True))
    ]


def _votes(voters: list[str], cells: int) -> list[str]:
    first, *rest = wrap(spoken(msg("Votes ({n}): {voters}", n=len(voters), voters=commas(voters))), cells)
    return [first, " ".join(rest)]


def _framed(rows: list[str], cells: int) -> list[str]:
    edge = "─" * (cells + 2)
    return [f"╭{edge}╮", *(f"│ {fit(row, cells)} │" for row in rows), f"╰{edge}╯"]


def _plan(view: View, places: Sequence[Destination], names: Sequence[str]) -> list[str]:
    if not view["plan"]:
        return [spoken(msg("The plan is still empty."))]
    interests = [fit(name, min(width(name), 12)) for name in map(spoken, names)]

    def row(title: str, cells: Sequence[object]) -> str:
        columns = (f"{cell:^{width(name)}}" for name, cell in zip(interests, cells, strict=True))
        return fit(title, 21) + " ".join(columns)

    stops = [
        row(f"{at:>2} {spoken(places[place].name)}", [points or "·" for points in places[place].points])
        for at, place in enumerate(view["plan"], 1)
    ]
    total = row(f"   {spoken(msg('Total'))}", view["totals"])
    return [_cell(msg("The plan"), 21) + " ".join(interests), *stops, total]


def _players(view: View, names: Sequence[str], interests: Sequence[str]) -> list[str]:
    heads = (("", 17), (msg("Public"), 13), (msg("Secret"), 13), (msg("Points"), 7), (msg("Cards"), 30))
    lines = ["".join(_cell(*head) for head in heads)]
    for seat, player in enumerate(view["players"]):
        secret, points = player["secret"], player["points"]
        marks = {
            msg("Tour Leader"): seat == view["leader"],
            msg("getting coffee"): seat == view["away"],
            msg("placed a card"): player["face_down"],
            msg("ready"): view["phase"] == "discussion" and seat not in view["acting"],
            ACTION_NAMES[view["called"] or 0]: seat in (*view["shown"], *view["chain"][:1]),
            msg("played Mama Says No"): seat in view["chain"][1:],
            msg("played Manly Voice"): seat == view["loudest"],
        }
        lines.append(
            f"{'>' if seat in view['acting'] else ' '} {_cell(names[seat], 14)} "
            + _cell(interests[player["open"]], 13)
            + _cell("?" if secret is None else interests[secret], 13)
            + f"{f'{points} + ?' if secret is None else points:<7}{player['cards']:<3}"
            + _cell(commas(mark for mark, applies in marks.items() if applies), 27)
        )
    return lines


def _hand(you: You, choosing: bool) -> list[str]:
    groups = {
        msg("Your hand:"): you["hand"],
        msg("Face down:"): [you["face_down"]] if you["face_down"] else [],
        msg("You drew:"): you["drawn"] if choosing else [],
    }
    lines = []
    for title, cards in groups.items():
        lines += [spoken(title)] * bool(cards)
        for card in dict.fromkeys(cards):
            name = spoken(ACTION_NAMES[card]) + (f" ×{cards.count(card)}" if cards.count(card) > 1 else "")
            for at, text in enumerate(wrap(spoken(ACTION_TEXTS[card]), WIDTH - 18)):
                lines.append(f"  {fit('' if at else name, 16)}{text}")
    return lines
