"""Carrying out a command, whoever sends it."""

from collections.abc import Callable
from typing import Any

from django.db import transaction
from msgspec.structs import replace

from campaign.day import commands as d
from campaign.day.day import report, update_clocks
from campaign.play import dispatch
from campaign.reading.snapshot import Snapshot, as_json
from campaign.rules.commands import Command, Void
from campaign.rules.state import Event
from campaign.services import (
    automatic,
    corrections,
    field,
    mirror,
    rewinds,
    roster,
    scored_games,
    storage,
    uptime,
)
from campaign.services.context import CommandContext, kind_of
from campaign.services.storage import CommandRequest
from campaign.speedups import prepared


def play(context: CommandContext, command: Command) -> None:
    time_up = context.snapshot.day.time_up(context.state, context.time)
    context.snapshot.state, events = dispatch.apply(
        context.state, command, context.chance, time_up, context.snapshot.participants.computers
    )
    context.tell(*events)
    context.replayable = command
    # A demo, a practice or a table on its own has no referee to reveal it.
    if context.snapshot.campaign.demo or context.snapshot.campaign.game:
        context.snapshot.state = replace(context.state, awaits_reveal=False)


def void(context: CommandContext, command: Void) -> None:
    """Voiding a game that is already over is a correction."""
    if any(game.id == command.game and game.scores is None for game in context.state.games):
        play(context, command)
    else:
        scored_games.correct(context, command)


HANDLERS: dict[type[Command], Callable[[CommandContext, Any], None]] = {
    **dict.fromkeys(dispatch.COMMANDS, play),
    Void: void,
    d.CorrectGame: scored_games.correct,
    d.CountTag: scored_games.count_tag,
    d.Pause: field.pause,
    d.Resume: field.resume,
    d.BoutClock: field.work_clock,
    d.MarkPlayer: field.mark,
    d.SwapPlayer: field.swap,
    d.AddPlayers: roster.add,
    d.ChangePlayer: roster.change,
    d.DealTeams: roster.deal_teams,
    d.HandOver: roster.hand_over,
    d.Rewind: rewinds.rewind,
    d.Correct: corrections.correct,
}


def submit(id: str, request: CommandRequest) -> Snapshot:
    """The campaign after the command, which is on disk by then; or a Refusal, and no change."""
    time = uptime.now()
    with storage.locked(id) as snapshot:
        if not storage.is_repeat(snapshot.campaign, request):
            storage.check_expected(snapshot, request)
            carry_out(snapshot, request, time)
        return snapshot


def preview(id: str, request: CommandRequest) -> CommandContext:
    """What the command would do. Nothing is kept, and nobody hears of it."""
    time = uptime.now()
    with storage.locked(id) as snapshot:
        context = carry_out(snapshot, request, time)
        transaction.set_rollback(True)
        return context


def carry_out(
    snapshot: Snapshot, request: CommandRequest, time: float, *preface: Event
) -> CommandContext:
    campaign, before, command = snapshot.campaign, snapshot.state, request.command
    context = CommandContext(snapshot, time, parent=campaign.head, events=preface)
    campaign.version += 1
    scored_games.tell_turnout(context)
    HANDLERS[type(command)](context, command)
    scored_games.tell_turnout(context)
    roster.resize_units(context)
    mirror.board(campaign.id, before, snapshot.state)
    (scored_games if snapshot.state.rules.scored else field).update_sheets(context)
    snapshot.day = report(
        update_clocks(snapshot.day, before, snapshot.state, time), campaign.version, context.events
    )
    entry = context.append(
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
    prepared.add(context.entries)
    mirror.games(context)
    campaign.state, campaign.day = entry.state, as_json(snapshot.day)
    campaign.status, campaign.due = snapshot.state.status, automatic.due(snapshot, time)
    storage.save(snapshot, "version", "head", "state", "day", "status", "due")
    return context
