"""Spreadsheets as rows of text: reading CSV and xlsx, and writing CSV."""

import csv
import io
import re
import warnings
from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import islice
from typing import TYPE_CHECKING

from campaign.formats import BadFile, archive
from campaign.formats.text import MEGABYTE, tidy
from campaign.validation.text import without_controls

if TYPE_CHECKING:
    from _csv import Reader

Row = tuple[int, list[str]]  # Its line in the file, and its cells.
MOST_ROWS, MOST_COLUMNS, MOST_CELLS, MOST_SHEETS = 5000, 200, 200_000, 10
SEPARATORS = "\t;,|"  # On a tie the first wins: commas also turn up inside cells.
FORMULA = re.compile(r"[\t\r]|\s*[=+\-@＝＋－＠]")


def write_csv(rows: Iterable[Sequence[object]]) -> bytes:
    """A CSV file that Excel opens as UTF-8, and in which no text runs as a formula."""
    file = io.StringIO()
    # All text is quoted, or a spreadsheet set to semicolons would find a formula after one.
    writer = csv.writer(file, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerows([_harmless(cell) for cell in row] for row in rows)
    return file.getvalue().encode("utf-8-sig", errors="replace")


def _harmless(cell: object) -> object:
    if cell is None or isinstance(cell, int | float):
        return cell
    text = re.sub(r";(?=\s*[=+\-@])", ";'", without_controls(str(cell)))
    return f"'{text}" if FORMULA.match(text) else text


def _cell(value: object) -> str:
    text = tidy("" if value is None else str(value)[:1000])
    if text.startswith("'") and FORMULA.match(text, 1):  # As write_csv leaves it.
        return text[1:]
    return re.sub(r'^="(.*)"$', r"\1", text)  # Excel's way to keep a cell as text.


def csv_rows(text: str, separator: str | None = None) -> list[Row]:
    """The rows that are not empty."""
    text = text.rstrip("\n\t ,;")
    if text.count("\n") > 10 * MOST_ROWS:
        raise _too_long()
    if declared := re.match(r'"?sep=(.)"?[^\n]*', text, re.IGNORECASE):
        separator, text = declared[1], text[declared.end() :]
    reader = _reader(text, separator or _separator_of(text))
    rows, line = [], 1
    try:
        for cells in reader:
            rows.append((line, cells))
            line = reader.line_num + 1
    except (csv.Error, ValueError) as error:
        raise BadFile("A cell is far too long. Is a quotation mark missing?", line) from error
    if rows and text.count('"') % 2 and any("\n" in cell for cell in rows[-1][1]):
        raise BadFile("A quotation mark is opened and never closed.", rows[-1][0])
    return _filled(rows)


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
        honest = archive.repacked(package)
    try:
        with warnings.catch_warnings(action="ignore"):  # About styles, which are not used here.
            book = openpyxl.load_workbook(honest, read_only=True, data_only=True, keep_links=False)
            shown = [sheet for sheet in book.worksheets if sheet.sheet_state == "visible"]
            sheets = {}
            for sheet in sorted(shown, key=lambda sheet: sheet is not book.active)[:MOST_SHEETS]:
                sheet.reset_dimensions()  # Some programs state them wrongly.
                rows = islice(
                    sheet.iter_rows(max_col=MOST_COLUMNS, values_only=True), 2 * MOST_ROWS
                )
                sheets[tidy(sheet.title)] = _filled(enumerate(rows, 1))
            return sheets
    except BadFile:
        raise
    except Exception as error:  # openpyxl lets out whatever its parts raise.
        raise BadFile("The workbook is damaged. Save it again as xlsx or CSV.") from error


def _filled(rows: Iterable[tuple[int, Sequence[object]]]) -> list[Row]:
    filled, count = [], 0
    for line, values in rows:
        cells = [_cell(value) if value not in (None, "") else "" for value in values[:MOST_COLUMNS]]
        while cells and not cells[-1]:
            cells.pop()
        if cells:
            filled.append((line, cells))
        count += len(cells)
        if len(filled) > MOST_ROWS or count > MOST_CELLS:
            raise _too_long()
    return filled


def _too_long() -> BadFile:
    return BadFile(
        f"There are over {MOST_ROWS:,} rows or {MOST_CELLS:,} cells, too many for a roster."
    )
