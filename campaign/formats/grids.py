"""Turns a workbook, a text file or pasted text into a grid of cells."""

import re
from dataclasses import dataclass, field

from campaign.formats import BadFile
from campaign.formats.cells import TOTAL, are_teams, count_filled, is_words, mostly, names_in
from campaign.formats.guess_rows import header_in
from campaign.formats.headings import is_plain
from campaign.formats.layout import Layout
from campaign.formats.sheets import Row, csv_rows, filled_rows, xlsx_sheets
from campaign.formats.text import CODE_PAGES, decoded, quoted
from campaign.validation.text import without_invisible

EXPECTED = "A roster is a CSV or xlsx file."
LONGEST_LIST = 2**18  # characters
ALL_SHEETS = "*"  # No sheet can have this title.
DOCUMENT = re.compile(r'<(\?xml|!doctype|html|table|svg)|\[?\s*\{\s*"|%PDF|\{\\rtf', re.IGNORECASE)
BULLET = re.compile(
    r"^ *(?:[•◦▪●○‣·☐☑✓✔]|[-*–—](?=\s)|\(?#?\d{1,4}(?:[.):](?!\d)| [-–] ))\s*(?:\[[ xX]\] )?"
)


@dataclass
class Grid:
    """Rows of equal width, with how they were got and what else could be chosen."""

    rows: list[Row]
    listed: bool = False  # A loose list, and not a table.
    surname_first: bool = False
    split_lines: bool | None = None
    sheet: str | None = None
    sheets: dict[str, str] = field(default_factory=dict)  # Each choice with its label.
    encoding: str | None = None
    encodings: dict[str, str] = field(default_factory=dict)
    doubts: list[str] = field(default_factory=list)


def workbook_grid(data: bytes, asked: Layout) -> Grid:
    sheets = {title: rows for title, rows in xlsx_sheets(data).items() if rows}
    if len(sheets) < 2:
        return Grid(next(iter(sheets.values()), []))
    title = asked.sheet or min(sheets, key=lambda title: header_in(sheets[title]) is None)
    choices = {title: title for title in sheets} | {ALL_SHEETS: "All sheets, each as a team"}
    if title not in choices:
        raise BadFile(f"The workbook has no sheet {quoted(title)}.")
    rows = sheets.get(title) or filled_rows(
        row for title, rows in sheets.items() for row in [(0, [f"{title}:"]), *rows]
    )
    doubts = [] if asked.sheet else [f"Of {len(sheets)} sheets, only {quoted(title)} was read."]
    return Grid(rows, sheet=title, sheets=choices, doubts=doubts)


def file_grid(data: bytes, filename: str, asked: Layout) -> Grid:
    text, encoding, sure = decoded(data, EXPECTED, asked.encoding)
    if DOCUMENT.match(text.lstrip()):
        raise BadFile(f"This is not a list of names. {EXPECTED}")
    if filename.lower().endswith(".txt") or "\n" not in text.strip():
        grid = pasted_grid(text, asked)
    else:
        grid = _csv_grid(text, asked)
    if encoding in CODE_PAGES:
        sample = max(re.findall(rb"[^,;\t\r\n\"]{1,24}", data[:20_000]), key=_accents, default=b"")
        grid.encoding = encoding
        grid.encodings = {
            page: f"{sample.decode(page, 'replace')} ({name})" for page, name in CODE_PAGES.items()
        }
    if not sure:
        grid.doubts.append("The file does not say how its letters are encoded. Check the accents.")
    return grid


def _accents(word: bytes) -> int:
    return len({byte for byte in word if byte > 127})


def _csv_grid(text: str, asked: Layout) -> Grid:
    rows = csv_rows(text)
    if not rows or len(rows[0][1]) == 1:
        return Grid(rows)
    split = asked.split_lines
    if split is None:
        at = header_in(rows)
        heading = "" if at is None else text.split("\n")[rows[at][0] - 1]
        split = not heading or "\t" in text or bool(re.search("[,;|]", heading))
    if not split:  # Under a lone heading, "Lee, Ana" is one name.
        return Grid(csv_rows(text, "\t"), split_lines=False)
    return Grid(rows, surname_first=_written_with_commas(text), split_lines=True)


def _written_with_commas(text: str) -> bool:
    """A person puts a space after the comma in "Lee, Ana", and a spreadsheet does not."""
    return ", " in text and not re.search(r"[\t;|]|,\S|,.*,", text)


def pasted_grid(text: str, asked: Layout) -> Grid:
    if len(text) > LONGEST_LIST:
        raise BadFile("That is too much text for a roster.")
    lines = [BULLET.sub("", without_invisible(line)) for line in text.splitlines()]
    text = "\n".join(lines)
    if "\n" in text.strip() and any("\t" in line.strip() for line in lines):
        return Grid(csv_rows(text, "\t"))
    split = _is_table(lines) if asked.split_lines is None else asked.split_lines
    if split:
        return Grid(csv_rows(text), surname_first=_written_with_commas(text), split_lines=True)
    rows = filled_rows((n, [part]) for n, line in enumerate(lines, 1) for part in _labelled(line))
    # One copied row may be a player and their details just as well as several players.
    copied = any("\t" in line.strip() for line in lines)
    doubts = ["The cells of one row were taken as several players."] if copied else []
    split_lines = False if re.search("[,;|]", text) else None
    return Grid(rows, listed=True, split_lines=split_lines, doubts=doubts)


def _labelled(line: str) -> list[str]:
    """“Foxes: Ana, Ben” is a team's row and a row of its players."""
    line = line.strip().replace("\t", ", ")
    label, colon, rest = line.partition(": ")
    names_team = colon and label and "," not in label and not TOTAL.fullmatch(line)
    return [f"{label}:", rest] if names_team else [line]


def _is_table(lines: list[str]) -> bool:
    """Whether the commas of pasted lines divide columns, and not just one name from the next."""
    rows = [(n, cells) for n, line in enumerate(lines, 1) if (cells := names_in(line))]
    if len(rows) < 2:
        return any(is_plain(cells) for _, cells in rows)
    if any(len(_labelled(line)) > 1 for line in lines[1:]):
        return False
    if (at := header_in(rows[:5])) is not None:
        return count_filled(rows[at][1]) > 1
    body = [cells for _, cells in rows[len(rows) > 2 and len(rows[0][1]) == 1 :]]
    if len({len(cells) for cells in body}) > 1 or len(body[0]) < 2:
        return False
    columns = list(zip(*body, strict=True))
    surnames = len(columns) == 2 and not mostly(lambda cell: " " in cell, columns[1])
    return surnames or any(are_teams(cells) or not mostly(is_words, cells) for cells in columns)
