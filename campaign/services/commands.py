"""Carrying out a command, whoever sends it."""

from collections.abc import Callable
from typing import Any

from django.db import transaction

from campaign.day import commands as d
from campaign.day.day import follow, report
from campaign.models import prepared
from campaign.rules.commands import Command
from campaign.rules.state import Event
from campaign.services import automatic, clerk, corrections, field, ledger, mirror, roster, uptime
from campaign.services.act import Act, kind_of
from campaign.services.ledger import Letter
from campaign.snapshot import Snapshot, as_json
from campaign.tabletop import frame


def play(act: Act, command: Command) -> None:
    time_up = act.now.day.time_up(act.state, act.time)
    act.now.state, events = frame.apply(
        act.state, command, act.chance, time_up, act.now.company.computers
    )
    act.tell(*events)


HANDLERS: dict[type[Command], Callable[[Act, Any], None]] = {
    **dict.fromkeys(frame.COMMANDS, play),
    d.Pause: field.pause,
    d.Resume: field.resume,
    d.BoutClock: field.work_clock,
    d.MarkPlayer: field.mark,
    d.SwapPlayer: field.swap,
    d.AddPlayers: roster.add,
    d.ChangePlayer: roster.change,
    d.DealTeams: roster.deal_teams,
    d.HandOver: roster.hand_over,
    d.Rewind: corrections.rewind,
    d.Correct: corrections.correct,
}


def submit(id: str, letter: Letter) -> Snapshot:
    """The campaign after the command, which is on disk by then; or a Refusal, and no change."""
    time = uptime.now()

    def write() -> Snapshot:
        now = ledger.lock(id)
        if not ledger.is_repeat(now.campaign, letter):
            ledger.check_expected(now.campaign, letter)
            carry_out(now, letter, time)
        return now

    return clerk.commit(write)


def rehearse(id: str, letter: Letter) -> Act:
    """What the command would do. Nothing is kept, and nobody hears of it."""
    time = uptime.now()
    with ledger.locked(id) as now:
        act = carry_out(now, letter, time)
        transaction.set_rollback(True)
        return act


def carry_out(now: Snapshot, letter: Letter, time: float, *preface: Event) -> Act:
    campaign, before, command = now.campaign, now.state, letter.command
    act = Act(now, time, parent=campaign.head, events=preface)
    campaign.version += 1
    HANDLERS[type(command)](act, command)
    roster.follow(act)
    mirror.board(campaign.id, before, now.state)
    field.follow(act, before)
    now.day = report(follow(now.day, before, now.state, time), campaign.version, act.events)
    entry = act.append(
        now.state,
        act.events,
        by=letter.by,
        kind=kind_of(command),
        command=as_json(command) if type(command) in frame.COMMANDS else "",
        seed=act.seed,
        idempotency_key=letter.idempotency_key,
        fingerprint=letter.fingerprint,
    )
    prepared.add(act.entries)
    campaign.state, campaign.day = entry.state, as_json(now.day)
    campaign.status, campaign.due = now.state.status, automatic.due(now, time)
    ledger.save(now, "version", "head", "state", "day", "status", "due")
    return act
