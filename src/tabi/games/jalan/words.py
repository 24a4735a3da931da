"""Moves, cards and events as messages."""

from collections.abc import Iterable, Sequence

from tabi.engine import Event, Move
from tabi.games.jalan import events as e
from tabi.games.jalan.figures import ANTICLOCKWISE, BRAINSTORM, CLOCKWISE, COFFEE, MAMA
from tabi.games.jalan.state import Position
from tabi.words import Voice, commas, listing, msg, msg_as, plural, sentences

ACTION_NAMES = (
    "",
    *(msg("Coffee"), msg("Brainstorm"), msg("The Hype"), msg("Influence"), msg("Manly Voice"), msg("Ideas")),
    msg("Mama Says No"),
)
ACTION_TEXTS = (
    "",
    msg("Send a friend for coffee: no vote and no cards from them this round."),
    msg("All hands and face-down cards move one seat, the way you choose."),
    msg("Draw three destinations and offer two instead. Everyone votes again."),
    msg("Swap your secret interest for a friend's."),
    msg("The destination that you voted for wins."),
    msg("Draw three action cards and keep two."),
    msg("Stop another player's card as it is played. It goes back to their hand."),
)
WAY = {CLOCKWISE: msg("clockwise"), ANTICLOCKWISE: msg("anticlockwise")}


def label(state: Position, seat: int, move: Move, names: Sequence[str] | None = None) -> str:
    names, places, called = state.game.seat_names(names), state.game.destinations, ACTION_NAMES[state.called]
    match move.kind, move.args:
        case "drop", (at,):
            return msg("Remove {place}", place=places[state.drawn[at]].name)
        case "vote", (at,):
            return msg("Vote for {place}", place=places[state.options[at]].name)
        case "decide", (at,):
            return msg("Choose {place}", place=places[state.options[at]].name)
        case "place", (card,):
            return msg("Place {card} face down", card=ACTION_NAMES[card]) if card else msg("Place no card")
        case "pick", (owner,) if owner == seat:
            return msg("Play your own {card}", card=called)
        case "pick", (owner,):
            return msg("Let {name} play {card}", name=names[owner], card=called)
        case "aim", (step,) if state.called == BRAINSTORM:
            name = names[(seat + step) % state.game.players]
            return msg("Pass {way}: your cards go to {name}", way=WAY[step], name=name)
        case "aim", (target,) if target == seat:
            return msg("Go for coffee yourself")
        case "aim", (target,) if state.called == COFFEE:
            return msg("Send {name} for coffee", name=names[target])
        case "aim", (target,):
            return msg("Swap secret interests with {name}", name=names[target])
        case "discard", (card,):
            return msg("Discard {card}", card=ACTION_NAMES[card])
        case "mama", _:
            return msg("Block it: Mama says no!")
    return msg("Do not block it")


def tell(state: Position, event: Event, voice: Voice) -> str:
    places = state.game.destinations
    match event:
        case e.RoundBegan(seat, number):
            return sentences(
                msg("Round {round} of {rounds}.", round=number, rounds=state.game.rounds),
                voice.of(seat, "You are the Tour Leader.", "{name} is the Tour Leader."),
            )
        case e.Offered(seat, (first, second)):
            return voice.of(
                seat,
                "You propose {a} or {b}.",
                "{name} proposes {a} or {b}.",
                a=places[first].name,
                b=places[second].name,
            )
        case e.Voted(seat, place):
            return voice.of(
                seat, "You vote for {place}.", "{name} votes for {place}.", place=places[place].name
            )
        case e.Placed(()):
            return msg("Nobody places a card face down.")
        case e.Placed((seat,)):
            return voice.of(seat, "You place a card face down.", "{name} places a card face down.")
        case e.Placed(seats):
            return msg("{players} place a card face down.", players=voice.all(seats))
        case e.Chosen():
            return _decision(event, places[event.place].name, voice)
        case e.Reshuffled("destination"):
            return msg("The discarded destinations are shuffled into a new deck.")
        case e.Reshuffled():
            return msg("The discarded action cards are shuffled into a new deck.")
        case e.TookBack(seat, "vote"):
            return voice.of(seat, "You undo your vote.", "{name} undoes their vote.")
        case e.TookBack(seat, "picked"):
            return voice.of(seat, "You undo your choice.", "{name} undoes their choice.")
        case e.TookBack(seat):
            return voice.of(seat, "You undo your choice of target.", "{name} undoes their choice of target.")
        case e.Revealed(secrets):
            tiles = (
                msg("{interest} for {whom}", whom=voice.whom(seat), interest=state.game.interest_names[tile])
                for seat, tile in enumerate(secrets)
            )
            return msg("The secret interests are revealed: {tiles}.", tiles=commas(tiles))
        case e.Tied(place):
            return msg(
                "First place is tied, so {place} is added and the scores are counted again.",
                place=places[place].name,
            )
        case e.Ended(_, ()):
            return msg("Nobody wins.")
        case e.Ended("everybody_wins", winners) if len(winners) < state.game.players:
            return msg("Still tied: everybody who did not resign wins!")
        case e.Ended("everybody_wins"):
            return msg("Still tied: everybody wins!")
        case e.Ended(_, (seat,), score):
            points = plural(score, "{n} point", "{n} points")
            return voice.of(seat, "You win with {points}.", "{name} wins with {points}.", points=points)
    return _secret(state, event) if isinstance(event, e.Secret) else _action_card(state, event, voice)


def _action_card(state: Position, event: Event, voice: Voice) -> str:
    match event:
        case e.Called(card, (seat,)):
            return voice.of(
                seat,
                "Card number {n}: you reveal {card}.",
                "Card number {n}: {name} reveals {card}.",
                n=card,
                card=ACTION_NAMES[card],
            )
        case e.Called(card, seats):
            return msg(
                "Card number {n}: {players} reveal {card}.",
                n=card,
                players=voice.all(seats),
                card=ACTION_NAMES[card],
            )
        case e.Picked(seat, card, owner, others):
            name = ACTION_NAMES[card]
            if seat == owner:
                picks = voice.of(
                    seat, "You pick your own {card}.", "{name} picks their own {card}.", card=name
                )
            else:
                picks = voice.of(
                    seat,
                    "You pick {whose} {card}.",
                    "{name} picks {whose} {card}.",
                    whose=voice.whose(owner),
                    card=name,
                )
            return sentences(
                picks,
                plural(
                    len(others),
                    "The other card goes back to its owner.",
                    "The other cards go back to their owners.",
                ),
            )
        case e.Aimed(seat, card, step) if card == BRAINSTORM:
            return voice.of(
                seat,
                "You choose to pass the cards {way} with Brainstorm.",
                "{name} chooses to pass the cards {way} with Brainstorm.",
                way=WAY[step],
            )
        case e.Aimed(seat, _, target) if target == seat:
            return voice.of(seat, "You play Coffee on yourself.", "{name} plays Coffee on themselves.")
        case e.Aimed(seat, card, target):
            return voice.of(
                seat,
                "You play {card} on {whom}.",
                "{name} plays {card} on {whom}.",
                card=ACTION_NAMES[card],
                whom=voice.whom(target),
            )
        case e.SaidNo(seat, card, owner):
            return voice.of(
                seat,
                "Mama says no! You try to block {whose} {card}.",
                "Mama says no! {name} tries to block {whose} {card}.",
                whose=voice.whose(owner),
                card=msg_as("the card, for short", "Mama") if card == MAMA else ACTION_NAMES[card],
            )
        case e.Cancelled(seat, card):
            return voice.of(
                seat,
                "{card} is blocked, and goes back to your hand.",
                "{card} is blocked, and goes back to {name}'s hand.",
                card=ACTION_NAMES[card],
            )
        case e.SentForCoffee(_, target):
            return voice.of(
                target,
                "You go for coffee, so you cannot vote or play cards this round.",
                "{name} goes for coffee, and cannot vote or play cards this round.",
            )
        case e.Returned(seat):
            return voice.of(
                seat, "The face-down card goes into your hand.", "The face-down card goes into {name}'s hand."
            )
        case e.Brainstormed(_, step):
            return msg("All action cards move one seat {way}.", way=WAY[step])
        case e.Hyped(seat):
            return voice.of(
                seat,
                "You replace both destinations with The Hype. There will be a new vote.",
                "{name} replaces both destinations with The Hype. There will be a new vote.",
            )
        case e.Influenced(seat, target):
            return voice.of(
                seat,
                "You swap secret interests with {whom}.",
                "{name} swaps secret interests with {whom}.",
                whom=voice.whom(target),
            )
        case e.Insisted(seat, place):
            return voice.of(
                seat,
                "Your Manly Voice makes {place} win.",
                "{name}'s Manly Voice makes {place} win.",
                place=state.game.destinations[place].name,
            )
    assert isinstance(event, e.HadIdeas)
    return voice.of(
        event.seat,
        "You draw {drawn} cards and keep {kept}.",
        "{name} draws {drawn} cards and keeps {kept}.",
        drawn=event.drawn,
        kept=event.kept,
    )


def _decision(event: e.Chosen, place: str, voice: Voice) -> str:
    if event.how == "votes":
        return plural(
            event.votes_for,
            "{place} is added to the plan, by {n} vote to {against}.",
            "{place} is added to the plan, by {n} votes to {against}.",
            place=place,
            against=event.votes_against,
        )
    if event.how == "voice":
        return voice.of(
            event.seat,
            "{place} is added to the plan, because of your Manly Voice.",
            "{place} is added to the plan, because of {name}'s Manly Voice.",
            place=place,
        )
    return voice.of(
        event.seat,
        "The vote is tied. You add {place} to the plan.",
        "The vote is tied. {name} adds {place} to the plan.",
        place=place,
    )


def _cards(cards: Iterable[int]) -> str:
    return listing(ACTION_NAMES[card] for card in cards if card) or msg("an empty hand")


def _secret(state: Position, event: e.Secret) -> str:
    match event:
        case e.Dropped(_, place):
            return msg("You secretly remove {place}.", place=state.game.destinations[place].name)
        case e.SwappedTile(_, new, old):
            return msg(
                "Your secret interest is now {new}. You gave away {old}.",
                new=state.game.interest_names[new],
                old=state.game.interest_names[old],
            )
        case e.PassedOn(_, face_down, hand):
            return msg("You pass on {cards}.", cards=_cards((face_down, *hand)))
        case e.Kept(_, cards):
            return msg("You keep {cards}.", cards=_cards(cards))
    return msg("You draw {card}.", card=ACTION_NAMES[event.card])
