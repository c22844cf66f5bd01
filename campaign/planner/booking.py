"""What an organiser knows before the day: who is coming, the gear, the fields and the time."""

from random import Random
from typing import Annotated, get_args

from msgspec import Meta
from msgspec.structs import replace

from campaign.day.missions.mission import Missions, Where
from campaign.day.missions.shipped import fitting
from campaign.day.plan import Plan, TeamPlan, check_sides, dealt
from campaign.planner.assumptions import Assumptions
from campaign.planner.trial import crowd
from campaign.rules.refusal import Refusal
from campaign.rules.start.setup import check_colors
from campaign.rules.terms import MAX_PLAYERS, Color, Fields, Name, Strict

GameMinutes = Annotated[float, Meta(ge=1, le=60)]
LONGEST = 480  # Minutes.
SMALLEST_TEAM = 4  # Of those that the planner proposes.


class Slots(Strict, frozen=True):
    """Fixed slots, such as five games of 12 minutes. In each slot, all the fields can be used."""

    games: Annotated[int, Meta(ge=1, le=60)]
    minutes: GameMinutes


class Booking(Strict, frozen=True):
    """Give `minutes`, `slots`, or both."""

    people: Annotated[int, Meta(ge=2, le=2 * MAX_PLAYERS)]
    taggers: Annotated[int, Meta(ge=2, le=2 * MAX_PLAYERS)]
    minutes: Annotated[int, Meta(ge=30, le=LONGEST)] | None = None
    teams: Annotated[int, Meta(ge=2, le=6)] | None = None  # Else the plan's, or two for each field.
    assumptions: Assumptions = Assumptions()
    map: Annotated[str, Meta(max_length=80)] | None = None  # Else a shipped one is chosen.
    fields: Fields = 1
    sides: Annotated[int, Meta(ge=2, le=6)] = 2  # How many teams one game can hold.
    slots: Slots | None = None
    scores: bool = True  # The gear keeps a score.
    phones: bool = True  # The leaders have phones, unless this or the plan says not.
    missions: bool = True  # Otherwise every game is plain.
    where: Where | None = None  # Else an arena if there are slots and scores, or else the open.
    props: Annotated[tuple[Name, ...], Meta(max_length=40)] = ()  # Those at hand, for missions.
    plan: Plan | None = None  # Its teams, and the rules that the planner does not decide, are kept.

    @property
    def length(self) -> float:
        """The minutes booked, or else those that the slots take with their changeovers."""
        if self.minutes:
            return self.minutes
        assert self.slots
        return self.slots.games * (self.slots.minutes + self.assumptions.changeover_minutes)


def campaign_of(booking: Booking) -> Plan:
    """The campaign to be fitted, without the parts that belong to one map. It is one meeting."""
    if not (booking.minutes or booking.slots):
        raise Refusal("Say how long the booking is, in “minutes” or in “slots”.")
    if booking.slots and booking.slots.games * booking.slots.minutes > (booking.minutes or LONGEST):
        raise Refusal(f"Those slots take more than {booking.minutes or LONGEST} minutes.")
    proposed = 2 * max(1, min(3, booking.fields, booking.people // (2 * SMALLEST_TEAM)))
    colors = get_args(Color)[: booking.teams or proposed]
    plan = booking.plan or Plan(tuple(map(TeamPlan, colors)))
    check_colors([team.color for team in plan.teams])
    if booking.teams not in (None, len(plan.teams)):
        raise Refusal(f"The plan has {len(plan.teams)} teams, not {booking.teams}.")
    check_sides(booking.taggers, min(booking.sides, len(plan.teams)))
    led = [team for team in plan.teams if not team.computer]
    if booking.people < len(led):
        raise Refusal(f"{len(led)} teams need at least {len(led)} people.")
    for team in dealt(with_everybody(booking, plan), Random(0)).teams:
        if not (team.players or team.computer):
            raise Refusal(f"Nobody is left for {team.title}. Add people, or move some there.")
    teams = tuple(replace(team, home=None) for team in plan.teams)
    rules = replace(plan.rules, phones=booking.phones and plan.rules.phones)
    return replace(plan, teams=teams, rules=rules, position=None, opening="fronts", meetings=())


def deck_for(booking: Booking, plan: Plan) -> Missions:
    """The plan's own missions, or else the shipped ones that fit the venue and the gear."""
    if not booking.missions:
        return ()
    scoreboard = booking.scores and not plan.rules.count_tags
    where = booking.where or ("arena" if booking.slots and scoreboard else "open")
    teams = min(booking.sides, len(plan.teams))
    return plan.missions or fitting(where, booking.props, scoreboard, teams)


def with_everybody(booking: Booking, plan: Plan) -> Plan:
    """The people who have not been named yet are dealt in too."""
    named = len(plan.deal) + sum(len(team.players) for team in plan.teams)
    return replace(plan, deal=plan.deal + crowd(booking.people - named))
