"""A mission as one game plays it: with today's teams and place, and who has the advantage."""

import re
from collections.abc import Iterable, Mapping, Sequence

from msgspec import Struct

from campaign.day.game_sheets import RoleHolder
from campaign.day.missions.mission import Mission, Prop, Tool
from campaign.rules.state import ScoredGame, State, bidi_isolated
from campaign.rules.terms import Color, Rules
from campaign.rules.words import teams_in_words

BRIEFING_MINUTES = 20 / 60
NOWHERE = "No Man’s Land"  # The place of a game that has no main battle.


class TeamRole(Struct, frozen=True):
    name: str
    team: Color
    count: int
    duty: str
    players: list[int] = []  # Who has it, where the team has given names.


class Briefing(Struct, frozen=True):
    mission: str
    text: str  # To be read aloud, and then the advantage.
    advantage: str | None
    tool: Tool
    point: str
    halves: bool
    roles: list[TeamRole]
    props: list[str]  # These three are for the officials.
    setup: str
    judging: list[str]


def brief(
    state: State,
    game: ScoredGame,
    deck: Mapping[str, Mission],
    official: bool,
    holders: Sequence[RoleHolder] = (),
) -> Briefing | None:
    if not (mission := deck.get(game.mission or "")):
        return None
    defenders, attackers = sides(game)
    words = {
        "teams": teams_in_words(state, game.teams),
        "defenders": teams_in_words(state, defenders),
        "attackers": teams_in_words(state, attackers),
        "place": bidi_isolated(state.board.names[game.main]) if game.main else NOWHERE,
    }
    favoured = game.advantage and state.teams[game.advantage]
    advantage = filled(mission.advantage, words)
    return Briefing(
        mission.name,
        filled(mission.briefing, words),
        f"{favoured} are stronger here, so {advantage}" if favoured else None,
        tool_for(mission, state.rules),
        mission.point,
        mission.halves,
        roles(mission, game, holders),
        props=packing_list([mission], len(game.teams)) if official else [],
        setup=filled(mission.setup or "", words) if official else "",
        judging=[filled(rule, words) for rule in mission.judging if official],
    )


def filled(text: str, words: Mapping[str, str]) -> str:
    """In one pass, so that braces in a team's name, or any others in the text, stay as typed."""
    return re.sub(r"\{(\w+)\}", lambda found: words.get(found[1], found[0]), text)


def sides(game: ScoredGame) -> tuple[list[Color], list[Color]]:
    """The defenders and the attackers (15.3). With no main battle, the first team defends."""
    defender = game.defender or game.teams[0]
    return [defender], [team for team in game.teams if team != defender]


def roles(mission: Mission, game: ScoredGame, holders: Sequence[RoleHolder] = ()) -> list[TeamRole]:
    defenders, attackers = sides(game)
    teams = {"each": list(game.teams), "defenders": defenders, "attackers": attackers}

    def having(role: str, team: Color) -> list[int]:
        return [one.player for one in holders if (one.role, one.team) == (role, team)]

    return [
        TeamRole(
            role.name,
            team,
            role.count,
            role.duty or "",
            having(role.name, team),
        )
        for role in mission.roles
        for team in teams[role.side]
    ]


def tool_for(mission: Mission, rules: Rules) -> Tool:
    """Where the gear keeps no score, tags cannot be read off it and typed in."""
    counted = rules.count_tags and (mission.tool, mission.point) == ("pad", "tag")
    return "tags" if counted else mission.tool


def tools(deck: Mapping[str, Mission], rules: Rules) -> dict[str, Tool]:
    return {name: tool_for(mission, rules) for name, mission in deck.items()}


def packing_list(missions: Iterable[Mission], teams: int, fields: int = 1) -> list[str]:
    """Each prop, as many times as the mission that needs the most of it on every field."""

    def needed(prop: Prop) -> int:
        return prop.count * (teams if prop.each_team else 1) * fields

    props = sorted((prop for mission in missions for prop in mission.props), key=needed)
    most = {prop.name: needed(prop) for prop in props}
    return [f"{name} × {count}" for name, count in sorted(most.items())]
