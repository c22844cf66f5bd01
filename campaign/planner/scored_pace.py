"""The pace of scored games. Leaders plan in the changeover, so only the heats take time."""

from collections.abc import Iterator
from dataclasses import dataclass
from math import floor

from campaign.day.meetings import shortest_round
from campaign.planner.assumptions import DICE_MINUTES
from campaign.planner.pace import SHORTEST_BOUT, TRUST, Finish, Pace, last_round
from campaign.rules.commands import ChangeRules
from campaign.rules.formats import FormatId
from campaign.rules.scored import final, schedule
from campaign.rules.state import State
from campaign.rules.terms import Rules


@dataclass
class ScoredPace(Pace):
    """Each heat counts as one bout, and is called as the one before it ends."""

    def end_heat(self, rules: Rules) -> None:
        assumed = self.assumed.game_minutes(rules) + self.assumed.changeover_minutes
        self.played += 1
        self.overrun += self.now - self.called - assumed
        self.called = self.now

    def turn_minutes(self, state: State) -> float:
        return 0

    def played_minutes(self, state: State) -> float:
        if all(game.dice for game in state.games):
            return DICE_MINUTES + self.assumed.turn_minutes
        assumed = self.assumed.game_minutes(state.rules) + self.assumed.changeover_minutes
        return max(DICE_MINUTES, assumed + self.overrun / (self.played + TRUST))

    def finish(self, state: State) -> Finish | None:
        heat = self.played_minutes(state)
        end = max(self.now, self.called + heat) + (heats_to_go(state) - 1) * heat
        if state.final:
            return Finish(end, state.round)
        if final.is_to_come(state):
            return with_final(state, end, heat)
        needed = shortest_round(state.rules) / 60 if self.meeting else 0
        return last_round(state, end, heat * heats_a_round(state), needed)

    def out_of_time(self, state: State, limit: float) -> bool:
        return False  # Dice are no remedy here, since the games are what people came for.

    def options(
        self, state: State, finish: Finish, limit: float
    ) -> Iterator[tuple[str, ChangeRules]]:
        verdict, last = finish.verdict(limit), finish.round
        if verdict == "on_time":
            return
        if verdict == "early" and not state.final:
            yield "Play one more round", ChangeRules(rounds=last + 1)
        heats = heats_to_go(state) + (last - state.round) * heats_a_round(state)
        game = self.assumed.game_minutes(state.rules)
        fitting = max(SHORTEST_BOUT, round(game + (limit - finish.minutes) / heats))
        if fitting != game and game / 2 <= fitting <= 1.5 * game:
            yield f"Games of {fitting} minutes", ChangeRules(bout_minutes=fitting, rounds=last)
        if verdict == "late" and last > state.round + state.rules.final:
            yield f"Make round {last - 1} the last", ChangeRules(rounds=last - 1)


PACES: dict[FormatId, type[Pace]] = {"classic": Pace, "everybody": ScoredPace}


def with_final(state: State, end: float, heat: float) -> Finish | None:
    """The Final is the first round to open with too little time left for another (14.1)."""
    rules, spare = state.rules, (state.rules.minutes or 0) - end - final.time_needed(state) / 60
    round, last = heat * heats_a_round(state), heat * max(1, schedule.final_heats(state))
    by_rounds = [rules.rounds - state.round] if rules.rounds else []
    by_time = [floor(spare / round) + 2] if rules.minutes else []
    if not by_rounds + by_time:
        return None
    more = max(min(by_rounds + by_time), rules.rounds != 1)
    return Finish(end + (more - 1) * round + last if more else end, state.round + more)


def heats_a_round(state: State) -> int:
    return max(1, len(schedule.by_heat(state.games)))


def heats_to_go(state: State) -> int:
    return max(1, len({game.heat for game in state.games if game.scores is None}))
