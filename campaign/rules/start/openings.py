"""Openings for the shipped maps that simulation found fair. tools/fair_openings.py writes them."""

from functools import cache, lru_cache
from hashlib import sha256
from importlib.resources import files

import msgspec
from msgspec import Struct

from campaign.rules.board import Board
from campaign.rules.formats import FormatId


class Seat(Struct, frozen=True):
    """One team's part of an opening."""

    home: str
    land: tuple[str, ...]
    posts: tuple[str, ...]  # Where its units stand, in turn. Further units start the list again.


Opening = tuple[Seat, ...]


class Entry(Struct, frozen=True):
    map: str  # Only for the reader: it is the fingerprint that is looked up.
    fingerprint: str
    format: FormatId
    seats: Opening


@cache
def table() -> list[Entry]:
    file = files("campaign.rules.start") / "openings.json"
    return msgspec.json.decode(file.read_bytes(), type=list[Entry])


@lru_cache(maxsize=8)
def fingerprint(board: Board) -> str:
    """Any change to the borders, routes, continents or bonuses changes it."""
    bonuses = {id: continent.bonus for id, continent in board.continents.items()}
    played = board.exits, sorted(map(sorted, board.routes)), board.members, bonuses
    return sha256(msgspec.json.encode(played)).hexdigest()[:16]


def shipped(board: Board, teams: int, format: FormatId) -> list[Opening]:
    wanted = fingerprint(board), teams, format
    return [e.seats for e in table() if (e.fingerprint, len(e.seats), e.format) == wanted]


def homes_of(opening: Opening) -> set[str]:
    return {seat.home for seat in opening}
