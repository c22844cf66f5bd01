"""From a list of players to a campaign's teams."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from itertools import product, zip_longest
from random import Random
from typing import get_args

from msgspec.structs import replace

from campaign.day.even_teams import Hand, deal_evenly
from campaign.day.namesakes import name_key, words
from campaign.day.plan import TeamPlan
from campaign.formats import BadFile
from campaign.formats.layout import Player, label_of
from campaign.rules.terms import MAX_PLAYERS, Color

COLORS: tuple[Color, ...] = get_args(Color)


def into_teams(
    players: Sequence[Player],
    teams: Sequence[TeamPlan],
    chance: Random,
    skills: Sequence[float | None] = (),
    friends: Iterable[Iterable[str]] = (),
) -> tuple[TeamPlan, ...]:
    """The teams with just these players. Whoever has no team is dealt one, to keep them even."""
    members: dict[str, list[Player]] = {}
    for player in players:
        members.setdefault(label_of(player.team or ""), []).append(player)
    members.pop("", None)
    if len(members) > len(COLORS):
        raise BadFile(f"The list has {len(members)} teams, and the most is {len(COLORS)}.")
    found = {team.color: replace(team, players=()) for team in teams}
    colors = colors_for({label: group[0].team or label for label, group in members.items()}, teams)
    for label, color in colors.items():
        team = found.get(color, TeamPlan(color))
        name = team.name if color_in(label) == color else members[label][0].team
        found[color] = replace(team, name=name)
    for team in reversed(teams):  # The list's own teams take the place of empty ones.
        if colors and team.color not in colors.values() and not team.computer and len(found) > 2:
            found.pop(team.color, None)
    hands = [
        Hand(skill, colors.get(label_of(player.team or "")))
        for player, skill in zip_longest(players, skills)
    ]
    if len(players) > len(found) * MAX_PLAYERS:
        raise too_large(-(-len(players) // len(found)))
    manned = [color for color, team in found.items() if not team.computer] or [*found]
    places = deal_evenly(hands, places_of(friends, players), manned, chance)
    dealt = sorted(zip(players, places, strict=True), key=lambda pair: not pair[0].team)
    filled = tuple(
        replace(team, players=tuple(player.name for player, to in dealt if to == color))
        for color, team in found.items()
    )
    if (most := max(len(team.players) for team in filled)) > MAX_PLAYERS:
        raise too_large(most)
    return filled


def too_large(size: int) -> BadFile:
    return BadFile(f"That makes a team of {size}, and a team has at most {MAX_PLAYERS} players.")


def places_of(friends: Iterable[Iterable[str]], players: Sequence[Player]) -> list[list[int]]:
    places = defaultdict(list)
    for place, player in enumerate(players):
        places[name_key(player.name)].append(place)

    def place_of(name: str) -> int:
        if not (found := places[name_key(name)]):
            raise BadFile(f"The friend “{name}” is not in the list.")
        if len(found) > 1:
            raise BadFile(f"Two players are called “{name}”. Add an initial to tell them apart.")
        return found[0]

    return [[*map(place_of, names)] for names in friends]


def colors_of(players: Sequence[Player], names: dict[Color, str]) -> dict[str, Color]:
    """For each of a list's teams, the campaign's team with that name or colour, if it has one."""
    namesakes = {label_of(name): color for color, name in names.items()}
    labels = {team: label_of(team) for _, team in players if team}
    found = {team: namesakes.get(label) or color_in(label) for team, label in labels.items()}
    return {team: color for team, color in found.items() if color and color in names}


def color_in(label: str) -> Color | None:
    return next((c for c in COLORS if re.fullmatch(f"(team)?{c}s?(team)?", label)), None)


def colors_for(names: dict[str, str], teams: Sequence[TeamPlan]) -> dict[str, Color]:
    """By label: the colour that it is, its namesake's, one in its name, or else a free one."""
    namesakes = {label_of(team.title): team.color for team in teams}
    computers = [team.color for team in teams if team.computer]
    spare = [team.color for team in teams if not team.computer]
    spare += sorted(COLORS, key=lambda color: any(team.color == color for team in teams))
    wishes: list[Callable[[str], Iterable[Color | None]]] = [
        lambda label: [color_in(label)],
        lambda label: [namesakes.get(label)],
        lambda label: (c for c in map(color_in, words(names[label])) if c not in computers),
        lambda label: spare,
    ]
    colors: dict[str, Color] = {}
    for wish, label in product(wishes, names):
        if free := next((c for c in wish(label) if c and c not in colors.values()), None):
            colors.setdefault(label, free)
    return colors
