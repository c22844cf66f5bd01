"""Small pieces of English that many sentences share."""

from collections.abc import Iterable

from campaign.rules.state import State, Team
from campaign.rules.terms import Color


def listing(names: list[str]) -> str:
    return " and ".join(filter(None, (", ".join(names[:-1]), *names[-1:])))


def teams_in_words(state: State, teams: Iterable[Color]) -> str:
    return listing([str(state.teams[team]) for team in teams])


def counted(number: int, noun: str) -> str:
    return f"{number} {noun}{'s' * (number != 1)}"


def possessive(team: Team) -> str:
    return f"{team}’" if team.name.endswith("s") else f"{team}’s"
