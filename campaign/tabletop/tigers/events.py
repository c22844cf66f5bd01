"""The six random events, one of which follows every ace that is turned over."""

from collections.abc import Callable

from msgspec.structs import replace

from campaign.tabletop.tigers import combat, enemy, forces
from campaign.tabletop.tigers import numbers as n
from campaign.tabletop.tigers.play import Play
from campaign.tabletop.tigers.position import Card, Piece

LogEntry = tuple[str, Card | None]  # What happened, and the card that was drawn for it.
EDGES = {
    "the far edge": (n.WIDTH / 2, 0),
    "your left": (0, n.DEPTH / 2),
    "your right": (n.WIDTH, n.DEPTH / 2),
}


def turned_over(play: Play, card: Card | None) -> None:
    while card and card.rank == 1 and play.position.units(enemy=False):
        ace, die = card, play.die()
        text, card = EVENTS[die - 1](play)  # The card that an event draws may be an ace too.
        reason = f"The {ace} was turned over, and the event die shows {die}."
        play.tell("event", text, reason=reason, card=card or ace)


def players(play: Play, *kinds: str) -> list[Piece]:
    return [piece for piece in play.position.pieces(enemy=False) if piece.kind in kinds]


def strike(play: Play, at: Piece, card: Card, *, infantry: bool) -> bool:
    return combat.attack(play, None, at, card, combat.hindrances(play.position, at, infantry))


def artillery(play: Play) -> LogEntry:
    platoons = [unit for unit in play.position.units(enemy=False) if unit.kind == "platoon"]
    if not platoons:
        return "Artillery falls, but you have no platoon for it to find.", None
    (card,), platoon = play.draw(), play.chance.choice(platoons)
    # The shells land together, so all are rolled before anybody falls.
    struck = [piece for piece in platoon.pieces if strike(play, piece, card, infantry=False)]
    # The leader is hit first, or else he would get away with the loss of his last squad.
    for piece in sorted(struck, key=lambda piece: piece.kind != "leader"):
        combat.hit(play, piece)
    return f"Artillery falls on {platoon.name}.", card


def ambush(play: Play) -> LogEntry:
    if not (vehicles := players(play, "vehicle")):
        return "An anti-tank team lies in wait, but you have no vehicle.", None
    (card,), victim = play.draw(), play.chance.choice(vehicles)
    if strike(play, victim, card, infantry=True):
        combat.hit(play, victim)
    return f"An anti-tank team ambushes {victim.name}, and slips away.", card


def sniper(play: Play) -> LogEntry:
    if not (officers := players(play, "leader", "commander")):
        return "A sniper finds no officer left.", None
    victim, (card,) = play.chance.choice(officers), play.draw()
    if strike(play, victim, card, infantry=True):
        combat.eliminate(play, victim)
    return f"A sniper fires at {victim.name}.", card


def reinforcement(play: Play) -> LogEntry:
    position, die = play.position, play.die()
    wanted = (play.die(), 0) if die <= 3 else (play.d3(), 1) if die <= 5 else (0, play.d3())
    squads, vehicles = map(min, wanted, position.pool)
    position.pool = position.pool[0] - squads, position.pool[1] - vehicles
    if not squads + vehicles:
        return f"The enemy calls for reinforcements (a {die}), but has none such left.", None
    edge = play.chance.choice(list(EDGES))
    platoons = [min(n.SQUADS, squads - first) for first in range(0, squads, n.SQUADS)]
    units = [forces.enemy_unit(position, size) for size in platoons + [0] * vehicles]
    for unit in units:
        forces.enter(position, replace(unit, reinforcement=True), EDGES[edge])
    names = " and ".join(unit.name for unit in units)
    return f"Reinforcements (a {die}) enter on {edge}: {names}.", None


def mines(play: Play) -> LogEntry:
    if not (whole := [squad for squad in players(play, "squad") if not squad.damaged]):
        return "Mines lie ahead, but you have no undamaged squad.", None
    victim = min(whole, key=lambda squad: enemy.gap(squad.at, play.position.pieces(enemy=True)))
    combat.hit(play, victim)
    return f"{victim.name}, nearest the enemy, walks into mines.", None


def breakdown(play: Play) -> LogEntry:
    if not (vehicles := players(play, "vehicle")):
        return "A breakdown is due, but you have no vehicle.", None
    combat.hit(play, victim := play.chance.choice(vehicles))
    return f"{victim.name} breaks down.", None


EVENTS: tuple[Callable[[Play], LogEntry], ...] = (
    artillery,
    ambush,
    sniper,
    reinforcement,
    mines,
    breakdown,
)
