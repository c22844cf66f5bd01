"""Attacks, and the rock-paper-scissors that settles them."""

from random import Random
from typing import get_args

from msgspec.structs import replace

from campaign.rules.refusal import refuse_if
from campaign.rules.terms import Color
from campaign.tabletop.geometry import within
from campaign.tabletop.paperweight import measure
from campaign.tabletop.paperweight.actions import Attack, Quick, Throw
from campaign.tabletop.paperweight.numbers import CLASHES_KEPT, THROWS_KEPT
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


def targets(now: Position) -> dict[int, list[int]]:
    """Whom each figure of the side in play can attack, from where it stands."""
    enemies = now.standing(now.enemy(now.active))
    pairs = [
        (figure, target)
        for figure in now.standing(now.active)
        if not why_unarmed(figure)
        for target in enemies
        if in_range(figure, target) and measure.in_front(figure, target.at)
    ]
    obstacles = measure.stops_shots(now.terrain, now.figures)
    hits = measure.in_the_way(obstacles, [(figure.at, target.at) for figure, target in pairs])
    found: dict[int, list[int]] = {}
    for (figure, target), hit in zip(pairs, hits, strict=True):
        if not hit:
            found.setdefault(figure.id, []).append(target.id)
    return found


def why_no_shot(now: Position, figure: Figure, target: Figure) -> str | None:
    if not target.standing:
        return f"{target} is riding. Attack its transport."
    if not in_range(figure, target):
        gap = measure.gap(figure, target)
        return f"{target} is {gap:.2f} away, and the Range of {figure} is {figure.range}."
    if not measure.in_front(figure, target.at):
        return f"{target} is outside the front arc of {figure}."
    obstacles = measure.stops_shots(now.terrain, now.figures)
    [hit] = measure.in_the_way(obstacles, [(figure.at, target.at)])
    return f"A {hit.name} stops the shot." if hit else None


def attack(now: Position, team: Color, order: Attack) -> Position:
    figure, target = now.figure(order.figure, team), now.figure(order.target, now.enemy(team))
    refuse_if(why_unarmed(figure) or why_no_shot(now, figure, target))
    number = now.clashes[-1].number + 1 if now.clashes else 1
    clashes = (*now.clashes, Clash(number, figure.id, target.id, target.toughness))
    now = now.put(replace(figure, attacked=True))
    return replace(now, phase="throw", clashes=clashes[-CLASHES_KEPT:], undo=())


def throw(now: Position, team: Color, order: Throw) -> Position:
    return replace(now, fists={**now.fists, team: order.hand})


def quick(now: Position, team: Color, order: Quick) -> Position:
    chosen = {*now.quick, team} if order.on else {*now.quick} - {team}
    return replace(now, quick=tuple(side for side in now.sides if side in chosen))


def throwing(now: Position) -> tuple[Color, ...]:
    return tuple(side for side in now.sides if side not in (*now.fists, *now.quick))


def reveal(now: Position, chance: Random) -> Position:
    """Show the fists, for as long as nobody is left to wait for."""
    clash = now.clashes[-1]
    while clash.wins < clash.needs:
        if throwing(now):
            return with_clash(now, clash)
        sides = now.active, now.enemy(now.active)
        attack, defence = (now.fists.get(side) or chance.choice(HANDS) for side in sides)
        throws = (*clash.throws, (attack, defence))[-THROWS_KEPT:]
        clash = replace(clash, throws=throws, wins=clash.wins + (BEATS[attack] == defence))
        now = replace(now, fists={})
        if BEATS[defence] == attack:
            return settle(now, replace(clash, result="failed"))
    return settle(now, replace(clash, result="destroyed"))


def with_clash(now: Position, clash: Clash) -> Position:
    return replace(now, clashes=(*now.clashes[:-1], clash))


def settle(now: Position, clash: Clash) -> Position:
    team = now.active
    figure, target = now.figure(clash.attacker, team), now.figure(clash.target, now.enemy(team))
    now = replace(with_clash(now, clash), phase="attack")
    if clash.result == "failed":
        return now.tell(f"{{{team}}}: {figure} attacks {target}, and fails.", team)
    riders = [replace(rider, fate="destroyed") for rider in now.riders(target)]
    now = now.put(replace(target, fate="wreck" if now.terms.wrecks else "destroyed"), *riders)
    aboard = f", with {len(riders)} aboard" if riders else ""
    return now.tell(f"{{{team}}}: {figure} destroys {target}{aboard}.", team)
