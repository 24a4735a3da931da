"""Dealing afresh all that one seat cannot see, in keeping with what it has seen."""

from collections.abc import Iterable
from typing import TypeVar

from tabi.engine import Rng
from tabi.games.jalan import events as e
from tabi.games.jalan import moves
from tabi.games.jalan.figures import ACTION_DECK, EVERYONE, MAMA, NO_CARD, TILES
from tabi.games.jalan.rules import Rules
from tabi.games.jalan.state import Discards, Position

S = TypeVar("S", bound=Rules)


def sample(state: S, seat: int, seed: int) -> S:
    """Of what is hidden, only sizes are read."""
    state.game.check_seat(seat)
    world = state.copy()
    world.rng = Rng(seed)
    world.secrets = [(after, secret) for after, secret in state.secrets if secret.seat == seat]
    if world.result is None:
        _redeal_tiles(world, seat)
    _redeal_destinations(world, seat)
    _redeal_actions(world, seat)
    if world.phase == "mama":
        world.ask_about_mama()
    elif world.phase == "ideas":
        world.legal = moves.discards(world.drawn)
    return world


def remembered_cards(state: Position, seat: int) -> tuple[list[list[int]], dict[int, int]]:
    """The action cards that `seat` has seen go to each player and not leave, and any now face down."""
    players = state.game.players
    held: list[list[int]] = [[] for _ in range(players)]
    face_down: dict[int, int] = {}
    passed = {
        after: secret
        for after, secret in state.secrets
        if isinstance(secret, e.PassedOn) and secret.seat == seat
    }
    called = NO_CARD

    def forget(owners: Iterable[int], card: int) -> None:
        for owner in owners:
            if card in held[owner]:
                held[owner].remove(card)

    for count, event in enumerate(state.events, 1):
        if type(event) is e.Called:
            called = event.card
            forget(event.seats, called)
        elif type(event) is e.Picked:
            for owner in event.others:
                held[owner].append(called)
        elif type(event) is e.TookBack:
            forget(event.others, called)
        elif type(event) is e.SaidNo:
            forget([event.seat], MAMA)
        elif type(event) is e.Cancelled:
            held[event.seat].append(event.card)
        elif type(event) is e.Brainstormed:
            if gone := passed.get(count):
                held[seat] = list(filter(None, (gone.face_down, *gone.hand)))
                face_down = {event.to[seat]: gone.face_down} if gone.face_down else {}
            held[:] = held[-event.step :] + held[: -event.step]
        elif type(event) is e.RoundBegan:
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


def _redeal_tiles(state: Position, seat: int) -> None:
    known = {at: tile for at, tile in enumerate(state.secret_tiles) if seat in state.seen_by[at]}
    unseen = _without(TILES, (*state.open_tiles, *known.values()))
    state.secret_tiles = tuple(
        [known[at] if at in known else state.rng.take(unseen) for at in state.game.seats]
    )


def _redeal_destinations(state: Position, seat: int) -> None:
    choosing = state.phase in ("research", "hype")
    mine = state.drawn if choosing and seat in state.acting else ()
    seen = {*state.plan, *state.options, *mine, *_seen(state.discards, seat)}
    unseen = [place for place in range(len(state.game.destinations)) if place not in seen]
    if choosing and not mine:
        state.drawn = tuple([state.rng.take(unseen) for _ in state.drawn])
    state.discards = _redeal_discards(state.discards, seat, unseen, state.rng)
    state.deck = unseen


def _redeal_actions(state: Position, seat: int) -> None:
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
