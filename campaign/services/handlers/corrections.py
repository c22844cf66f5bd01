"""Correcting an old result: reading what the pure function needs, and logging what it gives."""

import dataclasses
from collections.abc import Sequence
from functools import reduce
from operator import or_

import msgspec

from campaign.day.clocks import Clock
from campaign.day.commands import Correct, CorrectGame
from campaign.models import Entry
from campaign.play import correction, dispatch
from campaign.play.account import Row, rows_to
from campaign.play.amendments import Amend, Replan
from campaign.play.replay import Step
from campaign.reading import history
from campaign.reading.history import Sheets
from campaign.reading.snapshot import as_json
from campaign.rules.commands import Result, Void
from campaign.rules.events import BoutEnded
from campaign.rules.refusal import Refusal
from campaign.rules.scored import scores
from campaign.rules.state import ScoredGame
from campaign.services.handlers.change import Change
from campaign.services.handlers.feed import retold

Commands = msgspec.json.Decoder(reduce(or_, (*dispatch.COMMANDS, Amend, Replan)))
# A command is logged again as it was first given, so that a second correction fits it afresh.
AS_GIVEN = ("kind", "command", "by", "seed", "at", "clock", "open_sheets", "closed_sheets")


def correct_game(change: Change, command: CorrectGame | Void) -> Change:
    played = history.games(change.campaign, change.campaign.head).get(command.game)
    if not (played and isinstance(played.result, ScoredGame)):
        raise Refusal(f"Game {command.game} has not been played, so it has no scores to change.")
    change = change.adopt(scores.correct(change.state, played.result, command))
    return retold(with_time_to_plan(change), history.rows(change.campaign))


def correct_bout(change: Change, command: Correct) -> Change:
    played = history.games(change.campaign, change.campaign.head).get(command.bout)
    if not (played and isinstance(played.result, BoutEnded)):
        raise Refusal(f"Bout {command.bout} has no result to correct.")
    log = history.rows(change.campaign)
    before, entries, steps = read_since(change, log, command.bout)
    begun = [id for id, sheet in change.day.sheets.items() if sheet.under_way]
    computers = change.participants.computers
    past = correction.Past(
        played.result.bout,
        history.state_of(change.campaign, before),
        steps,
        change.state,
        computers,
        begun,
    )
    done = correction.correct(past, command)

    result = Result(command.bout, command.attacker_left, command.defender_left, command.ending)
    entries[0].kind, entries[0].command = "result", as_json(result)
    replayed = tuple(
        change.entry(*outcome, **{name: getattr(entries[place], name) for name in AS_GIVEN})
        for place, outcome in done.kept
    )
    change = dataclasses.replace(
        change.adopt(done.state).tell(*done.events),
        parent=before.step if replayed else change.parent,
        replayed=replayed,
        replayable=done.command,
        effects=done.effects,
    )
    return retold(with_time_to_plan(with_old_sheet(change, entries)), log)


def read_since(
    change: Change, log: Sequence[Row], bout: int
) -> tuple[Entry, list[Entry], list[Step]]:
    """The entry before the bout's result, and those from it on that did or told anything.

    States are large, so they are read one at a time.
    """
    rows = {row.step: row for row in rows_to(log, change.campaign.head)}
    first = next(row for row in rows.values() if ends(row, bout))
    entries, steps = [], []
    for entry in change.campaign.log.filter(step__gte=first.step).order_by("step").iterator(100):
        if (row := rows.get(entry.step)) and (row.command or row.events):
            command = Commands.decode(row.command) if row.command else None
            steps.append(
                Step.of(command, row.seed, history.state_of(change.campaign, entry), row.events)
            )
            entry.state = ""
            entries.append(entry)
    return change.campaign.entries.get(step=first.parent or 0), entries, steps


def ends(row: Row, bout: int) -> bool:
    return any(isinstance(event, BoutEnded) and event.bout.id == bout for event in row.events)


def with_old_sheet(change: Change, entries: Sequence[Entry]) -> Change:
    """A bout whose result was dropped may be in hand again, with its players and its time."""
    if not (bout := change.state.bout) or bout.id in change.day.sheets:
        return change
    closed = (Sheets.decode(entry.closed_sheets).get(bout.id) for entry in entries)
    sheet = next(filter(None, closed), None)
    return change.with_day(sheets={bout.id: sheet}) if sheet else change


def with_time_to_plan(change: Change) -> Change:
    """Leaders who have another board to plan on get their whole time again."""
    was, now = change.before.state, change.state
    moved = now.plans and (now.units, now.owners) != (was.units, was.owners)
    return change.with_day(decision_clock=Clock()) if moved else change
