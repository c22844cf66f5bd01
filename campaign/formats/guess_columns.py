"""A first guess at which columns of a roster hold names and teams."""

from collections import Counter
from collections.abc import Sequence

from campaign.formats.cells import (
    PLURAL,
    TEAM,
    are_teams,
    count_filled,
    is_full_name,
    is_words,
    mostly,
)
from campaign.formats.headings import NAMING, is_numbered, role_of, roles_in
from campaign.formats.layout import ColumnRole
from campaign.formats.text import folded

Roles = dict[int, ColumnRole]  # By column. The others are skipped.
Columns = Sequence[Sequence[str]]  # Each column's cells, in the rows of players.
NAME_PARTS = [("first", "last"), ("first", "name"), ("name", "last")]


def by_headings(header: list[str], columns: Columns) -> Roles:
    found = roles_in([cell if any(columns[c]) else "" for c, cell in enumerate(header)])
    team = found.get("team", found.get("group"))
    roles: Roles = {} if team is None else {team: "team"}
    if any(is_numbered(cell) and role_of(cell) in NAMING for cell in header):
        return roles | _several_a_row(header)
    # Beside a first name, "Name" or "Nom" is the last name, unless it holds both already.
    for pair in NAME_PARTS:
        if all(role in found for role in pair):
            a, b = (found[role] for role in pair)
            part, whole = (b, a) if pair[0] == "name" else (a, b)
            repeats = all(p in w for p, w in zip(columns[part], columns[whole], strict=True))
            if repeats and "name" in pair:
                return roles | {whole: "name"}
            return roles | {a: "first", b: "last"}
    best = next((found[role] for role in NAMING if role in found), None)
    return roles if best is None else roles | {best: "name"}


def _several_a_row(header: list[str]) -> Roles:
    """The columns of "Captain, Player 2, Player 3", or of such first and last names."""
    meanings: dict[str | None, ColumnRole] = {"name": "name", "first": "first", "last": "last"}
    return {
        c: meanings.get(role, "name")
        for c, cell in enumerate(header)
        if (role := role_of(cell)) == "captain" or (is_numbered(cell) and role in meanings)
    }


def by_content(columns: Columns, surname_first: bool, doubts: list[str]) -> tuple[Roles, bool]:
    """With no known heading: the roles, and whether the top row is a heading all the same."""
    wordy = [c for c, cells in enumerate(columns) if mostly(is_words, cells[1:] or cells)]
    if len(columns) == 1 or not wordy:
        return dict.fromkeys(wordy if len(columns) > 1 else [0], "name"), False
    top = [columns[c][0] for c in wordy]
    if len(wordy) > 1 and all(map(TEAM.fullmatch, top)):
        return dict.fromkeys(wordy, "players"), True
    headed = any(_heads_data(cells) for cells in columns)
    body = [cells[headed:] for cells in columns]
    repeating = [c for c in wordy if are_teams(body[c]) or are_teams(body[c][1:])]
    names = [c for c in wordy if c not in repeating] or wordy[:1]
    if others := [c for c in repeating if c not in names]:
        team = max(others, key=lambda c: len({*body[c]}) > 1)
        if not headed and _heads_teams(columns[team]) and not is_full_name(columns[names[0]][0]):
            doubts.append("The first row was taken as headings.")
            headed = True
        roles = _one_a_row(names, body, surname_first, doubts)
        constant = len({*body[team][headed:]}) == 1 and not TEAM.fullmatch(body[team][-1])
        return (roles if constant else roles | {team: "team"}), headed
    if len(names) > 1 and (side_by_side := _side_by_side(names, columns, doubts)):
        return side_by_side, headed or "players" in side_by_side.values()
    return _one_a_row(names, body, surname_first, doubts), headed


def _heads_data(cells: Sequence[str]) -> bool:
    """Whether words stand above numbers or addresses."""
    below = cells[1:]
    return is_words(cells[0]) and len(below) > 1 and all(below) and not any(map(is_words, below))


def _heads_teams(cells: Sequence[str]) -> bool:
    counts = Counter(map(folded, cells))
    return counts[folded(cells[0])] == 1 and len(counts) > 2


def _side_by_side(names: list[int], columns: Columns, doubts: list[str]) -> Roles:
    """Several columns of names: a column for each team, a row for each team, or neither."""
    full = [mostly(is_full_name, columns[c][1:]) for c in names]
    lengths = {count_filled(columns[c]) for c in names}
    first, *others = names
    labelled = all(map(TEAM.fullmatch, filter(None, columns[first])))
    if len(others) > 1 and (labelled or (all(full[1:]) and not full[0])):
        doubts.append("Each row was taken as a team and its players.")
        return {first: "team", **dict.fromkeys(others, "name")}
    if all(full) and all(is_full_name(columns[c][0]) for c in names):
        doubts.append("Several columns were taken as players. Does the first row name teams?")
        return dict.fromkeys(names, "name")
    plurals = all(PLURAL.fullmatch(columns[c][0]) for c in names)
    if all(columns[c][0] for c in names) and (
        plurals or all(full) or (not any(full) and (len(names) > 2 or len(lengths) > 1))
    ):
        doubts.append("Each column was taken as a team, named by its first row.")
        return dict.fromkeys(names, "players")
    return {}


def _one_a_row(names: list[int], columns: Columns, surname_first: bool, doubts: list[str]) -> Roles:
    first, *others = names
    if first + 1 not in others or mostly(lambda cell: " " in cell, columns[first]):
        return {next((c for c in names if mostly(is_full_name, columns[c])), first): "name"}
    order = "last and first" if surname_first else "first and last"
    doubts.append(f"Two columns were taken as {order} names.")
    if surname_first:
        return {first: "last", first + 1: "first"}
    return {first: "first", first + 1: "last"}
