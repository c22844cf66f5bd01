"""What is done for a leader whose decision clock runs out: keep, stand, end the turn."""

from campaign.rules import commands as c
from campaign.rules.choices import Choices, choices
from campaign.rules.replacements import weakest_first
from campaign.rules.state import State
from campaign.rules.terms import Color


def default_command(state: State, team: Color) -> c.Command:
    offer = choices(state, team) or Choices()
    if offer.reinforce:
        return c.Reinforce(team, weakest_first(offer.reinforce))
    if offer.stance:
        return c.Stand(team)
    if offer.send:
        return c.Send(team, offer.send[0])
    if offer.fall_back:
        return c.Retreat(team, offer.fall_back.units[0], offer.fall_back.refuges[0])
    if offer.regroup:
        return c.Regroup(team, offer.regroup)
    return c.EndTurn(team)
