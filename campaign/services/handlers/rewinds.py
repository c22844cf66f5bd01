"""Rewinding: the board and the game sheets go back to an earlier entry, under a new one."""

import dataclasses
from collections.abc import Sequence

from msgspec.structs import replace

from campaign.day.clocks import Clock
from campaign.day.commands import Rewind
from campaign.day.game_sheets import GameSheet
from campaign.models import Campaign, Entry
from campaign.play.account import Row, rows_to
from campaign.play.effects import Effects, in_words, interrupted
from campaign.reading import history
from campaign.reading.history import Sheets
from campaign.rules import events as e
from campaign.rules.refusal import Refusal
from campaign.services.handlers.change import Change
from campaign.services.handlers.feed import retold


def rewind(change: Change, command: Rewind) -> Change:
    change = restore(change, command)
    return change.tell(e.Rewound(change.state.round) if change.state.round else e.Reset())


def rewind_table(change: Change, command: Rewind) -> Change:
    return restore(change, command).tell(e.TableRewound())


def restore(change: Change, command: Rewind) -> Change:
    campaign, now = change.campaign, change.state
    log, target = history.rows(campaign), target_of(campaign, command)
    sheets = {
        id: replace(sheet, clock=restored_clock(change, target, id, sheet))
        for id, sheet in Sheets.decode(target.open_sheets).items()
    }
    dropped = [in_words(now, row.events) for row in undone(log, campaign.head, target.step)]
    dropped += [
        interrupted(now, id)
        for id, sheet in change.day.sheets.items()
        if sheet.under_way and sheets.get(id) != sheet
    ]
    state = replace(history.state_of(campaign, target), last_bout=now.last_bout)
    change = change.adopt(state).with_day(decision_clock=Clock(), sheets=sheets)
    effects = Effects(dropped=dropped)
    return retold(dataclasses.replace(change, parent=target.step, effects=effects), log)


def target_of(campaign: Campaign, command: Rewind) -> Entry:
    entries = campaign.log.filter(version=command.to).order_by("step")
    if target := (entries if command.step is None else entries.filter(step=command.step)).last():
        return target
    if entries.exists():
        raise Refusal(f"Version {command.to} has no step {command.step}.")
    if command.to < campaign.entries.get(step=0).version:
        raise Refusal("The set-up was changed after that, and a rewind cannot undo such a change.")
    raise Refusal(f"The campaign has not reached version {command.to}.")


def undone(log: Sequence[Row], head: int, target: int) -> list[Row]:
    """The commands and corrections that stand now, and will not then."""
    kept = {row.identity for row in rows_to(log, target)}
    given = (row for row in rows_to(log, head) if row.command or row.kind in history.CORRECTIONS)
    return [row for row in given if row.identity not in kept]


def restored_clock(change: Change, target: Entry, id: int, sheet: GameSheet) -> Clock:
    """A running clock has run on with the game, unless a pause or a result stopped it since."""
    if sheet.clock.since is None:
        return sheet.clock
    later = change.campaign.log.filter(step__gt=target.step).order_by("step")
    running = {target.step}
    for step, parent, *texts in later.values_list("step", "parent", "open_sheets", "closed_sheets"):
        for found in filter(None, (Sheets.decode(text).get(id) for text in texts)):
            if found.clock == sheet.clock:
                running.add(step)
            elif parent in running and found.clock.since is None and found.clock.used:
                return found.clock
    return sheet.clock.run(not change.day.paused, change.field_time)
