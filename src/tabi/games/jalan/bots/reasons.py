"""Why a move is worth making, in a sentence that uses only what the seat knows."""

from tabi.engine import Move
from tabi.games.jalan import cards
from tabi.games.jalan.bots import instinct, reading
from tabi.games.jalan.cards import ACTION_NAMES, INTEREST_NAMES
from tabi.games.jalan.table import Table


def reason(state: Table, seat: int, move: Move) -> str:
    arg = move.args[0]
    match move.kind:
        case "drop":
            return f"{_appraisal(state, seat, state.drawn[arg])} The other two should serve you better."
        case "vote" | "decide":
            edge, chosen, other = instinct.edges_for(state, seat), state.options[arg], state.options[1 - arg]
            twist = (
                ""
                if edge[chosen] >= edge[other]
                else " Yet this choice won more often when the game was played on."
            )
            return f"{_appraisal(state, seat, chosen)} {_appraisal(state, seat, other)}{twist}"
        case "place":
            return _why_place(state, seat, arg)
        case "aim":
            return _why_aim(state, seat, arg)
        case "pick" if arg == seat:
            return "You lead, so you may let your own card count."
        case "pick":
            return f"Their {ACTION_NAMES[state.called]} looks the least likely to hurt you."
        case "discard":
            return f"{ACTION_NAMES[arg]} is the least likely of the three to win you a round."
        case "mama" if len(state.chain) % 2:
            return f"This {ACTION_NAMES[state.called]} is likely to cost you more than your Mama is worth."
        case "mama":
            return f"This {ACTION_NAMES[state.called]} helps you, and one more Mama lets it through."
        case _:
            return "Stopping this would gain you little. Keep your Mama for something worse."


def _appraisal(state: Table, seat: int, place: int) -> str:
    destination = state.game.destinations[place]
    mine = destination.points[state.open_tiles[seat]] + destination.points[state.secret_tiles[seat]]
    theirs = mine - instinct.edges_for(state, seat)[place]
    return f"{destination.name} gives you {mine}, and your rivals about {abs(theirs):.1f} each."


def _why_place(state: Table, seat: int, card: int) -> str:
    places = state.game.destinations
    mine, ahead = (state.options[at] for at in (state.votes[seat], instinct.favourite(state)))
    standing = f"{places[mine].name} is {'winning' if mine == ahead else 'losing'} the vote"
    return {
        cards.NO_CARD: f"{standing}, and no card would gain you much now. Save them.",
        cards.COFFEE: f"{standing}. Coffee takes away one rival's vote and card.",
        cards.BRAINSTORM: "A neighbour's cards are likely to be worth more than yours.",
        cards.HYPE: f"{_appraisal(state, seat, ahead)} Two of your own choosing should be better.",
        cards.INFLUENCE: "Somebody else's secret interest probably suits this plan better than yours.",
        cards.MANLY_VOICE: f"{standing}. Manly Voice puts it in the plan whatever the count.",
        cards.IDEAS: "Ideas turns one card into two, for the rounds to come.",
    }[card]


def _why_aim(state: Table, seat: int, aim: int) -> str:
    if state.called == cards.BRAINSTORM:
        count = len(state.hands[(seat - aim) % state.game.players])
        return f"That way you receive a hand of {count}, and pass on a hand of {len(state.hands[seat])}."
    if state.called == cards.COFFEE:
        if aim == seat:
            return "Every other vote serves you better than your own."
        if instinct.favourite(state, aim) != instinct.favourite(state):
            return "Without their vote, the other destination wins."
        if state.face_down[aim]:
            return "They have a card face down, and Coffee sends it back unplayed."
        return "They can then neither vote nor play Mama this round."
    chances = [0.0] * len(INTEREST_NAMES)
    for tiles, chance in reading.likely_tiles(state, seat).items():
        chances[tiles[aim]] += chance
    tile = chances.index(max(chances))
    totals = [sum(worth[place] for place in state.plan) for worth in state.game.worth]
    source = "Their secret interest is" if state.seen_by[aim] >> seat & 1 else "Their votes suggest"
    mine = totals[state.secret_tiles[seat]]
    return f"{source} {INTEREST_NAMES[tile]}, worth {totals[tile]} on the plan so far. Yours is worth {mine}."
