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
    now = play.now
    now.turn, now.phase = now.turn + 1, "cards"
    now.reserve = now.enemy_reserve = ()
    high, low = throw(play)
    now.hand = play.draw(high)
    now.reserve = play.draw(low)
    play.tell("turn", f"Turn {now.turn}. You throw {high} for actions and {low} for the reserve.")


def place(play: Play, counts: Mapping[int, int]) -> None:
    """The player's cards go down first, then the enemy's, and then all are turned over."""
    now = play.now
    units = [id for id, count in sorted(counts.items()) for _ in range(count)]
    now.orders = tuple(map(Order, now.hand, units))
    now.hand, now.reserve = (), (now.reserve + now.hand[len(units) :])[: n.RESERVE]
    high, low = throw(play)
    cards = play.draw(high + low)
    theirs = enemy.dealt(now, now.units(enemy=True), cards[:high])
    now.enemy_reserve = (cards[high:] + cards[len(theirs) : high])[: n.RESERVE]
    # The sort is stable, so the enemy's card goes first in a tie.
    now.orders = tuple(sorted((*theirs, *now.orders), key=lambda order: -order.card.rank))
    now.phase = "orders"
    play.tell(
        "turn",
        f"The enemy throws {high} for actions and {low} for the reserve. The cards are turned up.",
        reason="Its units nearest to yours get cards first, two at most.",
    )
    for order in now.orders:
        events.turned_over(play, order.card)


def in_hand(now: Position) -> tuple[Formation, Card]:
    unit = now.formation(now.orders[0].formation)
    assert unit
    return unit, now.orders[0].card


def spend(now: Position) -> tuple[Formation, Card]:
    unit, card = in_hand(now)
    now.orders = now.orders[1:]
    return unit, card


def go_on(play: Play) -> None:
    now = play.now
    while now.orders and not ending.decided(now):
        unit, card = in_hand(now)
        if unit.enemy:
            enemy.act(play, *spend(now))
        elif combat.allowance(unit) or combat.shots(now, unit):
            return
        else:
            spend(now)
            text = f"{unit.name} has no shot, and cannot move."
            play.tell("player", text, card=card, formation=unit.id)
    if ending.decided(now):
        ending.finish(play)
    elif now.reserve and damaged(now.pieces(enemy=False)):
        now.phase = "recover"
    else:
        end(play)


def damaged(pieces: list[Piece] | tuple[Piece, ...]) -> list[Piece]:
    return [piece for piece in pieces if piece.damaged]


def recover(play: Play, piece: Piece, card: Card, *, enemy: bool) -> None:
    """A reserve card is turned over only now. An ace's event comes at once, before its test."""
    events.turned_over(play, card)
    if not (unit := play.now.holder(piece)):
        return
    modifiers = {} if enemy else combat.command_bonus(play.now)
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
    now = play.now
    now.reserve = ()
    hurt = [unit for unit in now.units(enemy=True) if damaged(unit.pieces)]
    for order in enemy.dealt(now, hurt, now.enemy_reserve):
        unit = now.formation(order.formation)
        if unit and (pieces := damaged(unit.pieces)):
            recover(play, pieces[0], order.card, enemy=True)
    if ending.decided(now) or now.turn == now.turns:
        ending.finish(play)
    else:
        begin(play)
