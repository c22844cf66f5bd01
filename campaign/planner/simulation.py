"""One campaign played through by computer leaders, with a clock and a model of the field."""

from collections import Counter
from random import Random

from msgspec import Struct
from msgspec.structs import replace

from campaign.computer import leaders
from campaign.computer.guess import imagine
from campaign.day.lineups import on_the_field
from campaign.day.meetings import is_full, rules_for
from campaign.day.missions.briefing import BRIEFING_MINUTES
from campaign.day.plan import set_up
from campaign.planner.assumptions import (
    COMPUTER_TURN_MINUTES,
    DICE_MINUTES,
    PLANNING_SHARE,
    about,
    fight,
    score,
)
from campaign.planner.scored_pace import PACES, ScoredPace
from campaign.planner.timesheet import Timesheet
from campaign.planner.trial import Trial, board_of, plan_of_run
from campaign.rules import engine, victory
from campaign.rules.commands import Command, End, EndTurn, EnterScores, Start, Throw, ThrowScores
from campaign.rules.decisions import asked
from campaign.rules.scored import final, schedule
from campaign.rules.scored.battles import contested
from campaign.rules.state import Bout, MeetingInHand, State, Turnout
from campaign.rules.terms import Color

MOST_TURNS = 400  # Without limits, a campaign could go on for ever. It is then ended on points.


class Held(Struct, frozen=True, array_like=True):
    """How far a season had come when one of its meetings closed."""

    rounds: int
    bouts: int
    minutes: float


class Run(Struct, frozen=True, array_like=True):
    bouts: int  # Or scored games.
    minutes: float
    rounds: int
    contact: int | None  # The round of the first battle that was fought.
    quiet_rounds: int  # Those in which none was, apart from a Final's.
    on_field: float  # The average player's share of the booking.
    tagged_out: float
    planning_lost: float  # The minutes for which the field waited for leaders.
    longest_wait: float  # The typical player's.
    worst_wait: float
    winners: tuple[Color, ...]
    points: list[int]  # In the order of the plan's teams.
    knocked_out: int
    cut_short: bool
    commands: int
    meetings: list[Held] = []  # In a season.


class Tally(Struct):
    sheet: Timesheet
    fought: set[int] = set()  # The rounds that had a bout or a scored battle.
    thinking: list[float] = []  # The minutes that each plan of this round has taken.
    planning_lost: float = 0
    commands: int = 0
    meetings: list[Held] = []


class Simulation:
    def __init__(self, trial: Trial, number: int) -> None:
        self.trial, self.number = trial, number
        self.chance = Random(f"{trial.seed}/{number}")  # Its own, whichever worker plays it.
        self.teams, people = {team.color: team for team in trial.plan.teams}, trial.people
        unmanned = [team for team, count in people.items() if not count]
        kind = PACES[trial.plan.rules.format.id]
        self.pace = kind(trial.assumed, unmanned, now=trial.elapsed, called=trial.elapsed)
        self.tally = Tally(Timesheet.of(people, trial.elapsed))
        board, turnout = board_of(trial.chart), Turnout(people)
        self.season = trial.plan.season
        self.state: State
        if trial.scene:
            self.state = imagine(trial.scene, board, self.chance, turnout)
        else:
            plan = plan_of_run(trial, number, self.chance)
            self.state = replace(set_up(plan, board, self.chance), turnout=turnout)
            self.do(Start())
        if self.season:
            meeting = MeetingInHand(1, last=len(self.season) == 1)
            finals = tuple(replace(one, meeting=1) for one in self.state.finals)
            self.state = final.with_meeting(replace(self.state, finals=finals), meeting)

    def do(self, command: Command) -> None:
        before, held = self.state, self.tally.meetings
        time_up, last = self.time_up(), len(held) + 1 >= len(self.season)
        self.state, _ = engine.apply(
            before, command, self.chance, time_up and (last or before.rules.final)
        )
        self.tally.commands += 1
        over = before.final if before.rules.final else time_up
        if self.season and (self.state.winners or (over and self.state.round > before.round > 0)):
            held.append(Held(before.round, self.pace.bouts, self.pace.now))
            if not self.state.winners:
                self.open_meeting(len(held))

    def open_meeting(self, place: int) -> None:
        """The rules need only tell the meetings apart, so they go by their places in the plan."""
        state = replace(self.state, rules=rules_for(self.season[place], self.state.rules))
        state = final.with_meeting(state, MeetingInHand(place + 1, place + 1 == len(self.season)))
        self.state = replace(schedule.review(state), events=())

    def time_up(self) -> bool:
        rules, held = self.state.rules, self.tally.meetings
        minutes = self.pace.now - (held[-1].minutes if held else 0)
        if self.season and not rules.final:
            return is_full(rules, 60 * minutes)
        if rules.minutes is None:
            return False
        return final.time_is_up(self.state, 60 * (rules.minutes - minutes))

    @property
    def over(self) -> bool:
        return bool(self.state.winners) or self.pace.turns >= MOST_TURNS

    def play(self) -> Run:
        while not self.over:
            self.step()
        return self.result()

    def step(self) -> None:
        """One bout, one heat of scored games, or one leader's answer."""
        self.pace.called = self.pace.now
        if self.pace.assumed.remedies and not self.season:
            for remedy in self.pace.remedies(self.state)[:1]:
                self.do(remedy.command)
        if self.state.bout:
            self.settle(self.state.bout)
        elif self.state.phase == "scores":
            self.play_heat()
        else:
            self.ask(asked(self.state)[0])

    def result(self) -> Run:
        if cut_short := not self.state.winners:
            self.do(End())
        state, tally, sheet = self.state, self.tally, self.tally.sheet
        booked = max(self.pace.now, self.trial.minutes or 0) * sheet.people
        return Run(
            self.pace.bouts,
            self.pace.now,
            state.round,
            min(tally.fought, default=None),
            state.round - len(state.finals) - len(tally.fought),
            booked and sheet.played / booked,
            booked and sheet.tagged_out / booked,
            tally.planning_lost,
            *sheet.longest_waits(self.pace.now),
            state.winners,
            [victory.points(state, team) for team in self.teams],
            sum(team.out for team in state.teams.values()),
            cut_short,
            tally.commands,
            tally.meetings,
        )

    def ask(self, team: Color) -> None:
        level = self.teams[team].computer or "easy"
        for command in leaders.plan(level, self.state, team, self.chance):
            if isinstance(command, EndTurn):
                self.end_turn(team)
            self.do(command)

    def end_turn(self, team: Color) -> None:
        """Scored games hide the planning in their changeover. Bouts have to wait for it."""
        assumed = self.pace.assumed
        thought = about(assumed.turn_minutes, self.chance)
        self.tally.thinking.append(COMPUTER_TURN_MINUTES if self.teams[team].computer else thought)
        if asked(self.state) == [team]:
            self.pace.turns += 1
            if not isinstance(self.pace, ScoredPace):
                self.wait(self.planning())

    def planning(self) -> float:
        """How long the plans have taken: side by side on phones, or in turn on one tablet."""
        thinking, self.tally.thinking = self.tally.thinking or [0], []
        if not self.state.rules.phones:
            return sum(thinking)
        limit = self.state.rules.decision_seconds
        return min(max(thinking), limit / 60) if limit else max(thinking)

    def wait(self, minutes: float) -> None:
        self.pace.now += minutes
        self.tally.planning_lost += minutes

    def settle(self, bout: Bout) -> None:
        state, pace, sides = self.state, self.pace, (bout.attacker, bout.defender)
        self.tally.fought.add(state.round)
        command: Command = Throw(bout.id)
        if bout.game == "dice" or any(side.team in pace.unmanned for side in sides):
            bout, pace.now = replace(bout, game="dice"), pace.now + DICE_MINUTES
        else:
            full = max(state.teams[side.team].full for side in sides)
            fought = fight(bout, full, pace.assumed, state.rules.simple, self.chance)
            pace.now += about(pace.assumed.changeover_minutes, self.chance)
            for side, spells in zip(sides * on_the_field(bout), fought.spells, strict=False):
                self.tally.sheet.play(side.team, pace.now, fought.minutes, spells)
            command, pace.now = fought.result, pace.now + fought.minutes
        pace.end_bout(bout)
        self.do(command)

    def play_heat(self) -> None:
        state, pace, called = self.state, self.pace, schedule.called(self.state)
        assert isinstance(pace, ScoredPace)
        heat = schedule.by_heat(game for game in state.games if game.scores is None)[0]
        pace.bouts += len(heat)
        if contested(state) and not state.final:
            self.tally.fought.add(state.round)
        if heat[0].dice:
            pace.now += self.planning() + DICE_MINUTES
            self.do(ThrowScores(heat[0].id))
            return
        changeover = about(pace.assumed.changeover_minutes, self.chance)
        briefing = BRIEFING_MINUTES * any(game.mission for game in heat)  # It follows the plans.
        self.wait(max(0, self.planning() + briefing - PLANNING_SHARE * changeover))
        start, length = pace.now + changeover, pace.assumed.game_minutes(state.rules)
        for team, players in sum((Counter(called[g.id]) for g in heat), Counter[Color]()).items():
            self.tally.sheet.play(team, start, length, [length] * players)
        pace.now = start + length
        pace.end_heat(state.rules)
        for game in heat:
            # Runs of one number have the same luck on the field, whatever happens on the map.
            luck = Random(f"{self.trial.seed}/{self.number}/{game.id}")
            worth = {team: n * self.trial.skill.get(team, 1) for team, n in called[game.id].items()}
            self.do(EnterScores(game.id, {t: score(n, luck) for t, n in sorted(worth.items())}))
