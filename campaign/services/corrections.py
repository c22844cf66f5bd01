"""Rewinding, and correcting an old result. Both only add to the log."""

from collections.abc import Collection
from functools import reduce
from itertools import chain
from operator import or_
from random import Random

import msgspec
from django.db.models import Q
from msgspec.structs import replace

from campaign import history
from campaign.day.clocks import Clock
from campaign.day.commands import Correct, Rewind
from campaign.day.shapes import Misshapen
from campaign.history import Events
from campaign.models import Entry
from campaign.rules import engine
from campaign.rules.commands import BoutCommand, Command, Merge, Regroup, Reinforce, Result, Send
from campaign.rules.refusal import Refusal
from campaign.rules.state import Event, State, isolated
from campaign.rules.story import sides
from campaign.services import mirror
from campaign.services.act import Act, kind_of
from campaign.snapshot import as_json
from campaign.tabletop import frame
from campaign.tabletop.replay import Step, replay

Commands = msgspec.json.Decoder(reduce(or_, frame.COMMANDS))


def rewind(act: Act, command: Rewind) -> None:
    campaign = act.now.campaign
    entries = campaign.entries.filter(version=command.to).order_by("step")
    target = (entries if command.step is None else entries.filter(step=command.step)).last()
    if target is None:
        raise Refusal(f"The campaign has not reached version {command.to}.")
    stands = set(history.standing(campaign, target.step))
    act.dropped = orders_at(act, set(history.standing(campaign, campaign.head)) - stands)
    act.parent = target.step
    act.now.state = replace(history.state_of(campaign, target), last_bout=act.state.last_bout)
    act.change_day(decision_clock=Clock())
    kind = "table_rewound" if campaign.game else "rewound" if act.state.round else "reset"
    act.tell(Event(kind, count=act.state.round))
    mirror.restate_bouts(act.now, chain(*results_at(act, stands).values()))


def correct(act: Act, command: Correct) -> None:
    campaign = act.now.campaign
    stands = history.standing(campaign, campaign.head)
    results = results_at(act, set(stands))
    place = stands.index(step_of_result(results, command.bout))
    redone, act.parent = orders_at(act, set(stands[place:])), stands[place - 1]
    earlier = [event for step, ended in results.items() if step <= act.parent for event in ended]
    result = Result(command.bout, command.attacker_left, command.defender_left, command.ending)
    before = history.state_of(campaign, campaign.entries.get(step=act.parent))
    _, events = engine.apply(before, result, Random())  # A result that cannot be is refused here.
    steps = steps_of(act, redone)
    steps[0] = replace(steps[0], command=result)
    again = replay(before, steps, act.state.last_bout, act.now.company.computers)
    try:
        for step, old in zip(again, redone, strict=True):
            keep(act, step, old)
    except (Refusal, Misshapen) as refusal:  # A table game's action may meet another game.
        act.why_dropped = why_dropped(act.state, steps[len(act.entries)].command, refusal)
    act.altered = altered(act.state, events_of(redone), events_of(act.entries))
    act.dropped = redone[len(act.entries) :]
    act.tell(replace(mirror.results(events)[0], kind="rescored"))
    if act.dropped:
        act.tell(Event("dropped", count=len(act.dropped)))
    mirror.restate_bouts(act.now, earlier + mirror.results(events_of(act.entries)))


def keep(act: Act, step: Step, old: Entry) -> None:
    act.now.state = step.state
    act.append(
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
    if isinstance(refusal, Misshapen):
        return "Another game would have been on the table."
    return str(refusal)


def altered(state: State, old: list[Event], new: list[Event]) -> list[str]:
    """The bouts whose results are kept, though they now start with other strengths."""
    called = {e.bout.id: e.bout for e in old if e.kind == "bout" and e.bout}
    fought = {e.bout.id for e in mirror.results(new) if e.bout}
    return [
        f"Bout {bout.id}, in {isolated(state.board.names[bout.territory])}, now starts with "
        f"{sides(state, bout)}, not {was.attacker.strength} against {was.defender.strength}."
        for bout in (e.bout for e in new if e.kind == "bout" and e.bout)
        if (was := called.get(bout.id))
        and (was.attacker, was.defender) != (bout.attacker, bout.defender)
        and bout.id in fought
    ]


def events_of(entries: list[Entry]) -> list[Event]:
    return [event for entry in entries for event in Events.decode(entry.events)]


def orders_at(act: Act, steps: set[int]) -> list[Entry]:
    """Those of these entries that can be given again, oldest first, without their large states."""
    since = act.now.campaign.entries.filter(step__gte=min(steps, default=act.now.campaign.head))
    return [e for e in since.defer("state").order_by("step") if e.step in steps and e.command]


def results_at(act: Act, steps: Collection[int]) -> dict[int, list[Event]]:
    """The bouts that these steps ended, oldest first. The database sifts a long log quickest."""
    likely = Q(events__contains='"kind":"result"') | Q(events__contains='"kind":"draw"')
    rows = act.now.campaign.entries.filter(likely).order_by("step").values_list("step", "events")
    return {step: mirror.results(Events.decode(told)) for step, told in rows if step in steps}


def step_of_result(results: dict[int, list[Event]], bout: int) -> int:
    for step, events in results.items():
        if any(event.bout and event.bout.id == bout for event in events):
            return step
    raise Refusal(f"Bout {bout} has no result to correct.")


def steps_of(act: Act, entries: list[Entry]) -> list[Step]:
    campaign = act.now.campaign
    later = campaign.entries.filter(step__gte=entries[0].step).only("campaign", "step", "state")
    states = {entry.step: entry for entry in later}
    return [
        Step(Commands.decode(e.command), e.seed, history.state_of(campaign, states[e.step]), ())
        for e in entries
    ]
