"""Making a card stronger or weaker, by its points and the numbers of its highlight's reward."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from statistics import median
from typing import Any

from tabi.games.japan.card_syntax import read_reward, write_reward

USUAL_SETS = 3
"""Roughly how many times a reward such as `2 per food` pays."""


@dataclass
class _Number:
    value: int
    others: list[int]
    """The same number on the deck's other cards."""
    worth: int = 1


def shift(row: Mapping[str, Any], points: int, others: Sequence[Mapping[str, Any]]) -> dict[str, int | str]:
    """The number that stands out most goes first, and none leaves the range of the other cards."""
    reward, rewards = read_reward(row["reward"]), [read_reward(other["reward"]) for other in others]
    own = _Number(row["points"], [other["points"] for other in others])
    flat = _Number(reward.points, [each.points for each in rewards if each.points > 0])
    usual_rates = [rate.points for each in rewards for rate in each.rates if rate.points > 0]
    rates = [_Number(rate.points, usual_rates, USUAL_SETS) for rate in reward.rates]
    numbers = [own, *(number for number in (flat, *rates) if number.value > 0 and number.others)]
    step, left = (1 if points > 0 else -1), abs(points)
    for number in numbers:
        within = min(max(number.value, min(number.others)), max(number.others))
        if (gain := (within - number.value) * step) > 0:
            number.value, left = within, left - gain * number.worth
    while left > 0 and (free := [n for n in numbers if min(n.others) <= n.value + step <= max(n.others)]):
        number = max(free, key=lambda n: (median(n.others) - n.value) * step * n.worth)
        number.value, left = number.value + step, left - number.worth
    changed = tuple(
        rate._replace(points=number.value) for rate, number in zip(reward.rates, rates, strict=True)
    )
    return {
        "points": min(max(own.value, min(own.others)), max(own.others)),
        "reward": write_reward(replace(reward, points=flat.value, rates=changed)),
    }
