"""The columns of a roster by which teams can be made even, such as an age or a skill."""

import re
from collections.abc import Iterator

from msgspec import Struct

from campaign.formats.layout import Layout, players_by_row
from campaign.formats.sheets import Row

# "9", "9,5", "9 years", "Year 4", "U10" and "3/5", but no telephone number or address.
NUMBER = re.compile(r"(?:[^\W\d]+\.? ?)?(-?\d{1,6}(?:[.,]\d+)?)(?:[a-z .+%]*|/\d+)")
BIRTH = re.compile(r"(\d{4})-\d\d-\d\d(?:[ t][\d:]+)?|\d\d?[./-]\d\d?[./-](\d{4})")
LEVELS = {
    **dict.fromkeys(("beginner", "novice", "new", "low", "weak", "none", "never", "no"), 1),
    **dict.fromkeys(("intermediate", "medium", "average", "some", "ok"), 2),
    **dict.fromkeys(("advanced", "experienced", "good", "high", "strong", "lots", "yes"), 3),
    **dict.fromkeys(("expert", "pro", "veteran"), 4),
    **{grade: 5 - place for place, grade in enumerate("abcde")},
}
LONGEST = 24


class Measure(Struct, frozen=True):
    title: str
    values: list[float | None]  # For each player in turn. None where the cell says nothing.


def measures(grid: list[Row], layout: Layout) -> Iterator[Measure]:
    """Each unused column that tells players apart, and can be read for at least half of them."""
    rows = [cells for cells, _ in players_by_row(grid, layout)]
    roles = zip(grid, layout.rows or (), strict=True)
    untitled = [""] * len(layout.columns or ())
    headings = next((cells for (_, cells), role in roles if role == "heading"), untitled)
    for column in (c for c, role in enumerate(layout.columns or ()) if role == "skip"):
        values = [value_of(cells[column]) for cells in rows]
        read = [value for value in values if value is not None]
        if len({*read}) > 1 and 2 * len(read) >= len(values):
            yield Measure(headings[column][:80] or f"Column {column + 1}", values)


def value_of(cell: str) -> float | None:
    """A date of birth counts as its year, since a deal is as even whichever way a scale runs."""
    if len(text := cell.strip().casefold()) > LONGEST:
        return None
    if born := BIRTH.fullmatch(text):
        return float(born[1] or born[2])
    if number := NUMBER.fullmatch(text):
        return float(number[1].replace(",", "."))
    return LEVELS.get(text)
