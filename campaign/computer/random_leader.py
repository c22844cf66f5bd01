"""`random`: any of the choices on offer, with no thought."""

from collections import Counter
from random import Random

from campaign.rules import commands as c
from campaign.rules.choices import Choices, Orders, Retreats
from campaign.rules.terms import Color


def plan(offer: Choices, team: Color, chance: Random) -> list[c.Command]:
    if offer.orders:
        return orders(offer.orders, team, chance)
    if offer.reinforce:
        places = [unit for unit, room in offer.reinforce.room.items() for _ in range(room)]
        return [c.Reinforce(team, dict(Counter(chance.sample(places, offer.reinforce.place))))]
    if offer.stance:
        return [c.Stand(team) if chance.random() < 0.5 else leave(offer.stance, team, chance)]
    if offer.send:
        return [c.Send(team, chance.choice(offer.send))]
    if offer.fall_back:
        return [leave(offer.fall_back, team, chance)]
    assert offer.regroup
    strengths = chance.sample(list(offer.regroup.values()), len(offer.regroup))
    return [c.Regroup(team, dict(zip(offer.regroup, strengths, strict=True)))]


def orders(offer: Orders, team: Color, chance: Random) -> list[c.Command]:
    given: list[c.Command] = []
    for unit in offer.units:
        ways = list(unit.moves.values())
        pick = chance.randrange(len(ways) + 2)
        if pick < len(ways):
            given.append(c.Move(team, unit.unit, ways[pick]))
        elif pick == len(ways) and unit.defend:
            given.append(c.Defend(team, unit.unit))
        elif ways and unit.merge_into and not given:  # A merge outdates the other choices.
            return [c.Merge(team, unit.unit, chance.choice(unit.merge_into))]
    return [*given, c.EndTurn(team)]


def leave(offer: Retreats, team: Color, chance: Random) -> c.Command:
    unit = chance.choice(offer.units)
    if offer.refuges:
        return c.Retreat(team, unit, chance.choice(offer.refuges))
    return c.Surrender(team, unit)
