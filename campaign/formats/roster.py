"""Players and their teams, from a spreadsheet or pasted text."""

from collections import Counter
from collections.abc import Iterator
from itertools import islice

from msgspec import Struct
from msgspec.structs import asdict, replace

from campaign.day.namesakes import name_key
from campaign.formats import BadFile, archive
from campaign.formats.grids import Grid, file_grid, pasted_grid, workbook_grid
from campaign.formats.guess import doubts_about, guess, line_numbers
from campaign.formats.layout import Layout, Player, players_of, with_team_headings
from campaign.formats.sheets import write_csv
from campaign.formats.text import MEGABYTE, check_size, quoted

__all__ = ["Layout", "Player", "Roster", "read_pasted", "read_roster", "write_csv"]

LARGEST = 5 * MEGABYTE
MOST_PLAYERS = 2000
OLD_EXCEL = b"\xd0\xcf\x11\xe0"


class Roster(Struct, frozen=True):
    grid: Grid
    layout: Layout
    players: tuple[Player, ...] = ()
    notes: tuple[str, ...] = ()  # The columns used and the rows skipped.
    doubts: tuple[str, ...] = ()  # Why the organiser should check the grid.
    problem: str | None = None  # Why this layout gives no players.
    doubted_columns: tuple[int, ...] = ()  # Those that the first guess left out, and may be needed.


def read_roster(data: bytes, filename: str = "", layout: Layout | None = None) -> Roster:
    """A `.txt` file is read like pasted text; otherwise content alone tells the format.

    Whoever sends a `layout`, even an empty one, can correct it. So a layout that fails comes back
    with its grid and a `problem`, where otherwise the file would be refused.
    """
    check_size(data, LARGEST)
    if data.startswith(OLD_EXCEL):
        raise BadFile("This is an old .xls workbook or has a password. Save it as xlsx or CSV.")
    asked = layout or Layout()
    grid = workbook_grid(data, asked) if archive.is_zip(data) else file_grid(data, filename, asked)
    roster = _roster(grid, layout)
    if not roster.players and (layout is None or not grid.rows):
        raise BadFile("The file has no names in it. Put the heading “Name” above them.")
    return roster


def read_pasted(text: str, layout: Layout | None = None) -> Roster:
    """One name a line, a list with commas or bullets, or cells copied from a sheet."""
    return _roster(pasted_grid(text, layout or Layout()), layout)


def _roster(grid: Grid, asked: Layout | None) -> Roster:
    if not grid.rows:
        return Roster(grid, Layout(columns=(), rows=()))
    guessed, doubts, doubted = guess(grid.rows, grid.listed, grid.surname_first)
    layout = replace(
        with_team_headings(grid.rows, _corrected(guessed, asked or Layout())),
        sheet=grid.sheet,
        encoding=grid.encoding,
        split_lines=grid.split_lines,
    )
    try:
        players = list(islice(players_of(grid.rows, layout), MOST_PLAYERS + 1))
        if len(players) > MOST_PLAYERS:
            raise BadFile(f"There are over {MOST_PLAYERS:,} names, too many for a roster.")
    except BadFile as error:
        if asked is None:
            raise
        return Roster(grid, layout, problem=str(error))
    checked = asked is not None and (asked.columns or asked.rows)
    doubts = grid.doubts + ([] if checked else [*doubts, *doubts_about(players)])
    notes = _notes(grid, layout, players)
    distinct = tuple(dict.fromkeys(doubts))
    return Roster(grid, layout, tuple(players), tuple(notes), distinct, doubted_columns=doubted)


def _corrected(guessed: Layout, asked: Layout) -> Layout:
    for what in ("columns", "rows"):
        given, count = getattr(asked, what), len(getattr(guessed, what))
        if given is not None and len(given) != count:
            raise BadFile(f"The layout has {len(given)} {what}, and the list has {count}.")
    return replace(guessed, **{k: v for k, v in asdict(asked).items() if v is not None})


def _notes(grid: Grid, layout: Layout, players: list[Player]) -> Iterator[str]:
    rows = list(zip(grid.rows, layout.rows or (), strict=True))
    header = next((cells for (_, cells), role in rows if role == "heading"), [])

    def titles(*roles: str) -> list[str]:
        columns = (c for c, role in enumerate(layout.columns or ()) if role in roles)
        return [quoted(header[c]) if header and header[c] else f"column {c + 1}" for c in columns]

    names, teams = titles("name", "first", "last", "players"), titles("team")
    if names and (header or len(layout.columns or ()) > 1):
        yield f"Names are from {' and '.join(names)}" + (
            f", and teams from {teams[0]}." if teams else "."
        )
    if unused := titles("skip"):
        yield f"Columns left out: {', '.join(unused)}."
    if skipped := [line for (line, _), role in rows if role == "skip"]:
        yield f"Rows left out: {line_numbers(skipped)}."
    if teams and layout.fill_down:
        yield "An empty team cell was read as the team above it."
    if 0 < (loose := sum(not player.team for player in players)) < len(players):
        yield f"Players with no team, who will be dealt one: {loose}."
    counts = Counter(name_key(player.name) for player in players)
    repeated = {key: p.name for p in reversed(players) if counts[key := name_key(p.name)] > 1}
    if repeated:
        listed = ", ".join(map(quoted, sorted(repeated.values())[:10]))
        yield f"Listed more than once, and kept as different people: {listed}."
