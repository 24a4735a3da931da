"""Why a move is worth making, in a sentence that uses only what the seat knows."""

from tabi.engine import Move
from tabi.games.jalan import figures as f
from tabi.games.jalan.bots import instinct, reading
from tabi.games.jalan.state import Position
from tabi.games.jalan.words import ACTION_NAMES
from tabi.words import msg, plural, sentences


def reason(state: Position, seat: int, move: Move) -> str:
    called = ACTION_NAMES[state.called]
    match move.kind, move.args:
        case "drop", (at,):
            return sentences(
                _appraisal(state, seat, state.drawn[at]), msg("The other two are better for you.")
            )
        case "vote" | "decide", (at,):
            chosen, other = state.options[at], state.options[1 - at]
            edge, other_edge = instinct.edges(state, seat, (chosen, other))
            twist = msg("Even so, this choice won more often when the bot simulated the rest of the game.")
            return sentences(
                _appraisal(state, seat, chosen),
                _appraisal(state, seat, other),
                twist if edge < other_edge else None,
            )
        case "place", (card,):
            return _why_place(state, seat, card)
        case "aim", (aim,):
            return _why_aim(state, seat, aim)
        case "pick", (owner,) if owner == seat:
            return msg("You are the Tour Leader, so you can choose your own card.")
        case "pick", _:
            return msg("Their {card} looks the least likely to hurt you.", card=called)
        case "discard", (card,):
            return msg("{card} is the least likely of the three to win you a round.", card=ACTION_NAMES[card])
        case "mama", _ if len(state.chain) % 2:
            return msg(
                "This {card} would probably hurt you enough to be worth using Mama Says No.", card=called
            )
        case "mama", _:
            return msg(
                "This {card} helps you, and your Mama Says No would stop it from being blocked.", card=called
            )
    return msg("Blocking this card would gain you little. Keep Mama Says No for a worse one.")


def _appraisal(state: Position, seat: int, place: int) -> str:
    mine = state.worth_to(seat, place)
    return msg(
        "{place} is worth {mine} to you, and about {theirs:.1f} to each opponent.",
        place=state.game.destinations[place].name,
        mine=mine,
        theirs=abs(mine - instinct.edges(state, seat, (place,))[0]),
    )


def _why_place(state: Position, seat: int, card: int) -> str:
    mine, ahead = (state.options[at] for at in (state.votes[seat], instinct.favourite(state)))
    place = state.game.destinations[mine].name
    standing = (
        msg("{place} is winning the vote.", place=place)
        if mine == ahead
        else msg("{place} is losing the vote.", place=place)
    )
    return {
        f.NO_CARD: sentences(standing, msg("None of your cards would gain you much now, so save them.")),
        f.COFFEE: sentences(standing, msg("Coffee cancels one opponent's vote and card.")),
        f.BRAINSTORM: msg("A neighbour's cards are likely to be worth more than yours."),
        f.HYPE: sentences(
            _appraisal(state, seat, ahead),
            msg("Two destinations that you choose yourself should be better for you."),
        ),
        f.INFLUENCE: msg("Another player's secret interest probably scores more on this plan than yours."),
        f.MANLY_VOICE: sentences(
            standing, msg("Manly Voice adds your choice to the plan, however the others vote.")
        ),
        f.IDEAS: msg("Ideas gives you two new cards for later rounds."),
    }[card]


def _why_aim(state: Position, seat: int, aim: int) -> str:
    if state.called == f.BRAINSTORM:
        theirs, mine = len(state.hands[(seat - aim) % state.game.players]), len(state.hands[seat])
        hands = plural(
            theirs,
            "In that direction you receive {n} card and give away {mine}.",
            "In that direction you receive {n} cards and give away {mine}.",
            mine=mine,
        )
        if theirs > len(state.hands[(seat + aim) % state.game.players]):
            return hands
        return sentences(hands, msg("This should leave your opponents with the cards that hurt you least."))
    if state.called == f.INFLUENCE:
        return _why_swap(state, seat, aim)
    if aim == seat:
        return msg("Every other player's vote is better for you than your own.")
    if instinct.favourite(state, aim) != instinct.favourite(state):
        return msg("Without their vote, the other destination wins.")
    if state.face_down[aim]:
        return msg("They have placed a card face down, and Coffee returns it to their hand.")
    return msg("They will not be able to vote or play Mama Says No this round.")


def _why_swap(state: Position, seat: int, other: int) -> str:
    chances = [0.0] * len(f.INTERESTS)
    for tiles, chance in reading.likely_tiles(state, seat).items():
        chances[tiles[other]] += chance
    tile = chances.index(max(chances))
    values = {"interest": state.game.interest_names[tile], "n": state.totals[tile]}
    if seat in state.seen_by[other]:
        theirs = msg("Their secret interest is {interest}, which scores {n} on the plan so far.", **values)
    else:
        theirs = msg(
            "Their votes suggest that their secret interest is {interest}, which scores {n} "
            "on the plan so far.",
            **values,
        )
    return sentences(
        theirs, msg("Your secret interest scores {n}.", n=state.totals[state.secret_tiles[seat]])
    )
