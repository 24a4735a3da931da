"""Positions and trips built in a few lines."""

from tabi.games.japan import Japan
from tabi.games.japan.deck import DECK
from tabi.games.japan.figures import CONDITIONS, ROUNDS
from tabi.games.japan.scorer import score
from tabi.games.japan.scorer.trip_file import read_trip
from tabi.games.japan.week import Walk

ROWS, CARDS = DECK.read("tabi")


def card(icons="", points=0, requires="", reward="", city="tokyo"):
    return {"city": city, "points": points, "icons": icons, "requires": requires, "reward": reward}


def travel(*days, **tokens):
    return score(read_trip({"days": list(days), **tokens}, CARDS))


def pad(*days, **tokens):
    return travel(*days, **tokens).scorepad()


def table(hand=(), week=(), players=2, round=1, tokens=None, agent=(), revision=None, **options):
    """Seat 0 holds `hand`, and has `week`. A card is made by `card`, and a walk is ("walk", card).

    The days favour temple, food, nature, shopping, unique and happiness, in that order.
    The hand's ids are A, B, C and so on.
    """
    rows, under_walks = [], []

    def add(figures, card_id=""):
        if isinstance(figures, tuple):
            under_walks.append(add(figures[1]))
            return Walk(int(rows[-1]["deck"] == "kyoto"), len(under_walks) - 1)
        back = "kyoto" if figures["city"] == "kyoto" else "tokyo"
        rows.append({"id": card_id, "name": f"Card {card_id or len(rows)}", "deck": back, **figures})
        return len(rows) - 1

    held = tuple(add(figures, "ABCDEFG"[at]) for at, figures in enumerate(hand))
    days, agents = (
        tuple(tuple(map(add, day)) for day in (*given, *[()] * (6 - len(given)))) for given in (week, agent)
    )
    filler = [{"name": f"{c} {n}", "deck": c, **card(city=c)} for c in ("tokyo", "kyoto") for n in range(64)]
    state = Japan(players, {"deck": rows + filler, **options}, revision).start(0)
    state.decks = [[at for at in cards if at >= len(rows)] for cards in state.game.by_back]
    state.round, state.conditions = round - 1, tuple(range(len(CONDITIONS)))
    player, *others = state.players
    for other in others:
        other.hand = tuple(state.take(back) for back in (0, 1) * ROUNDS[state.round].play)
    player.hand, player.week, state.under_walks[0], state.agent_week = held, days, tuple(under_walks), agents
    player.step = "play" if len(held) > ROUNDS[state.round].play else "pass"
    for kind, number in (tokens or {}).items():
        setattr(player, kind, number)
    state.show_table()
    return state


def on_the_trip(week, **more):
    state = table(week=week, round=13, **more)
    for player in state.players:
        player.hand = ()
    state.go_on_the_trip()
    return state


def play(state, *moves, seat=0):
    for move in moves:
        state.play(seat, move)
    return state


def offered(state, start="", seat=0):
    return [str(move) for move in state.moves(seat) if move.startswith(start)]


def mine(state, key, seat=0):
    view = state.view(seat)
    return (view["you"] | view["seats"][seat])[key]


def play_round(state):
    """Every seat makes its first legal move until the round is over."""
    number = state.round
    while state.round == number and not state.journeys:
        seat = state.to_act()[0]
        state.play(seat, state.moves(seat)[0])
