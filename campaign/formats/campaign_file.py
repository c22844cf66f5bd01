"""A whole campaign as one file: a zip of its map, and of its people, log and bouts. No keys."""

import io
import zipfile
from collections.abc import Iterator
from datetime import datetime
from typing import Annotated, Literal

import msgspec
from msgspec import Meta, Raw, Struct

from campaign.day.day import Day
from campaign.day.lineups import Lineup
from campaign.day.people import Presence
from campaign.day.plan import Level
from campaign.formats import BadFile, archive
from campaign.formats.imported import Imported
from campaign.formats.maps import read_map
from campaign.formats.text import MEGABYTE, check_size
from campaign.rules import codec
from campaign.rules.board import Board
from campaign.rules.events import AnyEvent
from campaign.rules.state import State
from campaign.rules.terms import MAX_PLAYERS, Color, Ending, Game, Id, Name
from campaign.validation.shapes import in_words

FORMAT = 1
CAMPAIGN, MAP = "campaign.json", "map.json"
UNPACKED = 128 * MEGABYTE
MOST_ENTRIES = 50_000
NOT_OURS = "This is not a campaign’s export. Choose a .laserwar file, saved from its lobby."
Word = Annotated[str, Meta(pattern=r"^[a-z_-]{1,16}$(?!\n)")]
Span = Annotated[float, Meta(ge=0, le=1e9)]


class Versioned(Struct):
    format: int


class SavedTeam(Struct):
    color: Color
    name: Name
    computer: Level | Literal[""]


class SavedPlayer(Struct):
    number: Id
    name: Name
    team: Color
    presence: Presence
    bouts: Id
    last_bout: Id


class SavedEntry(Struct):
    step: Id
    parent: Id | None
    version: Id
    by: Word
    kind: Word
    command: Annotated[str, Meta(pattern=r"^[^\x00]*$")]
    seed: Annotated[int, Meta(ge=0, le=2**63 - 1)]
    events: tuple[AnyEvent, ...]
    state: Raw
    at: Annotated[datetime, Meta(tz=True)]
    clock: Span


class SavedBout(Struct):
    number: Id
    stands: bool
    round: Id
    territory: Name
    game: Game
    game_name: Annotated[str, Meta(max_length=80, pattern=r"^[^\x00]*$")]
    attacker: Color
    attacker_unit: Id
    attacker_strength: Id
    attacker_left: Id
    defender: Color
    defender_unit: Id
    defender_strength: Id
    defender_left: Id
    ending: Ending | Literal[""]
    winner: Color | Literal[""]
    lineup: Lineup
    seconds: Span


class Saved(Versioned):
    name: Name
    day: Day
    teams: Annotated[list[SavedTeam], Meta(min_length=2, max_length=6)]
    players: Annotated[list[SavedPlayer], Meta(max_length=6 * MAX_PLAYERS)]
    entries: Annotated[list[SavedEntry], Meta(min_length=1, max_length=MOST_ENTRIES)]
    bouts: Annotated[list[SavedBout], Meta(max_length=MOST_ENTRIES)]


def write_campaign(saved: Saved, map_file: bytes) -> bytes:
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as package:
        package.writestr(CAMPAIGN, msgspec.json.encode(saved))
        package.writestr(MAP, map_file)
    return file.getvalue()


def read_campaign(data: bytes) -> tuple[Saved, Imported]:
    check_size(data)
    if not archive.is_zip(data):
        raise BadFile(NOT_OURS)
    with archive.opened(data, UNPACKED) as package:
        if not {CAMPAIGN, MAP} <= {*package.namelist()}:
            raise BadFile(NOT_OURS)
        text, map_file = (archive.unpacked(package, package.getinfo(n)) for n in (CAMPAIGN, MAP))
    try:
        if msgspec.json.decode(text, type=Versioned).format != FORMAT:
            raise BadFile("This file is from another version of Laser/WAR. Update, and try again.")
        saved, map = msgspec.json.decode(text, type=Saved), read_map(map_file, MAP)
        fault = next(faults(saved, Board(map.chart)), None)
    except msgspec.ValidationError as error:
        fault = in_words(str(error)).replace("the request", "the file")
    except (ValueError, RecursionError):
        fault = "It is not valid JSON."
    if fault:
        raise damaged(fault)
    return saved, map


def damaged(fault: str) -> BadFile:
    return BadFile(f"The campaign in this file is damaged. {fault}")


def faults(saved: Saved, board: Board) -> Iterator[str]:
    colors = sorted(team.color for team in saved.teams)
    if [p.number for p in saved.players] != [*range(1, len(saved.players) + 1)]:
        yield "Its players are not numbered from 1."
    if not {player.team for player in saved.players} <= {*colors}:
        yield "A player is in a team that does not exist."
    if len({bout.number for bout in saved.bouts}) < len(saved.bouts):
        yield "Two bouts have the same number."
    for step, entry in enumerate(saved.entries):
        follows = entry.parent is not None and entry.parent < step if step else entry.parent is None
        if entry.step != step or not follows:
            yield f"Its log breaks off at step {step}."
        state = codec.decode(bytes(entry.state), board)
        if sorted(state.teams) != colors or not fits(state):
            yield f"Step {step} of its log does not fit its map and teams."


def fits(state: State) -> bool:
    """Whether a state speaks only of its own territories and teams."""
    units, teams = state.units.values(), state.teams.values()
    places = {*state.owners, *(unit.territory for unit in units), *(team.home for team in teams)}
    colors = {state.turn, *state.order, *state.owners.values(), *(unit.team for unit in units)}
    return places <= state.board.names.keys() and colors <= state.teams.keys()
