"""The boards within one command that carried out all the plans, or settled all the battles.

The log keeps only the state after it, so those in between are drawn from its events.
"""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from msgspec.structs import replace

from campaign.rules import events as e
from campaign.rules import ownership, victory
from campaign.rules.replacements import replacements
from campaign.rules.scored import results, settlement
from campaign.rules.state import Event, State, Unit

# Each of these begins a stage, and the events up to the next belong to it.
OPENERS = (
    *(e.PlansCarriedOut, e.Moved, e.Pinned, e.Defended, e.Merged),
    *(e.Contested, e.Disputed, e.GameEnded, e.BattleSettled, e.FellBack, e.Trapped),
    *(e.BattleBegan, e.RoundBegan, e.FinalWon, e.Won, e.Shared),
)


def stages(
    before: State | None, after: State, events: Sequence[Event]
) -> Iterator[tuple[Sequence[Event], State]]:
    """Each stage's events, with the state that they left. The last is the logged one."""
    if not (before and any(isinstance(one, e.PlansCarriedOut | e.GameEnded) for one in events)):
        yield events, after
        return
    starts = [0, *(at for at, event in enumerate(events) if at and isinstance(event, OPENERS))]
    state = before
    for start, end in pairwise(starts):
        for event in events[start:end]:
            state = walked_into(redrawn(state, event), event, after)
        yield events[start:end], state
    yield events[starts[-1] :], after


def walked_into(state: State, event: Event, after: State) -> State:
    """Under 0.2.0 a move took a rival's empty land, as the logged board shows."""
    if not isinstance(event, e.Moved):
        return state
    alone = (t for t in event.path if state.teams_at(t) <= {event.team})
    taken = {t: event.team for t in alone if after.owners.get(t) == event.team}
    return replace(state, owners={**state.owners, **taken})


def redrawn(state: State, event: Event) -> State:
    match event:
        case e.Reinforced(team):
            home, raised = state.teams[team].home, replacements(state, team).raised
            return state.put(*(Unit(team, n, home, strength) for n, strength in raised.items()))
        case e.GameEnded(game):
            return victory.credit(state, results.winners(game) * game.earns)
        case e.BattleSettled():
            return settlement.take(state, event.battle)
        case e.RoundBegan():
            return replace(state, round=event.round)
        case e.StrengthChanged() | e.UnitEvent():
            unit = state.units.get(f"{event.team} {event.unit}")
            return with_unit_redrawn(state, unit, event) if unit else state
    return state


def with_unit_redrawn(state: State, unit: Unit, event: Event) -> State:
    match event:
        case e.StrengthChanged():
            return state.put(replace(unit, strength=event.strength))
        case e.Moved():
            for territory in event.path:
                moved = replace(unit, territory=territory, defending=False)
                state, unit = ownership.shift(state, unit, moved), moved
        case e.FellBack():
            return state.put(replace(unit, territory=event.territory, defending=False))
        case e.Defended():
            return state.put(replace(unit, defending=True))
        case e.Merged():
            into = state.unit(unit.team, event.into)
            return state.lift(unit).put(replace(into, strength=into.strength + unit.strength))
        case e.Unmasked() | e.Trapped():
            return state.lift(unit)
    return state
