"""What a campaign does next by itself, and when."""

from campaign.computer.leaders import decide
from campaign.day.defaults import default_command
from campaign.day.lineups import on_the_field
from campaign.reading.snapshot import Snapshot
from campaign.rules import events as e
from campaign.rules.commands import Command, EndPlans, Reinforce, Result, Throw, ThrowScores
from campaign.rules.decisions import asked
from campaign.rules.state import Event
from campaign.rules.terms import Color
from campaign.services.dice import chance_for
from campaign.services.store.requests import CommandRequest
from campaign.tabletop import frame

COMPUTER_PACE = 1.2  # Seconds between a computer's commands, so that people can follow.
TABLE_PACE = 0.7
BOUT_PACE = 3.0
PLAN_PACE = 0.1  # Nobody sees a plan being made.
SHOW_PACE = 13.0  # Dice, and a demo's leaders, wait while the projector plays a round out.
FINAL_PACE = 6.0  # After the last battles, a demo shows the Final's target.
DICE_PACE = 8.0  # A demo waits while the projector shows the throws and their result.


def computer_asked(snapshot: Snapshot) -> Color | None:
    return next(
        (team for team in asked(snapshot.state) if team in snapshot.participants.computers), None
    )


def only_absent_asked(snapshot: Snapshot) -> bool:
    """An absent team is decided for last, so that one which is only late loses nothing."""
    teams = asked(snapshot.state)
    return bool(teams) and {*teams} <= {*snapshot.absent}


def unrefereed(snapshot: Snapshot) -> bool:
    """A team with nobody to send needs no referee, unless people have begun to play."""
    state, bout = snapshot.state, snapshot.state.bout
    if not bout or (state.table and not state.table.outcome):
        return False
    full = bout.attacker.strength, bout.defender.strength
    left = bout.attacker_left, bout.defender_left
    begun = bout.id in snapshot.day.under_way or left != full
    if begun and on_the_field(bout):
        return False
    unmanned, absent = snapshot.participants.unmanned, snapshot.absent
    return any(unmanned(team) or team in absent for team in state.fight.sides)


def dice_game(snapshot: Snapshot) -> int | None:
    """The scored game that dice are to throw for, since too few teams have players (12.2)."""
    games = snapshot.state.games if snapshot.state.phase == "scores" else ()
    return next((game.id for game in games if game.dice and game.scores is None), None)


def is_practice(snapshot: Snapshot) -> bool:
    """Somebody leads a team in it, and no projector shows it."""
    led_by_people = len(snapshot.participants.computers) < len(snapshot.state.teams)
    return snapshot.campaign.demo and led_by_people


def dice_on_show(snapshot: Snapshot) -> bool:
    """Whether the last command threw dice in a demo, which only computers play."""
    if not snapshot.campaign.demo or is_practice(snapshot):
        return False
    latest = (event for version, event in snapshot.day.feed if version == snapshot.version)
    return any(isinstance(event, e.Thrown | e.GameScored) for event in latest)


def due(snapshot: Snapshot, time: float) -> float | None:
    if snapshot.state.status != "playing" or snapshot.day.paused:
        return None
    if snapshot.between_meetings:
        planning = snapshot.planning_from_home and computer_asked(snapshot)
        return time + PLAN_PACE if planning else None
    if dice_on_show(snapshot):
        shown = DICE_PACE if snapshot.state.rules.format.head_counts else SHOW_PACE
        return time + shown + FINAL_PACE * bool(snapshot.state.final)
    if unrefereed(snapshot):
        return time + BOUT_PACE
    if dice_game(snapshot):
        return time + (COMPUTER_PACE if is_practice(snapshot) else SHOW_PACE)
    if computer_asked(snapshot) and snapshot.state.plans:
        return time + PLAN_PACE
    if computer_asked(snapshot):
        return time + (TABLE_PACE if snapshot.state.table else COMPUTER_PACE)
    if only_absent_asked(snapshot):
        return time + COMPUTER_PACE
    return snapshot.day.decision_due(snapshot.state)


def orders_due(snapshot: Snapshot) -> float | None:
    """The deadline for orders from home, which unlike the others is in Unix time."""
    return snapshot.day.season.orders_due if snapshot.day.season else None


def due_request(snapshot: Snapshot) -> tuple[CommandRequest, tuple[Event, ...]]:
    """The command that is due, and what to say before it."""
    if command := computers_command(snapshot):
        return CommandRequest(command, "computer"), ()
    state, team = snapshot.state, asked(snapshot.state)[0]
    if only_absent_asked(snapshot):
        command = default_command(state, team)
        preface = () if isinstance(command, Reinforce) else (e.StayedAway(team),)  # Once a turn.
        return CommandRequest(command, "clock"), preface
    if state.plans:
        return CommandRequest(EndPlans(), "clock"), ()
    return CommandRequest(default_command(state, team), "clock"), (e.Overdue(team),)


def computers_command(snapshot: Snapshot) -> Command | None:
    state, table = snapshot.state, snapshot.state.table
    stand_in = asked(state)[0] if table and only_absent_asked(snapshot) else None
    if team := computer_asked(snapshot) or stand_in:
        level = snapshot.participants.computers.get(team, "easy")
        chance = chance_for("computer", snapshot.campaign.name, snapshot.campaign.version)
        if table:
            return frame.decide(table, team, level, chance)
        return decide(level, state, team, chance)
    if state.bout and table and (end := table.outcome):
        return Result(state.bout.id, end.attacker_left, end.defender_left, end.ending)
    if game := dice_game(snapshot):
        return ThrowScores(game)
    return Throw(state.bout.id) if state.bout else None
