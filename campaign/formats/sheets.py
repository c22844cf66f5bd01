"""Spreadsheets as rows of text: reading CSV and xlsx, and writing CSV."""

import csv
import io
import re
import warnings
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from typing import TYPE_CHECKING

from campaign.formats import BadFile, archive
from campaign.formats.text import MEGABYTE, tidy
from campaign.validation.text import without_controls

if TYPE_CHECKING:
    from _csv import Reader

Row = tuple[int, list[str]]  # Its line in the file, and its cells.
MOST_ROWS, MOST_COLUMNS, MOST_CELLS, MOST_SHEETS = 5000, 200, 200_000, 30
MOST_BLANKS = 3_000_000  # Cells that a workbook only colours in, or skips over.
MOST_TAGS = 250_000  # openpyxl makes an object of each.
SEPARATORS = "\t;,|"  # On a tie the first wins: commas also turn up inside cells.
FORMULA = re.compile(r"[\t\r]|\s*[=+\-@＝＋－＠]")


def write_csv(rows: Iterable[Sequence[object]]) -> bytes:
    """A CSV file that Excel opens as UTF-8, and in which no text runs as a formula."""
    file = io.StringIO()
    # All text is quoted, or a spreadsheet set to semicolons would find a formula after one.
    writer = csv.writer(file, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerows([_formula_escaped(cell) for cell in row] for row in rows)
    return file.getvalue().encode("utf-8-sig", errors="replace")


def _formula_escaped(cell: object) -> object:
    if cell is None or isinstance(cell, int | float):
        return cell
    text = re.sub(r";(?=\s*[=+\-@])", ";'", without_controls(str(cell)))
    return f"'{text}" if FORMULA.match(text) else text


def _cell(value: object) -> str:
    text = "\n".join(filter(None, map(tidy, str(value).splitlines())))
    if text.startswith("'") and FORMULA.match(text, 1):  # As write_csv leaves it.
        return text[1:]
    return re.sub(r'^="(.*)"$', r"\1", text)  # Excel's way to keep a cell as text.


def csv_rows(text: str, separator: str | None = None) -> list[Row]:
    """The rows that are not empty."""
    text = text.rstrip("\n\t ,;")
    if text.count("\n") > 10 * MOST_ROWS or max(map(text.count, SEPARATORS)) > 5 * MOST_CELLS:
        raise _too_long()
    if declared := re.match(r'"?sep=(.)"?[^\n]*', text, re.IGNORECASE):
        separator, text = declared[1], text[declared.end() :]
    reader = _reader(text, separator or _separator_of(text))
    rows = filled_rows(_numbered(reader))
    if rows and text.count('"') % 2 and any("\n" in cell for cell in rows[-1][1]):
        raise BadFile("A quotation mark is opened and never closed.", rows[-1][0])
    return rows


def _numbered(reader: "Reader") -> Iterator[Row]:
    line = 1
    try:
        for cells in reader:
            yield line, cells
            line = reader.line_num + 1
    except (csv.Error, ValueError) as error:
        raise BadFile("A cell is far too long. Is a quotation mark missing?", line) from error


def _reader(text: str, separator: str) -> "Reader":
    if separator not in SEPARATORS:
        raise BadFile("Save the file with commas, semicolons or tabs between its columns.")
    return csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True)


def _separator_of(text: str) -> str:
    """The one that splits most lines alike. csv.Sniffer is misled by titles and short files."""

    def agreement(separator: str) -> int:
        rows = islice(_reader(text[:100_000], separator), 200)
        widths = Counter(len(row) for row in rows if len(row) > 1)
        return max(widths.values(), default=0)

    return max(SEPARATORS, key=agreement)


def xlsx_sheets(data: bytes) -> dict[str, list[Row]]:
    """The rows of each sheet that is not hidden, starting with the one that was open."""
    import openpyxl

    with archive.opened(data, 10 * MEGABYTE) as package:
        if "xl/workbook.xml" not in package.namelist():
            raise BadFile("This is not an Excel workbook. Save the roster as xlsx or CSV.")
        parts = (archive.unpacked(package, member) for member in package.infolist())
        if sum(part.count(b"<") - part.count(b"</") for part in parts) > MOST_TAGS:
            raise BadFile("The workbook is too large. Copy the roster into a new one.")
        uncompressed = archive.repacked(package)
    try:
        with warnings.catch_warnings(action="ignore"):  # About styles, which are not used here.
            book = openpyxl.load_workbook(
                uncompressed, read_only=True, data_only=True, keep_links=False
            )
            shown = [sheet for sheet in book.worksheets if sheet.sheet_state == "visible"]
            if len(shown) > MOST_SHEETS:
                raise BadFile(f"The workbook has over {MOST_SHEETS} sheets, too many for a roster.")
            sheets = {}
            for sheet in sorted(shown, key=lambda sheet: sheet is not book.active):
                sheet.reset_dimensions()  # Some programs state them wrongly.
                rows = enumerate(sheet.iter_rows(values_only=True), 1)
                sheets[tidy(sheet.title)] = filled_rows(rows)
            return sheets
    except BadFile:
        raise
    except Exception as error:  # openpyxl lets out whatever its parts raise.
        raise BadFile("The workbook is damaged. Save it again as xlsx or CSV.") from error


def filled_rows(rows: Iterable[tuple[int, Sequence[object]]]) -> list[Row]:
    """Without empty rows and columns, and all of one width. Too much is refused, never cut off."""
    filled: list[tuple[int, dict[int, str]]] = []
    used: set[int] = set()
    seen = 0
    for line, values in rows:
        if (seen := seen + len(values) + 1) > MOST_BLANKS:
            raise _too_long()
        given = ((c, value) for c, value in enumerate(values) if value not in (None, ""))
        cells = dict(islice(((c, t) for c, v in given if (t := _cell(v))), MOST_COLUMNS + 1))
        if cells:
            filled.append((line, cells))
            used.update(cells)
        rows_over, columns_over = len(filled) > MOST_ROWS, len(used) > MOST_COLUMNS
        if rows_over or columns_over or len(filled) * len(used) > MOST_CELLS:
            raise _too_long()
    columns = sorted(used)
    return [(line, [cells.get(c, "") for c in columns]) for line, cells in filled]


def _too_long() -> BadFile:
    limits = f"{MOST_ROWS:,} rows, {MOST_COLUMNS} columns or {MOST_CELLS:,} cells"
    return BadFile(f"There are over {limits}, too many for a roster.")
