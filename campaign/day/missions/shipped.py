"""The missions that come with Laser/WAR, and those of them that fit a venue."""

from collections.abc import Collection
from pathlib import Path

import msgspec

from campaign.day.missions.mission import Mission, Missions, Where

SHIPPED: Missions = msgspec.toml.decode(
    Path(__file__).with_name("shipped.toml").read_bytes(), type=dict[str, Missions]
)["mission"]


def fitting(
    where: Where | None = None,
    props: Collection[str] | None = None,
    scoreboard: bool = True,
    teams: int = 2,
) -> tuple[Mission, ...]:
    """`teams` is the most in one game. None stands for anywhere, and for every prop."""
    return tuple(
        mission
        for mission in SHIPPED
        if (where is None or where in mission.where)
        and (props is None or all(prop.name in props for prop in mission.props))
        and (scoreboard or where == "arena" or not mission.scoreboard)
        and teams <= mission.most_teams
    )
