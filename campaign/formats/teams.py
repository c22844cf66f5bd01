"""From a list of players to a campaign's teams."""

import re
from collections.abc import Callable, Iterable, Sequence
from itertools import product
from random import Random
from typing import get_args

from msgspec.structs import replace

from campaign.day.namesakes import words
from campaign.day.plan import Plan, TeamPlan, dealt
from campaign.formats import BadFile
from campaign.formats.layout import Player, label_of
from campaign.rules.terms import MAX_PLAYERS, Color

COLORS: tuple[Color, ...] = get_args(Color)


def into_teams(
    players: Sequence[Player], teams: Sequence[TeamPlan], chance: Random
) -> tuple[TeamPlan, ...]:
    """The teams with just these players. Whoever has no team is dealt one, to keep them even."""
    members: dict[str, list[Player]] = {}
    for player in players:
        members.setdefault(label_of(player.team or ""), []).append(player)
    loose = tuple(player.name for player in members.pop("", []))
    if len(members) > len(COLORS):
        raise BadFile(f"The list has {len(members)} teams, and the most is {len(COLORS)}.")
    found = {team.color: replace(team, players=()) for team in teams}
    colors = colors_for({label: group[0].team or label for label, group in members.items()}, teams)
    for label, color in colors.items():
        team, names = found.get(color, TeamPlan(color)), tuple(p.name for p in members[label])
        name = team.name if color_in(label) == color else members[label][0].team
        found[color] = replace(team, name=name, players=names)
    for team in reversed(teams):  # The list's own teams take the place of empty ones.
        if colors and team.color not in colors.values() and not team.computer and len(found) > 2:
            found.pop(team.color, None)
    filled = dealt(Plan(tuple(found.values()), deal=loose), chance).teams
    if (most := max(len(team.players) for team in filled)) > MAX_PLAYERS:
        raise BadFile(f"That makes a team of {most}, and a team has at most {MAX_PLAYERS} players.")
    return filled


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
