"""How much the field decides, from whole simulated campaigns: python -m bench.stakes"""

import argparse
from collections import Counter
from collections.abc import Iterator
from itertools import permutations
from random import Random

from msgspec.structs import replace

from bench.everybody import led_by, proposed
from campaign.day.plan import Level
from campaign.planner.booking import Booking
from campaign.planner.simulation import Simulation
from campaign.planner.trial import Trial
from campaign.rules.commands import Command
from campaign.rules.ownership import territories_of
from campaign.rules.scored import battles, finalists, results
from campaign.rules.state import ScoredBattle, Settled, State

SEED = 86_028  # It draws the bookings and the runs, and no setting was chosen on it.
FEWEST_GAMES, MOST_GAMES = 5, 9  # Of the days whose Finals are counted.


def is_turned(battle: ScoredBattle, last: Settled) -> bool:
    """Whether another winner of one of the round's games would have given it another winner."""
    for game in last.games:
        for ranks in permutations(range(len(game.teams))):
            scores = {t: rank * game.players[t] for t, rank in zip(game.teams, ranks, strict=True)}
            games = [replace(game, scores=scores) if one is game else one for one in last.games]
            forces = (replace(f, bonus=results.bonus(f.team, games, ())) for f in battle.forces)
            if battles.fought(replace(battle, forces=tuple(forces)), games).winner != battle.winner:
                return True
    return False


class Watched(Simulation):
    def __init__(self, trial: Trial, number: int, counts: Counter[str]) -> None:
        self.counts = counts
        super().__init__(trial, number)

    def do(self, command: Command) -> None:
        before = self.state
        super().do(command)
        if before.plans:
            self.opening = before
        if (last := self.state.settled) and not before.settled:
            self.count_round(self.opening, last)

    def count_round(self, opening: State, last: Settled) -> None:
        """A team that played twice counts as a winner only if it lost neither game."""
        won = {team for team, bonus in last.bonus.items() if bonus == results.BONUS}
        self.counts.update(
            rounds=1,
            games=len(last.games),
            mains=sum(bool(game.main) for game in last.games),
            battles=len(last.battles),
            turned=sum(is_turned(battle, last) for battle in last.battles),
            slipped=any(territories_of(self.state, t) < territories_of(opening, t) for t in won),
        )


def row(name: str, bookings: list[Booking], level: Level, runs: int, seed: int) -> str:
    even, land = Counter[str](), list[float]()
    for booking in bookings:
        trial = proposed(booking)
        teams = len(trial.plan.teams)
        trial = replace(led_by(trial, *[level] * teams), seed=seed)
        for number in range(runs):
            game = Watched(trial, number, even)
            game.play()
            if FEWEST_GAMES <= game.pace.played <= MOST_GAMES and game.state.finals:
                ahead = finalists.head_starts(game.state.finals[-1])
                behind = all(ahead[team] < max(ahead.values()) for team in game.state.winners)
                even.update(finals=1, comebacks=behind)
        for number in range(runs // 2):
            weak = trial.plan.teams[number % teams].color
            outplayed = Simulation(replace(trial, skill={weak: 40 / 60}), number)
            outplayed.play()
            land.append(territories_of(outplayed.state, weak) * teams / len(outplayed.state.owners))

    def share(part: str, whole: str) -> str:
        return f"{even[part] / even[whole]:.1%}" if even[whole] else "none"

    return (
        f"| {name} | `{level}` | {share('turned', 'battles')} | {share('slipped', 'rounds')} "
        f"| {share('mains', 'games')} | {share('comebacks', 'finals')} of {even['finals']} "
        f"| {sum(land) / len(land):.2f} | {even['battles'] / even['rounds']:.1f} |"
    )


def drawn(teams: int, count: int, chance: Random) -> Iterator[Booking]:
    for _ in range(count):
        people, minutes = chance.randint(4 * teams, 9 * teams), chance.randrange(55, 151, 5)
        yield Booking(people, people, minutes, teams, fields=chance.randint(1, teams // 2))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=40, help="for each booking")
    parser.add_argument("--seed", type=int, default=SEED)
    options = parser.parse_args()
    chance = Random(options.seed)
    groups = {
        "Two": list(drawn(2, 8, chance)),
        "Three to six": [one for teams in range(3, 7) for one in drawn(teams, 2, chance)],
    }
    print(
        "| Teams | Leaders | Battles turned | Winner loses ground | Games with a main battle "
        "| Finals won from behind | Land at 40% | Battles a round |"
    )
    levels: tuple[Level, ...] = "strong", "easy"
    for name, bookings in groups.items():
        for level in levels:
            print(row(name, bookings, level, options.runs, options.seed), flush=True)


if __name__ == "__main__":
    main()
