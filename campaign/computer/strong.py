"""`strong`: its answer to each question. Its orders come from the format's planner."""

from collections.abc import Iterable
from random import Random

from campaign.computer.intel import Intel
from campaign.computer.odds import odds
from campaign.computer.scored_planner import ScoredPlanner
from campaign.computer.turn_planner import TurnPlanner
from campaign.rules import commands as c
from campaign.rules.choices import Orders, Retreats
from campaign.rules.formats import FormatId
from campaign.rules.orders import STEPS
from campaign.rules.replacements import Replacements

LOST_CAUSE = 0.58  # It retreats when the attacker's chance is above this.
PLANNERS: dict[FormatId, type[TurnPlanner | ScoredPlanner]] = {
    "classic": TurnPlanner,
    "everybody": ScoredPlanner,
}


def plan(intel: Intel, chance: Random) -> Iterable[c.Command]:
    offer, team = intel.offer, intel.team
    if offer.orders:
        return merge(intel, offer.orders) or PLANNERS[intel.view.format.id](intel, chance).orders()
    if offer.reinforce:
        return [c.Reinforce(team, front_first(intel, offer.reinforce))]
    if offer.stance:
        return [stance(intel, offer.stance)]
    if offer.send:
        fit = map(intel.unit, offer.send)
        return [c.Send(team, max(fit, key=lambda u: (u.strength, u.defending)).number)]
    if offer.fall_back:
        return [retreat(intel, offer.fall_back.units[0], offer.fall_back)]
    assert offer.regroup
    return [c.Regroup(team, massed(offer.regroup, intel.teams[team].full))]


def merge(intel: Intel, offer: Orders) -> list[c.Command]:
    """Remnants join up when an enemy is near and no replacements will fill them."""
    if intel.teams[intel.team].bonus or not intel.turns_left:
        return []
    for choice in offer.units:
        unit = intel.unit(choice.unit)
        for into in map(intel.unit, choice.merge_into):
            if unit.steps == into.steps > 0 and intel.steps_to_rival(unit.territory) <= STEPS:
                return [c.Merge(intel.team, unit.number, into.number)]
    return []


def front_first(intel: Intel, plan: Replacements) -> dict[int, int]:
    if not intel.view.format.head_counts:  # With scored games every unit is on the front.
        return plan.suggested
    added, left = {}, plan.place
    for number in sorted(plan.room, key=lambda n: intel.steps_to_rival(intel.unit(n).territory)):
        added[number] = min(left, plan.room[number])
        left -= added[number]
    return added


def stance(intel: Intel, offer: Retreats) -> c.Command:
    ours, theirs = intel.engaged()
    if not offer.refuges:
        return c.Stand(intel.team)
    for ghost in (unit for unit in ours if not unit.strength):
        return retreat(intel, ghost.number, offer)
    fight = odds(intel.force(theirs), intel.force(ours), any(unit.defending for unit in ours))
    # In the last round players are worth nothing, so long as the team is not wiped out.
    expendable = not intel.turns_left and intel.total(intel.mine) > intel.total(ours)
    if fight.win > LOST_CAUSE and not expendable:
        return retreat(intel, offer.units[0], offer)
    return c.Stand(intel.team)


def retreat(intel: Intel, unit: int, offer: Retreats) -> c.Command:
    """To comrades if it can, and otherwise to guard the richest continent."""

    def shelter(refuge: str) -> tuple[float, bool]:
        comrades = intel.total(u for u in intel.mine if u.territory == refuge)
        return comrades, intel.board.continent_of[refuge].id in intel.teams[intel.team].continents

    return c.Retreat(intel.team, unit, max(offer.refuges, key=shelter))


def massed(strengths: dict[int, int], full: int) -> dict[int, int]:
    """Full units to fight, and one player in each of the rest, to scout and take land."""
    shared, spare = {}, sum(strengths.values()) - len(strengths)
    for number in strengths:
        shared[number] = 1 + min(spare, full - 1)
        spare -= shared[number] - 1
    return shared
