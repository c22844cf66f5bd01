"""Which action may be taken when, and what follows from it."""

from collections.abc import Callable
from random import Random
from typing import Any

from msgspec.structs import replace

from campaign.rules.refusal import Refusal
from campaign.rules.terms import Color
from campaign.tabletop.contract import Note
from campaign.tabletop.paperweight import actions as a
from campaign.tabletop.paperweight import armies, attacks, moves, setup, turns
from campaign.tabletop.paperweight.position import Phase, Position

DONE: dict[Phase, Callable[[Position, Color], Position]] = {
    "terrain": setup.done_placing,
    "deploy": setup.done_deploying,
    "move": turns.done_moving,
    "attack": turns.done_attacking,
}
TASKS: dict[Phase, str] = {
    "terrain": "place terrain",
    "deploy": "set up your army",
    "move": "move",
    "attack": "attack",
    "throw": "throw rock, paper or scissors",
}
RULES: dict[type[a.Order], tuple[Callable[[Position, Color, Any], Position], tuple[Phase, ...]]] = {
    a.Place: (setup.place, ("terrain",)),
    a.Muster: (armies.muster, ("deploy",)),
    a.Move: (moves.move, ("deploy", "move")),
    a.Turn: (moves.turn, ("deploy", "move")),
    a.GetOn: (moves.get_on, ("deploy", "move")),
    a.Leave: (moves.leave, ("move",)),
    a.Attack: (attacks.attack, ("attack",)),
    a.Throw: (attacks.throw, ("throw",)),
    a.Done: (lambda position, team, _: DONE[position.phase](position, team), (*DONE,)),
    a.Quick: (attacks.quick, (*TASKS,)),
    a.Concede: (turns.concede, (*TASKS,)),
}


def act(
    position: Position, team: Color, action: a.Order, chance: Random
) -> tuple[Position, list[Note]]:
    rule, phases = RULES[type(action)]
    if position.phase not in phases:
        raise Refusal(f"That cannot be done now. It is time to {TASKS[position.phase]}.")
    position = rule(position, team, action)
    if position.phase == "throw":
        position = attacks.reveal(position, chance)
        if position.phase == "attack":
            position = turns.attack_on(position)
    return replace(position, notes=()), list(position.notes)
