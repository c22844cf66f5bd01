"""A mission's card. The rules know only its name and how it counts (15.1)."""

from collections.abc import Iterable
from typing import Annotated, Literal

from msgspec import Meta

from campaign.day.people import spoken
from campaign.rules.commands import Command
from campaign.rules.refusal import Refusal
from campaign.rules.state import Card
from campaign.rules.terms import MAX_PLAYERS, ONE_LINE, Counts, Name, Rules, Strict

MAX_MISSIONS = 40
Tool = Literal["pad", "tags", "hold", "winner"]
# In the open, outdoors or in a hall, the referee sees the play; in an arena, only the scoreboard.
Where = Literal["open", "arena"]
Paragraph = Annotated[str, Meta(min_length=1, max_length=600, pattern=r"\S")]
Sentence = Annotated[str, Meta(min_length=1, max_length=300, pattern=ONE_LINE)]
Count = Annotated[int, Meta(ge=1, le=MAX_PLAYERS)]


class MissionRole(Strict, frozen=True):
    name: Name
    side: Literal["each", "defenders", "attackers"] = "each"
    count: Count = 1  # In each team that has the role.
    duty: Sentence | None = None


class Prop(Strict, frozen=True):
    name: Name  # In the plural, as on a packing list.
    count: Count = 1
    each_team: bool = False


class Mission(Strict, frozen=True):
    """Its texts may hold {teams}, {place}, {defenders} and {attackers}, which are filled in."""

    name: Name
    briefing: Paragraph
    counts: Counts = "per_player"
    tool: Tool = "pad"
    point: Name = "tag"  # What scores one.
    advantage: Sentence = "they choose their base."  # It follows "Owls are stronger here, so".
    setup: Paragraph | None = None
    judging: Annotated[tuple[Sentence, ...], Meta(max_length=8)] = ()
    halves: bool = False  # Something changes at half time, while the clock runs on.
    roles: Annotated[tuple[MissionRole, ...], Meta(max_length=4)] = ()
    props: Annotated[tuple[Prop, ...], Meta(max_length=6)] = ()
    where: Annotated[tuple[Where, ...], Meta(max_length=2)] = ("open", "arena")
    most_teams: Annotated[int, Meta(ge=2, le=6)] = 6
    scoreboard: bool = False  # It needs gear that keeps each player's score.

    def __post_init__(self) -> None:
        if self.tool in ("hold", "winner") and self.counts != "total":
            raise ValueError(f"a mission with the tool “{self.tool}” must count “total”")


Missions = Annotated[tuple[Mission, ...], Meta(max_length=MAX_MISSIONS)]


class SetMissions(Command, frozen=True):
    """Give the whole deck, to add, edit or drop missions. With none, every game is plain."""

    missions: Missions


def check_deck(missions: Missions, rules: Rules) -> None:
    """Missions are called aloud, so no two names may sound the same."""
    if missions and rules.format.id != "everybody":
        raise Refusal("Missions need scored games. Choose Everybody plays, or give no missions.")
    names = [spoken(mission.name) for mission in missions]
    for mission, name in zip(missions, names, strict=True):
        if names.count(name) > 1:
            raise Refusal(f"Two missions are called “{mission.name}”. Give each a name of its own.")


def by_name(missions: Iterable[Mission]) -> dict[str, Mission]:
    return {mission.name: mission for mission in missions}


def cards(missions: Iterable[Mission]) -> list[Card]:
    return [Card(mission.name, mission.counts) for mission in missions]
