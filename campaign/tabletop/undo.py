"""Take back, for any table game: the moves before the last are played again from their start."""

from collections.abc import Iterable
from random import Random
from typing import Any

import msgspec
from msgspec import Raw

from campaign.rules.refusal import Refusal
from campaign.rules.state import Table, TableMoves
from campaign.rules.terms import Color
from campaign.tabletop.contract import Game

MOST_ACTIONS = 120


def record(rules: Game[Any, Any], table: Table, seat: Color, action: Any) -> TableMoves:
    """The table's moves with one more action. Past the limit, the oldest becomes final."""
    moves = table.moves or TableMoves(table.position)
    start, actions = moves.start, (*moves.actions, Raw(msgspec.json.encode(action)))
    if len(actions) > MOST_ACTIONS:
        start, actions = (
            Raw(msgspec.json.encode(after(rules, start, actions[:1], seat))),
            actions[1:],
        )
    return TableMoves(start, actions)


def take_back(
    rules: Game[Any, Any], moves: TableMoves | None, seat: Color
) -> tuple[Any, TableMoves | None]:
    """The position before the last move, and the moves that are left. What followed it goes too."""
    actions = [*moves.actions] if moves else []
    while moves and actions:
        if isinstance(msgspec.json.decode(actions.pop(), type=rules.action), rules.moves):
            left = TableMoves(moves.start, tuple(actions)) if actions else None
            return after(rules, moves.start, actions, seat), left
    raise Refusal("There is no move to take back.")


def after(rules: Game[Any, Any], start: Raw, actions: Iterable[Raw], seat: Color) -> Any:
    position = msgspec.json.decode(start, type=rules.position)
    for action in actions:
        decoded = msgspec.json.decode(action, type=rules.action)
        position, _ = rules.act(position, seat, decoded, Random(0))
    return position
