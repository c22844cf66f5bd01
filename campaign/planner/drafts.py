"""The settings for a booking that arithmetic can find, before anything is simulated."""

from collections.abc import Iterator, Mapping
from math import floor, log
from random import Random

from msgspec.structs import replace

from campaign.day.missions.briefing import BRIEFING_MINUTES
from campaign.day.plan import Plan, dealt, fair_homes, with_homes
from campaign.maps.chart import Chart
from campaign.planner.assumptions import PLANNING_SHARE, Assumptions
from campaign.planner.booking import Booking, campaign_of, deck_for, with_everybody
from campaign.planner.deathmatch import Heats, heats_of
from campaign.planner.formats import FORMATS, in_format
from campaign.planner.trial import Trial, board_of, trial_of, undrawn
from campaign.rules.formats import FormatId
from campaign.rules.refusal import Refusal
from campaign.rules.terms import MAX_UNITS, Rules

Charts = Mapping[str, Chart]
ARMIES = (3, 4, 5, 6, 8, 10, 12, 16, 20)
# With fewer they are soon all full, and the bonus turns few battles. Several fronts take one more.
SCORED_UNITS = 4
USUAL_GAME, FEWEST_ROUNDS, MOST_ROUNDS = 7, 4, 24
GAME_MINUTES = [halves / 2 for halves in range(6, 31)]


def classic(booking: Booking, charts: Charts) -> Iterator[Trial]:
    """The map of the right size and the next larger, with ever more units."""
    plan, minutes = campaign_of(booking), booking.length
    sizes = [len(t.players) for t in dealt(with_everybody(booking, plan), Random(0)).teams]
    bout = tidy(booking.slots.minutes) if booking.slots else min(10, round(2 + minutes / 30))
    rules = replace(
        at_the_field(booking, in_format(plan.rules, "classic")),
        unit_size=min(*filter(None, sizes), booking.taggers // 2),
        rounds=None,
        minutes=tidy(minutes),
        bout_minutes=bout,
        hold_minutes=min(5, round(0.7 * bout)),
    )
    teams, most = len(plan.teams), MAX_UNITS - rules.ghosts
    maps = maps_from(charts, max(minutes / 7.5 * (teams / 2) ** 0.5, 6 * teams))[:2]
    for units in sorted({min(n, most) for n in ARMIES if n * teams >= minutes / 12} or {most}):
        for map in maps:
            drafted = replace(plan, map=map, rules=replace(rules, units=units), missions=())
            yield trial(booking, drafted, charts, assumed_in("classic", booking))


def everybody(booking: Booking, charts: Charts) -> Iterator[Trial]:
    """Whole rounds that fill the time, on a map that leaves room for so many."""
    plan, assumed = campaign_of(booking), assumed_in("everybody", booking)
    plan = replace(plan, missions=deck_for(booking, plan))
    rules = replace(
        at_the_field(booking, in_format(plan.rules, "everybody")),
        count_tags=plan.rules.count_tags or not booking.scores,
        decision_seconds=decision_seconds(plan, assumed) if plan.rules.phones else None,
    )
    people = dealt(with_everybody(booking, plan), Random(0)).teams
    board = board_of(undrawn(next(iter(charts.values()))))
    heats = heats_of(board, {team.color: len(team.players) for team in people}, rules)
    rounds, game = timetable(booking, heats, wait_for_plans(plan, rules, assumed))
    map = maps_from(charts, len(plan.teams) * max(7, 5 + rounds / 2))[0]
    units = min(SCORED_UNITS + (len(plan.teams) > 2), MAX_UNITS - rules.ghosts)
    minutes = None if booking.slots else booking.minutes  # No clock cuts off a slot that is booked.
    rules = replace(rules, units=units, rounds=rounds, bout_minutes=game, minutes=minutes)
    yield trial(booking, replace(plan, map=map, rules=rules), charts, assumed)


DRAFTS = {"classic": classic, "everybody": everybody}


def assumed_in(format: FormatId, booking: Booking) -> Assumptions:
    return replace(booking.assumptions, remedies=FORMATS[format].remedies)


def at_the_field(booking: Booking, rules: Rules) -> Rules:
    return replace(rules, fields=booking.fields, sides=booking.sides, taggers=booking.taggers)


def time_to_plan(plan: Plan, assumed: Assumptions) -> float:
    """The minutes of a changeover that the scores and the briefing leave for the leaders."""
    return PLANNING_SHARE * assumed.changeover_minutes - BRIEFING_MINUTES * bool(plan.missions)


def decision_seconds(plan: Plan, assumed: Assumptions) -> int:
    """As many quarters of a minute as fit into the changeover, but at least a minute."""
    quarters = floor(4 * time_to_plan(plan, assumed))
    return 15 * max(4, quarters)


def wait_for_plans(plan: Plan, rules: Rules, assumed: Assumptions) -> float:
    """The minutes by which a usual round's planning outlasts the changeover."""
    if rules.decision_seconds:
        planning = min(assumed.turn_minutes, rules.decision_seconds / 60)
    else:
        planning = assumed.turn_minutes * sum(not team.computer for team in plan.teams)
    return max(0, planning - time_to_plan(plan, assumed))


def timetable(booking: Booking, heats: Heats, wait: float) -> tuple[int, float]:
    """The number of rounds, and the minutes of a game."""
    if slots := booking.slots:
        if slots.games < heats.a_round:
            raise Refusal(
                f"Giving every team a game takes {heats.a_round} slots. "
                "Book more, or have fewer teams."
            )
        return max(1, (slots.games - heats.extra) // heats.a_round), tidy(slots.minutes)

    changeover = booking.assumptions.changeover_minutes

    def rounds(game: float) -> int:
        heat = game + changeover
        return max(1, floor((booking.length - heats.extra * heat) / (heats.a_round * heat + wait)))

    def misfit(game: float) -> float:
        minutes = heats.in_rounds(rounds(game)) * (game + changeover) + rounds(game) * wait
        unfilled = abs(1 - minutes / booking.length)
        # A short game counts as more unusual than a long one, as changeovers then eat the time.
        unusual = max(game - USUAL_GAME, 3 * (USUAL_GAME - game)) + 2 * (game % 1)
        unusual += 4 * max(0, FEWEST_ROUNDS - rounds(game)) + max(0, rounds(game) - MOST_ROUNDS)
        return unfilled + unusual / 200

    game = min(GAME_MINUTES, key=misfit)
    return rounds(game), tidy(game)


def tidy(minutes: float) -> float:
    """7 rather than 7.0, for whoever reads the plan."""
    return int(minutes) if minutes == int(minutes) else minutes


def maps_from(charts: Charts, territories: float) -> list[str]:
    """The map that is nearest to this size, and then the larger ones."""
    by_size = sorted(charts, key=lambda id: len(charts[id].territories))
    nearest = min(by_size, key=lambda id: abs(log(len(charts[id].territories) / territories)))
    return by_size[by_size.index(nearest) :]


def trial(booking: Booking, plan: Plan, charts: Charts, assumed: Assumptions) -> Trial:
    chart = charts[plan.map]
    housed = with_homes(plan, fair_homes(plan, board_of(undrawn(chart)), Random(0)))
    return trial_of(with_everybody(booking, housed), chart, assumed)
