"""What anybody may see. Face-down cards are only counted, for the player too."""

from msgspec import Struct

from campaign.rules.terms import Color
from campaign.tabletop.contract import Onlooker
from campaign.tabletop.geometry import Point
from campaign.tabletop.tigers import combat, rules, turn
from campaign.tabletop.tigers import numbers as n
from campaign.tabletop.tigers.play import odds
from campaign.tabletop.tigers.position import (
    Corps,
    Field,
    Formation,
    Order,
    Phase,
    Position,
    Step,
    Verdict,
)


class Shot(Struct, frozen=True):
    start: Point
    end: Point
    target: str
    modifiers: dict[str, int]
    odds: float


class Offer(Struct, frozen=True):
    """What the card in hand can do."""

    formation: int
    at: Point
    need: int
    shots: list[Shot]
    why_no_shot: str
    reach: float
    short_reach: float  # After a failed test.
    move_odds: float
    can_leave: bool


class Measures(Struct, frozen=True):
    width: float = n.WIDTH
    depth: float = n.DEPTH
    deployment: float = n.DEPLOYMENT
    objective: float = n.OBJECTIVE
    command: float = n.COMMAND
    cards_each: int = n.CARDS_EACH
    reserve: int = n.RESERVE


class View(Field, kw_only=True):
    measures: Measures
    player: Color
    enemy: Color
    title: str
    goal: str
    phase: Phase
    turn: int
    turns: int
    battles: int
    verdicts: tuple[Verdict, ...]
    corps: Corps
    hand: int
    reserve: int
    enemy_reserve: int
    pool: tuple[int, int]
    orders: tuple[Order, ...]
    offer: Offer | None
    serial: int
    before: tuple[Formation, ...]
    steps: tuple[Step, ...]
    journal: tuple[Step, ...]


def goal(position: Position) -> str:
    last = f"turn {position.turns}"
    if position.bout and position.bout.hold:
        return (
            f"Destroy the enemy by {last}."
            if position.bout.attacking
            else f"Last until {last} ends."
        )
    if position.bout:
        return f"Have more units than the enemy when {last} ends."
    if position.objective:
        return f"Have more units than the enemy at the flag when {last} ends."
    return f"Destroy more units than you lose by {last}."


def offer(position: Position) -> Offer:
    unit, card = turn.in_hand(position)
    shots = []
    for shooter, at in combat.shots(position, unit):
        modifiers = combat.shot_modifiers(position, unit, shooter, at)
        shots.append(Shot(shooter.at, at.at, at.name, modifiers, odds(card.value, modifiers)))
    reach, bonus = combat.allowance(unit), combat.officer_bonus(position, unit)
    return Offer(
        unit.id,
        unit.at,
        card.value,
        shots,
        "" if shots else combat.why_no_shot(position, unit),
        reach,
        reach * n.FAILED_MOVE,
        odds(card.value, bonus),
        rules.can_leave(unit),
    )


def see(position: Position, _: Onlooker) -> View:
    return View(
        measures=Measures(),
        cover=position.cover,
        formations=position.formations,
        objective=position.objective,
        player=position.player,
        enemy=position.enemy,
        title=position.title,
        goal=goal(position),
        phase=position.phase,
        turn=position.turn,
        turns=position.turns,
        battles=position.battles,
        verdicts=position.verdicts,
        corps=position.corps,
        hand=len(position.hand),
        reserve=len(position.reserve),
        enemy_reserve=len(position.enemy_reserve),
        pool=position.pool,
        orders=position.orders,
        offer=offer(position) if position.phase == "orders" else None,
        serial=position.serial,
        before=position.before if position.steps else (),
        steps=position.steps,
        journal=position.journal,
    )
