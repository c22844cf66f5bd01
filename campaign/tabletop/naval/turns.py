"""The order of play: all fire, lay torpedoes, move ships, run torpedoes."""

from random import Random

from msgspec.structs import replace

from campaign.rules.refusal import Refusal
from campaign.rules.terms import Color
from campaign.tabletop.contract import Note
from campaign.tabletop.naval import actions as a
from campaign.tabletop.naval import gunnery, placing, sailing, torpedoes
from campaign.tabletop.naval.ending import beaten, decided
from campaign.tabletop.naval.position import Position, Ship, Stage, Task, counted

TASKS: dict[type, Task] = {
    a.PlaceFleet: "place",
    a.FireBlind: "fire",
    a.FireByRange: "fire",
    a.LayTorpedoes: "lay",
    a.Sail: "sail",
}
LATEST = 30
DOING = {"place": "place ships", "fire": "fire", "lay": "lay torpedoes", "sail": "move"}


def seats(position: Position) -> tuple[Color, ...]:
    return tuple(dict.fromkeys(position.sides[0] + position.sides[1]))


def asked(position: Position) -> tuple[Color, ...]:
    return tuple(seat for seat in seats(position) if due(position, seat)[1])


def due(position: Position, seat: Color) -> tuple[list[Ship], int]:
    """The ships that this captain may order now, and how many of them must be."""
    if not position.stages:
        return [], 0
    stage = position.stages[0]
    if stage.task != "sail" and beaten(position):  # Only torpedoes are left, to be dodged.
        return [], 0
    # A ship that fled or sank as it moved still counts in the half that has moved.
    mine = [s for s in position.ships if owns(s, seat, stage) and (s.done or s.fate == "afloat")]
    ready = [ship for ship in mine if not ship.done and fit(ship, stage)]
    count = max(0, len(ready) - (len(mine) // 2 if stage.share == "half" else 0))
    return ready if count else [], count


def owns(ship: Ship, seat: Color, stage: Stage) -> bool:
    return ship.captain == seat and ship.side in stage.sides


def fit(ship: Ship, stage: Stage) -> bool:
    if stage.task == "fire":
        return ship.shells > 0
    if stage.task == "lay":
        return ship.torpedoes > 0
    return ship.crippled or stage.share != "cripples"


def act(
    position: Position, seat: Color, action: a.NavalAction, chance: Random
) -> tuple[Position, list[Note]]:
    task = position.stages[0].task
    if TASKS[type(action)] != task:
        raise Refusal(f"It is time to {DOING[task]}.")
    return noted(go_on(carry_out(position, seat, action, chance)))


def rule(position: Position, ruling: a.AllowReturn) -> tuple[Position, list[Note]]:
    return noted(sailing.allow_return(position, ruling))


def noted(position: Position) -> tuple[Position, list[Note]]:
    notes = [Note(text) for text in position.news]
    latest = (*position.latest, " ".join(position.news)) if notes else position.latest
    return replace(position, news=(), latest=latest[-LATEST:]), notes


def carry_out(position: Position, seat: Color, action: a.NavalAction, chance: Random) -> Position:
    mine, count = due(position, seat)
    ready = {ship.id for ship in mine}

    def ordered(id: int) -> Ship:
        if id not in ready:
            raise Refusal(why_not(position, seat, id))
        return position.ships[id]

    if isinstance(action, a.PlaceFleet):
        return placing.place(position, mine, action.berths)
    if isinstance(action, a.LayTorpedoes):
        for launch in action.torpedoes:
            ordered(launch.ship)
        return torpedoes.lay(position, mine, action.torpedoes)
    if not isinstance(action, a.Sail):
        return gunnery.fire(position, ordered(action.ship), action, chance)
    if len({ordered(course.ship).id for course in action.courses}) < len(action.courses):
        raise Refusal("A ship moves only once in a turn.")
    if len(action.courses) > count:
        raise Refusal(f"Half a fleet moves at a time: only {counted(count, 'ship')} now.")
    return sailing.sail_all(position, action.courses)


def why_not(position: Position, seat: Color, id: int) -> str:
    stage = position.stages[0]
    if id >= len(position.ships) or not owns(ship := position.ships[id], seat, stage):
        return "That ship is not yours to order now."
    if ship.fate != "afloat":
        return f"{ship.name} has {'sunk' if ship.fate == 'sunk' else 'fled'}."
    if ship.done:
        return f"{ship.name} has already {'fired' if stage.task == 'fire' else 'moved'} this turn."
    if stage.task == "sail":
        return "Crippled ships move first."
    return f"{ship.name} has no {'working guns' if stage.task == 'fire' else 'torpedoes left'}."


def go_on(position: Position) -> Position:
    """Pass over every stage in which nobody has anything left to do."""
    while not decided(position):
        if asked(position):
            return position
        task, rest = position.stages[0].task, position.stages[1:]
        position = replace(position, stages=rest)
        if rest and rest[0].task == task:
            continue
        position = position.put(replace(ship, done=False) for ship in position.ships)
        if task == "fire":
            position = position.sink()
            if beaten(position) and not decided(position):
                position = position.tell("A fleet is sunk, but its torpedoes are still running.")
        if task == "sail":
            position = torpedoes.run(position)
        if not rest:
            if decided(position) or position.turn == position.rules.turns:
                break
            position = new_turn(position)
    return replace(position, stages=())


def new_turn(position: Position) -> Position:
    turn, rules = position.turn + 1, position.rules
    if position.turn:
        position = sailing.come_back(sailing.recentre(position))
    order = [(0,), (1,)] if turn % 2 else [(1,), (0,)]
    stages = [Stage(task, side) for task in ("fire", "lay") for side in order]
    stages += [Stage("sail", side, "cripples") for side in order if rules.cripples_first]
    stages += [Stage("sail", side, "half") for side in order if rules.half_fleets]
    stages += [Stage("sail", side) for side in order]
    position = position.put(replace(ship, shells=ship.guns(turn)) for ship in position.afloat)
    return replace(position, turn=turn, stages=tuple(stages))
