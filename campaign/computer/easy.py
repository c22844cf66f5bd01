"""`easy`: a keen beginner who came to fight. The planner's stand-in for people.

It leaves a guard at home, takes the land on its way to the enemy, and picks a fight each turn
unless the other unit is plainly stronger. It runs only from hopeless odds, and never looks ahead.
"""

from random import Random

from campaign.computer.intel import Intel, Path
from campaign.rules import commands as c
from campaign.rules.view import UnitView

LAND, CONTINENT, FIGHT, MARCH, NOISE = 1.0, 2.0, 2.5, 0.4, 1.5  # What draws a unit, in territories.
SATED = 6.0  # How much less a second attack in one turn appeals.
DARING = 0.7  # It attacks when it has at least this share of the enemy's strength.
HOPELESS = 2  # It retreats from so many times its strength.
SPARES_A_GUARD = 4  # With so many units, it leaves one at home.
DIGS_IN = 0.25  # How often a unit with an enemy near turns Defending.


def plan(intel: Intel, chance: Random) -> list[c.Command]:
    offer, team = intel.offer, intel.team
    if offer.orders:
        return orders(intel, {unit.unit for unit in offer.orders.units if unit.defend}, chance)
    if offer.reinforce:
        return [c.Reinforce(team, offer.reinforce.suggested)]
    if offer.send:
        return [c.Send(team, max(offer.send, key=lambda n: intel.strength(intel.unit(n))))]
    if offer.regroup:
        return [c.Regroup(team, offer.regroup)]
    way_out = offer.stance or offer.fall_back
    assert way_out
    ours, theirs = map(intel.total, intel.engaged())
    if offer.stance and not (way_out.refuges and theirs > HOPELESS * ours):
        return [c.Stand(team)]
    return [c.Retreat(team, way_out.units[0], chance.choice(way_out.refuges))]


def orders(intel: Intel, may_defend: set[int], chance: Random) -> list[c.Command]:
    given: list[c.Command] = []
    wanted, guard = wanted_land(intel), home_guard(intel)
    eager = FIGHT - SATED * sum(u.territory in intel.stops and not u.steps for u in intel.mine)
    for unit in intel.mine:
        if not (paths := intel.paths(unit)):
            continue
        near = intel.steps_to_rival(unit.territory) <= 2
        if unit is guard or (near and chance.random() < DIGS_IN):
            given += [c.Defend(intel.team, unit.number)] * (unit.number in may_defend)
            continue
        path = max(
            paths, key=lambda p: appeal(intel, unit, p, wanted, eager) + NOISE * chance.random()
        )
        wanted |= dict.fromkeys(path, 0)
        eager -= SATED * (path[-1] in intel.stops)
        given.append(c.Move(intel.team, unit.number, path))
    return [*given, c.EndTurn(intel.team)]


def home_guard(intel: Intel) -> UnitView | None:
    home = intel.teams[intel.team].home
    there = [unit for unit in intel.mine if unit.territory == home and unit.strength]
    return there[0] if there and len(intel.mine) >= SPARES_A_GUARD else None


def wanted_land(intel: Intel) -> dict[str, float]:
    """All that is not its own, and most of all what would complete a continent."""
    wanted: dict[str, float] = {}
    for members in intel.board.members.values():
        missing = [t for t in members if intel.view.owners.get(t) != intel.team]
        wanted |= {t: LAND + CONTINENT / len(missing) for t in missing}
    for territory in wanted:  # It wants the game that it is about to play to be for something.
        wanted[territory] += FIGHT * any(intel.view.owners.get(territory) in g for g in intel.games)
    return wanted


def appeal(
    intel: Intel, unit: UnitView, path: Path, wanted: dict[str, float], eager: float
) -> float:
    end, land = path[-1], 0.0
    for territory in path:  # This is the simulation's innermost loop, and `sum` is slower.
        land += wanted.get(territory, 0)
    if end not in intel.stops:
        return land - MARCH * intel.steps_to_rival(end)
    # It sizes up one unit, not the stack.
    enemy = max(map(intel.strength, intel.rivals_at(end)), default=0)
    return land + (eager if unit.strength and unit.strength >= DARING * enemy else -SATED)
