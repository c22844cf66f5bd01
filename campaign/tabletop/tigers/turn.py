"""A turn from the deal to the discards. It runs on until the player has something to decide."""

from collections.abc import Mapping

from campaign.tabletop.tigers import combat, ending, enemy, events
from campaign.tabletop.tigers import numbers as n
from campaign.tabletop.tigers.play import Play
from campaign.tabletop.tigers.position import Card, Formation, Order, Piece, Position


def throw(play: Play) -> tuple[int, int]:
    """The higher die gives the action cards, and the lower the reserve."""
    low, high = sorted((play.die(), play.die()))
    return high, low


def begin(play: Play) -> None:
    position = play.position
    position.turn, position.phase = position.turn + 1, "cards"
    position.reserve = position.enemy_reserve = ()
    high, low = throw(play)
    position.hand = play.draw(high)
    position.reserve = play.draw(low)
    play.tell(
        "turn", f"Turn {position.turn}. You throw {high} for actions and {low} for the reserve."
    )


def place(play: Play, counts: Mapping[int, int]) -> None:
    """The player's cards go down first, then the enemy's, and then all are turned over."""
    position = play.position
    units = [id for id, count in sorted(counts.items()) for _ in range(count)]
    position.orders = tuple(map(Order, position.hand, units))
    position.hand, position.reserve = (
        (),
        (position.reserve + position.hand[len(units) :])[: n.RESERVE],
    )
    high, low = throw(play)
    cards = play.draw(high + low)
    theirs = enemy.dealt(position, position.units(enemy=True), cards[:high])
    position.enemy_reserve = (cards[high:] + cards[len(theirs) : high])[: n.RESERVE]
    # The sort is stable, so the enemy's card goes first in a tie.
    position.orders = tuple(sorted((*theirs, *position.orders), key=lambda order: -order.card.rank))
    position.phase = "orders"
    play.tell(
        "turn",
        f"The enemy throws {high} for actions and {low} for the reserve. The cards are turned up.",
        reason="Its units nearest to yours get cards first, two at most.",
    )
    for order in position.orders:
        events.turned_over(play, order.card)


def in_hand(position: Position) -> tuple[Formation, Card]:
    unit = position.formation(position.orders[0].formation)
    assert unit
    return unit, position.orders[0].card


def spend(position: Position) -> tuple[Formation, Card]:
    unit, card = in_hand(position)
    position.orders = position.orders[1:]
    return unit, card


def go_on(play: Play) -> None:
    position = play.position
    while position.orders and not ending.decided(position):
        unit, card = in_hand(position)
        if unit.enemy:
            enemy.act(play, *spend(position))
        elif combat.allowance(unit) or combat.shots(position, unit):
            return
        else:
            spend(position)
            text = f"{unit.name} has no shot, and cannot move."
            play.tell("player", text, card=card, formation=unit.id)
    if ending.decided(position):
        ending.finish(play)
    elif position.reserve and damaged(position.pieces(enemy=False)):
        position.phase = "recover"
    else:
        end(play)


def damaged(pieces: list[Piece] | tuple[Piece, ...]) -> list[Piece]:
    return [piece for piece in pieces if piece.damaged]


def recover(play: Play, piece: Piece, card: Card, *, enemy: bool) -> None:
    """A reserve card is turned over only now. An ace's event comes at once, before its test."""
    events.turned_over(play, card)
    if not (unit := play.position.holder(piece)):
        return
    modifiers = {} if enemy else combat.command_bonus(play.position)
    if passed := play.test("To recover", card, modifiers):
        combat.set_damage(play, piece, damaged=False)
    play.tell(
        "enemy" if enemy else "player",
        f"{piece.name} {'recovers' if passed else 'stays damaged'}.",
        reason="Its reserve goes first to the damaged units nearest to yours." if enemy else "",
        card=card,
        formation=unit.id,
    )


def end(play: Play) -> None:
    position = play.position
    position.reserve = ()
    hurt = [unit for unit in position.units(enemy=True) if damaged(unit.pieces)]
    for order in enemy.dealt(position, hurt, position.enemy_reserve):
        unit = position.formation(order.formation)
        if unit and (pieces := damaged(unit.pieces)):
            recover(play, pieces[0], order.card, enemy=True)
    if ending.decided(position) or position.turn == position.turns:
        ending.finish(play)
    else:
        begin(play)
