"""How a roster's grid is to be read: a role for each column and row, and the players that gives."""

from collections.abc import Iterator
from itertools import zip_longest
from typing import Literal, NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from campaign.day.namesakes import name_key
from campaign.day.people import spoken
from campaign.formats.cells import NO_TEAM, is_filled, names_in
from campaign.formats.sheets import Row
from campaign.formats.text import name_in

# A `players` column holds one team's players, and its heading names that team.
ColumnRole = Literal["name", "first", "last", "team", "players", "skip"]
# A `team` row names the team of the rows below it.
RowRole = Literal["player", "heading", "team", "skip"]


class Player(NamedTuple):
    name: str
    team: str | None = None


class Layout(Struct, frozen=True, forbid_unknown_fields=True):
    """Whatever is left out is guessed. In an answer, null means that it does not apply."""

    sheet: str | None = None
    encoding: str | None = None
    split_lines: bool | None = None  # Commas or semicolons divide a line of text into columns.
    columns: tuple[ColumnRole, ...] | None = None
    rows: tuple[RowRole, ...] | None = None
    split_names: bool | None = None  # Commas divide a cell into several names.
    fill_down: bool | None = None  # An empty team cell means the team above, as merged cells do.


def label_of(team: str) -> str:
    """People fill in booking forms themselves: “Foxes” and “foxes.” are one team."""
    return name_key(spoken(team)).replace(" ", "") or team


def with_team_headings(grid: list[Row], layout: Layout) -> Layout:
    """A column of one team's players is named by its top cell, so that row is no player's."""
    columns, rows = layout.columns or (), list(layout.rows or ())
    if "players" not in columns or "player" not in rows:
        return layout
    first = rows.index("player")
    if "heading" not in rows[:first]:
        above = _cells_of("players", grid[first - 1][1], columns) if first else []
        rows[first - 1 if len(above) > 1 and all(above) else first] = "heading"
    return replace(layout, rows=tuple(rows))


def players_of(grid: list[Row], layout: Layout) -> Iterator[Player]:
    return (player for _, player in players_by_row(grid, layout))


def players_by_row(grid: list[Row], layout: Layout) -> Iterator[tuple[list[str], Player]]:
    """Each player, with the cells of their row."""
    columns = layout.columns or ()
    spellings: dict[str, str] = {}  # Each team as it was first written.
    headings, block, above = [""] * len(columns), "", ""
    for (line, cells), role in zip(grid, layout.rows or (), strict=True):
        if role == "heading":
            headings = cells
        elif role == "team":
            block = above = next(filter(None, cells))
        elif role == "player":
            own = next(filter(None, _cells_of("team", cells, columns)), "")
            above = own or (above if layout.fill_down else block)
            for name, heading in _names(cells, headings, layout):
                team = (heading or above).rstrip(": ")
                team = "" if NO_TEAM.fullmatch(team) else team
                team = team and spellings.setdefault(label_of(team), name_in(team, "team", line))
                yield cells, Player(name_in(name, "player", line), team or None)


def _names(cells: list[str], headings: list[str], layout: Layout) -> Iterator[tuple[str, str]]:
    """A row's names, each with its column's heading if that names a team."""
    columns = layout.columns or ()
    parts = (_cells_of(role, cells, columns) for role in ("first", "last"))
    found = [(" ".join(pair), "") for pair in zip_longest(*parts, fillvalue="")]
    for role, cell, heading in zip(columns, cells, headings, strict=True):
        if role in ("name", "players"):
            names = names_in(cell) if layout.split_names else [cell]
            found += [(name, heading if role == "players" else "") for name in names]
    return (entry for entry in found if is_filled(entry[0]))


def _cells_of(wanted: str, cells: list[str], columns: tuple[ColumnRole, ...]) -> list[str]:
    return [cell for cell, role in zip(cells, columns, strict=True) if role == wanted]
