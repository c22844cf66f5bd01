"""One action being played out: the dice, the deck, and the steps that tell of it."""

from dataclasses import dataclass, field
from itertools import product
from random import Random
from typing import Any, Literal

from msgspec.structs import replace

from campaign.tabletop.tigers.position import Card, Formation, Position, Roll, Step, Tracer

JOURNAL = 60  # How many steps the journal keeps.
PACK = tuple(
    Card(rank, suit) for rank in range(1, 14) for suit in ("clubs", "diamonds", "hearts", "spades")
)


def odds(need: int, modifiers: dict[str, int]) -> float:
    """The chance of passing a test."""
    bonus = sum(modifiers.values())
    return sum(a + b + bonus >= need for a, b in product(range(1, 7), repeat=2)) / 36


@dataclass
class Play:
    position: Position
    chance: Random
    # What has happened since the last step was told.
    rolls: list[Roll] = field(default_factory=list)
    tracers: list[Tracer] = field(default_factory=list)
    losses: list[str] = field(default_factory=list)

    def __post_init__(self) -> None:
        self.position.serial += 1
        self.position.steps = ()
        self.position.before = self.shown = self.position.formations

    def die(self) -> int:
        return self.chance.randint(1, 6)

    def d3(self) -> int:
        return (self.die() + 1) // 2

    def draw(self, count: int = 1) -> tuple[Card, ...]:
        position = self.position
        if len(position.deck) < count:
            out = {*position.deck, *position.hand, *position.reserve, *position.enemy_reserve}
            out |= {order.card for order in position.orders}
            discards = [card for card in PACK if card not in out]
            position.deck += tuple(self.chance.sample(discards, len(discards)))
        drawn, position.deck = position.deck[:count], position.deck[count:]
        return drawn

    def test(self, what: str, card: Card, modifiers: dict[str, int]) -> bool:
        dice = self.die(), self.die()
        passed = sum(dice) + sum(modifiers.values()) >= card.value
        self.rolls.append(Roll(what, dice, modifiers, card.value, passed))
        return passed

    def put(self, formation: Formation) -> None:
        by_id = {f.id: f for f in self.position.formations} | {formation.id: formation}
        self.position.formations = tuple(by_id.values())

    def remove(self, formation: Formation) -> None:
        self.position.formations = tuple(
            f for f in self.position.formations if f.id != formation.id
        )
        self.position.orders = tuple(o for o in self.position.orders if o.formation != formation.id)

    def tell(
        self, kind: Literal["turn", "player", "enemy", "event"], text: str, **more: Any
    ) -> None:
        position = self.position
        step = Step(
            kind,
            text,
            position.turn,
            position.orders,
            rolls=tuple(self.rolls),
            tracers=tuple(self.tracers),
            losses=tuple(self.losses),
            changed=tuple(f for f in position.formations if f not in self.shown),
            gone=tuple(f.id for f in self.shown if not position.formation(f.id)),
            **more,
        )
        position.steps += (step,)
        words = replace(step, orders=(), tracers=(), changed=(), gone=())
        position.journal = (*position.journal, words)[-JOURNAL:]
        self.shown, self.rolls, self.tracers, self.losses = position.formations, [], [], []
