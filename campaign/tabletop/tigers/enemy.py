"""The enemy's protocol: who gets the cards, and what a unit does with one."""

from collections.abc import Sequence
from math import dist, inf

from campaign.tabletop.geometry import Point, within
from campaign.tabletop.tigers import combat, ground
from campaign.tabletop.tigers import numbers as n
from campaign.tabletop.tigers.play import Play
from campaign.tabletop.tigers.position import Card, Field, Formation, Order, Piece

Plan = tuple[Point | None, str]  # Where to head for, if anywhere, and the rule that says so.


def gap(at: Point, pieces: Sequence[Piece]) -> float:
    return min((dist(at, piece.at) for piece in pieces), default=inf)


def dealt(field: Field, units: Sequence[Formation], cards: Sequence[Card]) -> list[Order]:
    """One card each, nearest the player first, and then a second in the same way."""
    rivals = field.pieces(enemy=False)
    queue = sorted(units, key=lambda unit: min(gap(piece.at, rivals) for piece in unit.pieces))
    return [Order(card, unit.id) for card, unit in zip(cards, queue * n.CARDS_EACH, strict=False)]


def act(play: Play, unit: Formation, card: Card) -> None:
    if combat.shots(play.position, unit):
        combat.shoot(play, unit, card)
        text, reason = f"{unit.name} shoots.", "It has a valid target (rule 1)."
    else:
        to, plan = (advance if unit.kind == "platoon" else hunt)(play, unit)
        reason = f"{combat.why_no_shot(play.position, unit)} {plan}"
        text = f"{unit.name} holds its ground."
        if to:
            text = combat.march(play, unit, to, combat.roll_to_move(play, unit, card))
    play.tell("enemy", text, reason=reason, card=card, formation=unit.id)


def closer_cover(field: Field, unit: Formation) -> Point | None:
    """The nearest cover that would bring the platoon closer to having a shot."""
    here = way_to_a_shot(field, unit)
    spots = ground.spots_in_cover(field, unit.at)
    return next((s for s in spots if way_to_a_shot(field, ground.shifted(unit, s)) < here), None)


def way_to_a_shot(field: Field, platoon: Formation) -> float:
    """How far it is to the nearest place with a target in range and in sight."""
    if combat.shots(field, platoon):
        return 0
    at, ways = platoon.at, []
    for rival in (f for f in field.formations if f.enemy != platoon.enemy):
        reach = n.ANTI_TANK if rival.kind == "vehicle" else n.RANGE["squad"]
        zone = ground.firing_zone(field.cover, nearest(rival.pieces, at).at, reach)
        if spot := ground.nearest_in([zone], at):
            ways.append(dist(at, spot))
    # A zone that it stands in with no shot is of no use: a nearer vehicle spoils it.
    return min((way for way in ways if not within(way, 0)), default=inf)


def advance(play: Play, unit: Formation) -> Plan:
    cover = closer_cover(play.position, unit)
    if cover and within(dist(unit.at, cover), combat.allowance(unit)):
        return cover, "It can reach cover that brings it closer to a shot (rule 2a)."
    die = play.die()
    why = f"No cover is within reach. It rolls a {die}"
    if die > 2 and ground.in_cover(play.position, unit.at):
        return None, f"{why}, and stays in its own (rule 2b)."
    why += " in the open" if die > 2 else ""
    if cover:
        return cover, f"{why}, and heads for cover (rule 2b)."
    return nearest(play.position.pieces(enemy=False), unit.at).at, f"{why}, and comes on (rule 2b)."


def nearest(pieces: Sequence[Piece], at: Point) -> Piece:
    return min(pieces, key=lambda piece: dist(at, piece.at))


def hunt(play: Play, unit: Formation) -> Plan:
    if not combat.allowance(unit):
        return None, "It is too damaged to move."
    die, rivals = play.die(), [f for f in play.position.formations if not f.enemy]
    vehicles = [rival for rival in rivals if rival.kind == "vehicle"]
    if die <= 3 and vehicles:
        rivals, prey = vehicles, "a vehicle"
    else:
        prey = "any unit" + (", as there is no vehicle" if die <= 3 else "")
    why = f"It rolls a {die}, so it seeks a shot at {prey} (rule 2c)."
    return firing_position(play.position, unit, rivals), why


def firing_position(field: Field, unit: Formation, rivals: Sequence[Formation]) -> Point | None:
    """The nearest place with a shot at one of these. Each is sought by its nearest piece."""
    reach = n.RANGE[unit.fighters[0].kind]
    targets = {nearest(rival.pieces, unit.at).at for rival in rivals}
    zones = (ground.firing_zone(field.cover, target, reach) for target in sorted(targets))
    return ground.nearest_in(zones, unit.at)
