"""Where a team's picture of the board was wrong: ghosts, and sightings gone stale."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import Literal

from msgspec import Struct

from campaign.rules import events as e
from campaign.rules import fog, victory
from campaign.rules.state import Event, State, Unit, bidi_isolated
from campaign.rules.terms import Color

Kind = Literal["ghost", "scare", "called", "stale", "surprise"]


class Bluff(Struct, frozen=True):
    kind: Kind
    team: Color  # Whose unit was not what it seemed.
    unit: int
    territory: str
    text: str


def bluffs(
    before: State | None, after: State, changed: Iterable[Unit], events: Sequence[Event]
) -> list[Bluff]:
    """The bluffs of one command, given the units that it changed."""
    if not after.rules.fog or e.Amended() in events:  # A referee's slip is nobody's bluff.
        return []
    found = []
    for unit in changed:
        old = before.units.get(unit.id) if before else None
        if unit.ghost and not (old and old.ghost):
            found.append(bluff("ghost", unit, f"{named(after, unit)} was a ghost."))
        if old and old.strength != unit.strength:
            for misled, seen in misjudged(after, unit, victory.in_play(after)):
                text = f"{named(after, unit)} now had {unit.strength}; {misled} last saw {seen}."
                found.append(bluff("stale", unit, text))
    if before:
        found += [one for event in events for one in played_out(before, event)]
    return found


def played_out(before: State, event: Event) -> Iterator[Bluff]:
    """What came of a bluff in a battle."""
    if not isinstance(event, e.UnitEvent | e.BattleEvent):
        return
    place, team = bidi_isolated(before.board.names[event.territory]), before.teams[event.team]
    if isinstance(event, e.Unmasked):
        text = f"The bluff of {team} was called in {place}."
        yield Bluff("called", event.team, event.unit, event.territory, text)
    elif isinstance(event, e.Retreated | e.Surrendered) and (battle := before.battle):
        attackers = before.units_at(battle.territory, battle.attacker)
        if all(unit.ghost for unit in attackers):
            verb = "retreated from" if isinstance(event, e.Retreated) else "surrendered to"
            text = f"Unit {event.unit} of {team} {verb} nothing but ghosts."
            yield bluff("scare", attackers[0], text)
    elif isinstance(event, e.BattleBegan):
        for side, other in (event.team, event.rival), (event.rival, event.team):
            for unit in before.units_at(event.territory, side):
                for misled, seen in misjudged(before, unit, [other]):
                    text = f"{named(before, unit)} met {misled} in {place} with {unit.strength}"
                    yield bluff("surprise", unit, f"{text}, not the {seen} last seen.")


def misjudged(state: State, unit: Unit, teams: Iterable[Color]) -> list[tuple[str, int]]:
    """Each wrong strength that these teams last saw, with the names of those who saw it."""
    misled = defaultdict(list)
    for color in teams:
        seen = fog.last_sighting(unit, color)
        if color != unit.team and seen and seen.strength != unit.strength:
            misled[seen.strength].append(str(state.teams[color]))
    return [(" and ".join(names), strength) for strength, names in misled.items()]


def named(state: State, unit: Unit) -> str:
    return f"Unit {unit.number} of {state.teams[unit.team]}"


def bluff(kind: Kind, unit: Unit, text: str) -> Bluff:
    return Bluff(kind, unit.team, unit.number, unit.territory, text)
