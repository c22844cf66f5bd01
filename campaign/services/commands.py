"""The one way for a command: read the campaign, work out the change, and have it written."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import Any

from campaign.day import commands as d
from campaign.day.day import add_to_feed, update_clocks
from campaign.day.missions.mission import SetMissions
from campaign.day.personal_scores import PersonalScores
from campaign.play import dispatch
from campaign.reading.access import KeyRevoked
from campaign.reading.snapshot import Snapshot, load
from campaign.rules.commands import (
    ChangeRules,
    Command,
    EndSeason,
    EnterScores,
    PickGame,
    Start,
    Throw,
    Void,
)
from campaign.rules.state import Event
from campaign.services import uptime
from campaign.services.handlers import (
    attendance,
    corrections,
    field,
    meetings,
    missions,
    parts,
    personal_scores,
    rewinds,
    roster,
    scored_games,
    sheets,
    turnout,
)
from campaign.services.handlers.change import Change
from campaign.services.store import requests, storage, writer
from campaign.services.store.requests import CommandRequest
from campaign.tabletop.standalone import CallOff

# A handler may read the database. It writes nothing, so it can be run again, or for a preview.
Handler = Callable[[Change, Any], Change]
# The command to carry out on a campaign as it now stands, if any, and what to say before it.
Decide = Callable[[Snapshot], tuple[CommandRequest, tuple[Event, ...]] | None]

HANDLERS: dict[type[Command], Handler] = {
    **dict.fromkeys(dispatch.COMMANDS, Change.play),
    Start: turnout.start,
    PickGame: field.change_game,
    Throw: field.change_game,
    EnterScores: scored_games.enter,
    Void: scored_games.void,
    ChangeRules: meetings.change_rules,
    d.CorrectGame: corrections.correct_game,
    d.CountTag: scored_games.count_tag,
    d.ConfirmTags: scored_games.confirm_tags,
    d.TakeHold: scored_games.take_hold,
    d.ConfirmHolds: scored_games.confirm_holds,
    PersonalScores: personal_scores.enter,
    d.Pause: field.pause,
    d.Resume: field.resume,
    d.BoutClock: field.control_clock,
    d.KeepLineup: field.keep_lineup,
    d.MarkPlayer: field.mark,
    d.SwapPlayer: field.swap,
    d.AddPlayers: roster.add,
    d.ChangePlayer: roster.change_player,
    d.DealTeams: roster.deal_teams,
    d.MovePlayers: roster.move_players,
    d.HandOver: roster.hand_over,
    d.MarkBirthday: parts.mark_birthday,
    d.GiveAward: parts.give_award,
    d.CheckIn: attendance.check_in,
    SetMissions: missions.set_missions,
    d.SetMeetings: meetings.set_meetings,
    d.OpenMeeting: meetings.open_meeting,
    d.CloseMeeting: meetings.close_meeting,
    d.Rewind: rewinds.rewind,
    d.Correct: corrections.correct_bout,
}
# A table game on its own takes these, and its own rules judge or refuse every other command.
TABLE_HANDLERS: dict[type[Command], Handler] = {
    **dict.fromkeys(HANDLERS, Change.play),
    **{kind: HANDLERS[kind] for kind in (d.Pause, d.Resume, d.HandOver)},
    d.Rewind: rewinds.rewind_table,
}
# These take as long as the log is, so they are worked out where they hold up no other campaign.
READ_THE_LOG = (d.Rewind, d.Correct, d.CorrectGame, Void)
API_COMMANDS = [kind for kind in HANDLERS if kind not in (EndSeason, CallOff)]


def submit(id: str, request: CommandRequest) -> Snapshot:
    """The campaign after the command, which is on disk by then; or a Refusal, and no change."""

    def unless_repeated(snapshot: Snapshot) -> tuple[CommandRequest, tuple[()]] | None:
        if request.seat_key and request.seat_key not in snapshot.participants.by_key:
            raise KeyRevoked
        if requests.is_repeat(snapshot.campaign, request):
            return None
        requests.check_expected(snapshot, request)
        return request, ()

    job = partial(carry_out, id, unless_repeated, uptime.now())
    return (job() if isinstance(request.command, READ_THE_LOG) else storage.as_writer(id, job))[0]


def carry_out(id: str, decide: Decide, time: float) -> tuple[Snapshot, bool]:
    """The campaign afterwards, and whether there was anything to do."""
    while True:
        with suppress(storage.ChangedMeanwhile), storage.reserved(id) as snapshot:
            if not (decided := decide(snapshot)):
                return snapshot, False
            request, preface = decided
            return writer.write(work_out(snapshot, request, time, *preface), request), True


def preview(id: str, request: CommandRequest) -> Change:
    return work_out(load(id), request, uptime.now())


def work_out(snapshot: Snapshot, request: CommandRequest, time: float, *preface: Event) -> Change:
    """Each step reads only what those before it have settled: meeting, then game, then day."""
    command = request.command
    meetings.check_allowed(snapshot, command, request.by)
    handlers = TABLE_HANDLERS if snapshot.campaign.is_table else HANDLERS
    change = handlers[type(command)](Change.begin(snapshot, command, time).tell(*preface), command)
    return parts.share_out(update_day(turnout.tell_rules(meetings.close_if_full(change))))


def update_day(change: Change) -> Change:
    """The sheets, the season, the clocks and the feed each follow the game, and not one another."""
    opened, closed = sheets.update_sheets(change)
    day = update_clocks(change.day, change.before.state, change.state, change.time)
    day = add_to_feed(day, change.version, change.events)
    updated = replace(change, day=day, closed_sheets=closed)
    return updated.with_day(sheets=opened, season=meetings.with_home_orders(change))
