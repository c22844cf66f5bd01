"""Who has won."""

from campaign.rules.state import Outcome
from campaign.rules.terms import Ending
from campaign.tabletop.naval.position import Position

WITHDREW: tuple[Ending, Ending] = "attacker_withdrew", "defender_withdrew"


def beaten(position: Position) -> set[int]:
    """The sides whose ships have all sunk or fled."""
    return {0, 1} - {ship.side for ship in position.afloat}


def survivors(position: Position) -> list[int]:
    return [sum(s.side == side and s.fate != "sunk" for s in position.ships) for side in (0, 1)]


def outcome(position: Position) -> Outcome | None:
    if position.stages:
        return None
    lost, left = beaten(position), survivors(position)
    ending: Ending = "time" if not lost else "draw" if len(lost) == 2 else WITHDREW[min(lost)]
    winners = dict.fromkeys(seat for side in victors(position) for seat in position.sides[side])
    return Outcome(tuple(winners), left[0], left[1], ending if all(left) else None)


def victors(position: Position) -> list[int]:
    scores = [score(position, side) for side in (0, 1)]
    return [side for side in (0, 1) if scores[side] == max(scores)]


def score(position: Position, side: int) -> float:
    """A bout is judged as the campaign will judge its result."""
    lost, left = beaten(position), survivors(position)
    if position.bout and not all(left):
        return left[side]
    if lost:
        return side not in lost
    if position.bout:
        return side if position.bout == "hold" else left[side]
    afloat = sum(ship.points for ship in position.afloat if ship.side == side)
    return afloat / sum(ship.kind.points for ship in position.ships if ship.side == side)
