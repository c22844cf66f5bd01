"""Preselects a roster's layout, and says where the guess is weak."""

import re
from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from campaign.formats.cells import (
    TEAM,
    TITLE,
    TOTAL,
    are_teams,
    count_filled,
    is_full_name,
    is_words,
    mostly,
    names_in,
)
from campaign.formats.guess_columns import Columns, Roles, by_content, by_headings
from campaign.formats.guess_rows import guess_rows
from campaign.formats.headings import NAMING, role_of
from campaign.formats.layout import Layout, Player, RowRole
from campaign.formats.sheets import Row
from campaign.formats.text import quoted

NO_NAME = re.compile(r"\w@\w|\s[-–=|/&]\s|\(.*\)|: |\d{4}|[?!]$|(\S+ ){5}")


class Guess(NamedTuple):
    layout: Layout
    doubts: list[str]
    doubted_columns: tuple[int, ...] = ()


def guess(grid: list[Row], listed: bool, surname_first: bool) -> Guess:
    """`listed` text is a loose list, in which a comma usually stands between two people."""
    doubts: list[str] = []
    rows = guess_rows(grid, doubts)
    header = grid[rows.index("heading")][1] if "heading" in rows else []
    if "player" not in rows:
        return Guess(Layout(columns=tuple("name" for _ in grid[0][1]), rows=tuple(rows)), doubts)
    columns = _columns(grid, rows)
    if header and any(role_of(cell) in NAMING for cell in header):
        roles = by_headings(header, columns)
    else:
        roles, headed = by_content(columns, surname_first, doubts)
        if headed and rows.count("player") > 1:
            header, rows[rows.index("player")] = grid[rows.index("player")][1], "heading"
            columns = _columns(grid, rows)
    names = [cell for c in roles if roles[c] in ("name", "players") for cell in columns[c]]
    teams = next((columns[c] for c in roles if roles[c] == "team"), ())
    left_out = dict(_columns_left_out(header, columns, roles))
    doubts += [*left_out.values(), *_rows_left_out(grid, rows, roles)]
    layout = Layout(
        columns=tuple(roles.get(c, "skip") for c in range(len(columns))),
        rows=tuple(rows),
        split_names=_lists_names(names, listed, doubts),
        fill_down=_fills_down([*teams], doubts),
    )
    return Guess(layout, doubts, tuple(left_out))


def _columns(grid: list[Row], rows: list[RowRole]) -> Columns:
    players = (cells for (_, cells), role in zip(grid, rows, strict=True) if role == "player")
    return list(zip(*players, strict=True))


def _lists_names(cells: list[str], listed: bool, doubts: list[str]) -> bool:
    """Two single words may be one person, as in "Lee, Ana". Anything longer is several."""
    lists = [names for cell in cells if len(names := names_in(cell)) > 1]
    clear = [names for names in lists if len(names) > 2 or all(" " in name for name in names)]
    split = bool(clear) or (listed and (len(cells) == 1 or len(lists) < len(cells)))
    if len(clear) < len(lists) and len(cells) > 1 and (split or len(lists) < len(cells)):
        taken = "several players" if split else "one player"
        doubts.append(f"A cell with a comma or a line break was taken as {taken}.")
    elif clear and not listed and len(lists) < count_filled(cells):
        doubts.append("A cell with commas was taken as several players.")
    return split and any(names_in(cell) != [cell] for cell in cells if cell)


def _fills_down(teams: list[str], doubts: list[str]) -> bool:
    """Each team is written once, at the top of its players, as merged cells leave it."""
    written = [team for team in teams if team]
    if all(teams) or not teams[0] or len({*written}) < max(len(written), 2):
        return False
    if len(teams) < 2 * len(written):
        doubts.append("Some team cells are empty. Do they mean the team above?")
        return False
    return True


def _columns_left_out(
    header: list[str], columns: Columns, roles: Roles
) -> Iterator[tuple[int, str]]:
    """Each column that was skipped and may hold names or teams, with the doubt about it."""
    taken = " ".join(cell for c in roles for cell in columns[c])
    for c, cells in enumerate(columns):
        meaning = role_of(header[c]) if header else None
        if c in roles or meaning in ("other", "status", "nickname") or not mostly(is_words, cells):
            continue
        title = quoted(header[c]) if header and header[c] else f"column {c + 1}"
        if are_teams(cells) and count_filled(cells) > len(cells) / 2:
            if "team" not in roles.values() and len({*cells}) > 1:
                yield c, f"Left out {title}, which may hold teams."
        elif mostly(lambda cell: cell not in taken and len(cell.split()) <= 4, cells[:50]):
            yield c, f"Left out {title}, which may hold names."


def _rows_left_out(grid: list[Row], rows: list[RowRole], roles: Roles) -> Iterator[str]:
    first = rows.index("player")
    skipped = [
        line
        for i, ((line, cells), role) in enumerate(zip(grid, rows, strict=True))
        if (role == "skip" and _may_be_player(cells, i < first))
        or (role == "player" and _has_no_name(cells, roles))
    ]
    if skipped:
        yield f"Rows that may hold names were left out: {line_numbers(skipped)}."


def _may_be_player(cells: list[str], above_list: bool) -> bool:
    words = [cell for cell in cells if is_words(cell)]
    if not words or TOTAL.fullmatch(words[0]) or words[0].endswith(":"):
        return False
    # “Sunday Oke” is a person, though “Sunday Lasertag” is a title.
    return not above_list or len(TITLE.findall(words[0])) <= is_full_name(words[0])


def _has_no_name(cells: list[str], roles: Roles) -> bool:
    return not any(cells[c] for c in roles if roles[c] != "team") and any(map(is_words, cells))


def doubts_about(players: list[Player]) -> Iterator[str]:
    """Signs in the result that the guess was wrong."""
    names = [player.name for player in players]
    odd = [n for n in names if NO_NAME.search(n) or TITLE.search(n) or not is_words(n)]
    odd += (name for name in names if TEAM.fullmatch(name) or role_of(name) == "team")
    if len(names) > 3 and not is_full_name(names[0]) and all(map(is_full_name, names[1:])):
        odd.append(names[0])
    if odd:
        yield f"{quoted(odd[0])} may not be a player’s name."
    if len({*names}) <= len(names) / 2 and names:
        yield "Most of the names are repeated."
    sizes = Counter(player.team for player in players if player.team)
    if len(sizes) > 2 and min(sizes.values()) == 1:
        yield f"The team {quoted(sizes.most_common()[-1][0])} has only one player."


def line_numbers(lines: list[int]) -> str:
    more = f" and {len(lines) - 10} more" if len(lines) > 10 else ""
    return ", ".join(map(str, lines[:10])) + more
