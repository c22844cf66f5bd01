"""The missions that come with Laser/WAR, and those of them that fit a venue."""

from collections.abc import Collection
from pathlib import Path

import msgspec
from msgspec.structs import replace

from campaign.day.missions.mission import Mission, Missions, Where

IN_THE_OPEN = (
    "Each team starts at a base, far from the others. You are tagged when your gear says that you "
    "are hit. To go back to base, hold your tagger up, walk there and touch it. Until then you "
    "cannot shoot, score or be shot.",
    "No touching, no covering a sensor, and no waiting within five steps of a rival’s base. "
    "Whoever breaks any rule goes to base and counts to twenty. Nobody is ever out.",
)


def read_shipped() -> Missions:
    """A card must be enough to referee from, so each repeats the rules that they share."""
    text = Path(__file__).with_name("shipped.toml").read_bytes()
    return tuple(
        replace(mission, judging=mission.judging + IN_THE_OPEN * ("arena" not in mission.where))
        for mission in msgspec.toml.decode(text, type=dict[str, Missions])["mission"]
    )


SHIPPED = read_shipped()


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
