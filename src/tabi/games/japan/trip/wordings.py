"""The ways in which the story can say each thing."""

from collections.abc import Sequence

from tabi.games.japan.figures import CALM, COSTLY, THRIFTY, TIRING
from tabi.words import Message, msg

Wordings = Sequence[Message]
FEELINGS: dict[int, Wordings] = {
    COSTLY: (
        msg("The wallet winced."),
        msg("We chose not to look at the bill."),
        msg("It was worth it, we told ourselves."),
        msg("That was the souvenir budget gone."),
        msg("We counted the zeros twice."),
        msg("Dinner would be rice balls."),
    ),
    TIRING: (
        msg("Our feet had a word with us."),
        msg("We needed a sit-down afterwards."),
        msg("It took all we had."),
        msg("Nobody had mentioned the stairs."),
        msg("We nodded off on the way back."),
        msg("Our knees will remember it."),
    ),
    THRIFTY: (
        msg("It cost next to nothing."),
        msg("We paid in small change."),
        msg("What a bargain."),
        msg("The budget hardly noticed."),
        msg("There was enough left for ice cream."),
        msg("We felt rather clever about the price."),
    ),
    CALM: (
        msg("For a while nobody spoke."),
        msg("Our shoulders came down at last."),
        msg("We could have stayed for hours."),
        msg("We forgot to check the time."),
        msg("Even the crows kept their voices down."),
        msg("We left more slowly than we came."),
    ),
}
STRESS = (
    None,
    msg("It all got a bit much."),
    msg("Tempers frayed."),
    msg("We needed a holiday from this holiday."),
)
HAPPINESS = (
    None,
    msg("We could not stop smiling."),
    msg("We began to wonder about moving here."),
    msg("It was bliss."),
)
HIGHLIGHTS = (
    msg("It made the day."),
    msg("We talked about it all evening."),
    msg("That one is going on the postcards."),
    msg("We would have come for that alone."),
    msg("Half of our photographs are of it."),
)
LETDOWNS = (
    msg("We could have ended the day better."),
    msg("That was when it all caught up with us."),
    msg("The less said about that evening, the better."),
)
IDLE_EVENINGS = (
    msg("Doing nothing much was the best part of the day."),
    msg("We watched the lanterns come on, and that was plenty."),
    msg("An evening with no plan suited us well."),
    msg("We found a bench, and let the day end by itself."),
)


def first_ride(city: str) -> Wordings:
    return (msg("Our rail pass took us to {city}, with a lunch box on each knee.", city=city),)


def luxury(city: str) -> Wordings:
    return (
        msg("We glided to {city} in the Green Car, feet up.", city=city),
        msg("A luxury train to {city}, with Fuji at the window.", city=city),
        msg("Hot towels and wide seats, all the way to {city}.", city=city),
    )


def rides(city: str) -> Wordings:
    return (
        msg("We paid full fare to {city}.", city=city),
        msg("Another ticket, and off to {city}.", city=city),
        msg("We ran for the train to {city}.", city=city),
        msg("It was standing room only to {city}.", city=city),
        msg("We hauled our bags aboard for {city}.", city=city),
        msg("Rice fields, tunnels, and then {city}.", city=city),
    )


def wanders(city: str) -> Wordings:
    return (
        msg("We put the map away and wandered through {city}.", city=city),
        msg("We took whichever {city} side street looked nicest.", city=city),
        msg("With nowhere to be, we strolled about {city}.", city=city),
        msg("We followed a cat round the back lanes of {city}.", city=city),
        msg("We let {city} go by at walking pace.", city=city),
        msg("We crossed a corner of {city}, one drinks machine at a time.", city=city),
    )


def surprises(card: str, city: str) -> Wordings:
    return (
        msg("A walk in {city} led to a surprise: {card}.", city=city, card=card),
        msg("We got lost in {city}, and look what turned up: {card}.", city=city, card=card),
        msg("A stranger in {city} gave us a tip: {card}.", city=city, card=card),
        msg("Round a corner in {city} was something we had not planned: {card}.", city=city, card=card),
    )


def deeds(deed: str, day: str, first: bool, last: bool) -> Wordings:
    if first:
        return (
            msg("We were up early to {deed}.", deed=deed),
            msg("The first job of {day} was to {deed}.", day=day, deed=deed),
        )
    if last:
        return (
            msg("To end the day, we went to {deed}.", deed=deed),
            msg("All that remained was to {deed}.", deed=deed),
        )
    return (
        msg("After lunch we went off to {deed}.", deed=deed),
        msg("There was just time to {deed}.", deed=deed),
    )


def things(thing: str, day: str, first: bool, last: bool) -> Wordings:
    if first:
        return (
            msg("{day} began with {thing}.", day=day, thing=thing),
            msg("First on the list was {thing}.", thing=thing),
            msg("We were up early for {thing}.", thing=thing),
            msg("We skipped breakfast for {thing}.", thing=thing),
            msg("The morning was for {thing}.", thing=thing),
        )
    if last:
        return (
            msg("We ended the day with {thing}.", thing=thing),
            msg("Last came {thing}.", thing=thing),
            msg("We had saved {thing} for last.", thing=thing),
            msg("The evening was for {thing}.", thing=thing),
            msg("We rounded off {day} with {thing}.", day=day, thing=thing),
        )
    return (
        msg("After lunch came {thing}.", thing=thing),
        msg("The afternoon was for {thing}.", thing=thing),
        msg("Next came {thing}.", thing=thing),
        msg("Then there was {thing}.", thing=thing),
        msg("We made time for {thing}.", thing=thing),
    )


def luck(thing: str) -> Wordings:
    return (
        msg("A Wild token gave us one more {thing}.", thing=thing),
        msg("We used a Wild token for another {thing}.", thing=thing),
        msg("We spent a Wild token on an extra {thing}.", thing=thing),
        msg("With a Wild token, we added one {thing}.", thing=thing),
    )


def near_misses(if_only: str) -> Wordings:
    return (
        msg("It might have been the highlight, {if_only}.", if_only=if_only),
        msg("We would have loved it {if_only}.", if_only=if_only),
        msg("It could have made the day, {if_only}.", if_only=if_only),
    )


def gifts(gifts: str) -> Wordings:
    return (
        msg("It also gave us {gifts}.", gifts=gifts),
        msg("We also got {gifts}.", gifts=gifts),
        msg("It earned us {gifts}, too.", gifts=gifts),
    )


def earned(needs: str, all_had: bool) -> Wordings:
    """Without `all_had`, one of the needs is an absence, such as "no costly treats"."""
    for_any = (
        msg("With {needs} behind us, it was the highlight of the day.", needs=needs),
        msg("With {needs} so far, we were in just the mood for it.", needs=needs),
    )
    if not all_had:
        return for_any
    return (
        *for_any,
        msg("After {needs}, it was just what we wanted.", needs=needs),
        msg("We had {needs} to thank for a perfect end to the day.", needs=needs),
    )
