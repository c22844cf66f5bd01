"""Field time, battles and skill, from whole simulated campaigns: python -m bench.everybody"""

import argparse
from collections.abc import Callable, Iterator
from itertools import product
from random import Random
from statistics import fmean, median

from msgspec.structs import replace

from bench.boards import SHIPPED, shipped
from campaign.day.plan import Level
from campaign.planner import drafts
from campaign.planner.booking import Booking, Slots
from campaign.planner.forecast import summary, wins
from campaign.planner.reasons import Proposal
from campaign.planner.simulation import Run, Simulation
from campaign.planner.trial import Trial

SEED = 4711  # It draws the bookings and the runs, and no setting was chosen on it.
CHARTS = {id: shipped(id) for id in SHIPPED}


def proposed(booking: Booking) -> Trial:
    charts = {booking.map: CHARTS[booking.map]} if booking.map else CHARTS
    return replace(next(drafts.everybody(booking, charts)), seed=SEED)


def homeless(trial: Trial) -> Trial:
    teams = tuple(replace(team, home=None) for team in trial.plan.teams)
    return replace(trial, plan=replace(trial.plan, teams=teams))


def led_by(trial: Trial, *levels: Level | None) -> Trial:
    teams = (replace(t, computer=level) for t, level in zip(trial.plan.teams, levels, strict=True))
    return replace(trial, plan=replace(trial.plan, teams=tuple(teams)))


def played(trial: Trial, runs: int) -> list[Run]:
    return [Simulation(trial, number).play() for number in range(runs)]


class Unplanned(Simulation):
    """The same games and changeovers with no wait for the leaders: a deathmatch on the same day."""

    def wait(self, minutes: float) -> None:
        pass


def field(runs: int) -> Iterator[str]:
    """A drawn booking for each number of teams and of fields."""
    yield (
        "| Teams, fields | People, taggers, minutes | On the field | Of deathmatch "
        "| Worst wait: median, worst run | Most over that day's deathmatch | A game "
        "| Rounds with a battle | Round 1 | Knocked out |"
    )
    chance = Random(SEED)
    for teams, fields in product(range(2, 7), range(1, 4)):
        people = chance.randint(4 * teams, 9 * teams)
        taggers, minutes = chance.randint(people // 2, people), chance.randrange(75, 211, 5)
        trial = proposed(Booking(people, taggers, minutes, teams, fields=fields))
        results = played(trial := homeless(trial), runs // 8)
        ours, waits = summary(trial, results), [run.worst_wait for run in results]
        over = max(wait - Unplanned(trial, n).play().worst_wait for n, wait in enumerate(waits))
        yield (
            f"| {teams}, {fields} | {people}, {taggers}, {minutes} | {ours.on_field:.0%} "
            f"| {ours.on_field / ours.deathmatch:.1%} | {median(waits):.0f}, {max(waits):.0f} "
            f"| {over:.1f} | {trial.plan.rules.bout_minutes} | {ours.with_battle:.1%} "
            f"| {fmean(r.contact == 1 for r in results):.0%} "
            f"| {sum(r.knocked_out for r in results)} |"
        )


def halves(runs: int) -> Iterator[str]:
    """How often the better team on the field wins, and how often the better leader does."""
    yield (
        "| Booking | 55% of the score | `strong` against `easy` | Its rounds with a battle "
        "| Those of two `strong` |"
    )
    bookings = [Booking(12, 12, minutes) for minutes in (50, 100, 160)]
    for booking in *bookings, Booking(12, 12, 60, map="caribbean"):
        trial = homeless(proposed(booking))
        led, both = led_by(trial, "strong", None), led_by(trial, "strong", "strong")
        better, leading = replace(trial, skill={"red": 55 / 45}), played(led, runs)
        yield (
            f"| {booking.minutes} minutes on `{trial.plan.map}` "
            f"| {wins(trial, played(better, runs))['red']:.0%} "
            f"| {wins(trial, leading)['red']:.0%} | {summary(led, leading).with_battle:.1%} "
            f"| {summary(both, played(both, runs // 4)).with_battle:.1%} |"
        )


def slots(runs: int) -> Iterator[str]:
    """The slots that a campaign really used, against what the planner said."""
    right = []
    for teams, fields, games in product(range(2, 7), range(1, 4), (4, 7)):
        booking = Booking(6 * teams, 6 * teams, teams=teams, fields=fields, slots=Slots(games, 9))
        game = Simulation(trial := proposed(booking), 0)
        ours = Proposal(booking, CHARTS[trial.plan.map], trial, summary(trial, [game.play()]))
        left, warned = games - game.pace.played, "left over" in " ".join(ours.warnings())
        right.append(0 <= left < ours.heats and (ours.slots_left, warned) == (left, left > 0))
    yield f"{sum(right)} of {len(right)} bookings: whole rounds, and any slot left over was told."


PARTS: dict[str, Callable[[int], Iterator[str]]] = {
    "field": field,
    "halves": halves,
    "slots": slots,
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=200, help="for each share of wins")
    parser.add_argument("--only", nargs="+", choices=PARTS, default=PARTS)
    options = parser.parse_args()
    for part in options.only:
        print(f"\n{part}")
        for line in PARTS[part](options.runs):
            print(line, flush=True)


if __name__ == "__main__":
    main()
