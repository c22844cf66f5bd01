"""Players and their teams, from a spreadsheet or pasted text. Nothing else is kept."""

import re
from collections import Counter

from msgspec import Struct

from campaign.formats import BadFile, archive
from campaign.formats.columns import (
    Player,
    Reading,
    are_teams,
    header_in,
    is_name,
    is_plain,
    read_table,
)
from campaign.formats.headings import heads_names
from campaign.formats.sheets import Row, csv_rows, write_csv, xlsx_sheets
from campaign.formats.text import MEGABYTE, check_size, folded, name_in, quoted, text_of, tidy

__all__ = ["Player", "Roster", "read_pasted", "read_roster", "write_csv"]

LARGEST = 5 * MEGABYTE
MOST_PLAYERS = 2000
EXPECTED = "A roster is a CSV or xlsx file."
OLD_EXCEL = b"\xd0\xcf\x11\xe0"
DOCUMENT = re.compile(r'<(\?xml|!doctype|html|table|svg)|\[?\s*\{\s*"|%PDF|\{\\rtf', re.IGNORECASE)
BULLET = re.compile(
    r"^ *(?:[•◦▪●○‣·☐☑✓✔]|[-*–—](?=\s)|\(?#?\d{1,4}(?:[.):](?!\d)| [-–] ))\s*(?:\[[ xX]\] )?"
)


class Roster(Struct, frozen=True):
    players: tuple[Player, ...]
    notes: tuple[str, ...] = ()  # For the preview: the columns used and the rows skipped.


def read_roster(data: bytes, filename: str = "") -> Roster:
    """A `.txt` file is read like pasted text; otherwise content alone tells the format."""
    check_size(data, LARGEST)
    if data.startswith(OLD_EXCEL):
        raise BadFile("This is an old .xls workbook or has a password. Save it as xlsx or CSV.")
    players, notes = _workbook(data) if archive.is_zip(data) else _text_file(data, filename)
    if not players:
        raise BadFile("The file has no names in it.")
    return _roster(players, notes)


def read_pasted(text: str) -> Roster:
    """One name a line, a list with commas or bullets, or cells copied from a sheet."""
    return _roster(*_pasted(text))


def _workbook(data: bytes) -> Reading:
    sheets = {title: rows for title, rows in xlsx_sheets(data).items() if rows}
    title = min(sheets, key=lambda title: header_in(sheets[title]) is None, default="")
    players, notes = read_table(sheets.get(title, []))
    if len(sheets) > 1:
        notes.insert(0, f"Of {len(sheets)} sheets, only {quoted(title)} was read.")
    return players, notes


def _text_file(data: bytes, filename: str) -> Reading:
    text = text_of(data, EXPECTED)
    if DOCUMENT.match(text.lstrip()):
        raise BadFile(f"This is not a list of names. {EXPECTED}")
    if filename.lower().endswith(".txt") or "\n" not in text.strip():
        players, notes = _pasted(text)
    else:
        players, notes = read_table(_rows(text))
    if "\ufffd" in text or (not text.isascii() and b"\0" not in data and not _is_utf8(text, data)):
        notes.append("If accented letters look wrong, save the file as “CSV UTF-8” or xlsx.")
    return players, notes


def _is_utf8(text: str, data: bytes) -> bool:
    return next(letter for letter in text if not letter.isascii()).encode() in data


def _rows(text: str) -> list[Row]:
    rows = csv_rows(text)
    at = header_in(rows)
    if at is not None and len(rows[at][1]) == 1 and "\t" not in text:
        whole_lines = csv_rows(text, "\t")
        if rows[at] in whole_lines:  # Under a lone heading, "Lee, Ana" is one name.
            return whole_lines
    return rows


def _pasted(text: str) -> Reading:
    if len(text) > MEGABYTE // 4:
        raise BadFile("That is too much text for a roster.")
    lines = [BULLET.sub("", line) for line in text.splitlines()]
    rows = [(n, cells) for n, line in enumerate(lines, 1) if (cells := _split(line))]
    if len(rows) < 2:
        return ([], []) if rows and is_plain(rows[0][1]) else _list(rows)
    if any("\t" in line.strip() for line in lines):
        return read_table(csv_rows("\n".join(lines), "\t"))
    at = header_in(rows[:3])
    paired = all(len(cells) == 2 for _, cells in rows[0 if at is None else at + 1 :])
    if at is not None and (paired or len(rows[at][1]) > 1):
        return read_table(_rows("\n".join(lines)))
    if at == 0:
        players, _ = _list(rows[1:])
        return players, [f"Skipped the heading {quoted(rows[0][1][0])}."]
    if paired and are_teams([cells[1] for _, cells in rows]):
        return read_table(rows)
    return _list(rows)


def _split(line: str) -> list[str]:
    cells = re.findall(r' ?(?:"([^"]*)" ?(?=[,;]|$)|([^,;，、،]+))', tidy(line.replace("\t", ",")))
    return [cell for pair in cells if (cell := "".join(pair).strip())]


def _list(rows: list[Row]) -> Reading:
    """Every cell is a name, but a line may start a team: "Foxes:" or "Foxes: Ana, Ben"."""
    players, team = [], None
    for line, cells in rows:
        label, colon, rest = cells[0].partition(":")
        if colon and label and (not rest or rest.startswith(" ")):
            team = None if heads_names([label]) else name_in(label, "team", line)
            cells = [rest.strip(), *cells[1:]]
        players += [Player(name_in(cell, "player", line), team) for cell in cells if is_name(cell)]
    return players, []


def _roster(players: list[Player], notes: list[str]) -> Roster:
    if len(players) > MOST_PLAYERS:
        raise BadFile(f"There are {len(players):,} names, and the most is {MOST_PLAYERS:,}.")
    counts = Counter(folded(player.name) for player in players)
    twins = {folded(p.name): p.name for p in reversed(players) if counts[folded(p.name)] > 1}
    if twins:
        listed = ", ".join(map(quoted, sorted(twins.values())[:10]))
        notes = [*notes, f"Listed more than once, and kept as different people: {listed}."]
    return Roster(tuple(players), tuple(notes))
