"""Correcting an old result. It only adds to the log, and drops later play only when told to."""

from collections.abc import Sequence
from functools import reduce
from operator import or_
from random import Random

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
from campaign.rules import codec, engine
from campaign.rules import events as e
from campaign.rules.commands import BoutCommand, Command, Merge, Regroup, Reinforce, Result, Send
from campaign.rules.refusal import Refusal
from campaign.rules.state import Bout, Event, Side, State, bidi_isolated
from campaign.rules.story import sides
from campaign.services.handlers.context import CommandContext
from campaign.validation.shapes import InvalidInput

Commands = msgspec.json.Decoder(reduce(or_, (*dispatch.COMMANDS, Amend, Replan)))
SAME_UNITS = (
    "Replacements raise the same units as they did at the time, though the rules would now share "
    "them out differently. A unit may be left short, or a spare player lost."
)
OVERFULL_MERGE = "A later merge would now be above full strength, so it loses its spare players."


def correct(context: CommandContext, command: Correct) -> None:
    campaign = context.snapshot.campaign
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

    entries, steps, on_the_board = read_since(context, stands[place:], was)
    steps[0] = replace(steps[0], command=result)
    entries[0].command, entries[0].kind = as_json(result), "result"
    revealed, plans = context.state.revealed, Replan(context.state.plans)
    open_plans = sorted(correction.open_plans(steps) if plans.plans else ())
    planning = [entries[open_plan] for open_plan in open_plans]
    for open_plan in reversed(open_plans):
        del entries[open_plan], steps[open_plan]
    context.history_changed = True
    before = replace(before, last_bout=context.state.last_bout)

    def attempt(same_units: bool) -> int:
        """How many entries stand, and one more if everything does."""
        start_from(context, stands[place - 1], stands[-1], before)
        reason = replay(context, entries, steps, same_units)
        context.why_dropped = reason or why_not_replan(context, plans)
        return len(context.entries) + (not context.why_dropped)

    # The rules are followed to the letter, unless bending them keeps more of the later play.
    if (exact := attempt(same_units=False)) <= len(entries):
        if attempt(same_units=True) > exact:
            context.exceptions.append(SAME_UNITS)
        elif command.drop:
            attempt(same_units=False)
    if context.why_dropped and not command.drop:
        start_from(context, stands[-1], stands[-1], codec.decode(campaign.state, before.board))
        amend(context, was, corrected, on_the_board)
        return
    if revealed and context.state.winners:  # What has been seen cannot be hidden again.
        context.snapshot.state = replace(context.state, awaits_reveal=False)
    if context.why_dropped:
        lost = entries[len(context.entries) :] + planning
        context.dropped, plans = [one for one in lost if one.command], Replan(context.state.plans)
    context.altered = altered(context.state, entries, context.entries)
    context.change_day(sheets={**latest_sheets(entries), **context.snapshot.day.sheets})
    if context.state.plans or plans.begun:
        reopen_plans(context, plans)
    context.tell(correction.rescored(corrected))
    if context.dropped:
        context.tell(e.Dropped(len(context.dropped)))


def why_not_replan(context: CommandContext, plans: Replan) -> str | None:
    try:
        correction.replan(context.state, plans)
    except Refusal as refusal:
        return str(refusal)
    return None


def reopen_plans(context: CommandContext, plans: Replan) -> None:
    """The plans get an entry of their own, so that a later correction can give them again."""
    context.snapshot.state, events = correction.replan(context.state, plans)
    command = as_json(Replan(context.state.plans))
    context.append_entry(context.state, events, kind="replan", command=command, by="referee")
    context.change_day(decision_clock=Clock())


def read_since(
    context: CommandContext, stands: Sequence[int], bout: Bout
) -> tuple[list[Entry], list[Step], set[str]]:
    """The entries to give again, and which of the bout's units have never left the board since.

    States are large, so they are read one at a time. Earlier corrections of this bout are left out.
    """
    campaign, wanted = context.snapshot.campaign, set(stands)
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


def start_from(context: CommandContext, parent: int, head: int, state: State) -> None:
    """Forget any entries of an earlier attempt."""
    context.parent, context.entries, context.exceptions = parent, [], []
    context.snapshot.campaign.head, context.snapshot.state = head, state


def replay(
    context: CommandContext, entries: list[Entry], steps: list[Step], same_units: bool
) -> str | None:
    """Log the steps anew for as long as they stand. Returns the reason if one does not."""
    computers = context.snapshot.participants.computers
    begun = {id for id, sheet in context.snapshot.day.sheets.items() if sheet.under_way}
    outcomes = correction.replay(context.state, steps, computers, begun, same_units)
    try:
        for outcome, old in zip(outcomes, entries, strict=True):
            log_again(context, outcome, old)
    except (Refusal, InvalidInput) as refusal:  # A table game's action may meet another game.
        return why_dropped(context.state, steps[len(context.entries)].command, refusal)
    lost = begun - {context.state.bout and context.state.bout.id}
    return f"Bout {min(lost)} is under way, and would not have been called." if lost else None


def log_again(context: CommandContext, outcome: Outcome, old: Entry) -> None:
    """The command stays as it was given, so that a second correction fits it afresh."""
    before = context.state
    context.snapshot.state, events = outcome
    lost = old.kind == "merge" and players(context.state) < players(before)
    if lost and OVERFULL_MERGE not in context.exceptions:
        context.exceptions.append(OVERFULL_MERGE)
    same = ("kind", "command", "by", "seed", "at", "clock", "open_sheets", "closed_sheets")
    context.append_entry(context.state, events, **{name: getattr(old, name) for name in same})


def players(state: State) -> int:
    return sum(unit.strength for unit in state.units.values())


def latest_sheets(entries: Sequence[Entry]) -> dict[int, GameSheet]:
    """A bout whose result was dropped is in hand again, with its players and its time."""
    texts = (text for entry in entries for text in (entry.open_sheets, entry.closed_sheets))
    return {id: sheet for text in texts for id, sheet in Sheets.decode(text).items()}


def amend(context: CommandContext, was: Bout, corrected: Bout, on_the_board: set[str]) -> None:
    """Correct the record alone, and say what is left for the referee to adjust."""
    if bout := context.state.bout:  # Its result will set the strengths of its own two units.
        on_the_board = on_the_board - {unit_id(bout.attacker), unit_id(bout.defender)}
    context.replayable = command = correction.amendment(was, corrected, on_the_board)
    context.snapshot.state, events = correction.amend(context.state, command)
    context.tell(*events)
    context.to_adjust = [
        to_adjust(context.state, side, before, left)
        for (side, before), (_, left) in zip(survivors(was), survivors(corrected), strict=True)
        if left != before and not (left and unit_id(side) in on_the_board)
    ]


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
