"""Opening a game: who commands which ships."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import cycle, islice
from random import Random

from msgspec.structs import replace

from campaign.rules.refusal import Refusal
from campaign.rules.terms import Color
from campaign.tabletop.contract import Forces
from campaign.tabletop.naval import numbers as n
from campaign.tabletop.naval.actions import HouseRules, NavalOptions
from campaign.tabletop.naval.placing import berthed, formations
from campaign.tabletop.naval.position import Position, Ship, Stage

Sides = tuple[tuple[Color, ...], tuple[Color, ...]]
SEATING: dict[int, Sides] = {
    1: (("red",), ("red",)),
    2: (("red",), ("blue",)),
    3: (("red",), ("blue", "sky")),
    4: (("red", "orange"), ("blue", "sky")),
}


def on_its_own(options: NavalOptions, chance: Random) -> Position:
    rules = HouseRules(*(getattr(options, field) for field in HouseRules.__struct_fields__))
    sides = SEATING[options.players]
    if strangers := {*rules.handicaps} - {*sides[0], *sides[1]}:
        raise Refusal(f"There is no {min(strangers)} seat to give a handicap.")
    if len({kind.code for kind in options.classes}) < len(options.classes):
        raise Refusal("Each ship class needs a code of its own.")
    fleets = options.fleets or n.SCENARIOS[options.scenario].fleets
    return opening(rules, sides, fleets, options.classes, chance)


def as_a_bout(forces: Forces, chance: Random) -> Position:
    both = forces.attacker, forces.defender
    fleets = [Counter(islice(cycle(n.MUSTER), force.strength)) for force in both]
    sides = (forces.attacker.team,), (forces.defender.team,)
    position = opening(HouseRules(), sides, fleets, n.CLASSES, chance)
    return replace(position, bout="hold" if forces.hold else "open")


def opening(
    rules: HouseRules,
    sides: Sides,
    fleets: Sequence[n.Fleet],
    classes: Sequence[n.ShipClass],
    chance: Random,
) -> Position:
    ships: list[Ship] = []
    for side, (captains, fleet) in enumerate(zip(sides, fleets, strict=True)):
        check_size(sum(fleet.values()), len(captains))
        for (name, kind), captain in zip(named(fleet, classes), cycle(captains)):
            turrets = (0,) * kind.turrets
            ships += [
                Ship(len(ships), name, kind, side, captain, (0, 0), 0, kind.torpedoes, turrets)
            ]
    together = [(0,), (1,)] if sides[0] == sides[1] else [(0, 1)]
    stages = tuple(Stage("place", who) for who in together)
    position = Position(rules, sides, tuple(ships), stages, sheet=chance.getrandbits(30))
    for command in {(ship.side, ship.captain) for ship in ships}:
        position = draw_up(position, [s for s in ships if (s.side, s.captain) == command])
    return position


def check_size(ships: int, captains: int) -> None:
    if ships > n.MAX_SHIPS:
        raise Refusal(f"The sheet holds {n.MAX_SHIPS} ships a side, not {ships}.")
    if ships < captains:
        raise Refusal("Every player needs a ship. Take larger fleets, or fewer players.")


def named(fleet: n.Fleet, classes: Sequence[n.ShipClass]) -> Iterator[tuple[str, n.ShipClass]]:
    if unknown := {*fleet} - {kind.code for kind in classes}:
        raise Refusal(f"There is no ship class “{min(unknown)}”.")
    for kind in classes:
        for number in range(fleet.get(kind.code, 0)):
            yield f"{kind.code}{number + 1}", kind


def draw_up(position: Position, ships: Sequence[Ship]) -> Position:
    berths = formations(position, ships)["Line abreast"]  # It fits any fleet within the limits.
    return position.put(replace(berthed(position.ships[b.ship], b), done=False) for b in berths)
