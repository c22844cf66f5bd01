"""The way in to the computer leaders. Past this point there is only the team's own view."""

from collections.abc import Iterable
from random import Random

from campaign.computer import easy, random_leader, strong
from campaign.computer.intel import Intel
from campaign.day.plan import Level
from campaign.rules import engine
from campaign.rules.choices import choices
from campaign.rules.commands import Command, Order
from campaign.rules.refusal import Refusal
from campaign.rules.state import State
from campaign.rules.terms import Color
from campaign.rules.view import see


def plan(level: Level, state: State, team: Color, chance: Random) -> Iterable[Command]:
    """One or more commands for a team that is asked, which can be given one after another."""
    if level == "random":
        offer = choices(state, team)
        assert offer is not None
        return random_leader.plan(offer, team, chance)
    intel = Intel(see(state, team, sums=False), state.board, team)
    return easy.plan(intel, chance) if level == "easy" else strong.plan(intel, chance)


def decide(level: Level, state: State, team: Color, chance: Random) -> Command:
    """The next command. A live campaign asks afresh each time, as a referee may have stepped in."""
    return next(iter(plan(level, state, team, chance)))


def suggest(state: State, team: Color, chance: Random) -> list[Order]:
    """The orders that `strong` would give in the rest of the team's turn or plan."""
    offer = choices(state, team)
    if not (offer and (offer.orders or offer.reinforce)):
        raise Refusal("Orders can be suggested only while a team is giving them.")
    given: list[Order] = []
    while True:
        for command in plan("strong", state, team, chance):
            if not isinstance(command, Order):
                return given
            given.append(command)
            state, _ = engine.apply(state, command, chance)
