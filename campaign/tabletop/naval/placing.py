"""Drawing in the fleets, each captain in their own waters and in secret."""

import math
from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from campaign.rules.refusal import Refusal
from campaign.tabletop.geometry import Point, within
from campaign.tabletop.naval import numbers as n
from campaign.tabletop.naval.actions import Berth
from campaign.tabletop.naval.hulls import drawing, fouled, on_paper
from campaign.tabletop.naval.position import Position, Ship, tidy

Box = tuple[float, float, float, float]  # Left, top, right, bottom.


def waters(position: Position, ship: Ship) -> Box:
    """Allies place at the same time, so each has a share of the side's edge."""
    captains, (width, height) = position.sides[ship.side], n.SHEET
    share = width / len(captains)
    left, top = share * captains.index(ship.captain), 0 if ship.side else height - n.WATERS
    return left, top, left + share, top + n.WATERS


def inside(box: Box, ship: Ship) -> bool:
    left, top, right, bottom = box
    return all(
        within(left, x) and within(x, right) and within(top, y) and within(y, bottom)
        for x, y in on_paper(ship, drawing(ship).outline)
    )


def berthed(ship: Ship, berth: Berth) -> Ship:
    return replace(ship, at=tidy(berth.at), heading=berth.heading % 360.0, done=True)


def place(position: Position, mine: Sequence[Ship], berths: Sequence[Berth]) -> Position:
    if sorted(berth.ship for berth in berths) != [ship.id for ship in mine]:
        raise Refusal(f"Place each of your ships once: {', '.join(ship.name for ship in mine)}.")
    ships = [berthed(position.ships[berth.ship], berth) for berth in berths]
    for ship in ships:
        if not inside(waters(position, ship), ship):
            raise Refusal(f"{ship.name} must lie wholly in your own waters.")
        if other := fouled(ship, ships):
            raise Refusal(f"{ship.name} and {other.name} touch. Give them sea room.")
    return position.put(ships).tell(f"The fleet of {{{mine[0].captain}}} is at sea.")


def formations(position: Position, ships: Sequence[Ship]) -> dict[str, tuple[Berth, ...]]:
    """The ready-made formations that fit one captain's ships."""
    box = left, top, right, bottom = waters(position, ships[0])
    facing = -1 if ships[0].side else 1

    def berth(ship: Ship, across: float, back: float, heading: float) -> Berth:
        at = (left + right) / 2 + facing * across, (top + bottom) / 2 + facing * back
        return Berth(ship.id, tidy(at), (heading + 180 * ship.side) % 360)

    largest = sorted(ships, key=lambda ship: -ship.kind.length)
    drawn_up = {
        name: tuple(berth(ship, *spot, heading) for ship, spot in zip(largest, spots, strict=False))
        for name, heading, spots in patterns(len(ships), largest[0].kind.length, right - left)
    }
    return {
        name: berths
        for name, berths in drawn_up.items()
        if all(inside(box, berthed(position.ships[berth.ship], berth)) for berth in berths)
    }


def patterns(count: int, length: float, width: float) -> Iterator[tuple[str, float, list[Point]]]:
    """Each formation's name, heading and stations (across, back), far enough apart not to touch."""
    abreast, astern = 0.25 + 0.28 * length, length + 0.15
    gap = max(abreast, min(1.3, (width - 1) / count))
    yield "Line abreast", 0, ranks(count, int(width / gap), gap, astern)
    yield "Battle line", 90, ranks(count, int(width / astern), astern, 0.8)
    wings = [(place + 1) // 2 * (-1) ** place for place in range(count)]
    sweep = min(0.6, (n.WATERS - astern) / count)
    back = [(abs(wing) - count // 2 / 2) * sweep - 0.3 for wing in wings]
    yield (
        "Flying wedge",
        0,
        [(w * max(abreast, gap * 0.7), b) for w, b in zip(wings, back, strict=True)],
    )


def ranks(count: int, most: int, across: float, back: float) -> list[Point]:
    """Even rows about the middle, each filled from its centre outwards."""
    rows = math.ceil(count / most)
    files = math.ceil(count / rows)
    row = sorted(((file - (files - 1) / 2) * across for file in range(files)), key=abs)
    return [(x, (rank - (rows - 1) / 2) * back) for rank in range(rows) for x in row]
