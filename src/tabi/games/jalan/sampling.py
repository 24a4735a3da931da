"""Dealing afresh all that one seat cannot see, in keeping with what it has seen."""

from collections.abc import Iterable

from tabi.engine import Rng
from tabi.games.jalan import moves
from tabi.games.jalan.cards import ACTION_DECK, MAMA, NO_CARD, TILES
from tabi.games.jalan.rules import Rules
from tabi.games.jalan.table import EVERYONE, Discards, Table


def redeal(state: Rules, seat: int, seed: int) -> None:
    """Change `state`, a copy, in place. Of what is hidden, only sizes are read."""
    state.rng = Rng(seed)
    state.notes = [note for note in state.notes if note[1] == seat]
    if state.result is None:
        _redeal_tiles(state, seat)
    _redeal_destinations(state, seat)
    _redeal_actions(state, seat)
    if state.phase == "mama":
        state.ask_about_mama()
    elif state.phase == "ideas":
        state.legal = moves.discards(state.drawn)


def remembered_cards(state: Table, seat: int) -> tuple[list[list[int]], dict[int, int]]:
    """The action cards that `seat` has seen go to each player and not leave, and any now face down."""
    players = state.game.players
    held: list[list[int]] = [[] for _ in range(players)]
    face_down: dict[int, int] = {}
    passed = {note[2]: note[3:] for note in state.notes if note[0] == "passed" and note[1] == seat}
    called = NO_CARD

    def forget(owners: Iterable[int], card: int) -> None:
        for owner in owners:
            if card in held[owner]:
                held[owner].remove(card)

    for count, event in enumerate(state.events, 1):
        kind = event[0]
        if kind == "called":
            called = event[2]
            forget(event[3:], called)
        elif kind == "picked":
            for owner in event[4:]:
                held[owner].append(called)
        elif kind == "took_back":
            forget(event[3:], called)
        elif kind == "mama":
            forget(event[1:2], MAMA)
        elif kind == "cancelled":
            held[event[1]].append(event[2])
        elif kind == "brainstorm":
            step = event[2]
            if cards := passed.get(count):
                held[seat] = list(filter(None, cards))
                face_down = {(seat + step) % players: cards[0]} if cards[0] else {}
            held[:] = held[-step:] + held[:-step]
        elif kind == "lead":
            face_down = {}
    return held, face_down


def _without(cards: Iterable[int], seen: Iterable[int]) -> list[int]:
    left = list(cards)
    for card in seen:
        left.remove(card)
    return left


def _seen(discards: Discards, seat: int) -> list[int]:
    return [card for card, by in discards if by in (seat, EVERYONE)]


def _redeal_discards(discards: Discards, seat: int, unseen: list[int], rng: Rng) -> Discards:
    return tuple([(card if by in (seat, EVERYONE) else rng.take(unseen), by) for card, by in discards])


def _redeal_tiles(state: Table, seat: int) -> None:
    known = {at: tile for at, tile in enumerate(state.secret_tiles) if state.seen_by[at] >> seat & 1}
    unseen = _without(TILES, (*state.open_tiles, *known.values()))
    state.secret_tiles = tuple(
        [known[at] if at in known else state.rng.take(unseen) for at in state.game.seats]
    )


def _redeal_destinations(state: Table, seat: int) -> None:
    choosing = state.phase in ("research", "hype")
    mine = state.drawn if choosing and seat in state.acting else ()
    seen = {*state.plan, *state.options, *mine, *_seen(state.discards, seat)}
    unseen = [place for place in range(len(state.game.destinations)) if place not in seen]
    if choosing and not mine:
        state.drawn = tuple([state.rng.take(unseen) for _ in state.drawn])
    state.discards = _redeal_discards(state.discards, seat, unseen, state.rng)
    state.deck = unseen


def _redeal_actions(state: Table, seat: int) -> None:
    rng, hands, face_down = state.rng, state.hands, state.face_down
    others = state.game.after[seat]
    discussing = state.phase == "discussion"
    held, known_face_down = remembered_cards(state, seat)
    seen = [*hands[seat], *_seen(state.action_discards, seat)]
    seen += [state.called] * len(state.shown or state.chain[:1]) + [MAMA] * len(state.chain[1:])
    if face_down[seat] and not discussing:
        seen.append(face_down[seat])
    if state.phase == "ideas" and seat in state.acting:
        seen += state.drawn
    unseen = _without(ACTION_DECK, seen + [card for other in others for card in held[other]])

    def uncalled(cards: list[int]) -> list[int]:
        return [card for card in cards if state.called < card < MAMA]

    # Face-down cards come first, and first of all those that must be unseen ones, or these could run out.
    placers = [] if discussing else [other for other in others if face_down[other]]
    for other in sorted(placers, key=lambda other: bool(uncalled(held[other]))):
        known, fresh = uncalled(held[other]), uncalled(unseen)
        unknown_cards = len(hands[other]) + 1 - len(held[other])
        known_odds, fresh_odds = len(known) * max(1, len(unseen)), unknown_cards * len(fresh)
        if other in known_face_down:
            source, card = held[other], known_face_down[other]
        elif rng.below(known_odds + fresh_odds) < known_odds:
            source, card = held[other], rng.choice(known)
        else:
            source, card = unseen, rng.choice(fresh)
        source.remove(card)
        face_down[other] = card
    for other in others:
        rest = [rng.take(unseen) for _ in range(len(hands[other]) - len(held[other]))]
        hands[other] = tuple(sorted(held[other] + rest))
        if discussing and other not in state.acting:
            face_down[other] = rng.choice([NO_CARD, *uncalled(sorted(set(hands[other])))])
    if state.phase == "ideas" and seat not in state.acting:
        state.drawn = tuple(sorted([rng.take(unseen) for _ in state.drawn]))
    state.action_discards = _redeal_discards(state.action_discards, seat, unseen, rng)
    state.action_deck = unseen
