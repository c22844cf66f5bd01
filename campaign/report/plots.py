"""The report's line charts, worked out for a template to draw as SVG."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from itertools import count

from campaign.report.report import Point, Report
from campaign.rules.terms import Color

LEFT, RIGHT, TOP, BOTTOM = 40, 464, 12, 250  # Within the template's viewBox.


@dataclass(frozen=True)
class Series:
    color: Color
    path: str
    end: tuple[int, int]


@dataclass(frozen=True)
class Plot:
    title: str
    levels: list[tuple[int, int]]  # Each value that is marked, and its height.
    rounds: list[tuple[int, int]]
    series: list[Series]


def plots(report: Report) -> list[Plot]:
    if not report.points:
        return []
    return [
        *[plot("Points", report, lambda point: point.points)] * bool(report.win_points),
        plot("Territories", report, lambda point: point.territories),
        plot("Strength", report, lambda point: point.strength),
    ]


def plot(title: str, report: Report, values: Callable[[Point], Mapping[Color, int]]) -> Plot:
    most = max(1, *(value for point in report.points for value in values(point).values()))
    rise = stride(most, marks=5)
    top = -(-most // rise) * rise

    def across(rounds: float) -> int:
        return round(LEFT + (RIGHT - LEFT) * rounds / report.rounds)

    def up(value: int) -> int:
        return round(BOTTOM - (BOTTOM - TOP) * value / top)

    def series(color: Color) -> Series:
        spots = [(across(point.rounds), up(values(point)[color])) for point in report.points]
        return Series(color, "M" + " ".join(f"{x},{y}" for x, y in dict.fromkeys(spots)), spots[-1])

    run = stride(report.rounds, marks=12)
    return Plot(
        title,
        levels=[(value, up(value)) for value in range(0, top + 1, rise)],
        rounds=[(number, across(number)) for number in range(0, report.rounds + 1, run)],
        series=[series(team.color) for team in reversed(report.teams)],
    )


def stride(span: int, marks: int) -> int:
    """The smallest of 1, 2, 5, 10, 20… that covers the span in so many marks."""
    strides: Iterator[int] = (digit * 10**power for power in count() for digit in (1, 2, 5))
    return next(size for size in strides if size * marks >= span)
