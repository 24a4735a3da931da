"""What the master's network is told of a position.

A change here needs new weights, from `bench/train_lockdown.py`.
"""

from bisect import bisect

from tabi.bots.network import ON, Features, Inputs, within
from tabi.games.lockdown.board import SQUARES
from tabi.games.lockdown.figures import DIE, MOST_PLAYERS, TRIES_TO_LEAVE
from tabi.games.lockdown.state import Position, Seats

STAGE_ENDS = (0.6, 1.1, 1.7, 2.5, 3.5, 5, 7, 10)
"""The stage of the game goes by how many rounds it is likely to last."""
STAGES, ROUGH_STAGES = len(STAGE_ENDS) + 1, 3
ROLES = 4
"""The seat itself, then its rivals from the happiest down. All after the third rival count as the third."""
LEVELS = 7
"""Of mood, of threat, and of room before panic: from 0, to 6 or more."""
LAP = 24
"""A square is told by its share of a lap, in this many parts, so that any board will do."""
KINDS = {kind: at for at, kind in enumerate(SQUARES)}
PACE = 4.0

INPUTS = Inputs()
STAGE = INPUTS.table(2, STAGES)
LIVING = INPUTS.table(MOST_PLAYERS + 1, ROUGH_STAGES)
THREAT = INPUTS.table(LEVELS, LEVELS)
THREATS_TO_COME = INPUTS.table(LEVELS, ROUGH_STAGES)
CARDS_LEFT = INPUTS.table(8)
HEADROOM = INPUTS.table(4, STAGES)
MOOD = INPUTS.table(ROLES, LEVELS, ROUGH_STAGES)
LEAD = INPUTS.table(ROLES, 9, STAGES)
WINS_A_TIE = INPUTS.table(3, STAGES)
ORDER = INPUTS.table(ROLES, MOST_PLAYERS)
SQUARE = INPUTS.table(ROLES, LAP)
LAPS_FIRST = INPUTS.table(ROLES, 3, STAGES)
NEAR_GO = INPUTS.table(ROLES, 3, DIE + 1)
NEAR_FORTUNE = INPUTS.table(2, ROUGH_STAGES, 2 * DIE + 1)
AMULET = INPUTS.table(ROLES, ROUGH_STAGES)
MASK = INPUTS.table(ROLES, ROUGH_STAGES)
PATIENT = INPUTS.table(ROLES, TRIES_TO_LEAVE + 1, ROUGH_STAGES)
CHASED = INPUTS.table(2)
LANDING = INPUTS.table(len(KINDS), 5, ROUGH_STAGES)
LANDING_MOOD = INPUTS.table(len(KINDS), LEVELS)
LANDING_GEAR = INPUTS.table(len(KINDS), 2, 2)
PILE_THREATS = INPUTS.table(LEVELS)
PILE_MOOD = INPUTS.table(ROUGH_STAGES)
MEETING = INPUTS.table(ROLES, 2, 2, ROUGH_STAGES)
MEETING_SQUARE = INPUTS.table(2, 4)


def describe(state: Position, seat: int, landing: bool = False) -> Features:
    """Before a roll, or else with the seat `landing` on a square that has yet to take effect."""
    game, mood, squares = state.game, state.mood, state.squares
    size, threat, room = len(game.kinds), state.threat, min(game.panic_at - state.threat, LEVELS - 1)
    order = state.living_from((seat + 1) % game.players if landing else state.turn)
    rounds_to_go = {
        each: (size - squares[each]) / PACE + at / len(order) + 0.4 * state.in_hospital[each]
        for at, each in enumerate(order)
    }
    laps, place = divmod(threat, len(order))
    rounds_to_lift = sorted(rounds_to_go.values())[place] + laps * size / PACE
    cards = state.home + state.work
    stage = bisect(STAGE_ENDS, min(rounds_to_lift, 3 * len(cards) / len(order)))
    rough, level = stage * ROUGH_STAGES // STAGES, min(threat, LEVELS - 1)
    rivals = sorted([each for each in order if each != seat], key=lambda each: (-mood[each], -squares[each]))

    on = [
        STAGE[game.second_edition][stage],
        LIVING[len(order)][rough],
        THREAT[level][room],
        CARDS_LEFT[min(len(cards) // 4, 7)],
        HEADROOM[min(game.max_mood - mood[seat], 3)][stage],
    ]
    for rank, each in enumerate((seat, *rivals)):
        role, square, lead = min(rank, ROLES - 1), squares[each], mood[seat] - mood[each]
        on.append(MOOD[role][min(mood[each], LEVELS - 1)][rough])
        on.append(ORDER[role][order.index(each)])
        on.append(SQUARE[role][square * LAP // size])
        if rounds_to_go[each] <= rounds_to_lift:
            on.append(LAPS_FIRST[role][min(threat, 2)][stage])
        if size - square <= DIE:
            on.append(NEAR_GO[role][min(threat, 2)][size - square])
        if "fortune" in (ahead := game.kinds[square + 1 : square + 1 + 2 * DIE]):
            on.append(NEAR_FORTUNE[each == seat][rough][ahead.index("fortune") + 1])
        if each in state.amulets:
            on.append(AMULET[role][rough])
        if state.masks[each]:
            on.append(MASK[role][rough])
        if state.in_hospital[each]:
            on.append(PATIENT[role][state.in_hospital[each]][rough])
        if each != seat:
            on.append(LEAD[role][within(lead, 4)][stage])
            if abs(lead) <= 1 and squares[seat] > square and game.second_edition:
                on.append(WINS_A_TIE[lead + 1][stage])
            if 0 < (squares[seat] - square) % size <= DIE:
                on.append(CHASED[state.masks[seat] > 0])
    found = [(each, ON) for each in on]
    found.append((THREATS_TO_COME[room][rough], _share_of_threats(state, cards)))
    return found + _landing(state, seat, tuple(rivals), rough, room) if landing else found


def _share_of_threats(state: Position, cards: list[int]) -> int:
    """About `ON` for the usual share."""
    return 4 * ON * len(state.game.threats.intersection(cards)) // len(cards)


def _landing(state: Position, seat: int, rivals: Seats, rough: int, room: int) -> Features:
    game, mood, square = state.game, state.mood[seat], state.squares[seat]
    kind, masked = game.kinds[square], state.masks[seat] > 0
    lead = mood - state.mood[rivals[0]] if rivals else mood
    found = [
        (LANDING[KINDS[kind]][within(lead, 2)][rough], ON),
        (LANDING_MOOD[KINDS[kind]][min(mood, LEVELS - 1)], ON),
        (LANDING_GEAR[KINDS[kind]][seat in state.amulets][masked], ON),
    ]
    if kind in ("home", "work"):
        pile = (state.home or state.work) if kind == "home" else (state.work or state.home)
        own = [card.mood for at in pile if (card := game.scenarios[at]).kind in ("self", "either")]
        found.append((PILE_THREATS[room], _share_of_threats(state, pile)))
        found.append((PILE_MOOD[rough], 4 * ON * sum(own) // len(pile)))
    for rank, each in enumerate(rivals, 1):
        if state.squares[each] == square and not state.in_hospital[each]:
            found.append((MEETING[min(rank, ROLES - 1)][masked][mood == game.max_mood][rough], ON))
            found.append((MEETING_SQUARE[masked][4 * square // len(game.kinds)], ON))
    return found
