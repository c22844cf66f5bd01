"""From the players' options, or a campaign's bout, to the first turn."""

from random import Random
from typing import Annotated

from msgspec import Meta
from msgspec.structs import replace

from campaign.rules.refusal import Refusal, refuse_if
from campaign.rules.terms import Color, Name, Strict
from campaign.tabletop.contract import Forces
from campaign.tabletop.paperweight import measure, turns
from campaign.tabletop.paperweight import numbers as n
from campaign.tabletop.paperweight.actions import Place
from campaign.tabletop.paperweight.armies import lined_up
from campaign.tabletop.paperweight.pieces import Flag, Obstacle, Terrain
from campaign.tabletop.paperweight.position import Position, Terms
from campaign.tabletop.paperweight.scenarios import BATTLEFIELDS, SCENARIOS

SIDES: tuple[Color, Color] = ("red", "blue")


class Options(Strict, frozen=True):
    scenario: Name = SCENARIOS[0].id
    # With a budget the players build their own armies, in place of the scenario's.
    budget: Annotated[int, Meta(ge=n.SMALLEST_BUDGET, le=n.LARGEST_BUDGET)] | None = None
    # With a number they take turns to place that many pieces each, on a bare table.
    terrain: Annotated[int, Meta(ge=0, le=n.MOST_TERRAIN)] | None = None
    turns: Annotated[int, Meta(ge=n.FEWEST_TURNS, le=n.MOST_TURNS)] = n.TURNS
    quick: bool = False
    wrecks: bool = False


def on_its_own(options: Options, _: Random) -> Position:
    scenario = next((s for s in SCENARIOS if s.id == options.scenario), None)
    if not scenario:
        known = ", ".join(s.id for s in SCENARIOS)
        raise Refusal(f"There is no scenario “{options.scenario}”. Choose from: {known}.")
    placing = options.terrain or 0
    position = Position(
        SIDES,
        Terms(
            scenario.title,
            scenario.goal,
            options.turns,
            options.wrecks,
            placing,
            options.budget,
            defending=scenario.defending,
        ),
        "terrain" if placing else "deploy",
        SIDES[0],
        terrain=scenario.terrain if options.terrain is None else (),
        flags=scenario.flags,
        quick=SIDES if options.quick else (),
    )
    for team, army in zip(SIDES, scenario.armies, strict=True):
        position = position if options.budget else lined_up(position, team, army)
    return position


def as_a_bout(forces: Forces, chance: Random) -> Position:
    attacker, defender = forces.attacker, forces.defender
    strengths = attacker.strength, defender.strength
    if not 0 < min(strengths) <= max(strengths) <= n.MOST_FIGURES:
        raise Refusal(f"Paperweight takes 1 to {n.MOST_FIGURES} pieces a side.")
    terms = Terms("Campaign bout", strengths=strengths, defending=forces.hold)
    sides = attacker.team, defender.team
    return Position(sides, terms, "deploy", attacker.team, chance.choice(BATTLEFIELDS))


def place(position: Position, team: Color, order: Place) -> Position:
    refuse_if(why_not_place(position.terrain, position.flags, order.terrain))
    position = replace(
        position, terrain=(*position.terrain, order.terrain), placed=(*position.placed, team)
    )
    if pieces_left(position, team):
        return next_placer(position, team)
    return done_placing(position, team)


def pieces_left(position: Position, team: Color) -> int:
    return (
        0 if team in position.ready else position.terms.terrain_each - position.placed.count(team)
    )


def why_not_place(
    terrain: tuple[Terrain, ...], flags: tuple[Flag, ...], piece: Terrain
) -> str | None:
    shape = measure.outline(piece)
    line = shape.start, shape.end
    if not all(measure.on_table(end, 0 if piece.kind == "road" else shape.radius) for end in line):
        return f"The whole {shape.name} must be on the table."
    if piece.kind == "road":
        return None
    if not all(measure.on_table(end, shape.radius, n.ZONE, n.WIDTH - n.ZONE) for end in line):
        return "Only roads may lie where the armies set up."
    kept_clear = (Obstacle("flag", flag.at, flag.at, n.HOLDING) for flag in flags)
    [hit] = measure.in_the_way(
        (*measure.stops_steps(terrain, ()), *kept_clear), [line], shape.radius
    )
    return f"That is too close to a {hit.name}." if hit else None


def done_placing(position: Position, team: Color) -> Position:
    return next_placer(replace(position, ready=(*position.ready, team)), team)


def next_placer(position: Position, team: Color) -> Position:
    for placer in position.enemy(team), team:
        if placer not in position.ready:
            return replace(position, active=placer)
    return replace(position, phase="deploy", ready=())


def done_deploying(position: Position, team: Color) -> Position:
    if not position.army(team):
        raise Refusal("Build your army first.")
    position = replace(position, ready=(*position.ready, team)).tell(
        f"{{{team}}}: set up and ready.", team
    )
    return (
        turns.begin(position, position.sides[0])
        if len(position.ready) == len(position.sides)
        else position
    )
