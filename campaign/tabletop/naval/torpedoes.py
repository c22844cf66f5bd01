"""Torpedoes: laid from the bow after the guns, and run after the ships have moved."""

import math
from collections import Counter
from collections.abc import Sequence

import shapely
from msgspec.structs import replace

from campaign.rules.refusal import Refusal
from campaign.tabletop.geometry import Point, ahead
from campaign.tabletop.naval import numbers as n
from campaign.tabletop.naval.actions import Launch
from campaign.tabletop.naval.hulls import amidships, hull
from campaign.tabletop.naval.position import Position, Ship, Torpedo, counted, on_sheet, tidy


def lay(position: Position, mine: Sequence[Ship], launches: Sequence[Launch]) -> Position:
    wanted = Counter(launch.ship for launch in launches)
    for id, count in wanted.items():
        if count > (ship := position.ships[id]).torpedoes:
            raise Refusal(f"{ship.name} has {counted(ship.torpedoes, 'torpedo', 'es')} left.")
    bows = {ship.id: tidy(ship.bow) for ship in mine}
    laid = (Torpedo(t.ship, bows[t.ship], bows[t.ship], t.heading % 360) for t in launches)
    position = replace(position, torpedoes=(*position.torpedoes, *laid))
    position = position.put(
        replace(s, torpedoes=s.torpedoes - wanted[s.id], done=True) for s in mine
    )
    if not launches:
        return position
    return position.tell(
        f"{counted(len(launches), 'torpedo', 'es')} laid by {{{mine[0].captain}}}."
    )


def run(position: Position) -> Position:
    """All run at once, so a ship that one torpedo sinks still stops the next."""
    running = [torpedo for torpedo in position.torpedoes if not torpedo.end]
    ends = [ahead(torpedo.at, torpedo.heading, n.TORPEDO_RUN) for torpedo in running]
    strikes = first_hulls(running, ends, position.afloat) if running else {}
    ships, tracks, news = list(position.ships), [], []
    for index, (torpedo, end) in enumerate(zip(running, ends, strict=True)):
        runs = torpedo.runs + 1
        if index not in strikes:
            spent = runs == n.TORPEDO_TURNS or not on_sheet(position.corner, end)
            tracks.append(replace(torpedo, at=tidy(end), runs=runs, end="spent" if spent else None))
            continue
        ship, at = strikes[index]
        points = n.TORPEDO_AMIDSHIPS if amidships(ship, at) else n.TORPEDO_AT_AN_END
        ships[ship.id] = ships[ship.id].hurt("T", points)
        tracks.append(replace(torpedo, at=tidy(at), runs=runs, end="hit"))
        whose = "A friendly" if ships[torpedo.ship].side == ship.side else "A"
        news.append(f"{whose} torpedo hits {ship} for {points}.")
    return replace(position, ships=tuple(ships), torpedoes=tuple(tracks)).tell(*news).sink()


def first_hulls(
    torpedoes: Sequence[Torpedo], ends: Sequence[Point], ships: Sequence[Ship]
) -> dict[int, tuple[Ship, Point]]:
    """For each torpedo that strikes, by its index: which ship, and where."""
    lines = shapely.linestrings([(t.at, end) for t, end in zip(torpedoes, ends, strict=True)])
    hulls = {ship.id: hull(ship) for ship in ships}
    crossed: dict[int, list[Ship]] = {}
    for index, place in shapely.STRtree([*hulls.values()]).query(lines, "intersects").T.tolist():
        torpedo, ship = torpedoes[index], ships[place]
        if torpedo.runs or torpedo.ship != ship.id:  # At first it outruns the ship that laid it.
            crossed.setdefault(index, []).append(ship)
    pairs = [(i, ship) for i, found in crossed.items() for ship in nearest(torpedoes[i].at, found)]
    cuts = shapely.intersection([lines[i] for i, _ in pairs], [hulls[s.id] for _, s in pairs])
    points, owners = shapely.get_coordinates(cuts, return_index=True)
    strikes: dict[int, tuple[Ship, Point]] = {}
    for owner, (x, y) in zip(owners.tolist(), points.tolist(), strict=True):
        index, ship = pairs[owner]
        start = torpedoes[index].at
        if index not in strikes or math.dist(start, (x, y)) < math.dist(start, strikes[index][1]):
            strikes[index] = ship, (x, y)
    return strikes


def nearest(start: Point, ships: Sequence[Ship]) -> list[Ship]:
    """Those whose hull could be the first, as cutting a hull is slow."""
    limit = min(math.dist(start, ship.at) + ship.kind.length * 0.51 for ship in ships)
    return [ship for ship in ships if math.dist(start, ship.at) - ship.kind.length * 0.51 <= limit]
