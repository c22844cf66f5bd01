"""Carrying out a command, whoever sends it."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any

from django.db import transaction
from msgspec.structs import replace

from campaign.day import commands as d
from campaign.day.day import add_to_feed, update_clocks
from campaign.play import dispatch
from campaign.reading import history
from campaign.reading.access import check_not_revoked
from campaign.reading.snapshot import Snapshot, as_json
from campaign.rules.commands import ChangeRules, Command, EndSeason, PickGame, Throw, Void
from campaign.rules.state import Event, State
from campaign.services import automatic, uptime
from campaign.services.handlers import (
    attendance,
    corrections,
    field,
    meetings,
    rewinds,
    roster,
    scored_games,
)
from campaign.services.handlers.context import CommandContext, kind_of
from campaign.services.store import derived_rows, group_commit, storage
from campaign.services.store.storage import CommandRequest
from campaign.services.store.transactions import campaign_lock
from campaign.tabletop.bouts import check_result_is_kept

Handler = Callable[[CommandContext, Any], None]


def apply_rules(context: CommandContext, command: Command) -> None:
    computers = context.snapshot.participants.computers
    context.snapshot.state, events = dispatch.apply(
        context.state, command, context.chance, context.time_up, computers
    )
    context.tell(*events)
    context.replayable = command
    if context.snapshot.campaign.demo:  # It has no referee to lift the fog.
        context.snapshot.state = replace(context.state, awaits_reveal=False)


def void(context: CommandContext, command: Void) -> None:
    """Voiding a game that is already over is a correction."""
    if any(game.id == command.game and game.scores is None for game in context.state.games):
        apply_rules(context, command)
    else:
        scored_games.correct(context, command)


def change_rules(context: CommandContext, command: ChangeRules) -> None:
    meetings.rules_changed(context, command)
    apply_rules(context, command)


def change_game(context: CommandContext, command: PickGame | Throw) -> None:
    check_result_is_kept(context.state, command)
    apply_rules(context, command)


HANDLERS: dict[type[Command], Handler] = {
    **dict.fromkeys(dispatch.COMMANDS, apply_rules),
    Void: void,
    PickGame: change_game,
    Throw: change_game,
    ChangeRules: change_rules,
    d.CorrectGame: scored_games.correct,
    d.CountTag: scored_games.count_tag,
    d.Pause: field.pause,
    d.Resume: field.resume,
    d.BoutClock: field.control_clock,
    d.MarkPlayer: field.mark,
    d.SwapPlayer: field.swap,
    d.AddPlayers: roster.add,
    d.ChangePlayer: roster.change,
    d.DealTeams: roster.deal_teams,
    d.HandOver: roster.hand_over,
    d.CheckIn: attendance.check_in,
    d.SetMeetings: meetings.set_meetings,
    d.OpenMeeting: meetings.open_meeting,
    d.CloseMeeting: meetings.close_meeting,
    d.Rewind: rewinds.rewind,
    d.Correct: corrections.correct,
}
# A table game on its own takes these, and its own rules judge or refuse every other command.
TABLE_HANDLERS: dict[type[Command], Handler] = {
    **dict.fromkeys(HANDLERS, apply_rules),
    **{kind: HANDLERS[kind] for kind in (d.Pause, d.Resume, d.HandOver)},
    d.Rewind: rewinds.rewind_table,
}
API_COMMANDS = [kind for kind in HANDLERS if kind is not EndSeason]
# These take longer as the log grows. Their handlers run outside a transaction, and must not write.
READS_THE_LOG = (d.Rewind, d.Correct, d.CorrectGame, Void)


def submit(id: str, request: CommandRequest) -> Snapshot:
    """The campaign after the command, which is on disk by then; or a Refusal, and no change."""
    time = uptime.now()

    def carry_out(snapshot: Snapshot, how: Callable[..., None]) -> Snapshot:
        if not storage.is_repeat(snapshot.campaign, request):
            storage.check_expected(snapshot, request)
            how(snapshot, request, time)
        return snapshot

    def in_one_transaction() -> Snapshot:
        check_not_revoked(request.seat_key)
        return carry_out(storage.lock(id), execute)

    if not isinstance(request.command, READS_THE_LOG):
        with campaign_lock(id):
            return group_commit.run(in_one_transaction)
    while True:
        check_not_revoked(request.seat_key)
        with suppress(storage.ChangedMeanwhile), storage.reserved(id) as snapshot:
            return carry_out(snapshot, execute_in_stages)


def preview(id: str, request: CommandRequest) -> CommandContext:
    """What a result, scores, a rewind or a correction would do. Nothing is kept or announced."""
    time = uptime.now()
    while True:
        with suppress(storage.ChangedMeanwhile), storage.reserved(id) as snapshot:
            before = snapshot.state
            context, command = run_handler(snapshot, request, time)
            with storage.write_if_unchanged(snapshot.campaign):
                reconcile(context, command, before)
                transaction.set_rollback(True)
            return context


def execute(snapshot: Snapshot, request: CommandRequest, time: float, *preface: Event) -> None:
    """Call it with the campaign locked."""
    before = snapshot.state
    context, command = run_handler(snapshot, request, time, *preface)
    write(context, request, command, before)


def execute_in_stages(snapshot: Snapshot, request: CommandRequest, time: float) -> None:
    """Call it with the campaign reserved. Nothing counts until the last, short transaction."""
    campaign, before, head = snapshot.campaign, snapshot.state, snapshot.campaign.head
    context, command = run_handler(snapshot, request, time)
    if context.history_changed:
        context.games_before = history.games(campaign, head)
    storage.stage(campaign, context.entries)
    with storage.write_if_unchanged(campaign):
        write(context, request, command, before)


def run_handler(
    snapshot: Snapshot, request: CommandRequest, time: float, *preface: Event
) -> tuple[CommandContext, Command]:
    command = meetings.translate_closing(snapshot, request.command)
    meetings.check_allowed(snapshot, command, request.by)
    context = CommandContext(snapshot, time, parent=snapshot.campaign.head, events=preface)
    snapshot.campaign.version += 1
    scored_games.update_turnout(context)
    handlers = TABLE_HANDLERS if snapshot.campaign.is_table else HANDLERS
    handlers[type(command)](context, command)
    return context, command


def write(
    context: CommandContext, request: CommandRequest, command: Command, before: State
) -> None:
    """Write the command's own entry, and move the head of the log to it."""
    snapshot, campaign, time = context.snapshot, context.snapshot.campaign, context.time
    reconcile(context, command, before)
    derived_rows.update_board(campaign.id, before, snapshot.state)
    snapshot.day = add_to_feed(
        update_clocks(snapshot.day, before, snapshot.state, time), campaign.version, context.events
    )
    entry = context.append_entry(
        snapshot.state,
        context.events,
        by=request.by,
        kind=kind_of(command),
        command=as_json(context.replayable) if context.replayable else "",
        open_sheets=as_json(snapshot.day.sheets),
        closed_sheets=as_json(context.closed_sheets),
        seed=context.seed,
        idempotency_key=request.idempotency_key,
        fingerprint=request.fingerprint,
    )
    storage.add_entries([entry])
    derived_rows.update_games(context)
    campaign.state, campaign.day = entry.state, as_json(snapshot.day)
    deadlines = automatic.due(snapshot, time), automatic.orders_due(snapshot)
    # Each deadline has an index, which is written again whenever its column is.
    moved = () if deadlines == (campaign.due, campaign.orders_due) else ("due", "orders_due")
    campaign.status, (campaign.due, campaign.orders_due) = snapshot.state.status, deadlines
    storage.save_and_announce(snapshot, "version", "head", "state", "day", "status", *moved)


def reconcile(context: CommandContext, command: Command, before: State) -> None:
    """Bring the game, the meeting and the sheets into step with whatever the command changed."""
    scored_games.update_turnout(context)
    if isinstance(command, d.CheckIn | d.OpenMeeting):
        scored_games.fit_games(context, opening=isinstance(command, d.OpenMeeting))
    attendance.record(context)
    if meetings.close_if_full(context, before):
        scored_games.update_turnout(context)
    meetings.apply_settings(context)
    meetings.update_home_orders(context)
    roster.resize_units(context)
    (scored_games if context.state.rules.scored else field).update_sheets(context)
    meetings.update_sheets(context)
