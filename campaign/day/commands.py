"""Commands about people, clocks and mistakes. Like the game's own, they are API bodies."""

from typing import Annotated, Literal

from msgspec import Meta

from campaign.day.even_teams import Skill
from campaign.day.holds import Second
from campaign.day.lineups import Mark
from campaign.day.meetings import MeetingPlans
from campaign.day.people import Honour, Presence
from campaign.day.plan import Level
from campaign.rules.commands import (
    BoutCommand,
    Command,
    EnterScores,
    Fielded,
    GameCommand,
    Result,
    TeamCommand,
)
from campaign.rules.terms import MAX_PLAYERS, Color, Id, Name, Strict


class Pause(Command, frozen=True):
    """Stop every clock, and the computer leaders: for lunch, say."""


class Resume(Command, frozen=True):
    """Go on after a pause. So do the games' clocks that it stopped."""


class BoutClock(BoutCommand, frozen=True):
    """Work the clock of a bout, or of the scored game whose id is given as `bout`.

    To abort or restart also puts every player back in, and forgets the tags counted.
    """

    do: Literal["start", "pause", "abort", "restart"]
    countdown: Annotated[int, Meta(ge=0, le=60, description="Seconds before a fresh start.")] = 0
    at: Annotated[float, Meta(ge=0, description="The tap's Unix time at the server.")] | None = None


class KeepLineup(BoutCommand, frozen=True):
    """Say that a game was played with no clock, so that its line-up stays as it was called."""


class MarkPlayer(BoutCommand, frozen=True):
    """Mark one place of the line-up, counted from 0."""

    place: Id
    mark: Mark


class SwapPlayer(BoutCommand, frozen=True):
    """Put another player in one place of the line-up. `bout` may be a scored game's id."""

    place: Id
    player: Id


class CountTag(GameCommand, frozen=True):
    """Count one tag for a team in a scored game, where the gear keeps no score. -1 undoes one."""

    adds_up = True

    team: Color
    by: Literal[1, -1] = 1


class ConfirmTags(GameCommand, frozen=True):
    """End a scored game, with the tags that every tablet has counted as its scores."""

    players: Fielded | None = None


class TakeHold(GameCommand, frozen=True, tag="hold"):
    """Run one team's hold clock from a second of a scored game, and stop the others.

    With no team, all of them stop.
    """

    adds_up = True

    team: Color | None
    second: Second


class ConfirmHolds(GameCommand, frozen=True):
    """End a scored game, with the seconds that each team has held as its score."""

    players: Fielded | None = None


class Arrival(Strict, frozen=True):
    name: Name
    team: Color | None = None


class AddPlayers(Command, frozen=True):
    """Add players at any time. Those with no team are dealt to the smallest."""

    players: Annotated[tuple[Arrival, ...], Meta(min_length=1, max_length=6 * MAX_PLAYERS)]


class ChangePlayer(Command, frozen=True):
    """Rename a player, move them to another team, or note that they rest, left or are back."""

    player: Id
    name: Name | None = None
    team: Color | None = None
    presence: Presence | None = None


class MarkBirthday(Command, frozen=True):
    """Say whose birthday it is. In a season the mark lasts until the meeting closes."""

    player: Id
    birthday: bool = True


class GiveAward(Command, frozen=True):
    """Give one of the referee's awards to a player, or with null to nobody."""

    title: Honour
    player: Id | None


PlayerIds = Annotated[tuple[Id, ...], Meta(max_length=6 * MAX_PLAYERS)]


class WalkIn(Arrival, frozen=True):
    """One with the name of somebody who was added today is that player, unless a `namesake`."""

    namesake: bool = False


class CheckIn(Command, frozen=True):
    """Tick who has come and who has not, and add walk-ins. Other players stay as they are."""

    present: PlayerIds = ()
    absent: PlayerIds = ()
    walk_ins: Annotated[tuple[WalkIn, ...], Meta(max_length=6 * MAX_PLAYERS)] = ()


class SetMeetings(Command, frozen=True):
    """Give a season's whole list of meetings, to add, move, change or cancel any still to come.

    Those that have been held stay first in the list. If `replaces` is the list as it was read, only
    the differences are made, so that what others have changed since is kept.
    """

    meetings: MeetingPlans
    replaces: MeetingPlans | None = None


class OpenMeeting(Command, frozen=True):
    """Open the next meeting for those who are checked in, or reopen the one that was closed."""

    meeting: Annotated[int, Meta(ge=1)]


class CloseMeeting(Command, frozen=True):
    """Close the open meeting now. Closing the last one ends the season.

    With `by_mistake`, a meeting that has had no game is put back among those to come.
    """

    meeting: Annotated[int, Meta(ge=1)]
    by_mistake: bool = False


class DealTeams(Command, frozen=True, omit_defaults=True):
    """Deal everybody who is present into even teams afresh. The `skills` are never stored."""

    by: Literal["skill", "records"] = "skill"
    skills: Annotated[dict[Id, Skill], Meta(max_length=6 * MAX_PLAYERS)] = {}
    friends: Annotated[tuple[PlayerIds, ...], Meta(max_length=3 * MAX_PLAYERS)] = ()


class MovePlayers(Command, frozen=True):
    """Move several players to other teams at once, so that a swap leaves no team short."""

    teams: Annotated[dict[Id, Color], Meta(min_length=1, max_length=6 * MAX_PLAYERS)]


class HandOver(TeamCommand, frozen=True):
    """Let the computer lead a team, or with null take it back."""

    computer: Level | None


class Rewind(Command, frozen=True):
    """Restore the board as it stood at a version.

    A correction replays commands under one version; `step` picks one of those from the log.
    """

    to: Id
    step: Id | None = None


class Correct(Result, frozen=True):
    """Change an earlier result, and fit the later commands to it.

    If they cannot stand, only the record and the two units' strengths change. With `drop`, the
    board follows the new result instead, and play is dropped from the first command that fails.
    """

    drop: bool = False


class CorrectGame(EnterScores, frozen=True, tag="correct_game"):
    """Change an earlier game's scores. `correct` with a `game` is the same command."""

    drop: bool = False  # It is accepted as for a bout, but no later game is ever dropped (12.8).
