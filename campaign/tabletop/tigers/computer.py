"""The computer in the player's seat, for demonstrations and for weighing the scenarios."""

from collections import Counter
from math import dist
from random import Random

from campaign.rules.terms import Color
from campaign.tabletop.geometry import Point, ahead, bearing
from campaign.tabletop.tigers import combat, enemy, ground, turn
from campaign.tabletop.tigers import numbers as n
from campaign.tabletop.tigers.position import Formation
from campaign.tabletop.tigers.rules import Action, Assign, Hold, Move, Ready, Recover, Shoot
from campaign.tabletop.tigers.view import Offer, View

WORTH_A_SHOT = 0.15  # Below these odds, a card is better spent on getting to cover.
WORTH_MENDING = ("leader", "vehicle", "squad", "commander")


def play_well(view: View, seat: Color, chance: Random) -> Action:
    if view.offer:
        return best_use(view, view.offer)
    if view.phase == "cards":
        units = sorted(view.units(enemy=False), key=lambda unit: -use_for_a_card(view, unit))
        busy = [unit.id for unit in units if use_for_a_card(view, unit)] or [u.id for u in units]
        return Assign(Counter([id for id in busy for _ in range(n.CARDS_EACH)][: view.hand]))
    if view.phase == "recover":
        hurt = turn.damaged(view.pieces(enemy=False))
        return Recover(min(hurt, key=lambda piece: WORTH_MENDING.index(piece.kind)).id)
    return Ready()


def use_for_a_card(view: View, unit: Formation) -> float:
    return len(combat.shots(view, unit)) + 0.5 * bool(better_place(view, unit))


def better_place(view: View, unit: Formation) -> Point | None:
    """Cover, at the objective if there is one; or, once there, somewhere with a shot."""
    if not combat.allowance(unit):
        return None
    spots = ground.spots_in_cover(view, unit.at)
    if goal := view.objective:
        spots = [spot for spot in spots if dist(spot, goal) < n.OBJECTIVE]
        if dist(unit.at, goal) > n.OBJECTIVE:
            return next(iter(spots), goal)
    if not ground.in_cover(view, unit.at):
        return next(iter(spots), None)
    if goal or combat.shots(view, unit) or view.turn <= view.turns // 2:
        return None
    return enemy.firing_position(view, unit, view.units(enemy=True))


def best_use(view: View, offer: Offer) -> Action:
    unit = view.formation(offer.formation)
    assert unit
    to = better_place(view, unit)
    late = view.objective and view.turn > view.turns - 3 and to
    if not late and any(shot.odds >= WORTH_A_SHOT for shot in offer.shots):
        return Shoot()
    if to:
        return Move(ahead(offer.at, bearing(offer.at, to), min(offer.reach, dist(offer.at, to))))
    return Shoot() if offer.shots else Hold()


def play_at_random(view: View, seat: Color, chance: Random) -> Action:
    if offer := view.offer:
        to = ahead(offer.at, chance.uniform(0, 360), chance.uniform(0, offer.reach))
        uses: list[Action] = [
            Hold(),
            *[Shoot()] * bool(offer.shots),
            *[Move(to)] * bool(offer.reach),
        ]
        return chance.choice(uses)
    if view.phase == "cards":
        places = [unit.id for unit in view.units(enemy=False)] * n.CARDS_EACH
        return Assign(Counter(chance.sample(places, min(view.hand, len(places)))))
    if view.phase == "recover":
        return Recover(chance.choice(turn.damaged(view.pieces(enemy=False))).id)
    return Ready()
