"""Rewinding: the board and the game sheets go back to an earlier entry, under a new one."""

import dataclasses

from msgspec.structs import replace

from campaign.day.clocks import Clock
from campaign.day.commands import Rewind
from campaign.day.game_sheets import GameSheet
from campaign.models import Campaign, Entry
from campaign.reading import history
from campaign.reading.history import Sheets
from campaign.rules import events as e
from campaign.rules.refusal import Refusal
from campaign.services.handlers.change import Change, Effects


def rewind(change: Change, command: Rewind) -> Change:
    change = restore(change, command)
    return change.tell(e.Rewound(change.state.round) if change.state.round else e.Reset())


def rewind_table(change: Change, command: Rewind) -> Change:
    return restore(change, command).tell(e.TableRewound())


def restore(change: Change, command: Rewind) -> Change:
    campaign = change.campaign
    target = target_of(campaign, command)
    state = replace(history.state_of(campaign, target), last_bout=change.state.last_bout)
    sheets = {
        id: replace(sheet, clock=restored_clock(change, target, id, sheet))
        for id, sheet in Sheets.decode(target.open_sheets).items()
    }
    change = change.adopt(state).with_day(decision_clock=Clock(), sheets=sheets)
    effects = Effects(dropped(campaign, target))
    return dataclasses.replace(change, parent=target.step, rewrites=True, effects=effects)


def target_of(campaign: Campaign, command: Rewind) -> Entry:
    entries = campaign.log.filter(version=command.to).order_by("step")
    if target := (entries if command.step is None else entries.filter(step=command.step)).last():
        return target
    if entries.exists():
        raise Refusal(f"Version {command.to} has no step {command.step}.")
    if command.to < campaign.entries.get(step=0).version:
        raise Refusal("The set-up was changed after that, and a rewind cannot undo such a change.")
    raise Refusal(f"The campaign has not reached version {command.to}.")


def dropped(campaign: Campaign, target: Entry) -> list[Entry]:
    """The commands that stand now and will not then. One that a correction gave again is kept."""
    now, then = (set(history.standing(campaign, step)) for step in (campaign.head, target.step))
    since = campaign.log.filter(step__gte=min(now ^ then, default=campaign.head))
    given = list(since.exclude(command="").defer("state").order_by("step"))
    kept = {(entry.seed, entry.at) for entry in given if entry.step in then}
    return [entry for entry in given if entry.step in now and (entry.seed, entry.at) not in kept]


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
