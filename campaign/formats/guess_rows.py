"""A first guess at which rows of a roster are titles, headings, teams and players."""

import re
from itertools import pairwise
from string import digits

from campaign.formats.cells import (
    TEAM,
    TITLE,
    TOTAL,
    count_filled,
    is_filled,
    is_full_name,
    mostly,
)
from campaign.formats.headings import heads_names, is_plain, role_of, roles_in
from campaign.formats.layout import RowRole
from campaign.formats.sheets import Row

HEADER_WITHIN = 30  # rows
ABSENT = re.compile(r"not (attending|coming|going)|cancell?ed|declined|refunded|withdrawn", re.I)
# Children have these names, which also read as a title or as a team's colour.
ALSO_A_NAME = re.compile(r"(sun|mon|tues|wednes|fri)day|sky|blue|red", re.I)
REFUSAL = re.compile(r"no?\b.*|false|absent|wait.*", re.I)


def guess_rows(grid: list[Row], doubts: list[str]) -> list[RowRole]:
    at = header_in(grid)
    header = grid[at][1] if at is not None else []
    top = _titles(grid) if at is None else at
    roles: list[RowRole] = [
        "skip" if i < top else _role(cells, header) for i, (_, cells) in enumerate(grid)
    ]
    teams = _team_rows(grid, roles, doubts)
    return ["team" if i in teams else role for i, role in enumerate(roles)]


def header_in(grid: list[Row]) -> int | None:
    """The row that heads most kinds of column. A title like "Players" heads fewer."""
    ranks = {
        i: (len(roles_in(cells)), is_plain(cells), count_filled(cells) > 1)
        for i, (_, cells) in enumerate(grid[:HEADER_WITHIN])
        if heads_names(cells) and not _among_names(grid, i)
    }
    at = max(ranks, key=lambda i: ranks[i], default=None)
    if at is not None and count_filled(grid[at][1]) == 1 and _is_table(grid[at + 1 :]):
        return at if is_plain(grid[at][1]) else None
    return at


def _among_names(grid: list[Row], i: int) -> bool:
    """Whether a row that reads as a heading, like "Guest" or "No Name", is only one of a list."""
    line, cells = grid[i]
    if is_plain(cells) or len(roles_in(cells)) > 1:
        return False
    column = next(iter(roles_in(cells).values()))
    word = cells[column].rstrip(digits)  # As in "Player 1", "Player 2" and so on.
    below = (row[column : column + 1] for _, row in grid[i + 1 : i + 4] if row != cells)
    if "," in word or any(cell.rstrip(digits) == word for found in below for cell in found):
        return True
    follows_on = i > 0 and grid[i - 1][0] == line - 1
    return len(grid) == 1 or (follows_on and count_filled(grid[i - 1][1]) >= count_filled(cells))


def _is_table(grid: list[Row]) -> bool:
    return 2 * sum(count_filled(cells) > 1 for _, cells in grid) > len(grid)


def _lone(cells: list[str]) -> str:
    """A row's only cell, or nothing if it has several."""
    return "".join(cells) if count_filled(cells) == 1 else ""


def _titles(grid: list[Row]) -> int:
    """How many rows stand above a list that has no header."""
    table = _is_table(grid[1:]) or _is_table(grid[3:])
    for i, (_, cells) in enumerate(grid[:-1]):
        first = next(filter(None, cells))
        titled = TITLE.search(first) and (count_filled(cells) <= 2 or not table)
        lone = _lone(cells)
        if ALSO_A_NAME.fullmatch(lone) and not table and _are_first_names(grid[i + 1 :]):
            return i
        if not (first.endswith(":") or (lone and (table or titled)) or (titled and not i)):
            return i
    return max(len(grid) - 1, 0)


def _are_first_names(grid: list[Row]) -> bool:
    cells = [_lone(cells) for _, cells in grid]
    return not TEAM.fullmatch(cells[0]) and cells[0].isalpha() and mostly(str.isalpha, cells)


def _role(cells: list[str], header: list[str]) -> RowRole:
    if cells == header:
        return "heading"
    first = next(filter(is_filled, cells), None)
    absent = any(map(ABSENT.fullmatch, cells)) or any(
        REFUSAL.fullmatch(cell) and role_of(heading) == "status"
        for cell, heading in zip(cells, header, strict=False)
    )
    return "skip" if first is None or TOTAL.fullmatch(first) or absent else "player"


def _team_rows(grid: list[Row], roles: list[RowRole], doubts: list[str]) -> set[int]:
    """The rows that start a block of one team's players. The first may have passed for a title."""
    if "player" not in roles:
        return set()
    start = roles.index("player")
    start -= start > 0 and roles[start - 1] == "heading"
    lone = {
        i: cell
        for i in range(max(start - 1, 0), len(grid) - 1)
        if is_filled(cell := _lone(grid[i][1])) and roles[i] != "heading"
        if not TOTAL.fullmatch(cell) and role_of(cell) != "name"
    }
    marked = {i for i in lone if lone[i].endswith(":") or TEAM.fullmatch(lone[i])}
    if not _is_table(grid[start:]) and not _opens_blocks(marked, lone, start):
        marked = {i for i in marked if not ALSO_A_NAME.fullmatch(lone[i])}
    above_headings = {i for i in lone if roles[i + 1] == "heading"}
    for found in (marked, above_headings):
        if len(found) > 1:
            return found
    if any(i > start or TEAM.fullmatch(lone[i]) for i in marked):
        doubts.append("Only one row seems to name a team.")
        return marked
    lone = {i: cell for i, cell in lone.items() if roles[i] == "player" or not TITLE.search(cell)}
    if _is_table(grid[start:]):
        opens = min(lone, default=len(grid)) <= start + 1
        found = {i for i in lone if i + 1 not in lone and roles[i + 1] == "player" and opens}
    else:
        found = _block_heads(grid, lone, doubts)
    if len(found) < 2:
        return set()
    doubts.append("Rows that stand alone were taken as the names of teams.")
    return found


def _opens_blocks(marked: set[int], lone: dict[int, str], start: int) -> bool:
    """Whether the list starts with a team. A lone “Sky” at the top is likelier to be a child."""
    return any(i <= start for i in marked) and [lone[i].lower() for i in marked] != ["sky"]


def _block_heads(grid: list[Row], lone: dict[int, str], doubts: list[str]) -> set[int]:
    """In a single column, the rows that differ from the full names below them."""
    odd = [i for i in lone if not is_full_name(lone[i])]
    first = min(lone, default=0)
    gaps = [i for i in lone if i == first or grid[i][0] > grid[i - 1][0] + 1]
    for heads in (gaps, odd):
        spaced = all(b - a > 2 for a, b in pairwise([*heads, len(grid)]))
        if 2 <= len(heads) <= 6 and spaced and heads[0] == first:
            if {*heads} <= {*odd} and mostly(is_full_name, [*lone.values()]):
                return {*heads}
            doubts.append("The list comes in blocks. Mark any row that names a team.")
    return set()
