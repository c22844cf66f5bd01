"""Targets, shots, losses and moves. They are the same for both sides."""

from math import dist

from msgspec.structs import replace

from campaign.tabletop.geometry import Point, ahead, bearing, within
from campaign.tabletop.tigers import ground
from campaign.tabletop.tigers import numbers as n
from campaign.tabletop.tigers.play import Play
from campaign.tabletop.tigers.position import Card, Field, Formation, Piece, Tracer


def command_bonus(field: Field) -> dict[str, int]:
    """The company commander's, for vehicles and for cards from the reserve."""
    who = field.commander and field.commander.officer
    return {who.name: who.modifier} if who and who.modifier else {}


def officer_bonus(field: Field, unit: Formation) -> dict[str, int]:
    if unit.kind == "vehicle" and not unit.enemy:
        return command_bonus(field)
    who = unit.officer
    return {who.name: who.modifier} if who and who.modifier else {}


def sighted(field: Field, unit: Formation, shooter: Piece) -> Piece | None:
    """A squad must take the nearest in sight. A vehicle must take a vehicle first."""
    tank = shooter.kind == "vehicle"
    reached = [
        piece
        for piece in field.pieces(enemy=not unit.enemy)
        if within(dist(shooter.at, piece.at), n.RANGE[shooter.kind])
    ]
    reached.sort(key=lambda piece: (tank and piece.kind != "vehicle", dist(shooter.at, piece.at)))
    return next((p for p in reached if ground.in_sight(field, shooter.at, p.at)), None)


def target(field: Field, unit: Formation, shooter: Piece) -> Piece | None:
    found = sighted(field, unit, shooter)
    if found and found.kind == "vehicle" and shooter.kind == "squad":
        return found if within(dist(shooter.at, found.at), n.ANTI_TANK) else None
    return found


def shots(field: Field, unit: Formation) -> list[tuple[Piece, Piece]]:
    return [(piece, at) for piece in unit.fighters if (at := target(field, unit, piece))]


def why_no_shot(field: Field, unit: Formation) -> str:
    for shooter in unit.fighters:
        if nearest := sighted(field, unit, shooter):
            return (
                f"Its nearest target, {nearest.name}, is beyond {n.ANTI_TANK} in anti-tank range."
            )
    return f"Nothing is in sight within {n.RANGE[unit.fighters[0].kind]} in."


def hindrances(field: Field, at: Piece, infantry: bool, damaged: bool = False) -> dict[str, int]:
    every = [
        ("cover", n.TARGET_IN_COVER, ground.in_cover(field, at.at)),
        ("armour", n.INFANTRY_AGAINST_VEHICLE, infantry and at.kind == "vehicle"),
        ("damaged", n.SHOOTER_DAMAGED, damaged),
    ]
    return {why: modifier for why, modifier, applies in every if applies}


def shot_modifiers(field: Field, unit: Formation, shooter: Piece, at: Piece) -> dict[str, int]:
    hindered = hindrances(field, at, shooter.kind == "squad", shooter.damaged)
    return officer_bonus(field, unit) | hindered


def shoot(play: Play, unit: Formation, card: Card) -> None:
    """Each piece picks its target in its turn, so none fires at what has just been destroyed."""
    for shooter in unit.fighters:
        if at := target(play.position, unit, shooter):
            modifiers = shot_modifiers(play.position, unit, shooter, at)
            if attack(play, shooter.at, at, card, modifiers):
                hit(play, at)


def attack(
    play: Play, start: Point | None, at: Piece, card: Card, modifiers: dict[str, int]
) -> bool:
    passed = play.test(f"At {at.name}", card, modifiers)
    play.tracers.append(Tracer(start, at.at, passed))
    return passed


def hit(play: Play, piece: Piece) -> None:
    """One hit damages, and a second destroys."""
    if not (unit := play.position.holder(piece)):
        return
    if any(p.id == piece.id and p.damaged for p in unit.pieces):  # It may have just been hit.
        eliminate(play, piece)
    else:
        play.losses.append(f"{piece.name} is damaged.")
        set_damage(play, piece, damaged=True)


def set_damage(play: Play, piece: Piece, *, damaged: bool) -> None:
    if unit := play.position.holder(piece):
        pieces = (replace(p, damaged=damaged) if p.id == piece.id else p for p in unit.pieces)
        play.put(replace(unit, pieces=tuple(pieces)))


def eliminate(play: Play, piece: Piece) -> None:
    position = play.position
    if not (unit := position.holder(piece)):
        return
    play.losses.append(f"{piece.name} is eliminated.")
    rest = replace(unit, pieces=tuple(p for p in unit.pieces if p.id != piece.id))
    if piece.kind == "commander":
        position.corps, position.reserve = replace(position.corps, commander=None), ()
        play.losses.append("This turn’s reserve is lost with the commander.")
    if not rest.fighters:  # A leader whose last squad has gone gets away.
        play.remove(unit)
        position.reinforcements_destroyed += unit.reinforcement
        keep_up(play)
    elif piece.kind == "leader":
        lose_leader(play, rest)
    else:
        play.put(closed_up(rest))


def lose_leader(play: Play, platoon: Formation) -> None:
    leaders = list(play.position.corps.leaders)
    assert platoon.officer
    leaders.remove(platoon.officer)
    play.position.corps = replace(play.position.corps, leaders=tuple(leaders))
    play.put(replace(platoon, officer=None))
    for squad in platoon.fighters:
        hit(play, squad)


def closed_up(platoon: Formation) -> Formation:
    """With the middle squad gone, the flanks shift inward until they are a base's width apart."""
    if len(platoon.fighters) != 2:
        return platoon
    middle, half = platoon.at, (n.BASE + n.COHESION) / 2

    def inward(piece: Piece) -> Piece:
        if piece.kind != "squad" or within(dist(piece.at, middle), half):
            return piece
        return replace(piece, at=ground.rounded(ahead(middle, bearing(middle, piece.at), half)))

    return replace(platoon, pieces=tuple(map(inward, platoon.pieces)))


def allowance(unit: Formation) -> float:
    """How far a passed test moves it."""
    if not any(piece.damaged for piece in unit.fighters):
        return n.MOVE[unit.kind]
    return 0 if unit.kind == "vehicle" else n.MOVE[unit.kind] * n.DAMAGED_PLATOON_MOVE


def roll_to_move(play: Play, unit: Formation, card: Card) -> float:
    """One roll moves the whole platoon."""
    passed = play.test("To move", card, officer_bonus(play.position, unit))
    return allowance(unit) * (1 if passed else n.FAILED_MOVE)


def march(play: Play, unit: Formation, to: Point, length: float) -> str:
    there = ground.marched(play.position, unit, to, length)
    play.put(there)
    keep_up(play)
    gone = round(dist(unit.at, there.at), 1)
    return f"{unit.name} moves {gone:g} in." if gone else f"{unit.name} finds its way blocked."


def in_command(field: Field, at: Point) -> bool:
    units = field.units(enemy=False)
    return any(within(dist(at, piece.at), n.COMMAND) for unit in units for piece in unit.pieces)


def keep_up(play: Play) -> None:
    """A commander who has been left behind joins the nearest unit."""
    position = play.position
    if (
        (who := position.commander)
        and (units := position.units(enemy=False))
        and not in_command(position, who.at)
    ):
        nearest = min((unit.at for unit in units), key=lambda at: dist(at, who.at))
        behind = ahead(nearest, bearing(nearest, who.at), n.COMMAND / 2)
        play.put(ground.squeezed_in(position, who, behind))
