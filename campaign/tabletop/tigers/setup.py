"""Laying out a battle, on its own or as a campaign's bout."""

from random import Random
from typing import Annotated, Any

import msgspec
from msgspec import Meta

from campaign.rules.refusal import Refusal
from campaign.rules.terms import Name, Strict
from campaign.tabletop.contract import Forces
from campaign.tabletop.tigers import forces, scenarios
from campaign.tabletop.tigers import numbers as n
from campaign.tabletop.tigers.position import Bout, Corps, Formation, Officer, Position
from campaign.tabletop.tigers.scenarios import SCENARIOS, Scenario, ScenarioId

MOST_BATTLES = 9
ABREAST = 5  # Platoons in one rank of a deployment.


class ChosenOfficer(Strict, frozen=True):
    name: Name
    traits: Annotated[tuple[Name, ...], Meta(max_length=n.MOST_TRAITS)] = ()


class Options(Strict, frozen=True):
    scenario: ScenarioId = "meeting"
    battles: Annotated[
        int, Meta(ge=1, le=MOST_BATTLES, description="Those after the first are random.")
    ] = 1
    turns: Annotated[int, Meta(ge=1, le=20)] = n.TURNS
    officers: Annotated[
        tuple[ChosenOfficer, ...],
        Meta(max_length=4, description="The commander, then platoon leaders. The rest are rolled."),
    ] = ()


def chosen(who: ChosenOfficer) -> Officer:
    if unknown := [trait for trait in who.traits if trait not in n.TRAITS]:
        raise Refusal(f"There is no trait “{unknown[0]}”, only {', '.join(n.TRAITS)}.")
    return forces.officer(who.name.strip(), dict.fromkeys(who.traits))


def on_its_own(options: Options, chance: Random) -> Position:
    ready = next((s for s in SCENARIOS if s.id == options.scenario), None)
    officers = tuple(map(chosen, options.officers))
    corps = Corps(next(iter(officers), None), officers[1:])
    terms = {"player": "red", "enemy": "blue", "turns": options.turns, "battles": options.battles}
    return laid_out(ready or scenarios.random_scenario(chance), corps, chance, **terms)


def as_a_bout(sides: Forces, chance: Random) -> Position:
    attacking = sides.defender.computer
    player, enemy = (sides.attacker, sides.defender)[:: 1 if attacking else -1]
    if not enemy.computer:
        raise Refusal("Paper Tigers is a solo game, so one side must be a computer’s team.")
    if max(player.strength, enemy.strength) > n.MOST_FORMATIONS:
        raise Refusal(f"Paper Tigers has room for {n.MOST_FORMATIONS} a side at most.")

    def split(strength: int) -> tuple[int, int]:
        return strength - strength // n.VEHICLE_EVERY, strength // n.VEHICLE_EVERY

    cover = scenarios.random_cover(chance)
    scenario = Scenario("random", "", "", split(player.strength), split(enemy.strength), cover)
    corps = msgspec.json.decode(player.carried_over, type=Corps) if player.carried_over else Corps()
    terms = {"player": player.team, "enemy": enemy.team, "bout": Bout(attacking, sides.hold)}
    return laid_out(scenario, corps, chance, **terms)


def laid_out(scenario: Scenario, corps: Corps, chance: Random, **terms: Any) -> Position:
    platoons, vehicles = scenario.player
    corps = forces.made_up(corps, platoons, chance)
    position = Position(
        cover=scenario.cover,
        formations=(),
        objective=scenario.objective,
        title=scenario.title,
        corps=corps,
        strengths=(platoons + vehicles, sum(scenario.enemy)),
        pool=scenario.pool,
        **terms,
    )
    ours = [
        forces.platoon(forces.next_id(position), f"Platoon {position.raised}", leader)
        for leader in corps.leaders[:platoons]
    ]
    ours += [
        forces.vehicle(forces.next_id(position), f"Tank {position.raised}") for _ in range(vehicles)
    ]
    assert corps.commander
    captain = forces.commander(forces.next_id(position), corps.commander)
    sizes = [n.SQUADS] * scenario.enemy[0] + [0] * scenario.enemy[1]
    theirs = [forces.enemy_unit(position, squads) for squads in sizes]
    draw_up(position, ours, front=n.DEPTH - n.DEPLOYMENT, back=1)
    draw_up(position, theirs, front=n.DEPLOYMENT, back=-1)
    forces.enter(position, captain, (n.WIDTH / 2, n.DEPTH))
    return position


def draw_up(position: Position, units: list[Formation], front: float, back: int) -> None:
    """Spread evenly along the side's own edge, with the vehicles towards the middle."""
    platoons = [unit for unit in units if unit.kind == "platoon"]
    half = len(platoons) // 2
    line = platoons[:half] + [unit for unit in units if unit.kind == "vehicle"] + platoons[half:]
    ranks = 1 if len(line) <= ABREAST else 2
    for place, unit in enumerate(line):
        x = n.WIDTH * (place + 0.5) / len(line)
        forces.enter(position, unit, (x, front + back * 4.5 * (place % ranks)))
