"""Finds the names and teams in a table, with or without a header."""

import re
from typing import NamedTuple

from campaign.formats import BadFile
from campaign.formats.headings import heads_names, roles_in
from campaign.formats.sheets import Row
from campaign.formats.text import folded, name_in, quoted

HEADER_WITHIN = 30  # rows
NAME_PARTS = [("first", "last"), ("first", "name"), ("name", "last")]
PLAIN_HEADINGS = {"name", "names", "fullname", "playername", "firstname"}
ANSWERS = {"yes", "no", "true", "false", "y", "n", "m", "f", "male", "female", "paid", "unpaid"}
TOTAL = re.compile(r"(grand |sub)?totals?( players)?:?( ?\d+.*)?|\d+ (players|rows)", re.I)
COLOR = re.compile(r"(team )?(red|blue|green|yellow|orange|sky)( team)?|team \w{1,2}", re.I)


class Player(NamedTuple):
    name: str
    team: str | None = None


class Columns(NamedTuple):
    names: list[int]  # Joined in this order.
    team: int | None


Reading = tuple[list[Player], list[str]]  # With notes for the preview.


def read_table(rows: list[Row]) -> Reading:
    if not rows:
        return [], []
    at = header_in(rows)
    if at is not None:
        header, body = rows[at][1], rows[at + 1 :]
        columns = _headed(header, body)
    elif len(rows[0][1]) > 1 and all(map(COLOR.fullmatch, rows[0][1])):
        return _team_lists(rows[0][1], rows[1:]), ["Each column is a team."]
    else:
        header, body = [], rows[_preamble(rows) :]
        columns = _guessed(body)
    players, skipped = _players(header, body, columns)
    above = rows[: len(rows) - len(body) - bool(header)]
    skipped = [line for line, _ in above] + skipped
    notes = [_columns_used(header, columns)]
    if skipped:
        more = f" and {len(skipped) - 10} more" if len(skipped) > 10 else ""
        notes.append(f"Skipped lines with no player: {', '.join(map(str, skipped[:10]))}{more}.")
    return players, notes


def header_in(rows: list[Row]) -> int | None:
    """The row that heads most kinds of column. A title like "Players" heads fewer."""
    ranks = {
        i: (len(roles_in(cells)), is_plain(cells), len(cells) > 1)
        for i, (_, cells) in enumerate(rows[:HEADER_WITHIN])
        if heads_names(cells) and not _among_names(rows, i)
    }
    return max(ranks, key=lambda i: ranks[i], default=None)


def is_name(cell: str) -> bool:
    """Not blank, a ruled line or a total."""
    return bool(cell.strip("-=_`: ")) and not TOTAL.fullmatch(cell)


def is_plain(cells: list[str]) -> bool:
    return any(folded(cell) in PLAIN_HEADINGS for cell in cells)


def _among_names(rows: list[Row], i: int) -> bool:
    """Whether a row that reads as a heading, like "Guest" or "No Name", is only one of a list."""
    line, cells = rows[i]
    follows_on = i > 0 and rows[i - 1][0] == line - 1 and len(rows[i - 1][1]) >= len(cells)
    return follows_on and not is_plain(cells) and len(roles_in(cells)) < 2


def _headed(header: list[str], body: list[Row]) -> Columns:
    roles = roles_in(header)
    filled = {role: c for role, c in roles.items() if any(_at(cells, c) for _, cells in body)}
    team = filled.get("team", filled.get("group"))
    # Beside a first name, "Name" or "Nom" is the last name, unless it holds both already.
    for pair in NAME_PARTS:
        if all(role in filled for role in pair):
            a, b = (filled[role] for role in pair)
            part, whole = (b, a) if pair[0] == "name" else (a, b)
            repeats = all(_at(cells, part) in _at(cells, whole) for _, cells in body)
            return Columns([whole] if repeats and "name" in pair else [a, b], team)
    order = ("name", "first", "nickname", "last")
    best = next(found[role] for found in (filled, roles) for role in order if role in found)
    return Columns([best], team)


def _preamble(rows: list[Row]) -> int:
    """How many rows are a title set apart, or a header with words above numbers and addresses."""
    start = 0
    if len(rows) > 2 and len(rows[0][1]) == 1 < len(rows[1][1]) and rows[1][0] > rows[0][0] + 1:
        start = 1
    top, below = rows[start][1], [cells for _, cells in rows[start + 1 :]]
    heads_data = len(below) > 1 and any(
        _is_words(cell) and all(_at(cells, c) and not _is_words(cells[c]) for cells in below)
        for c, cell in enumerate(top)
    )
    return start + heads_data


def _guessed(rows: list[Row]) -> Columns:
    """With no header: the first column of words names players, and one that repeats, teams."""
    columns = [[_at(cells, c) for _, cells in rows] for c in range(max(len(r[1]) for r in rows))]
    wordy = [c for c, cells in enumerate(columns) if 2 * sum(map(_is_words, cells)) >= len(cells)]
    wordy = [c for c in wordy if not {folded(cell) for cell in columns[c] if cell} <= ANSWERS]
    if not wordy:
        raise BadFile("No column holds names. Put the heading “Name” above the one that does.")
    team = next((c for c in wordy if len(wordy) > 1 and are_teams(columns[c])), None)
    first, *others = [c for c in wordy if c != team]
    one_word = 2 * sum(" " in cell for cell in columns[first]) < len(rows)
    return Columns([first, first + 1] if one_word and first + 1 in others else [first], team)


def _is_words(cell: str) -> bool:
    return not re.fullmatch(r"[\d\s.,:/+()#€$£-]*|\d{4}-\d\d-\d\d.*|[^\s@]+@\S+", cell)


def are_teams(cells: list[str]) -> bool:
    sides = {folded(cell) for cell in cells if cell}
    return len(sides) <= min(8, len(cells) / 2) or all(map(COLOR.fullmatch, filter(None, cells)))


def _players(
    header: list[str], body: list[Row], columns: Columns
) -> tuple[list[Player], list[int]]:
    """The players, and the lines that hold none."""
    players, skipped = [], []
    spellings: dict[str, str] = {}  # Each team as it was first written.
    for line, cells in body:
        name = " ".join(filter(None, (_at(cells, column) for column in columns.names)))
        if not is_name(name) or cells == header or TOTAL.fullmatch(cells[0]):
            skipped.append(line)
            continue
        team = _at(cells, columns.team)
        team = team and spellings.setdefault(folded(team).rstrip("."), name_in(team, "team", line))
        players.append(Player(name_in(name, "player", line), team or None))
    return players, skipped


def _team_lists(teams: list[str], body: list[Row]) -> list[Player]:
    return [
        Player(name_in(cells[column], "player", line), team)
        for column, team in enumerate(teams)
        for line, cells in body
        if _at(cells, column)
    ]


def _at(cells: list[str], column: int | None) -> str:
    return cells[column] if column is not None and column < len(cells) else ""


def _columns_used(header: list[str], columns: Columns) -> str:
    def title(column: int) -> str:
        return quoted(header[column]) if header else f"column {column + 1}"

    teams = "" if columns.team is None else f", and teams from {title(columns.team)}"
    return f"Names are from {' and '.join(map(title, columns.names))}{teams}."
