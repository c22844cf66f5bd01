"""When the battle is over, who has won, and why."""

from msgspec.structs import replace

from campaign.rules.state import Outcome
from campaign.rules.terms import Color, Ending
from campaign.tabletop.contract import GAVE_UP, STOPPED
from campaign.tabletop.naval.position import Position

SIDES = 0, 1
WITHDREW: tuple[Ending, Ending] = "attacker_withdrew", "defender_withdrew"


def beaten(position: Position) -> set[int]:
    """The sides whose ships have all sunk or fled."""
    return {*SIDES} - {ship.side for ship in position.afloat}


def ships_afloat(position: Position, side: int) -> int:
    return sum(ship.side == side for ship in position.afloat)


def survivors(position: Position) -> list[int]:
    return [sum(s.side == side and s.fate != "sunk" for s in position.ships) for side in SIDES]


def ran(position: Position, side: int) -> bool:
    return survivors(position)[side] > ships_afloat(position, side)


def decided(position: Position) -> bool:
    """A fleet that is sunk can still tie, for as long as one of its torpedoes is running."""
    lost = beaten(position)
    if len(lost) != 1 or ran(position, *lost):
        return bool(lost)
    return not any(not t.end and position.ships[t.ship].side in lost for t in position.torpedoes)


def stop(position: Position, loser: Color | None) -> Position:
    side = next((side for side in SIDES if loser in position.sides[side]), None)
    return replace(position, stages=(), stopped=True, gave_up=side)


def outcome(position: Position) -> Outcome | None:
    if position.stages:
        return None
    left = survivors(position)
    winners = dict.fromkeys(seat for side in victors(position) for seat in position.sides[side])
    return Outcome(tuple(winners), left[0], left[1], ending(position) if all(left) else None)


def ending(position: Position) -> Ending:
    """The ending that makes the campaign, which counts fled ships too, find the same winner."""
    won = victors(position)
    if not beaten(position) and (position.bout != "open" or won == highest(survivors(position))):
        return "time"
    return "draw" if len(won) == 2 else WITHDREW[1 - won[0]]


def victors(position: Position) -> list[int]:
    return highest([score(position, side) for side in SIDES])


def highest(scores: list[int] | list[tuple[float, ...]]) -> list[int]:
    return [side for side in SIDES if scores[side] == max(scores)]


def score(position: Position, side: int) -> tuple[float, ...]:
    if position.gave_up is not None:
        return (side != position.gave_up,)
    if position.bout and not all(left := survivors(position)):
        return (left[side],)  # In a campaign, a unit with nobody left cannot win.
    stayed = not ran(position, side)
    if lost := beaten(position):
        return side not in lost, stayed
    if position.bout:
        return (side,) if position.bout == "hold" else (ships_afloat(position, side), stayed)
    afloat, whole = points(position, side)
    return (afloat / whole,)


def points(position: Position, side: int) -> tuple[int, int]:
    """Those still on the sheet, and those that the fleet began with."""
    afloat = sum(ship.points for ship in position.afloat if ship.side == side)
    return afloat, sum(ship.kind.points for ship in position.ships if ship.side == side)


def explain(position: Position) -> str:
    won = victors(position)
    if position.gave_up is not None:
        return GAVE_UP
    if not beaten(position):
        return f"{STOPPED if position.stopped else 'The last turn is over.'} {on_time(position)}"
    if len(won) == 2:
        return "Both fleets ran." if ran(position, 0) else "Both fleets are sunk."
    if ran(position, 1 - won[0]):
        return "The losing fleet ran, and the runner always loses."
    return "The losing fleet is sunk."


def on_time(position: Position) -> str:
    if position.bout == "hold":
        return "The defender has lasted."
    winner, *tied = victors(position)
    if position.bout:
        ours, theirs = (ships_afloat(position, side) for side in (winner, 1 - winner))
        runner = " A side that ran loses a tie." * (ours == theirs and not tied)
        return f"Ships on the sheet decide: {ours} to {theirs}.{runner}"
    if tied:
        return "Both fleets have the same share of their points afloat."
    (ours, of_ours), (theirs, of_theirs) = points(position, winner), points(position, 1 - winner)
    return (
        f"The larger share decides: the winner has {ours} of its {of_ours} points afloat, "
        f"and the loser {theirs} of {of_theirs}."
    )
