"""Section 7: who has seen which strength, and who may know what."""

from typing import Literal

from msgspec.structs import replace

from campaign.rules import events as e
from campaign.rules.commands import Reveal
from campaign.rules.refusal import Refusal
from campaign.rules.state import Event, Sighting, State, Unit
from campaign.rules.terms import Color

# The officials are the referee and the organiser.
Viewer = Color | Literal["officials", "public"]
ALL = "all"


def knows(state: State, viewer: Viewer, team: Color | None) -> bool:
    """Whether this viewer shares the team's secrets."""
    return viewer in (team, "officials") or state.revealed


def knows_strength(state: State, viewer: Viewer, team: Color) -> bool:
    return not state.rules.fog or knows(state, viewer, team)


def hears(state: State, viewer: Viewer, event: Event) -> bool:
    return not event.secret or knows(state, viewer, getattr(event, "team", None))


def reveal(state: State, _: Reveal) -> State:
    if state.revealed:
        raise Refusal("Everything has been revealed already.")
    return replace(state, awaits_reveal=False).tell(e.Revealed())


def last_sighting(unit: Unit, viewer: Viewer) -> Sighting | None:
    return unit.seen.get(viewer) or unit.seen.get(ALL)


def shown_to_all(state: State, unit: Unit) -> Unit:
    """The unit, seen on the field by everyone (7.3). That outdates each team's own sighting."""
    return replace(unit, seen={ALL: Sighting(unit.strength, state.round)})


def sight(state: State) -> State:
    """Let units in the same or bordering territories see each other (7.2)."""
    if not state.rules.fog:
        return state
    for color in state.teams:
        watched = {unit.territory for unit in state.units_of(color)}
        for unit in state.units.values():
            if unit.team != color and not watched.isdisjoint(state.board.in_sight[unit.territory]):
                state = sighted(state, unit, color)
    return state


def sighted(state: State, unit: Unit, by: Color) -> State:
    before = last_sighting(unit, by)
    state = state.put(replace(unit, seen={**unit.seen, by: Sighting(unit.strength, state.round)}))
    if before and before.strength == unit.strength:
        return state
    return state.tell(e.Sighted(by, unit.territory, unit.number, unit.team, unit.strength))
