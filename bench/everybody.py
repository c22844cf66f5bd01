"""Field time, battles and fairness, from whole simulated campaigns: python -m bench.everybody"""

import argparse
from collections import defaultdict
from collections.abc import Callable, Iterator
from itertools import product
from random import Random
from statistics import fmean, median

from msgspec.structs import replace

from bench.boards import SHIPPED, shipped
from campaign.day.plan import fair_homes, with_homes
from campaign.planner import drafts
from campaign.planner.booking import Booking, Slots
from campaign.planner.forecast import summary, wins, yardstick
from campaign.planner.reasons import Proposal
from campaign.planner.simulation import Run, Simulation
from campaign.planner.trial import Trial, board_of
from campaign.rules.terms import Rules

SEED = 4711  # It draws the bookings and the runs, and no setting was chosen on it.
CHARTS = {id: shipped(id) for id in SHIPPED}
OPENINGS = 10


def proposed(booking: Booking) -> Trial:
    charts = {booking.map: CHARTS[booking.map]} if booking.map else CHARTS
    return replace(next(drafts.everybody(booking, charts)), seed=SEED)


def homeless(trial: Trial) -> Trial:
    teams = tuple(replace(team, home=None) for team in trial.plan.teams)
    return replace(trial, plan=replace(trial.plan, teams=teams))


def played(trial: Trial, runs: int) -> list[Run]:
    return [Simulation(trial, number).play() for number in range(runs)]


def field(runs: int, maps: list[str]) -> Iterator[str]:
    """A drawn booking for each number of teams and of fields."""
    yield (
        "| Teams, fields | People, taggers, minutes | On the field | Of deathmatch "
        "| Worst wait: median, worst run | Deathmatch's, and a game | Rounds with a battle "
        "| Round 1 | Knocked out |"
    )
    chance = Random(SEED)
    for teams, fields in product(range(2, 7), range(1, 4)):
        people = chance.randint(4 * teams, 9 * teams)
        taggers, minutes = chance.randint(people // 2, people), chance.randrange(75, 211, 5)
        trial = proposed(Booking(people, taggers, minutes, teams, fields=fields))
        results = played(homeless(trial), runs // 40)
        told, plain = summary(trial, results), yardstick(trial, minutes)
        waits = [run.worst_wait for run in results]
        allowed = plain.worst_wait + trial.assumed.game_minutes(trial.plan.rules)
        yield (
            f"| {teams}, {fields} | {people}, {taggers}, {minutes} | {told.on_field:.0%} "
            f"| {told.on_field / told.deathmatch:.1%} | {median(waits):.0f}, {max(waits):.0f} "
            f"| {allowed:.0f} | {told.with_battle:.1%} "
            f"| {fmean(r.contact == 1 for r in results):.0%} "
            f"| {sum(r.knocked_out for r in results)} |"
        )


def seats(trial: Trial, runs: int) -> str:
    """The points by which the worst seat misses an even share, for three meanings of a seat."""
    trial, chance = homeless(trial), Random(SEED)
    colors = [team.color for team in trial.plan.teams]

    def miss(won: dict[str, float], runs: int) -> float:
        return 100 * max(abs(count / runs - 1 / len(colors)) for count in won.values())

    by_color, by_order, misses = defaultdict[str, float](float), defaultdict[str, float](float), []
    for opening in range(OPENINGS):
        homes = [*fair_homes(trial.plan, board_of(trial.chart), chance).values()]
        by_home = defaultdict[str, float](float)
        for number in range(opening, runs, OPENINGS):
            chance.shuffle(homes)
            plan = with_homes(trial.plan, dict(zip(colors, homes, strict=True)))
            game = Simulation(replace(trial, plan=plan), number)
            winners = game.play().winners
            for color, home in zip(colors, homes, strict=True):
                share = (color in winners) / len(winners)
                place = str(game.state.order.index(color))
                for tally, seat in (by_color, color), (by_order, place), (by_home, home):
                    tally[seat] += share
        misses.append(miss(by_home, runs // OPENINGS))
    return (
        f"{miss(by_color, runs):.1f} | {miss(by_order, runs):.1f} "
        f"| {median(misses):.0f}, {max(misses):.0f}"
    )


def fairness(runs: int, maps: list[str], rules: Rules | None) -> Iterator[str]:
    yield "| Map | Teams | By colour | By place in the order | By home: median, worst opening |"
    for map, teams in product(maps, (2, 3, 4)):
        trial = proposed(Booking(6 * teams, 6 * teams, 60, teams, map=map, sides=teams))
        trial = replace(trial, plan=replace(trial.plan, rules=rules or trial.plan.rules))
        yield f"| `{map}` | {teams} | {seats(trial, runs)} |"


def halves(runs: int, maps: list[str]) -> Iterator[str]:
    """How often the better team on the field wins, and how often the better leader does."""
    yield "| Booking | 55% of the score | `strong` against `easy` | Its rounds with a battle |"
    bookings = [Booking(12, 12, minutes) for minutes in (50, 100, 160)]
    for booking in *bookings, Booking(12, 12, 60, map="caribbean"):
        trial = homeless(proposed(booking))
        red, blue = trial.plan.teams
        led = replace(
            trial, plan=replace(trial.plan, teams=(replace(red, computer="strong"), blue))
        )
        better, leading = replace(trial, skill={"red": 55 / 45}), played(led, runs // 5)
        yield (
            f"| {booking.minutes} minutes on `{trial.plan.map}` "
            f"| {wins(trial, played(better, runs // 5))['red']:.0%} "
            f"| {wins(trial, leading)['red']:.0%} | {summary(led, leading).with_battle:.0%} |"
        )


def slots(runs: int, maps: list[str]) -> Iterator[str]:
    """The slots that a campaign really used, against what the planner said."""
    right = []
    for teams, fields, games in product(range(2, 7), range(1, 4), (4, 7)):
        booking = Booking(6 * teams, 6 * teams, teams=teams, fields=fields, slots=Slots(games, 9))
        game = Simulation(trial := proposed(booking), 0)
        told = Proposal(booking, CHARTS[trial.plan.map], trial, summary(trial, [game.play()]))
        left, warned = games - game.pace.played, "left over" in " ".join(told.warnings())
        right.append(0 <= left < told.heats and (told.slots_left, warned) == (left, left > 0))
    yield f"{sum(right)} of {len(right)} bookings: whole rounds, and any slot left over was told."


PARTS: dict[str, Callable[[int, list[str]], Iterator[str]]] = {
    "field": field,
    "halves": halves,
    "slots": slots,
    "scored-seats": lambda runs, maps: fairness(runs, maps, None),
    "classic-seats": lambda runs, maps: fairness(runs, maps, Rules()),
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=2000, help="for seats; the rest take fewer")
    parser.add_argument("--only", nargs="+", choices=PARTS, default=PARTS)
    parser.add_argument("--maps", nargs="+", choices=SHIPPED, default=SHIPPED, help="for seats")
    options = parser.parse_args()
    for part in options.only:
        print(f"\n{part}")
        for line in PARTS[part](options.runs, options.maps):
            print(line, flush=True)


if __name__ == "__main__":
    main()
