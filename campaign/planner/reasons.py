"""A proposal in words: why each setting was chosen, and what the organiser should beware of."""

from dataclasses import dataclass

from msgspec import Struct

from campaign.maps.chart import Chart
from campaign.planner.booking import Booking
from campaign.planner.deathmatch import heats_of
from campaign.planner.forecast import Forecast
from campaign.planner.trial import Trial, board_of
from campaign.rules.start.fronts import too_small

MOSTLY_SITTING, LONG_WAIT, OFTEN_OFF_TIME, MUCH_PLANNING = 0.4, 30, 0.8, 0.08


class Reason(Struct, frozen=True):
    choice: str
    why: str


def counted(number: float, noun: str) -> str:
    return f"{number:g} {noun}" if number == 1 else f"{number:g} {noun}s"


@dataclass
class Proposal:
    booking: Booking
    chart: Chart
    trial: Trial
    forecast: Forecast

    def __post_init__(self) -> None:
        self.rules, self.teams = self.trial.plan.rules, len(self.trial.plan.teams)
        self.bouts = self.rules.format.head_counts
        self.sizes = [size for size in self.trial.people.values() if size]
        heats = heats_of(board_of(self.trial.chart), self.trial.people, self.rules)
        self.heats, self.final_heats = heats.a_round, heats.a_round + heats.extra
        self.games = heats.in_rounds(self.rules.rounds or 0)  # On each field.

    @property
    def slots_left(self) -> int | None:
        slots = self.booking.slots
        return slots.games - self.games if slots and not self.bouts else None

    def reasons(self) -> list[Reason]:
        own = self.of_bouts() if self.bouts else self.of_scored_games()
        return [*own, self.of_map()]

    def of_map(self) -> Reason:
        size, chosen = (
            len(self.chart.territories),
            "The map that you chose. " * bool(self.booking.map),
        )
        return Reason(
            self.chart.name,
            f"{chosen}Each team starts with {size // self.teams} of its {size} territories, "
            f"and with {counted(self.rules.units, 'unit')} on its borders, "
            "so the fighting starts at once.",
        )

    def of_scored_games(self) -> list[Reason]:
        rules, changeover = self.rules, self.trial.assumed.changeover_minutes
        game = self.trial.assumed.game_minutes(rules)
        if slots := self.booking.slots:
            time = f"That uses {self.games} of your {counted(slots.games, 'slot')}."
        else:
            time = (
                f"With {changeover:g} minutes of changeover before each, they take "
                f"{self.games * (game + changeover):g} of your {self.booking.minutes} minutes."
            )
            if waiting := round(self.forecast.planning_lost):
                briefings = " and the briefings" * bool(self.trial.plan.missions)
                time += f" Waiting for the leaders’ plans{briefings} takes about {waiting} more."
        found = [
            Reason(f"{counted(self.games, 'game')} of {counted(game, 'minute')}", time),
            Reason(
                counted(rules.rounds or 0, "round"),
                "Every team plays in every round."
                if self.heats == 1
                else f"A round is {self.heats} games in a row, so that every team has played.",
            ),
        ]
        if rules.final and rules.rounds != 1:
            why = "The last round decides the day, and the team with more points starts it ahead."
            if self.final_heats != self.heats:
                why += f" It takes {counted(self.final_heats, 'game')} to give every team one."
            found.append(Reason("A Final", why))
        if deck := self.trial.plan.missions:
            why = "The map picks one for each game. Brief it in 20 seconds, while players kit up."
            found.append(Reason(counted(len(deck), "mission"), why))
        if rules.decision_seconds:
            why = "Leaders give their orders while the others kit up."
            found.append(Reason(f"{rules.decision_seconds} seconds to plan", why))
        return found if len(self.sizes) > 1 else found[2:]

    def of_bouts(self) -> list[Reason]:
        rules, forecast = self.rules, self.forecast
        bouts, minutes = forecast.bouts.p50, forecast.minutes.p50
        limits = f"A bout lasts at most {rules.bout_minutes} minutes, and many end sooner. "
        return [
            Reason(
                f"{rules.unit_size} a side",
                f"Two sides share {self.booking.taggers} taggers, so players take turns."
                if self.booking.taggers // 2 < min(self.sizes)
                else "That is as many as the smallest team can send on.",
            ),
            Reason(
                f"About {counted(bouts, 'bout')}",
                ("" if rules.simple else limits)
                + f"With changeovers and turns, there is one every {minutes / max(1, bouts):.1f} "
                f"minutes on average, for about {minutes} minutes.",
            ),
            Reason(
                counted(rules.rounds or 0, "round"),
                f"{forecast.on_time:.0%} of simulated campaigns ended within 10% of your "
                f"{self.booking.length:g} minutes, with the referee taking the Pace tab’s advice, "
                "such as shorter bouts when late.",
            ),
        ]

    def warnings(self) -> list[str]:
        if len(self.sizes) < 2:
            return ["Only one team has players, so dice decide, and nobody takes the field."]
        booking, forecast, scored = self.booking, self.forecast, not self.bouts
        off_time = forecast.on_time is not None and forecast.on_time < OFTEN_OFF_TIME
        warnings = {
            f"People would mostly sit: each plays for {forecast.on_field:.0%} of the time."
            + self.cure(): forecast.on_field < MOSTLY_SITTING,
            f"A typical player has to wait {forecast.longest_wait:.0f} minutes at a stretch.": (
                forecast.longest_wait >= LONG_WAIT
            ),
            f"The campaign is likely to end after about {forecast.minutes.p50} minutes, "
            f"and only {forecast.on_time or 0:.0%} of simulated ones ended on time.": off_time,
            f"The fields stand empty for {forecast.planning_lost:.0f} minutes in all, because the "
            "planning takes longer than the changeover.": (
                scored and forecast.planning_lost > MUCH_PLANNING * booking.length
            ),
            f"{counted(self.slots_left or 0, 'slot')} will be left over, because a round takes "
            f"{self.heats}. Play a free game there.": bool(self.slots_left),
            "Your gear keeps no score, so the referee counts each team’s tags on the tablet.": (
                scored and not booking.scores
            ),
            "The number of bouts varies, so they will not match your fixed slots.": (
                not scored and bool(booking.slots)
            ),
            "Bouts are played one at a time, so only one field is used.": (
                not scored and booking.fields > 1
            ),
        }
        small = too_small(board_of(self.trial.chart), self.teams)
        return small + [text for text, holds in warnings.items() if holds]

    def cure(self) -> str:
        """What would help, if it is the booking that benches people and not the format."""
        if self.bouts:
            return ""
        if self.booking.taggers < sum(self.sizes) / self.heats:
            return " More taggers would help."
        return " Fewer teams or more fields would help." if self.heats > 1 else ""


def why_recommended(title: str, best: Forecast, other_title: str, other: Forecast) -> str:
    if not best.on_field:
        return "Dice decide in both formats, so neither puts anybody on the field."
    return (
        f"With {title}, each player is on the field for {best.on_field:.0%} of the time, "
        f"against {other.on_field:.0%} with {other_title}."
    )
