"""How many corrections replay in full, of those that keep the winner and remove no unit.

python -m bench.corrections
"""

import argparse
from collections import Counter
from collections.abc import Iterator
from itertools import product
from random import Random

from msgspec.structs import replace

from bench.boards import shipped
from campaign.computer.leaders import decide
from campaign.day.plan import Level, Plan, TeamPlan, set_up
from campaign.play import dispatch
from campaign.play.correction import Past, steps_after
from campaign.play.replay import Step, replay
from campaign.rules.board import Board
from campaign.rules.classic.bouts import fates, with_result
from campaign.rules.commands import Command, Result, Start, Throw
from campaign.rules.decisions import asked
from campaign.rules.refusal import Refusal
from campaign.rules.state import Bout, State
from campaign.rules.terms import Color, Rules

COLORS: tuple[Color, ...] = ("red", "blue", "green", "yellow", "orange", "sky")
LEVELS: tuple[Level, ...] = ("easy", "strong", "random")
Played = list[tuple[State, Step]]  # Each step, with the state before it.


def settled(bout: Bout, chance: Random) -> Command:
    """A fifth go to dice, a fifth to the horn, and in the rest one side is wiped out."""
    attackers = chance.randint(1, bout.attacker.strength)
    defenders = chance.randint(1, bout.defender.strength)
    wins = [Result(bout.id, attackers, 0), Result(bout.id, 0, defenders)]
    ways = [Throw(bout.id), Result(bout.id, attackers, defenders, "time"), *wins]
    return chance.choices(ways, [2, 2, 3, 3])[0]


def played(board: Board, teams: int, level: Level, chance: Random) -> Played:
    plan = Plan(tuple(map(TeamPlan, COLORS[:teams])), rules=Rules(unit_size=6, minutes=None))
    state, log = set_up(plan, board, chance), []
    command: Command = Start()
    while True:
        before, seed = state, chance.getrandbits(63)
        state, events = dispatch.apply(state, command, Random(seed), False, ())
        log.append((before, Step.of(command, seed, state, events)))
        if state.winners:
            return log
        bout = state.bout
        command = settled(bout, chance) if bout else decide(level, state, asked(state)[0], chance)


def corrections(bout: Bout) -> Iterator[Result]:
    """Every other count that leaves each unit's fate as it was."""
    for left in product(range(bout.attacker.strength + 1), range(bout.defender.strength + 1)):
        other = replace(bout, attacker_left=left[0], defender_left=left[1])
        if other != bout and fates(other) == fates(bout):
            yield Result(bout.id, *left, bout.ending)


def corrected(log: Played, result: Result) -> list[Step]:
    """The steps, of which the first ends its bout with this result instead."""
    state, first = log[0]
    assert first.ended
    past = Past(first.ended, state, [step for _, step in log], state)
    return list(steps_after(past, with_result(state, first.ended, result)).values())


def outcomes(log: Played, chance: Random) -> Iterator[tuple[int, bool, bool]]:
    """One correction of each bout once the campaign is over.

    Each gives its size, whether all stands, and whether that took the same units being raised.
    """
    for place, (before, step) in enumerate(log):
        if (bout := step.ended) and (possible := list(corrections(bout))):
            result = chance.choice(possible)
            size = abs(result.attacker_left - bout.attacker_left)
            size += abs(result.defender_left - bout.defender_left)
            steps = corrected(log[place:], result)
            start = replace(before, last_bout=log[-1][0].last_bout)
            exact = stand(start, steps, same_units=False)
            bent = not exact and stand(start, steps, same_units=True)
            yield size, exact or bent, bent


def stand(state: State, steps: list[Step], same_units: bool) -> bool:
    try:
        return len(list(replay(state, steps, (), same_units=same_units))) == len(steps)
    except Refusal:
        return False


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--campaigns", type=int, default=5, help="for each size and leader")
    parser.add_argument("--seed", type=int, default=1)
    options, board = parser.parse_args(), Board(shipped("world"))
    tried: Counter[str] = Counter()
    whole: Counter[str] = Counter()
    exceptions = 0
    for teams, level, number in product((2, 4, 6), LEVELS, range(options.campaigns)):
        chance = Random(f"{options.seed}/{teams}/{level}/{number}")
        for size, stands, bent in outcomes(played(board, teams, level, chance), chance):
            exceptions += bent
            by = "by one survivor" if size == 1 else "by more"
            for group in ("all", by, f"{teams} teams", f"{level} leaders"):
                tried[group] += 1
                whole[group] += stands
    for group in sorted(tried):
        print(f"{group:16} {whole[group]:5} of {tried[group]:5}  {whole[group] / tried[group]:.1%}")
    print(f"{exceptions} stood only because replacements raised the same units as before.")


if __name__ == "__main__":
    main()
