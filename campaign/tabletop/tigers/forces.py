"""Raising platoons, vehicles and officers."""

from collections.abc import Iterable
from random import Random

from msgspec.structs import replace

from campaign.tabletop.geometry import Point
from campaign.tabletop.tigers import ground
from campaign.tabletop.tigers import numbers as n
from campaign.tabletop.tigers.position import Corps, Formation, Officer, Piece, Position

SURNAMES = (  # noqa: SIM905 (as a list, it would take a page)
    "Abbot Baptiste Carver Dunn Eriksen Farrow Gallo Hartley Ivers Jansen Kowal Lomax Mercer Novak "
    "Okoro Pryce Quill Rourke Sandhu Thorne Underhill Vance Whitlock Yardley"
).split()
FILE = n.BASE + n.COHESION / 2  # From one squad to the next, with a little slack.
LEADER_BEHIND = 1.25 * n.BASE


def officer(name: str, traits: Iterable[str]) -> Officer:
    traits = tuple(traits)
    total = sum(n.TRAITS[trait] for trait in traits)
    return Officer(name, traits, max(-n.BEST_MODIFIER, min(total, n.BEST_MODIFIER)))


def made_up(corps: Corps, platoons: int, chance: Random) -> Corps:
    """The same officers, with new ones rolled for the empty posts."""
    serving = {o.name.split()[-1] for o in (corps.commander, *corps.leaders) if o}
    free = [name for name in SURNAMES if name not in serving]
    chance.shuffle(free)

    def rolled(rank: str) -> Officer:
        return officer(f"{rank} {free.pop()}", chance.sample(sorted(n.TRAITS), n.TRAITS_ROLLED))

    new = (rolled("Lt") for _ in range(platoons - len(corps.leaders)))
    return Corps(corps.commander or rolled("Capt"), (*corps.leaders, *new))


def platoon(id: int, name: str, leader: Officer | None, squads: int = n.SQUADS) -> Formation:
    """In line abreast. The enemy's officers have no effect, so they are only drawn."""
    pieces = [
        Piece(10 * id + i, "squad", f"Squad {i + 1} of {name}", (i * FILE, 0))
        for i in range(squads)
    ]
    if leader:
        behind = (squads - 1) * FILE / 2, LEADER_BEHIND
        pieces.append(Piece(10 * id + squads, "leader", leader.name, behind))
    return Formation(id, "platoon", name, tuple(pieces), officer=leader)


def vehicle(id: int, name: str) -> Formation:
    return Formation(id, "vehicle", name, (Piece(10 * id, "vehicle", name, (0, 0)),))


def commander(id: int, who: Officer) -> Formation:
    figure = Piece(10 * id, "commander", who.name, (0, 0))
    return Formation(id, "commander", who.name, (figure,), officer=who)


def next_id(position: Position) -> int:
    position.raised += 1
    return position.raised


def enemy_unit(position: Position, squads: int) -> Formation:
    """A platoon of so many squads, or with none a vehicle. The enemy's units go by letters."""
    id = next_id(position)
    letter = chr(ord("A") + (id - position.strengths[0] - 2) % 26)
    unit = (
        platoon(id, f"Platoon {letter}", None, squads)
        if squads
        else vehicle(id, f"Panzer {letter}")
    )
    return replace(unit, enemy=True)


def enter(position: Position, formation: Formation, near: Point) -> None:
    position.formations += (ground.squeezed_in(position, formation, near),)
