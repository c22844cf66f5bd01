"""Correcting an old result. It only adds to the log, and drops later play only when told to."""

import dataclasses
from collections.abc import Sequence
from functools import reduce
from operator import or_
from random import Random
from typing import Any

import msgspec
from msgspec.structs import replace

from campaign.day.clocks import Clock
from campaign.day.commands import Correct
from campaign.day.game_sheets import GameSheet
from campaign.models import Entry
from campaign.play import correction, dispatch
from campaign.play.correction import Amend, Outcome, Replan, Step, ended, survivors, unit_id
from campaign.reading import history
from campaign.reading.history import Events, Sheets
from campaign.reading.snapshot import as_json
from campaign.rules import engine
from campaign.rules import events as e
from campaign.rules.commands import BoutCommand, Command, Merge, Regroup, Reinforce, Result, Send
from campaign.rules.refusal import Refusal
from campaign.rules.state import Bout, Event, Side, State, bidi_isolated
from campaign.rules.story import sides
from campaign.services.handlers.change import Change
from campaign.validation.shapes import InvalidInput

Commands = msgspec.json.Decoder(reduce(or_, (*dispatch.COMMANDS, Amend, Replan)))
SAME_UNITS = (
    "Replacements raise the same units as they did at the time, though the rules would now share "
    "them out differently. A unit may be left short, or a spare player lost."
)
OVERFULL_MERGE = "A later merge would now be above full strength, so it loses its spare players."


def correct(change: Change, command: Correct) -> Change:
    campaign = change.campaign
    stands = history.standing(campaign, campaign.head)
    fought = history.fought(campaign, stands).get(command.bout)
    if not fought:
        raise Refusal(f"Bout {command.bout} has no result to correct.")
    place = stands.index(fought.step)
    before = history.state_of(campaign, campaign.entries.get(step=stands[place - 1]))
    result = Result(command.bout, command.attacker_left, command.defender_left, command.ending)
    was = fought.result.bout
    corrected = ended(engine.apply(before, result, Random())[1])  # An impossible one is refused.
    assert corrected
    corrected = replace(corrected, game=was.game, game_name=was.game_name)

    entries, steps, on_the_board = read_since(change, stands[place:], was)
    steps[0] = replace(steps[0], command=result)
    entries[0].command, entries[0].kind = as_json(result), "result"
    plans = Replan(change.state.plans)
    open_plans = sorted(correction.open_plans(steps) if plans.plans else ())
    planning = [entries[open_plan] for open_plan in open_plans]
    for open_plan in reversed(open_plans):
        del entries[open_plan], steps[open_plan]
    change = dataclasses.replace(change, rewrites=True)
    before = replace(before, last_bout=change.state.last_bout)
    start = dataclasses.replace(change, state=before, parent=stands[place - 1])

    def attempt(same_units: bool) -> Change:
        tried, reason = replay(start, entries, steps, same_units)
        return noting(tried, why_dropped=reason or why_not_replan(tried, plans))

    def kept(tried: Change) -> int:
        return len(tried.replayed) + (not tried.effects.why_dropped)

    # The rules are followed to the letter, unless bending them keeps more of the later play.
    new = attempt(same_units=False)
    if new.effects.why_dropped and kept(bent := attempt(same_units=True)) > kept(new):
        new = noting(bent, exceptions=[*bent.effects.exceptions, SAME_UNITS])
    if new.effects.why_dropped and not command.drop:
        change = noting(change, why_dropped=new.effects.why_dropped)
        return amend(change, was, corrected, on_the_board)
    if change.state.revealed and new.state.winners:  # What has been seen cannot be hidden again.
        new = new.adopt(replace(new.state, awaits_reveal=False))
    if new.effects.why_dropped:
        lost = entries[len(new.replayed) :] + planning
        new, plans = noting(new, dropped=[e for e in lost if e.command]), Replan(new.state.plans)
    new = noting(new, altered=altered(new.state, entries, new.replayed))
    new = new.with_day(sheets={**latest_sheets(entries), **new.day.sheets})
    if new.state.plans or plans.begun:
        new = reopen_plans(new, plans)
    new = new.tell(correction.rescored(corrected))
    return new.tell(e.Dropped(len(new.effects.dropped))) if new.effects.dropped else new


def noting(change: Change, **effects: Any) -> Change:
    return dataclasses.replace(change, effects=dataclasses.replace(change.effects, **effects))


def logged(change: Change, state: State, events: tuple[Event, ...], **fields: object) -> Change:
    entry = change.entry(state, events, **fields)
    return dataclasses.replace(change, state=state, replayed=(*change.replayed, entry))


def why_not_replan(change: Change, plans: Replan) -> str | None:
    try:
        correction.replan(change.state, plans)
    except Refusal as refusal:
        return str(refusal)
    return None


def reopen_plans(change: Change, plans: Replan) -> Change:
    """The plans get an entry of their own, so that a later correction can give them again."""
    state, events = correction.replan(change.state, plans)
    command = as_json(Replan(state.plans))
    change = logged(change, state, events, kind="replan", command=command, by="referee")
    return change.with_day(decision_clock=Clock())


def read_since(
    change: Change, stands: Sequence[int], bout: Bout
) -> tuple[list[Entry], list[Step], set[str]]:
    """The entries to give again, and which of the bout's units have never left the board since.

    States are large, so they are read one at a time. Earlier corrections of this bout are left out.
    """
    campaign, wanted = change.campaign, set(stands)
    entries, steps, on_the_board = [], [], {unit_id(bout.attacker), unit_id(bout.defender)}
    for entry in campaign.log.filter(step__gte=stands[0]).order_by("step").iterator(100):
        if entry.step not in wanted or entry.kind in history.LASTING:
            continue
        state, events = history.state_of(campaign, entry), Events.decode(entry.events)
        entry.state = ""
        on_the_board &= state.units.keys()
        superseded = any(isinstance(ev, e.Rescored) and ev.bout.id == bout.id for ev in events)
        if (entry.command or events) and not superseded:
            command = Commands.decode(entry.command) if entry.command else None
            entries.append(entry)
            steps.append(Step(command, entry.seed, events, state.time_up, state.bout, state.table))
    return entries, steps, on_the_board


def replay(
    change: Change, entries: list[Entry], steps: list[Step], same_units: bool
) -> tuple[Change, str | None]:
    """Log the steps anew for as long as they stand. Gives the reason too, if one does not."""
    computers = change.participants.computers
    begun = {id for id, sheet in change.day.sheets.items() if sheet.under_way}
    outcomes = correction.replay(change.state, steps, computers, begun, same_units)
    try:
        for outcome, old in zip(outcomes, entries, strict=True):
            change = log_again(change, outcome, old)
    except (Refusal, InvalidInput) as refusal:  # A table game's action may meet another game.
        return change, why_dropped(change.state, steps[len(change.replayed)].command, refusal)
    if lost := begun - {change.state.bout and change.state.bout.id}:
        return change, f"Bout {min(lost)} is under way, and would not have been called."
    return change, None


def log_again(change: Change, outcome: Outcome, old: Entry) -> Change:
    """The command stays as it was given, so that a second correction fits it afresh."""
    state, events = outcome
    if old.kind == "merge" and players(state) < players(change.state):
        change = noting(change, exceptions=[OVERFULL_MERGE])
    same = ("kind", "command", "by", "seed", "at", "clock", "open_sheets", "closed_sheets")
    return logged(change, state, events, **{name: getattr(old, name) for name in same})


def players(state: State) -> int:
    return sum(unit.strength for unit in state.units.values())


def latest_sheets(entries: Sequence[Entry]) -> dict[int, GameSheet]:
    """A bout whose result was dropped is in hand again, with its players and its time."""
    texts = (text for entry in entries for text in (entry.open_sheets, entry.closed_sheets))
    return {id: sheet for text in texts for id, sheet in Sheets.decode(text).items()}


def amend(change: Change, was: Bout, corrected: Bout, on_the_board: set[str]) -> Change:
    """Correct the record alone, and say what is left for the referee to adjust."""
    if bout := change.state.bout:  # Its result will set the strengths of its own two units.
        on_the_board = on_the_board - {unit_id(bout.attacker), unit_id(bout.defender)}
    command = correction.amendment(was, corrected, on_the_board)
    state, events = correction.amend(change.state, command)
    change = dataclasses.replace(change, state=state, replayable=command).tell(*events)
    left_to_do = [
        to_adjust(state, side, before, left)
        for (side, before), (_, left) in zip(survivors(was), survivors(corrected), strict=True)
        if left != before and not (left and unit_id(side) in on_the_board)
    ]
    return noting(change, to_adjust=left_to_do)


def to_adjust(state: State, side: Side, before: int, left: int) -> str:
    unit = f"Unit {side.unit} of {state.teams[side.team]}"
    if not left:
        return f"{unit} should have been wiped out."
    if not before:
        return f"{unit} was removed, but should have had {left} left."
    return f"{unit} had {left} left, not {before}, but is now in a bout or has left the board."


def why_dropped(state: State, command: Command | None, refusal: Exception) -> str:
    """In public words, as leaders may be reading over the referee's shoulder."""
    if isinstance(command, BoutCommand) and not (state.bout and state.bout.id == command.bout):
        return f"Bout {command.bout} would not have been called at that point."
    if isinstance(command, Reinforce | Merge | Send | Regroup):  # Their refusals tell strengths.
        return "That team would have had a different choice to make."
    if isinstance(refusal, InvalidInput):
        return "Another game would have been on the table."
    return str(refusal)


def altered(state: State, old: Sequence[Entry], new: Sequence[Entry]) -> list[str]:
    """The bouts whose results are kept, though they now start with other strengths."""
    before = results_in(old)
    return [
        f"Bout {id}, in {bidi_isolated(state.board.names[bout.territory])}, now starts with "
        f"{sides(state, bout)}, not {was.attacker.strength} against {was.defender.strength}."
        + f" It now ends {bout.attacker_left} to {bout.defender_left}."
        * (left(bout) != left(was))
        for id, bout in results_in(new).items()
        if not correction.same_sides(bout, was := before[id])
    ]


def left(bout: Bout) -> tuple[int, int]:
    return bout.attacker_left, bout.defender_left


def results_in(entries: Sequence[Entry]) -> dict[int, Bout]:
    events: list[tuple[Event, ...]] = [Events.decode(entry.events) for entry in entries]
    return {bout.id: bout for bout in map(ended, events) if bout}
