"""Attacks, and the rock-paper-scissors that settles them."""

from math import dist
from random import Random
from typing import get_args

from msgspec.structs import replace

from campaign.rules.refusal import refuse_if
from campaign.rules.terms import Color
from campaign.tabletop.geometry import within
from campaign.tabletop.paperweight import measure
from campaign.tabletop.paperweight.actions import Attack, Quick, Throw
from campaign.tabletop.paperweight.numbers import CLASHES_KEPT, HOLDING, THROWS_KEPT
from campaign.tabletop.paperweight.pieces import Figure
from campaign.tabletop.paperweight.position import Clash, Hand, Position

HANDS: tuple[Hand, ...] = get_args(Hand)
BEATS: dict[Hand, Hand] = {"rock": "scissors", "paper": "rock", "scissors": "paper"}


def why_unarmed(figure: Figure) -> str | None:
    if not figure.standing:
        return f"{figure} is riding, and riders do not shoot."
    if not figure.range:
        return f"{figure} has Range None, so it cannot attack."
    return f"{figure} has already attacked this turn." if figure.attacked else None


def in_range(figure: Figure, target: Figure) -> bool:
    return within(measure.gap(figure, target), figure.range)


def targets(position: Position) -> dict[int, list[int]]:
    """Whom each figure of the side in play can attack, from where it stands."""
    enemies = position.standing(position.enemy(position.active))
    pairs = [
        (figure, target)
        for figure in position.standing(position.active)
        if not why_unarmed(figure)
        for target in enemies
        if in_range(figure, target) and measure.in_front(figure, target.at)
    ]
    obstacles = measure.stops_shots(position.terrain, position.figures)
    hits = measure.in_the_way(obstacles, [(figure.at, target.at) for figure, target in pairs])
    found: dict[int, list[int]] = {}
    for (figure, target), hit in zip(pairs, hits, strict=True):
        if not hit:
            found.setdefault(figure.id, []).append(target.id)
    return found


def why_no_shot(position: Position, figure: Figure, target: Figure) -> str | None:
    if not target.standing:
        return f"{target} is riding. Attack its transport."
    if not in_range(figure, target):
        gap = measure.gap(figure, target)
        return f"{target} is {gap:.2f} away, and the Range of {figure} is {figure.range}."
    if not measure.in_front(figure, target.at):
        return f"{target} is outside the front arc of {figure}."
    obstacles = measure.stops_shots(position.terrain, position.figures)
    [hit] = measure.in_the_way(obstacles, [(figure.at, target.at)])
    return f"A {hit.name} stops the shot." if hit else None


def attack(position: Position, team: Color, order: Attack) -> Position:
    figure, target = (
        position.figure(order.figure, team),
        position.figure(order.target, position.enemy(team)),
    )
    refuse_if(why_unarmed(figure) or why_no_shot(position, figure, target))
    number = position.clashes[-1].number + 1 if position.clashes else 1
    clashes = (*position.clashes, Clash(number, figure.id, target.id, target.toughness))
    position = position.put(replace(figure, attacked=True))
    return replace(position, phase="throw", clashes=clashes[-CLASHES_KEPT:], trails=())


def throw(position: Position, team: Color, order: Throw) -> Position:
    return replace(position, fists={**position.fists, team: order.hand})


def quick(position: Position, team: Color, order: Quick) -> Position:
    chosen = {*position.quick, team} if order.on else {*position.quick} - {team}
    return replace(position, quick=tuple(side for side in position.sides if side in chosen))


def throwing(position: Position) -> tuple[Color, ...]:
    return tuple(side for side in position.sides if side not in (*position.fists, *position.quick))


def reveal(position: Position, chance: Random) -> Position:
    """Show the fists, for as long as nobody is left to wait for."""
    clash = position.clashes[-1]
    while clash.wins < clash.needs:
        if throwing(position):
            return with_clash(position, clash)
        sides = position.active, position.enemy(position.active)
        attack, defence = (position.fists.get(side) or chance.choice(HANDS) for side in sides)
        throws = (*clash.throws, (attack, defence))[-THROWS_KEPT:]
        clash = replace(clash, throws=throws, wins=clash.wins + (BEATS[attack] == defence))
        position = replace(position, fists={})
        if BEATS[defence] == attack:
            return settle(position, replace(clash, result="failed"))
    return settle(position, replace(clash, result="destroyed"))


def with_clash(position: Position, clash: Clash) -> Position:
    return replace(position, clashes=(*position.clashes[:-1], clash))


def leaves_wreck(position: Position, figure: Figure) -> bool:
    """A wreck beside a flag could put it out of reach for good."""
    gaps = (dist(figure.at, flag.at) - figure.radius for flag in position.flags)
    return position.terms.wrecks and not any(within(gap, HOLDING) for gap in gaps)


def settle(position: Position, clash: Clash) -> Position:
    team = position.active
    figure, target = (
        position.figure(clash.attacker, team),
        position.figure(clash.target, position.enemy(team)),
    )
    position = replace(with_clash(position, clash), phase="attack")
    if clash.result == "failed":
        return position.tell(f"{{{team}}}: {figure} attacks {target}, and fails.", team)
    riders = [replace(rider, fate="destroyed") for rider in position.riders(target)]
    position = position.put(
        replace(target, fate="wreck" if leaves_wreck(position, target) else "destroyed"), *riders
    )
    aboard = f", with {len(riders)} aboard" if riders else ""
    return position.tell(f"{{{team}}}: {figure} destroys {target}{aboard}.", team)
