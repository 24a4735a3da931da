"""Positions built in a few lines. Seat 0 leads, and every hand is empty unless it is given."""

from tabi.games.jalan import Jalan
from tabi.games.jalan.figures import ACTION_DECK, ACTIONS, INTERESTS

DARE_DEVIL, WATERBUG, FOODIE, CULTURE_BUFF, NATURE_LOVER = range(5)
NAMES = ["Ayu", "Budi", "Citra", "Dewi", "Eko"]


def rows(*points):
    return [
        {"name": f"Place {at}", **dict(zip(INTERESTS, each or (0,), strict=False))}
        for at, each in enumerate(points)
    ]


def cards(words):
    return tuple(sorted(ACTIONS.index(word) for word in words.split()))


def hand(state, seat):
    return " ".join(ACTIONS[card] for card in state.view(seat)["you"]["hand"])


def table(*hands, players=3, seed=1, revision=None, **options):
    state = Jalan(players, {"first": 0, **options}, revision).start(seed)
    state.hands = [cards(words) for words in (*hands, *[""] * (players - len(hands)))]
    state.action_deck = list(ACTION_DECK)
    for held in state.hands:
        for card in held:
            state.action_deck.remove(card)
    return state


def play(state, *moves):
    """Make each move for whoever is first to act."""
    for move in moves:
        state.play(state.to_act()[0], move)
    return state


def discussion(*hands, votes="112", **options):
    return play(table(*hands, players=len(votes), **options), "drop 3", *(f"vote {vote}" for vote in votes))


def placed(state, words):
    return play(state, *(f"place {word}" for word in words.split()))


def let_pass(state):
    while state.phase == "mama":
        play(state, "pass")
    return state


def quiet_round(state):
    players = state.game.players
    return play(state, "drop 3", *["vote 1"] * players, *["place none"] * players)
