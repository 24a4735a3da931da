"""What the master's network is told of a plan: never which cards it holds, nor which experience is which.

Training compiles these functions with Numba, so they keep to whole numbers, lists and loops.
A change here needs new weights, from `bench/train_japan.py`. The bare figures only make a first guess, or
bring an amount to a handy size: the network learns what each is really worth.

*Room* is a day's empty slots, and *supply* those of all the days so far. A thing's *pull* is how much the
week's highlights would gain by more of it.
"""

from collections.abc import Sequence

from tabi.bots.network import ON, Features, Inputs
from tabi.games.japan.bots import master_plan as p
from tabi.games.japan.bots.master_plan import DAY, THINGS, WEEK, end_of, first_on, room_on
from tabi.games.japan.figures import (
    CALM,
    CARDS_A_DAY,
    CITY_DAY,
    COSTLY,
    EITHER,
    EXPERIENCE_TOP,
    EXPERIENCES,
    THRIFTY,
    TIRING,
    TOKYO,
    TRAIN,
    WALK,
    WILD,
)
from tabi.games.japan.tracks import CENTRE, EXPERIENCE_POINTS, MOODS

Numbers = Sequence[int]
TRACKS, SPACES = len(EXPERIENCES), EXPERIENCE_TOP + 2
STAGES = 7
"""Of the game, or of the slots that can still supply a highlight: none left, one, two, and so on by more."""
STAGE = (0, 1, 2, 3, 3, 4, 4, 4, 5, 5, 5, 5, 6, 6, 6, 6, 6, 6, 6)
MET, FRAGILE, SHORT, SHORT_OF_MOOD, SHORT_OF_TRAVEL, FAR, LOST = 0, 1, 2, 5, 8, 10, 11
"""How a highlight stands. Those that are short go on by how many things are missing."""
NEVER = 99
WALK_QUALITY = 8
"""A day's highlight is graded from 0 to 7, and a walk's has this grade of its own."""
ONLY_TOKYO, ONLY_KYOTO, BOTH_CITIES = 1, 2, 3
"""Sets of cities, which `|` joins."""

INPUTS = Inputs()
SUPPLY = INPUTS.table(WEEK * CARDS_A_DAY + 1)  # empty slots
DAY_SHAPE = INPUTS.table(WEEK, 4, 4, 2)  # day, room, matches, whether it favours happiness
DAY_CITIES = INPUTS.table(WEEK, 2)  # day, whether it touches both cities
DAY_PROMISE = INPUTS.table(WEEK, 3)  # day, room
DAY_LONGEST = INPUTS.table(WEEK)
DAY_HIGHLIGHT = INPUTS.table(WEEK, 3, WALK_QUALITY + 1)  # day, room, quality
STANDING = INPUTS.table(LOST + 1, STAGES, 3)  # standing, stage, room
GROWTH = INPUTS.table(STAGES, 2, 2)  # stage, whether short, whether there is room
WILD_HELP = INPUTS.table(3, 3, 2)  # things short, wilds, whether there is room
WALK_HELP = INPUTS.table(2, 3, 2)  # things short, walks, whether slots are left
CONDITION_HELP = INPUTS.table(3, 3)  # things short, room on the day that favours them
TRACK = INPUTS.table(SPACES, STAGES)
TRACK_ROOM = INPUTS.table(SPACES, 4)  # space, room on the day that favours it
TRACK_DAY = INPUTS.table(WEEK, 4)  # that day, its room
TRACK_PULL = INPUTS.table(SPACES)
TRACK_RANK = INPUTS.table(TRACKS, SPACES)
MOOD = INPUTS.table(len(MOODS))
MOOD_STEPS = INPUTS.table(16, STAGES)
MOOD_PULL = INPUTS.table(4)  # mood icon
OTHER_THINGS = INPUTS.table(TRAIN + 1 - COSTLY, 5)  # thing, how many
TRAINS = INPUTS.table(4, 3, STAGES)  # plain crossings, spare luxury trains, stage
CRAMPED = INPUTS.table(STAGES, STAGES)  # slots for the city that has fewer, stage
WILDS = INPUTS.table(5, STAGES)
WILD_USE = INPUTS.table(3, 2, 2)  # wilds, whether slots are left, one wild or two
RESEARCH = INPUTS.table(5, STAGES)
WALKS = INPUTS.table(7, STAGES)
OWED = INPUTS.table(2, STAGES)  # two matches or three, stage
OWED_DAY = INPUTS.table(WEEK)


def _clip(number: int, least: int, most: int) -> int:
    return least if number < least else most if number > most else number


def _gain(book: Numbers, counts: list[int], mood: int, icon: int) -> int:
    """Counts an icon, and gives the mood after it."""
    counts[icon] += 1
    return mood if icon < COSTLY else book[(p.RIGHT if icon >= THRIFTY else p.LEFT) + mood]


def _today(plan: Numbers, book: Numbers, day: int, thing: int) -> int:
    held = 0
    for at in range(first_on(day), end_of(plan, day)):
        card = plan[at]
        held += book[card + p.IS_WALK] * (thing == WALK)
        for icon in range(card + p.ICONS + 1, card + p.ICONS + 1 + book[card + p.ICONS]):
            held += book[icon] == thing
    return held


def _needs(
    plan: Numbers, book: Numbers, day: int, at: int, counts: list[int], missing: list[int], off_card: int
) -> tuple[int, int, int, int]:
    """Reads a highlight's clauses, taking the nearest way to meet each, and fills `missing`.

    Gives where they end, how many things are short, the hardest of those, and whether a card could spoil it.
    """
    short, hardest, fragile, clauses = 0, 0, 0, book[at]
    at += 1
    for _ in range(clauses):
        least, wanted, limit, ways = NEVER, 0, 0, book[at]
        for need in range(at + 1, at + 1 + p.NEED_SIZE * ways, p.NEED_SIZE):
            thing, number, at_most, today = book[need], book[need + 1], book[need + 2], book[need + 3]
            held = _today(plan, book, day, thing) if today else counts[thing]
            if at_most:
                gap = NEVER if held - off_card * (thing == CALM and not today) > number else 0
            else:
                gap = max(0, number - held)
                if today and gap > room_on(plan, day):
                    gap = NEVER
            if gap < least:
                least, wanted, limit = gap, WALK if today else thing, at_most
        at += 1 + p.NEED_SIZE * ways
        fragile |= limit
        if least:
            short += least
            missing[wanted] = max(missing[wanted], least)
            hardest = max(hardest, wanted)
    return at, short, hardest, fragile


def _rates(
    plan: Numbers,
    book: Numbers,
    day: int,
    at: int,
    counts: list[int],
    missing: list[int],
    pull: list[int],
    urgency: int,
) -> tuple[int, int, int]:
    """Reads a highlight's rates, as if nothing were missing, and adds to the `pull` of what would raise them.

    Gives where they end, their points, and twice what one more thing would add.
    """
    points, growth, rates = 0, 0, book[at]
    at += 1
    for _ in range(rates):
        each, today, parts = book[at], book[at + 1], at + p.RATE_HEAD
        end = parts + 1 + p.PART_SIZE * book[parts]
        sets, scarcest, tied = NEVER, parts + 1, 1
        for part in range(parts + 1, end, p.PART_SIZE):
            thing = book[part]
            held = _today(plan, book, day, thing) if today else counts[thing] + missing[thing]
            whole = held // book[part + 1]
            if whole < sets:
                sets, scarcest, tied = whole, part, 1
            elif whole == sets:
                tied += 1
        points += each * sets
        if not today:
            step = 2 * each // (tied * book[scarcest + 1])
            growth += step
            pull[book[scarcest]] += step * urgency
        at = end
    return at, points, growth


def _standing(short: int, hardest: int, fragile: int) -> int:
    if not short:
        return FRAGILE if fragile else MET
    if short > 3:
        return LOST if short >= NEVER else FAR
    if hardest >= WALK:
        return SHORT_OF_TRAVEL + min(short, 2) - 1
    return (SHORT if hardest < TRACKS else SHORT_OF_MOOD) + short - 1


def _help(
    found: Features,
    plan: Numbers,
    day: int,
    missing: list[int],
    short: int,
    worth: int,
    walks: int,
    stage: int,
) -> None:
    """What may yet bring a highlight the things that it is short of, besides any card in an empty slot."""
    if walks:
        found.append((WALK_HELP[min(short, 2) - 1][min(walks, 3) - 1][min(stage, 1)], worth))
    for earlier in range(day + 1):
        room, condition = room_on(plan, earlier), plan[p.CONDITION + earlier]
        if room > 0 and (missing[condition] if condition < TRACKS else missing[THRIFTY] + missing[CALM]):
            found.append((CONDITION_HELP[short - 1][room - 1], worth))


def _tracks(
    found: Features, plan: Numbers, counts: list[int], pull: list[int], wilds: int, stage: int
) -> int:
    """Describes the experience tracks, and gives a first guess at their worth."""
    guess, one_wild, two_wilds = 0, 0, 0
    for day in range(WEEK):
        track = plan[p.CONDITION + day]
        if track >= TRACKS:
            continue
        space, room, rank = min(counts[track], SPACES - 1), room_on(plan, day), 0
        for other in range(TRACKS):
            rank += counts[other] > counts[track] or (counts[other] == counts[track] and other < track)
        found.append((TRACK[space][stage], ON))
        found.append((TRACK_RANK[rank][space], ON))
        if room:
            found.append((TRACK_ROOM[space][room], ON))
            found.append((TRACK_DAY[day][room], space))
        if pull[track]:
            found.append((TRACK_PULL[space], _clip(pull[track] // 3, -32, 32)))
        points = EXPERIENCE_POINTS[min(space, EXPERIENCE_TOP)]
        guess += 10 * min(space, EXPERIENCE_TOP) if stage else ON * points
        if wilds:
            rate = _clip(pull[track] // (2 * stage + 2), 0, 6)
            one_wild = max(one_wild, EXPERIENCE_POINTS[min(space + 1, EXPERIENCE_TOP)] - points + rate)
            two_wilds = max(two_wilds, EXPERIENCE_POINTS[min(space + 2, EXPERIENCE_TOP)] - points + rate)
    if wilds:
        use = WILD_USE[min(wilds, 3) - 1][min(stage, 1)]
        found.append((use[0], 2 * one_wild))
        found.append((use[1], 2 * two_wilds))
    return guess


def _cities(found: Features, plan: Numbers, book: Numbers, stage: int) -> None:
    """Describes where a card of each city could go without adding a train."""
    near, city = [0] * WEEK, 0
    for day in range(WEEK):
        near[day] = city
        for at in range(first_on(day), end_of(plan, day)):
            if book[plan[at] + p.CITY] != EITHER:
                city = ONLY_TOKYO if book[plan[at] + p.CITY] == TOKYO else ONLY_KYOTO
                near[day] |= city
    tokyo, kyoto, city = 0, 0, 0
    for day in range(WEEK - 1, -1, -1):
        room, cities = room_on(plan, day), near[day] | city
        if room > 0:
            tokyo += room * (cities != ONLY_KYOTO)
            kyoto += room * (cities != ONLY_TOKYO)
            found.append((DAY_CITIES[day][int(cities == BOTH_CITIES)], 3 * room))
        for at in range(end_of(plan, day) - 1, first_on(day) - 1, -1):
            if book[plan[at] + p.CITY] != EITHER:
                city = ONLY_TOKYO if book[plan[at] + p.CITY] == TOKYO else ONLY_KYOTO
    found.append((CRAMPED[STAGE[min(tokyo, kyoto)]][stage], ON))


def _day(
    found: Features, book: Numbers, counts: list[int], day: int, room: int, matched: int, condition: int
) -> None:
    """Describes how near a day is to its bonus, and what a highlight that is yet to come could count on."""
    found.append((DAY_SHAPE[day][room][min(matched, 3) if room else 0][int(condition >= TRACKS)], ON))
    if room:
        promise = 0
        for thing in range(THINGS):
            promise += book[p.PROMISE + thing * (p.MOST_COUNTED + 1) + min(counts[thing], p.MOST_COUNTED)]
        longest = max(counts[0], counts[1], counts[2], counts[3], counts[4])
        found.append((DAY_PROMISE[day][room - 1], _clip(promise // 32, 0, 48)))
        found.append((DAY_LONGEST[day], min(longest, SPACES)))


def _tokens(
    found: Features, plan: Numbers, counts: list[int], pull: list[int], wilds: int, stage: int
) -> None:
    """Describes the tokens in hand, any bonus that is owed, and the counts that have no track."""
    for thing in range(COSTLY, TRAIN + 1):
        found.append((OTHER_THINGS[thing - COSTLY][min(counts[thing], 4)], ON))
        if thing <= CALM and pull[thing]:
            found.append((MOOD_PULL[thing - COSTLY], _clip(pull[thing] // 3, -32, 32)))
    found.append((WILDS[min(wilds, 4)][stage], ON))
    found.append((RESEARCH[min(plan[p.RESEARCH], 4)][stage], ON))
    found.append((WALKS[min(counts[WALK], 6)][stage], ON))
    if plan[p.OWED]:
        found.append((OWED[plan[p.OWED] - 2][stage], ON))
        found.append((OWED_DAY[plan[p.OWED_DAY]], ON * (plan[p.OWED] - 2)))


def describe(plan: Numbers, book: Numbers) -> tuple[int, Features]:
    """A first guess at the final score, in eighths of a point, and the features by which to correct it."""
    found = [(0, 0)][:0]  # Empty, in a way that tells Numba what it will hold.
    counts, pull = [0] * THINGS, [0] * THINGS
    luxury, wilds, steps, mood = plan[p.LUXURY], plan[p.WILDS], plan[p.MOOD_BONUSES], CENTRE
    for _ in range(steps):
        mood = book[p.RIGHT + mood]
    points, hoped, supply, plain, comfortable, city = plan[p.RESEARCH], 0, 0, 0, 0, EITHER
    for day in range(WEEK):
        held, condition = plan[day * DAY], plan[p.CONDITION + day]
        room, matched, one_city, card = room_on(plan, day), 0, True, 0
        supply += room
        # Travel through the day's cards, as if every walk stayed face down.
        for at in range(first_on(day), end_of(plan, day)):
            card = plan[at]
            there = book[card + p.CITY]
            if there != city and there != EITHER:
                if city != EITHER:
                    counts[TRAIN] += 1
                    one_city = one_city and at == first_on(day)
                    if comfortable < luxury:
                        comfortable += 1
                        mood = _gain(book, counts, mood, CALM)
                    else:
                        plain += 1
                city = there
            points += book[card + p.POINTS]
            matched += book[card + p.MATCHES + condition]
            counts[WALK] += book[card + p.IS_WALK]
            for printed in range(card + p.ICONS + 1, card + p.ICONS + 1 + book[card + p.ICONS]):
                mood = _gain(book, counts, mood, book[printed])
        if held and one_city and city != EITHER:
            counts[CITY_DAY + city] += 1

        _day(found, book, counts, day, room, matched, condition)
        if not held:
            continue
        at = book[card + p.HIGHLIGHT]
        worth = book[at]
        if book[card + p.IS_WALK]:
            found.append((DAY_HIGHLIGHT[day][room][WALK_QUALITY], ON))
            points += 0 if room else worth
            continue

        # Its highlight: what it lacks, what it would give, and how likely that is.
        missing, stage = [0] * THINGS, STAGE[supply]
        at, short, hardest, fragile = _needs(plan, book, day, at + 1, counts, missing, comfortable)
        if 0 < short <= wilds and hardest < TRACKS and not supply:
            for thing in range(TRACKS):
                counts[thing] += missing[thing]
                missing[thing] = 0
            wilds, short = wilds - short, 0
        urgency = 0 if short > 3 else stage + 1 if room else 2 * stage + 2
        at, more, growth = _rates(plan, book, day, at, counts, missing, pull, urgency)
        worth += more
        for gift in range(at + 1, at + 1 + book[at]):
            icon = book[gift]
            if short or room:
                worth += 3 if icon == WILD else 2 if icon >= THRIFTY else -1 if icon >= COSTLY else 1
            elif icon == WILD:
                wilds += 1
            else:
                mood = _gain(book, counts, mood, icon)
        likely = ON if not short else _clip(3 + min(supply, 8) + min(wilds, 1) - 3 * short, 0, ON - 1)
        hoped += worth * likely // (2 if room else 1)
        worth = _clip(worth, -48, 48)
        quality = _clip((worth + growth * stage // 4) * likely // 20, 0, WALK_QUALITY - 1)
        found.append((DAY_HIGHLIGHT[day][room][quality], ON))
        found.append((STANDING[_standing(short, hardest, fragile)][stage][room], worth))
        if short > 3:
            continue
        if growth:
            found.append((GROWTH[stage][min(short, 1)][min(room, 1)], _clip(3 * growth, -32, 32)))
        if short:
            pull[hardest] += worth * (stage > 0)
            _help(found, plan, day, missing, short, worth, counts[WALK], stage)
            if hardest < TRACKS:
                found.append((WILD_HELP[short - 1][min(wilds, 2)][min(room, 1)], worth))

    # The week as a whole.
    stage = STAGE[supply]
    steps += counts[THRIFTY] + counts[CALM] - counts[COSTLY] - counts[TIRING]
    found.append((SUPPLY[supply], ON))
    found.append((MOOD[mood], ON))
    found.append((MOOD_STEPS[_clip(steps + 4, 0, 15)][stage], ON))
    found.append((TRAINS[min(plain, 3)][min(luxury - comfortable, 2)][stage], ON))
    _tokens(found, plan, counts, pull, wilds, stage)
    _cities(found, plan, book, stage)
    points += 2 * comfortable - 2 * max(0, plain - 1) + 3 * wilds + 2 * plan[p.OWED] + 8 * supply
    hoped += 14 * min(steps, 9) if supply else ON * book[p.MOOD_SCORE + mood]
    return ON * points + hoped + _tracks(found, plan, counts, pull, wilds, stage), found
