"""One campaign played through by computer leaders, with a clock and a model of the field."""

from random import Random

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from campaign.computer import leaders
from campaign.computer.guess import imagine
from campaign.day.lineups import on_the_field
from campaign.day.plan import set_up
from campaign.planner.assumptions import COMPUTER_TURN_MINUTES, DICE_MINUTES, about, fight
from campaign.planner.pace import Pace
from campaign.planner.trial import Batch, Trial, board_of
from campaign.rules import engine
from campaign.rules.commands import Command, End, EndTurn, Start, Throw
from campaign.rules.decisions import asked
from campaign.rules.state import Bout
from campaign.rules.terms import Color

MOST_TURNS = 400  # Without limits, a campaign could go on for ever. It is then ended on points.


class Run(Struct, frozen=True, array_like=True):
    bouts: int
    minutes: float
    rounds: int
    contact: int | None  # The round of the first bout.
    on_field: float  # The share of the day that the average player spends in a bout.
    winners: tuple[Color, ...]
    cut_short: bool
    commands: int


class Simulation:
    def __init__(self, trial: Trial, number: int) -> None:
        self.chance = Random(f"{trial.seed}/{number}")  # Its own, whichever worker plays it.
        self.teams = {team.color: team for team in trial.plan.teams}
        unmanned = [t.color for t in trial.plan.teams if t.computer and not t.players]
        self.pace = Pace(trial.assumed, unmanned, now=trial.elapsed)
        self.contact: int | None = None
        self.player_minutes, self.commands = 0.0, 0
        board = board_of(trial.chart)
        if trial.scene:
            self.state = imagine(trial.scene, board, self.chance)
        else:
            self.state = set_up(trial.plan, board, self.chance)
            self.do(Start())

    def do(self, command: Command) -> None:
        limit = self.state.rules.minutes
        time_up = limit is not None and self.pace.now >= limit
        self.state, _ = engine.apply(self.state, command, self.chance, time_up)
        self.commands += 1

    def play(self) -> Run:
        pace = self.pace
        while not self.state.winners and pace.turns < MOST_TURNS:
            pace.called = pace.now
            if pace.assumed.remedies:
                self.follow_advice()
            if self.state.bout:
                self.settle(self.state.bout)
            else:
                self.ask(asked(self.state)[0])
        if cut_short := not self.state.winners:
            self.do(End())
        available = pace.now * sum(map(self.people, self.teams))
        return Run(
            pace.bouts,
            pace.now,
            self.state.round,
            self.contact,
            available and self.player_minutes / available,
            self.state.winners,
            cut_short,
            self.commands,
        )

    def follow_advice(self) -> None:
        for remedy in self.pace.remedies(self.state)[:1]:
            self.do(remedy.command)

    def ask(self, team: Color) -> None:
        for command in leaders.plan(
            self.teams[team].computer or "easy", self.state, team, self.chance
        ):
            if isinstance(command, EndTurn):
                self.pace.now += self.thinking(team)
                self.pace.turns += 1
            self.do(command)

    def thinking(self, team: Color) -> float:
        if self.teams[team].computer:
            return COMPUTER_TURN_MINUTES
        minutes, limit = (
            about(self.pace.assumed.turn_minutes, self.chance),
            self.state.rules.decision_seconds,
        )
        return min(minutes, limit / 60) if limit else minutes

    def people(self, team: Color) -> int:
        """A team of people that lists no names is taken to be one full unit."""
        return (
            0
            if team in self.pace.unmanned
            else len(self.teams[team].players) or self.state.teams[team].full
        )

    def settle(self, bout: Bout) -> None:
        state, pace, sides = self.state, self.pace, (bout.attacker, bout.defender)
        self.contact = self.contact or state.round
        command: Command = Throw(bout.id)
        if bout.game == "dice" or any(side.team in pace.unmanned for side in sides):
            bout, pace.now = replace(bout, game="dice"), pace.now + DICE_MINUTES
        else:
            full = max(state.teams[side.team].full for side in sides)
            command, minutes = fight(bout, full, pace.assumed, state.rules.simple, self.chance)
            pace.now += minutes + about(pace.assumed.changeover_minutes, self.chance)
            playing = sum(min(side.strength, self.people(side.team)) for side in sides)
            self.player_minutes += minutes * playing * on_the_field(bout)
        pace.end_bout(bout)
        self.do(command)


def play_batch(work: str) -> str:
    """What a worker does: a Batch in, and its Runs out, both as JSON."""
    batch = msgspec.json.decode(work, type=Batch)
    runs = [Simulation(batch.trial, batch.first + n).play() for n in range(batch.runs)]
    return msgspec.json.encode(runs).decode()
