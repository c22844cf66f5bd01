"""What a campaign does next with nobody's hand on it, and when."""

from random import Random

from campaign.computer.leaders import decide
from campaign.day.harmless import harmless
from campaign.rules.commands import Command, Result, Throw
from campaign.rules.state import Event
from campaign.rules.terms import Color
from campaign.rules.waiting import asked
from campaign.services.ledger import Letter
from campaign.snapshot import Snapshot
from campaign.tabletop import frame

COMPUTER_PACE = 1.2  # Seconds between a computer's commands, so that people can follow.
TABLE_PACE = 0.7
BOUT_PACE = 3.0
DICE_PACE = 8.0  # A demo waits while the projector shows the throws and their result.


def computer_asked(now: Snapshot) -> Color | None:
    teams = now.state.table.asked if now.state.table else asked(now.state)
    return next((team for team in teams if team in now.company.computers), None)


def unrefereed(now: Snapshot) -> bool:
    """A computer's team with nobody to send on to the field needs no referee."""
    state = now.state
    undecided = state.table and not state.table.outcome
    return bool(state.bout and not undecided and any(map(now.company.unmanned, state.fight.sides)))


def dice_on_show(now: Snapshot) -> bool:
    watched = now.campaign.demo and len(now.company.computers) == len(now.state.teams)
    return watched and any(
        v == now.campaign.version and e.kind == "thrown" for v, e in now.day.feed
    )


def due(now: Snapshot, time: float) -> float | None:
    if now.state.status != "playing" or now.day.paused:
        return None
    if dice_on_show(now):
        return time + DICE_PACE
    if unrefereed(now):
        return time + BOUT_PACE
    if computer_asked(now):
        return time + (TABLE_PACE if now.state.table else COMPUTER_PACE)
    return now.day.decision_due(now.state)


def letter(now: Snapshot) -> tuple[Letter, tuple[Event, ...]]:
    """The command that is due, and what to say before it."""
    if command := computers_command(now):
        return Letter(command, "computer"), ()
    team = asked(now.state)[0]
    return Letter(harmless(now.state, team), "clock"), (Event("overdue", team),)


def computers_command(now: Snapshot) -> Command | None:
    state, table = now.state, now.state.table
    if team := computer_asked(now):
        level = now.company.computers[team]
        if table:
            return frame.decide(table, team, level, Random())
        return decide(level, state, team, Random())
    if state.bout and table and (end := table.outcome):
        return Result(state.bout.id, end.attacker_left, end.defender_left, end.ending)
    return Throw(state.bout.id) if state.bout else None
