"""Rewinding, and correcting an old result. Both only add to the log."""

from collections.abc import Collection
from functools import reduce
from itertools import chain
from operator import or_
from random import Random

import msgspec
from django.db.models import Q
from msgspec.structs import asdict, replace

from campaign.day.clocks import Clock
from campaign.day.commands import Correct, Rewind
from campaign.models import Entry
from campaign.play import dispatch
from campaign.play.correction import Step, replay
from campaign.reading import history
from campaign.reading.history import Events
from campaign.reading.snapshot import as_json
from campaign.rules import engine
from campaign.rules import events as e
from campaign.rules.commands import BoutCommand, Command, Merge, Regroup, Reinforce, Result, Send
from campaign.rules.refusal import Refusal
from campaign.rules.state import Event, State, bidi_isolated
from campaign.rules.story import sides
from campaign.services import mirror
from campaign.services.context import CommandContext, kind_of
from campaign.validation.shapes import InvalidInput

Commands = msgspec.json.Decoder(reduce(or_, dispatch.COMMANDS))


def rewind(context: CommandContext, command: Rewind) -> None:
    campaign = context.snapshot.campaign
    entries = campaign.entries.filter(version=command.to).order_by("step")
    target = (entries if command.step is None else entries.filter(step=command.step)).last()
    if target is None:
        raise Refusal(f"The campaign has not reached version {command.to}.")
    stands = set(history.standing(campaign, target.step))
    context.dropped = orders_at(context, set(history.standing(campaign, campaign.head)) - stands)
    context.parent = target.step
    context.snapshot.state = replace(
        history.state_of(campaign, target), last_bout=context.state.last_bout
    )
    context.change_day(decision_clock=Clock())
    round = context.state.round
    context.tell(e.TableRewound() if campaign.game else e.Rewound(round) if round else e.Reset())
    mirror.restate_bouts(context.snapshot, chain(*results_at(context, stands).values()))


def correct(context: CommandContext, command: Correct) -> None:
    campaign = context.snapshot.campaign
    stands = history.standing(campaign, campaign.head)
    results = results_at(context, set(stands))
    place = stands.index(step_of_result(results, command.bout))
    redone, context.parent = orders_at(context, set(stands[place:])), stands[place - 1]
    earlier = [
        event for step, ended in results.items() if step <= context.parent for event in ended
    ]
    result = Result(command.bout, command.attacker_left, command.defender_left, command.ending)
    before = history.state_of(campaign, campaign.entries.get(step=context.parent))
    _, events = engine.apply(before, result, Random())  # A result that cannot be is refused here.
    steps = steps_of(context, redone)
    steps[0] = replace(steps[0], command=result)
    again = replay(before, steps, context.state.last_bout, context.snapshot.participants.computers)
    try:
        for step, old in zip(again, redone, strict=True):
            keep(context, step, old)
    except (Refusal, InvalidInput) as refusal:  # A table game's action may meet another game.
        context.why_dropped = why_dropped(
            context.state, steps[len(context.entries)].command, refusal
        )
    context.altered = altered(context.state, events_of(redone), events_of(context.entries))
    context.dropped = redone[len(context.entries) :]
    context.tell(e.Rescored(**asdict(mirror.results(events)[0])))
    if context.dropped:
        context.tell(e.Dropped(len(context.dropped)))
    mirror.restate_bouts(context.snapshot, earlier + mirror.results(events_of(context.entries)))


def keep(context: CommandContext, step: Step, old: Entry) -> None:
    context.snapshot.state = step.state
    context.append(
        step.state,
        step.events,
        kind=kind_of(step.command),
        command=as_json(step.command),
        by=old.by,
        seed=old.seed,
        at=old.at,
        clock=old.clock,
    )


def why_dropped(state: State, command: Command, refusal: Exception) -> str:
    """In public words, as leaders may be reading over the referee's shoulder."""
    if isinstance(command, BoutCommand) and not (state.bout and state.bout.id == command.bout):
        return f"Bout {command.bout} would not have been called at that point."
    if isinstance(command, Reinforce | Merge | Send | Regroup):  # Their refusals tell strengths.
        return "That team would have had a different choice to make."
    if isinstance(refusal, InvalidInput):
        return "Another game would have been on the table."
    return str(refusal)


def altered(state: State, old: list[Event], new: list[Event]) -> list[str]:
    """The bouts whose results are kept, though they now start with other strengths."""
    called = {event.bout.id: event.bout for event in old if isinstance(event, e.BoutCalled)}
    fought = {event.bout.id for event in mirror.results(new)}
    return [
        f"Bout {bout.id}, in {bidi_isolated(state.board.names[bout.territory])}, now starts with "
        f"{sides(state, bout)}, not {was.attacker.strength} against {was.defender.strength}."
        for bout in (event.bout for event in new if isinstance(event, e.BoutCalled))
        if (was := called.get(bout.id))
        and (was.attacker, was.defender) != (bout.attacker, bout.defender)
        and bout.id in fought
    ]


def events_of(entries: list[Entry]) -> list[Event]:
    return [event for entry in entries for event in Events.decode(entry.events)]


def orders_at(context: CommandContext, steps: set[int]) -> list[Entry]:
    """Those of these entries that can be given again, oldest first, without their large states."""
    since = context.snapshot.campaign.entries.filter(
        step__gte=min(steps, default=context.snapshot.campaign.head)
    )
    return [e for e in since.defer("state").order_by("step") if e.step in steps and e.command]


def results_at(context: CommandContext, steps: Collection[int]) -> dict[int, list[e.BoutEnded]]:
    """The bouts that these steps ended, oldest first. The database sifts a long log quickest."""
    likely = Q(events__contains='"kind":"result"') | Q(events__contains='"kind":"draw"')
    rows = (
        context.snapshot.campaign.entries.filter(likely)
        .order_by("step")
        .values_list("step", "events")
    )
    return {step: mirror.results(Events.decode(told)) for step, told in rows if step in steps}


def step_of_result(results: dict[int, list[e.BoutEnded]], bout: int) -> int:
    for step, events in results.items():
        if any(event.bout.id == bout for event in events):
            return step
    raise Refusal(f"Bout {bout} has no result to correct.")


def steps_of(context: CommandContext, entries: list[Entry]) -> list[Step]:
    campaign = context.snapshot.campaign
    later = campaign.entries.filter(step__gte=entries[0].step).only("campaign", "step", "state")
    states = {entry.step: entry for entry in later}
    return [
        Step(Commands.decode(e.command), e.seed, history.state_of(campaign, states[e.step]), ())
        for e in entries
    ]
