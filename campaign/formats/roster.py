"""Players and their teams, from a spreadsheet or pasted text. Nothing else is kept."""

import re
from collections import Counter
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from campaign.formats import BadFile, archive
from campaign.formats.headings import roles_in
from campaign.formats.sheets import Row, csv_rows, separator_of, xlsx_sheets
from campaign.formats.text import MEGABYTE, check_size, folded, name_in, quoted, text_of, tidy

LARGEST = 5 * MEGABYTE
MOST_PLAYERS = 2000
HEADER_WITHIN = 30  # rows
EXPECTED = "A roster is a CSV or xlsx file."
OLD_EXCEL = b"\xd0\xcf\x11\xe0"
BULLET = re.compile(
    r"(?:[•◦▪●○‣·☐☑✓✔]|[-*–—](?= )|\(?#?\d{1,4}(?:[.):](?!\d)| [-–] ))\s*(?:\[[ xX]\] )?"
)
TOTAL = re.compile(r"(grand |sub)?totals?( players)?:?( ?\d+.*)?|\d+ (players|rows)", re.IGNORECASE)
COLOR = re.compile(
    r"(team )?(red|blue|green|yellow|orange|sky)( team)?|team \w{1,2}", re.IGNORECASE
)


class Player(NamedTuple):
    name: str
    team: str | None = None


class Roster(Struct, frozen=True):
    players: tuple[Player, ...]
    notes: tuple[str, ...] = ()  # For the preview: the columns used and the rows skipped.


def read_roster(data: bytes, filename: str = "") -> Roster:
    """A `.txt` file is read like pasted text; otherwise content alone tells the format."""
    check_size(data, LARGEST)
    if data.startswith(OLD_EXCEL):
        raise BadFile("This is an old .xls workbook or has a password. Save it as xlsx or CSV.")
    if archive.is_zip(data):
        return _from_workbook(xlsx_sheets(data))
    text = text_of(data, EXPECTED)
    if re.match(r'\s*(<(\?xml|!doctype|html|table|svg)|\[?\s*\{\s*"|%PDF|\{\\rtf)', text, re.I):
        raise BadFile(f"This is not a list of names. {EXPECTED}")
    if filename.lower().endswith(".txt") or "\n" not in text.strip():
        roster = read_pasted(text)
    else:
        roster = _from_table(_rows(text))
    if not roster.players:
        raise BadFile("The file has no names in it.")
    if not text.isascii() and data.decode(errors="ignore").isascii() and b"\0" not in data:
        doubt = "If accented letters look wrong, save the file as “CSV UTF-8” or xlsx."
        return replace(roster, notes=(*roster.notes, doubt))
    return roster


def read_pasted(text: str) -> Roster:
    """One name a line, a list with commas or bullets, or cells copied from a sheet."""
    if len(text) > MEGABYTE // 4:
        raise BadFile("That is too much text for a roster.")
    text = "\n".join(re.sub(r"^ *(\d{1,4}[.)]|[•◦▪*-])\t", "", line) for line in text.splitlines())
    if not text.strip():
        return Roster(())
    if "\t" in text or _header(csv_rows(text.replace('"', ""))[:2]) is not None:
        return _from_table(_rows(text))
    lines = [(n, _unlisted(tidy(line))) for n, line in enumerate(text.split("\n"), 1)]
    rows = [(n, _split(line)) for n, line in lines if _split(line)]
    if all(len(cells) == 2 for _, cells in rows) and _are_teams([cells[1] for _, cells in rows]):
        return _from_table(rows)
    return _from_list(rows)


def _rows(text: str) -> list[Row]:
    rows = csv_rows(text)
    header = _header(rows)
    # Under a lone heading, a comma belongs to the name: "Lee, Ana".
    if header is not None and len(rows[header][1]) == 1 and separator_of(text) == ",":
        lone = csv_rows(text, "\t")
        if any(row == rows[header] for row in lone):
            return lone
    return rows


def _unlisted(line: str) -> str:
    bullet = BULLET.match(line)
    return line[bullet.end() :] if bullet else line


def _split(line: str) -> list[str]:
    cells = re.findall(r'\s*(?:"([^"]*)"\s*(?=[,;]|$)|([^,;，、،]+))', line)
    return [cell for pair in cells if (cell := "".join(pair).strip())]


def _from_list(rows: list[Row]) -> Roster:
    """Every cell is a name, but a line may start a team: "Foxes:" or "Foxes: Ana, Ben"."""
    players, team = [], None
    for line, cells in rows:
        label, colon, rest = cells[0].partition(":")
        if colon and label and (not rest or rest.startswith(" ")):
            team = None if _heads_names([label]) else name_in(label, "team", line)
            cells = [rest.strip(), *cells[1:]]
        players += [Player(name_in(cell, "player", line), team) for cell in cells if cell]
    return _roster(players, [])


def _from_workbook(sheets: dict[str, list[Row]]) -> Roster:
    filled = [title for title, rows in sheets.items() if rows]
    title = min(filled, key=lambda title: _header(sheets[title]) is None, default=None)
    roster = _from_table(sheets[title]) if title is not None else Roster(())
    if not roster.players:
        raise BadFile("The workbook has no names in it.")
    if len(filled) > 1:
        only = f"Of {len(filled)} sheets, only {quoted(title or '')} was read."
        return replace(roster, notes=(only, *roster.notes))
    return roster


def _heads_names(cells: list[str]) -> bool:
    return bool(roles_in(cells).keys() - {"team", "group"})


def _header(rows: list[Row]) -> int | None:
    """The row that heads most kinds of column. A title like "Players" heads fewer."""
    kinds = {
        i: (len(roles_in(cells)), len(cells) > 1, -len(cells[0].split()) * (len(cells) == 1))
        for i, (_, cells) in enumerate(rows[:HEADER_WITHIN])
        if _heads_names(cells) and not _among_names(rows, i)
    }
    return max(kinds, key=lambda i: kinds[i], default=None)


def _among_names(rows: list[Row], i: int) -> bool:
    """Whether a row that reads as a heading, like "Guest" or "No Name", is only one of a list."""
    cells = [cell for cell in rows[i][1] if cell]
    plain = any(folded(cell) in ("name", "names", "fullname", "playername") for cell in cells)
    alike = i > 0 and len(rows[i - 1][1]) == len(rows[i][1])
    return alike and not plain and len(roles_in(cells)) < 2


def _from_table(rows: list[Row]) -> Roster:
    if not rows:
        return Roster(())
    at = _header(rows)
    if at is not None:
        header, body = rows[at][1], rows[at + 1 :]
        names, team = _headed_columns(header, body)
        notes = [f"Skipped the title above line {rows[at][0]}."] if at else []
    elif len(rows[0][1]) > 1 and all(map(COLOR.fullmatch, rows[0][1])):
        return _from_team_columns(rows[0][1], rows[1:])
    else:
        header, body, notes = [], rows, []
        names, team = _guessed_columns(rows)
    used = f"Names are from {' and '.join(_title(header, column) for column in names)}"
    notes.append(used + ("." if team is None else f", and teams from {_title(header, team)}."))
    players, skipped = [], []
    teams: dict[str, str] = {}  # Each as it was first spelled.
    for line, cells in body:
        name = " ".join(filter(None, (_at(cells, column) for column in names)))
        if not name or cells == header or TOTAL.fullmatch(name) or _sums_up(cells, names):
            skipped.append(str(line))
            continue
        side = _at(cells, team)
        side = side and teams.setdefault(folded(side), name_in(side, "team", line))
        players.append(Player(name_in(name, "player", line), side or None))
    if skipped:
        more = f" and {len(skipped) - 10} more" if len(skipped) > 10 else ""
        notes.append(f"Skipped lines with no player: {', '.join(skipped[:10])}{more}.")
    return _roster(players, notes)


def _sums_up(cells: list[str], names: list[int]) -> bool:
    return 0 not in names and bool(TOTAL.fullmatch(cells[0]))


def _headed_columns(header: list[str], body: list[Row]) -> tuple[list[int], int | None]:
    roles = roles_in(header)
    filled = {role: c for role, c in roles.items() if any(_at(cells, c) for _, cells in body)}
    team = filled.get("team", filled.get("group"))
    # Beside a first name, "Name" or "Nom" is the last name, unless it holds both already.
    for pair in (("first", "last"), ("first", "name"), ("name", "last")):
        if all(role in filled for role in pair):
            a, b = (filled[role] for role in pair)
            part, whole = (b, a) if pair[0] == "name" else (a, b)
            repeats = all(_at(cells, part) in _at(cells, whole) for _, cells in body)
            return ([whole] if repeats and "name" in pair else [a, b]), team
    choices = (
        found[r]
        for found in (filled, roles)
        for r in ("name", "first", "nickname", "last")
        if r in found
    )
    return [next(choices)], team


def _guessed_columns(rows: list[Row]) -> tuple[list[int], int | None]:
    """With no header: the first column of words names players, and one that repeats, teams."""
    columns = {c: [_at(cells, c) for _, cells in rows] for c in range(max(len(r[1]) for r in rows))}
    wordy = [c for c, cells in columns.items() if 2 * sum(map(_is_name, cells)) >= len(cells)]
    if not wordy:
        raise BadFile("No column holds names. Put the heading “Name” above the one that does.")
    team = next((c for c in wordy if len(wordy) > 1 and _are_teams(columns[c])), None)
    first, *others = [c for c in wordy if c != team]
    apart = others[:1] == [first + 1] and not any(" " in cell for cell in columns[first])
    return [first, first + 1] if apart else [first], team


def _is_name(cell: str) -> bool:
    return not re.fullmatch(r"[\d\s.,:/+()#€$£T-]*|\S+@\S+\.\w+", cell) or cell == "T"


def _are_teams(cells: list[str]) -> bool:
    sides = {folded(cell) for cell in cells if cell}
    if {"yes", "no", "true", "false", "y", "n", "m", "f", "male", "female", "paid"} >= sides:
        return False
    repeated = len(sides) <= min(8, len(cells) / 2)
    return repeated or all(COLOR.fullmatch(cell) for cell in cells if cell)


def _from_team_columns(teams: list[str], body: list[Row]) -> Roster:
    players = [
        Player(name_in(cells[column], "player", line), team)
        for column, team in enumerate(teams)
        for line, cells in body
        if _at(cells, column)
    ]
    return _roster(players, ["Each column is a team."])


def _at(cells: list[str], column: int | None) -> str:
    return cells[column] if column is not None and column < len(cells) else ""


def _title(header: list[str], column: int) -> str:
    return f"the column {quoted(header[column])}" if header else f"column {column + 1}"


def _roster(players: list[Player], notes: list[str]) -> Roster:
    if len(players) > MOST_PLAYERS:
        raise BadFile(
            f"There are {len(players):,} names, and the most allowed is {MOST_PLAYERS:,}."
        )
    counts = Counter(folded(player.name) for player in players)
    twins = {folded(p.name): p.name for p in reversed(players) if counts[folded(p.name)] > 1}
    if twins:
        listed = ", ".join(map(quoted, sorted(twins.values())[:10]))
        notes = [*notes, f"Listed more than once, and kept as different people: {listed}."]
    return Roster(tuple(players), tuple(notes))
