"""Scheduling, opening and closing a season's meetings, and keeping the game in step with them.

Like the rosters, meetings stay outside the log: no rewind or correction opens or closes one.
"""

from collections.abc import Sequence
from datetime import UTC, datetime

from msgspec import UNSET
from msgspec.structs import asdict, replace

from campaign.day import meetings
from campaign.day.clocks import Clock
from campaign.day.commands import (
    CloseMeeting,
    Correct,
    CorrectGame,
    HandOver,
    OpenMeeting,
    Pause,
    SetMeetings,
)
from campaign.day.meetings import ScheduledMeeting, Season
from campaign.models import Campaign, Meeting
from campaign.reading.snapshot import Snapshot
from campaign.rules import commands as c
from campaign.rules import events as e
from campaign.rules.refusal import Refusal
from campaign.rules.scored import schedule
from campaign.rules.state import State
from campaign.rules.waiting import waiting_in_words
from campaign.services import uptime
from campaign.services.handlers import attendance
from campaign.services.handlers.context import CommandContext
from campaign.services.store import storage


def store(campaign: Campaign, scheduled: Sequence[ScheduledMeeting]) -> None:
    """Rows are kept by number, so that a meeting that was held keeps its games and its people."""
    campaign.meetings.filter(number__gt=len(scheduled)).delete()
    Meeting.objects.bulk_create(
        [
            Meeting(campaign=campaign, number=number, **asdict(meeting))
            for number, meeting in enumerate(scheduled, start=1)
        ],
        update_conflicts=True,
        unique_fields=["campaign", "number"],
        update_fields=ScheduledMeeting.__struct_fields__,
    )


def set_meetings(context: CommandContext, command: SetMeetings) -> None:
    state, season = context.state, context.snapshot.day.season
    if state.winners:
        raise Refusal("Only a campaign that has not ended can have its meetings changed.")
    if season and (state.status == "playing" or season.held):
        if len(command.meetings) < season.held:
            raise Refusal(f"Meeting {season.held} has been held, so it must stay in the list.")
        if len(command.meetings) < season.number:
            raise Refusal("A season needs a meeting to come. Move the last, or end the campaign.")
    elif state.status == "playing":
        raise Refusal("A campaign can become a season only before its start.")
    season = season or Season()
    store(context.snapshot.campaign, meetings.scheduled(command.meetings, state.rules, season.held))
    storage.participants_changed(context.snapshot)
    context.change_day(season=season if command.meetings else None)
    context.tell(e.MeetingsChanged())


def rules_changed(context: CommandContext, command: c.ChangeRules) -> None:
    """In a season, the length, the taggers and the fields are those of the meeting in hand."""
    if not (season := context.snapshot.day.season):
        return
    if command.rounds or command.minutes is None:
        raise Refusal("A season ends with its last meeting, and each meeting has a length.")
    given = {name: getattr(command, name) for name in ("minutes", "taggers", "fields")}
    if changes := {name: value for name, value in given.items() if value is not UNSET}:
        context.snapshot.campaign.meetings.filter(number=season.number).update(**changes)
        storage.participants_changed(context.snapshot)


def season_in_play(snapshot: Snapshot) -> Season:
    if not snapshot.day.season:
        raise Refusal("This campaign has no meetings.")
    if snapshot.state.status != "playing":
        raise Refusal(waiting_in_words(snapshot.state))
    return snapshot.day.season


def open_meeting(context: CommandContext, command: OpenMeeting) -> None:
    snapshot, season = context.snapshot, season_in_play(context.snapshot)
    if season.open:
        raise Refusal(f"Meeting {season.held} is open.")
    if command.meeting == season.number:
        people = snapshot.participants.people
        if people and not any(person.here for person in people):
            raise Refusal("Nobody is checked in yet.")
        opened = datetime.fromtimestamp(uptime.time_of_day(), UTC)
        snapshot.campaign.meetings.filter(number=command.meeting).update(opened=opened)
        season = Season(command.meeting, True, snapshot.day.campaign_clock.read(context.time))
    elif command.meeting == season.held:
        attendance.check_in_again(context, season.held)
        season = Season(season.held, True, season.opened_at)
    else:
        raise Refusal(f"The next meeting is number {season.number}.")
    context.change_day(season=season, decision_clock=Clock())
    context.roster_changed = True
    context.tell(e.MeetingOpened(season.held))


def translate_closing(snapshot: Snapshot, command: c.Command) -> c.Command:
    """Closing the last meeting ends the season, and the log must be able to give that again."""
    if not isinstance(command, CloseMeeting):
        return command
    season = season_in_play(snapshot)
    if not season.open or command.meeting != season.held:
        raise Refusal(f"Meeting {command.meeting} is not open.")
    if any(sheet.under_way for sheet in snapshot.day.sheets.values()):
        raise Refusal("A game is under way. Enter its result, or abort it, first.")
    return c.EndSeason() if snapshot.last_meeting and not command.by_mistake else command


def close_meeting(context: CommandContext, command: CloseMeeting) -> None:
    season = season_in_play(context.snapshot)
    context.change_day(season=replace(season, open=False), paused=False)
    if command.by_mistake:
        put_back(context, command.meeting)
    else:
        attendance.clear_ticks(context)
        context.tell(e.MeetingClosed(command.meeting))


def put_back(context: CommandContext, number: int) -> None:
    meeting = context.snapshot.campaign.meetings.get(number=number)
    if meeting.appearances.exists() or meeting.bouts.exists():
        raise Refusal(f"Meeting {number} has had a game. Close it, or rewind to before that.")
    meeting.attendances.all().delete()
    meeting.opened = None
    meeting.save(update_fields=["opened"])
    clock = context.snapshot.day.campaign_clock.read(context.time)
    context.change_day(season=Season(number - 1, opened_at=clock))
    context.tell(e.MeetingPutBack(number))


def close_if_full(context: CommandContext, before: State) -> bool:
    """A meeting closes after the last round that fits."""
    day, state = context.snapshot.day, context.state
    played_on = state.round > before.round and not (context.history_changed or state.winners)
    if not (day.season and day.season.open and played_on):
        return False
    if state.settled and not state.settled.games:
        # A team with no opponent must not play more rounds than the games would have allowed.
        clock, game = day.campaign_clock, state.rules.game_seconds or 0
        context.change_day(campaign_clock=replace(clock, used=clock.used + game))
    if context.snapshot.last_meeting or not context.snapshot.day.time_up(state, context.time):
        return False
    close_meeting(context, CloseMeeting(day.season.held))
    return True


def check_allowed(snapshot: Snapshot, command: c.Command, by: str) -> None:
    """Between meetings nothing is played, but the next round may be planned."""
    season = snapshot.day.season
    if not (season and snapshot.between_meetings) or is_bookkeeping(snapshot.state, command):
        return
    if isinstance(command, c.TeamCommand | c.EndPlans) and snapshot.planning_from_home:
        late = season.orders_due and season.orders_due <= uptime.time_of_day()
        if late and by not in ("clock", "computer"):
            raise Refusal("The time for orders from home has run out.")
    elif isinstance(command, c.TeamCommand | c.EndPlans | c.BoutCommand | c.GameCommand | Pause):
        raise Refusal("That must wait until the referee opens a meeting.")


def is_bookkeeping(state: State, command: c.Command) -> bool:
    """A correction or a change of leader, which names a game or a team but plays nothing."""
    if isinstance(command, c.Void):
        return not any(game.id == command.game and game.scores is None for game in state.games)
    return isinstance(command, Correct | CorrectGame | HandOver)


def apply_settings(context: CommandContext) -> None:
    """The rules follow the meeting in hand, also after a rewind to another one."""
    if meeting := context.snapshot.meeting:
        rules = meetings.rules_for(meeting, context.state.rules)
        if rules != context.state.rules:
            context.adopt(schedule.review(replace(context.state, rules=rules)))


def update_home_orders(context: CommandContext) -> None:
    """A deadline counts only if it lay ahead at some time while the plans were open.

    So one that passed during the meeting before, or before a rewind, ends nobody's plan.
    """
    snapshot, season = context.snapshot, context.snapshot.day.season
    if not season or season.open:
        return
    if not snapshot.between_meetings:
        season = replace(season, home_round=None)
    elif season.home_round is None or context.history_changed:
        season = replace(season, home_round=context.state.round)
    context.change_day(season=season)
    until = snapshot.planning_from_home and snapshot.meeting and snapshot.meeting.orders_until
    due = until.timestamp() if until else None
    counts = due and (due == season.orders_due or due > uptime.time_of_day())
    context.change_day(season=replace(season, orders_due=due if counts else None))


def update_sheets(context: CommandContext) -> None:
    """A game belongs to the meeting in which it began, or else to the one that ends it."""
    day = context.snapshot.day
    if not day.season:
        return
    number = day.season.held if day.season.open else None
    sheets = {
        id: sheet if sheet.under_way and sheet.meeting else replace(sheet, meeting=number)
        for id, sheet in day.sheets.items()
    }
    context.change_day(sheets=sheets)
    if not day.season.open:  # A rewind may have brought back a running clock.
        context.snapshot.day = context.snapshot.day.with_games_stopped(context.time)
