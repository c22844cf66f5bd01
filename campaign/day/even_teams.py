"""Dealing teams that are even in size and then in skill, with friends kept together."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from itertools import combinations
from random import Random
from statistics import fmean
from typing import Annotated, NamedTuple

from msgspec import Meta

from campaign.rules.refusal import Refusal
from campaign.rules.terms import Color

Skill = Annotated[float, Meta(ge=-1e9, le=1e9, description="An age, or any other number.")]
DRAWS, IMPROVED, PASSES = 60, 4, 4  # The few draws with the evenest sizes are improved by swaps.


class Hand(NamedTuple):
    """Somebody to be dealt. One with a team stays in it, and one with no skill is average."""

    skill: float | None = None
    team: Color | None = None


class Group(NamedTuple):
    """Friends, or one player alone."""

    places: list[int]
    skill: float  # By how much they are above the average, in all.
    team: Color | None


def deal_evenly(
    hands: Sequence[Hand], friends: Iterable[Iterable[int]], teams: Sequence[Color], chance: Random
) -> list[Color]:
    """A team for each hand. Friends are given by their places among the hands."""
    groups = grouped(hands, friends)
    draws = [drawn(groups, teams, chance) for _ in range(DRAWS)]
    fewest = min(crowding(groups, draw) for draw in draws)
    evenest = [draw for draw in draws if crowding(groups, draw) == fewest][:IMPROVED]
    best = min((improved(groups, draw) for draw in evenest), key=lambda d: imbalance(groups, d))
    dealt = {
        place: team for group, team in zip(groups, best, strict=True) for place in group.places
    }
    return [dealt[place] for place in range(len(hands))]


def grouped(hands: Sequence[Hand], friends: Iterable[Iterable[int]]) -> list[Group]:
    """Two sets of friends that share somebody become one."""
    circles = {place: {place} for place in range(len(hands))}
    for some in friends:
        joined = set[int]().union(*(circles[place] for place in some))
        circles |= dict.fromkeys(joined, joined)
    average = fmean([hand.skill for hand in hands if hand.skill is not None] or [0])
    groups = []
    for places in (sorted(circle) for place, circle in circles.items() if place == min(circle)):
        theirs = [hands[place] for place in places]
        if len(teams := {hand.team for hand in theirs if hand.team}) > 1:
            raise Refusal("Some friends are listed in different teams, so they cannot be together.")
        skill = sum(hand.skill - average for hand in theirs if hand.skill is not None)
        groups.append(Group(places, skill, next(iter(teams), None)))
    return groups


def drawn(groups: Sequence[Group], teams: Sequence[Color], chance: Random) -> list[Color]:
    """Each group joins the smallest team. Single players come last, to fill the gaps."""
    order = chance.sample(range(len(groups)), len(groups))
    order.sort(key=lambda n: (not groups[n].team, len(groups[n].places) == 1))
    sizes, dealt = Counter[Color](), {}
    for n in order:
        dealt[n] = groups[n].team or min(teams, key=sizes.__getitem__)
        sizes[dealt[n]] += len(groups[n].places)
    return [dealt[n] for n in range(len(groups))]


def totals(values: Iterable[float], draw: Sequence[Color]) -> dict[Color, float]:
    sums = dict.fromkeys(draw, 0.0)
    for value, team in zip(values, draw, strict=True):
        sums[team] += value
    return sums


def crowding(groups: Sequence[Group], draw: Sequence[Color]) -> float:
    return sum(size**2 for size in totals((len(g.places) for g in groups), draw).values())


def imbalance(groups: Sequence[Group], draw: Sequence[Color]) -> float:
    return sum(skill**2 for skill in totals((g.skill for g in groups), draw).values())


def improved(groups: Sequence[Group], draw: list[Color]) -> list[Color]:
    """Groups of one size change places wherever that narrows the gap between their teams."""
    skills = totals((group.skill for group in groups), draw)
    free = [(n, len(group.places), group.skill) for n, group in enumerate(groups) if not group.team]
    for _ in range(PASSES):
        before = [*draw]
        for (a, size, skill), (b, other_size, other_skill) in combinations(free, 2):
            gap, moved = skills[draw[a]] - skills[draw[b]], skill - other_skill
            if size == other_size and abs(gap - 2 * moved) < abs(gap) - 1e-9:
                skills[draw[a]] -= moved
                skills[draw[b]] += moved
                draw[a], draw[b] = draw[b], draw[a]
        if draw == before:
            break
    return draw


def best_swap(
    stronger: Mapping[int, float], weaker: Mapping[int, float], staying: Iterable[int] = ()
) -> tuple[int, int] | None:
    """The two players whose swap brings the teams' average skills closest, if any swap helps."""
    gap, kept = fmean(stronger.values()) - fmean(weaker.values()), {*staying}
    weight = 1 / len(stronger) + 1 / len(weaker)
    gaps = {
        (one, other): abs(gap - weight * (stronger[one] - weaker[other]))
        for one in sorted(stronger.keys() - kept)
        for other in sorted(weaker.keys() - kept)
    }
    best = min(gaps, key=gaps.__getitem__, default=None)
    return best if best and gaps[best] < gap - 1e-9 else None
