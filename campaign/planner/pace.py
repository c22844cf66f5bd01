"""When a campaign will finish at the pace so far, and what the referee can do about it.

The referee's screen and the forecast's simulated referee take the same advice from here.
"""

from collections.abc import Collection, Iterator
from dataclasses import dataclass
from math import ceil, inf
from typing import Literal

from msgspec import UNSET, Struct
from msgspec.structs import replace

from campaign.planner.assumptions import DICE_MINUTES, Assumptions
from campaign.rules.adjustments import change_rules
from campaign.rules.commands import ChangeRules
from campaign.rules.state import Battle, Bout, State
from campaign.rules.terms import Color
from campaign.rules.victory import in_play

SLACK = 0.05  # A finish within this share of the time limit is on time.
BOUTS_A_TURN = 0.7
TRUST = 3  # The assumptions count for as much as this many measured turns or bouts.
SHORTEST_BOUT = 3


Verdict = Literal["early", "on_time", "late"]


class Finish(Struct, frozen=True):
    minutes: float  # On the campaign clock.
    round: int

    def verdict(self, limit: float) -> Verdict:
        if abs(self.minutes - limit) <= SLACK * limit:
            return "on_time"
        return "late" if self.minutes > limit else "early"


class Remedy(Struct, frozen=True):
    label: str
    command: ChangeRules
    finish: Finish


@dataclass
class Pace:
    """The day so far, in minutes of the campaign clock."""

    assumed: Assumptions
    unmanned: Collection[Color]  # Dice settle these teams' bouts.
    now: float = 0
    called: float = 0  # When the bout in hand was called.
    turns: int = 0
    bouts: int = 0
    played: int = 0  # The bouts that dice did not settle.
    in_bouts: float = 0
    overrun: float = 0  # By how much those played took longer than assumed.
    meeting: bool = False  # The time limit is a meeting's, and a season has no limit of rounds.

    def begin_meeting(self, at: float) -> None:
        """Count the minutes from the opening of a season's meeting, and keep the pace so far."""
        self.meeting = True
        self.now, self.in_bouts = self.now - at, self.in_bouts - at
        self.called = max(0, self.called - at)

    def end_bout(self, bout: Bout) -> None:
        taken = self.now - self.called
        self.bouts += 1
        self.in_bouts += taken
        if bout.game != "dice":
            self.played += 1
            self.overrun += taken - self.assumed.bout_minutes(bout.seconds and bout.seconds / 60)

    def turn_minutes(self, state: State) -> float:
        measured = (self.called if state.bout else self.now) - self.in_bouts
        return (measured + TRUST * self.assumed.turn_minutes) / (self.turns + TRUST)

    def played_minutes(self, state: State) -> float:
        assumed = self.assumed.bout_minutes(
            None if state.rules.simple else state.rules.bout_minutes
        )
        return max(DICE_MINUTES, assumed + self.overrun / (self.played + TRUST))

    def bout_minutes(self, state: State) -> float:
        """What a bout takes on average, now that dice settle some."""
        manned = [team.full for team in state.teams.values() if team.color not in self.unmanned]
        if state.rules.game == "dice" or len(manned) < 2:
            return DICE_MINUTES
        diced: float = min(1, (state.rules.dice_up_to or 0) / sorted(manned)[-2]) ** 1.5
        return diced * DICE_MINUTES + (1 - diced) * self.played_minutes(state)

    def rest_of_bout(self, state: State) -> float:
        if not state.bout or state.bout.game == "dice":
            return 0
        return max(0, self.called + self.played_minutes(state) - self.now)

    def finish(self, state: State) -> Finish | None:
        """None if neither rounds nor time are limited."""
        rules, bout = state.rules, self.bout_minutes(state)
        teams = len(in_play(state))
        turns = 1 if rules.format.together else teams  # In a round.
        rate = (self.bouts + TRUST * BOUTS_A_TURN * teams / turns) / (self.turns + TRUST)
        turn = self.turn_minutes(state) + rate * bout
        battles = (state.battle, *state.queue) if state.battle else ()
        waiting = max(0, sum(bouts_in(state, battle) for battle in battles) - bool(state.bout))
        end = self.now + self.rest_of_bout(state) + waiting * bout + turns_to_go(state) * turn
        return last_round(state, end, max(turn * turns, 0.01))

    def remedies(self, state: State) -> list[Remedy]:
        """What would bring the finish nearer to the time limit, the most fitting first."""
        finish, limit = self.finish(state), state.rules.minutes
        if not (finish and limit):
            return []
        found = [
            Remedy(label, command, after)
            for label, command in self.open_options(state, finish, limit)
            if (after := self.finish(change_rules(state, command)))
        ]
        if self.out_of_time(state, limit):
            return found

        def miss(finish: Finish) -> float:
            return max(SLACK * limit, abs(finish.minutes - limit))

        return sorted(
            (r for r in found if miss(r.finish) < miss(finish)), key=lambda r: miss(r.finish)
        )

    def open_options(
        self, state: State, finish: Finish, limit: float
    ) -> Iterator[tuple[str, ChangeRules]]:
        for label, command in self.options(state, finish, limit):
            allowed = replace(command, rounds=UNSET) if self.meeting else command
            if allowed != ChangeRules():
                yield label, allowed

    def out_of_time(self, state: State, limit: float) -> bool:
        """Whether there are bouts still to be played, and no room for the next."""
        needed = self.rest_of_bout(state) + self.played_minutes(state)
        needed += turns_to_go(state) * self.turn_minutes(state)
        return self.bout_minutes(state) > DICE_MINUTES and self.now + needed > (1 + SLACK) * limit

    def options(
        self, state: State, finish: Finish, limit: float
    ) -> Iterator[tuple[str, ChangeRules]]:
        """From the gentlest to the harshest, unless time has run out."""
        rules, full = state.rules, max(team.full for team in state.teams.values())
        if self.out_of_time(state, limit):
            yield "Dice for all further bouts", ChangeRules(dice_up_to=full)
        if finish.verdict(limit) == "early" and finish.round == state.round:
            yield "Play one more round", ChangeRules(rounds=state.round + 1)
        if finish.verdict(limit) != "late" or self.now < limit / 3:  # Too soon to tell.
            return
        if finish.round == state.round + 1:
            yield "Make this the last round", ChangeRules(rounds=state.round)
        shorter = max(
            SHORTEST_BOUT, round(0.7 * (rules.bout_minutes or self.assumed.fight_minutes))
        )
        if not rules.simple and shorter < (rules.bout_minutes or inf):
            hold = min(shorter, rules.hold_minutes or shorter)
            yield (
                f"Bouts of {shorter} minutes",
                ChangeRules(bout_minutes=shorter, hold_minutes=hold),
            )
        if (small := full // 2) > (rules.dice_up_to or 0):
            yield f"Dice when a side has {small} or fewer", ChangeRules(dice_up_to=small)


def last_round(state: State, end: float, round: float, needed: float = 0) -> Finish | None:
    """The finish that the limits set, if this round ends at `end` and each takes `round` minutes.

    A further round begins only if more than the `needed` minutes are left.
    """
    rules = state.rules
    more = min(
        rules.rounds - state.round if rules.rounds else inf,
        ceil((rules.minutes - needed - end) / round) if rules.minutes else inf,
    )
    if more == inf:
        return None
    return Finish(end + max(0, more) * round, state.round + int(max(0, more)))


def turns_to_go(state: State) -> int:
    """The turns of this round whose orders are not yet in."""
    if state.rules.format.together:
        return int(state.phase == "planning")
    later = state.order[state.order.index(state.turn) + bool(state.battle) :]
    return sum(not state.teams[color].out for color in later)


def bouts_in(state: State, battle: Battle) -> float:
    """Each bout puts one unit out, until the smaller side has none: or, at worst, both but one."""
    spent = battle.beaten + battle.drawn
    fit = [
        sum(unit.id not in spent for unit in state.units_at(battle.territory, team))
        for team in battle.sides
    ]
    return min(2 * min(fit), sum(fit) - 1 - (min(fit) - 1) / 3) if all(fit) else 0
