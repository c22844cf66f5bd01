"""A whole campaign as one file: a zip of its map, its people and its log. It holds no keys.

The log has one line of JSON for each entry, and is written and read a line at a time. Each line
repeats most of the one before, at a distance that is too far for zip's own compression on a large
map, so the log is a raw LZMA2 stream with a window of 1 MiB.
"""

import io
import json
import lzma
import zipfile
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import MAXYEAR, MINYEAR, datetime
from functools import partial
from typing import Annotated, Literal

import msgspec
from msgspec import Meta, Raw, Struct

from campaign.day.day import Day
from campaign.day.game_sheets import GameSheets
from campaign.day.meetings import MAX_MEETINGS, AwareDatetime, ScheduledMeeting
from campaign.day.missions.mission import Missions
from campaign.day.people import Presence
from campaign.day.personal_scores import Scorecard
from campaign.day.plan import Level
from campaign.formats import BadFile, archive, first_release, json_stream, second_release
from campaign.formats.imported import Imported
from campaign.formats.maps import read_map
from campaign.formats.text import LARGEST, MEGABYTE, check_size
from campaign.rules import codec
from campaign.rules.board import Board
from campaign.rules.events import AnyEvent
from campaign.rules.state import State
from campaign.rules.terms import MAX_PLAYERS, Color, Id, Name
from campaign.validation.shapes import in_words
from campaign.validation.text import json_without_controls

FORMAT = 2
CAMPAIGN, LOG, MAP = "campaign.json", "log.lzma2", "map.json"
LZMA2 = [{"id": lzma.FILTER_LZMA2, "preset": 1, "dict_size": MEGABYTE}]
UNPACKED = 256 * MEGABYTE  # Format 1 has its whole log in campaign.json.
LONGEST_ENTRY, LONGEST_LOG, MOST_ENTRIES = MEGABYTE, 1024 * MEGABYTE, 50_000
# A campaign's story is read all at once: its commands, its events, and the line-ups of its games.
LONGEST_STORY, MOST_EVENTS = 20 * MEGABYTE, 200_000
MOST_PLACES = 1_200_000  # A full season, with ten games for everybody at each meeting.
LONGEST_HEADER, MOST_KEYS = 2 * MEGABYTE, 100
TOO_MANY_EVENTS = (
    f"The log tells too much: the most allowed is {MOST_EVENTS:,} events in "
    f"{LONGEST_STORY // MEGABYTE} MB, and {MOST_PLACES:,} places in line-ups."
)
NOT_OURS = "This is not a campaign’s export. Choose a .laserwar file, saved from its lobby."
Word = Annotated[str, Meta(pattern=r"^[a-z_-]{1,16}$(?!\n)")]
Token = Annotated[str, Meta(pattern=r"^[A-Za-z0-9_-]{16,64}$(?!\n)")]
Alias = Annotated[str, Meta(max_length=80)]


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
    visitor: bool = False
    member: Token | None = None
    token: Token | None = None  # Older files have none of these three.
    erased: bool = False
    merged_into: Id | None = None
    arena_name: Alias = ""
    vest: Alias = ""


class SavedMeeting(Struct):
    scheduled: ScheduledMeeting
    opened: AwareDatetime | None  # By the laptop's clock, which may be years out.
    attended: Annotated[frozenset[Id], Meta(max_length=6 * MAX_PLAYERS)]  # Players' numbers.
    gone: dict[Id, Presence] = {}  # Those of them who were not present at its end.

    def __post_init__(self) -> None:
        if self.opened and not MINYEAR < self.opened.year < MAXYEAR:
            raise ValueError("a meeting was opened at an impossible time")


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
    clock: Annotated[float, Meta(ge=0, le=1e9)]
    open_sheets: GameSheets
    closed_sheets: GameSheets


class Saved(Versioned):
    name: Name
    day: Day
    teams: Annotated[list[SavedTeam], Meta(min_length=2, max_length=6)]
    players: Annotated[list[SavedPlayer], Meta(max_length=6 * MAX_PLAYERS)]
    meetings: Annotated[tuple[SavedMeeting, ...], Meta(max_length=MAX_MEETINGS)] = ()
    # The players' members, by token. None if the campaign keeps no records.
    members: Annotated[dict[Token, Name], Meta(max_length=6 * MAX_PLAYERS)] | None = None
    lineage: Token | None = None
    missions: Missions = ()
    scorecards: dict[Id, Scorecard] = {}  # By game.


@dataclass(frozen=True)
class CampaignFile:
    """A file that has been checked. Its log is read again each time that it is needed."""

    saved: Saved
    map: Imported
    last: SavedEntry
    lines: Callable[[], Iterable[bytes]]

    def entries(self) -> Iterator[SavedEntry]:
        return map(entry_of, self.lines())


Entries = msgspec.json.Decoder(SavedEntry)


def entry_of(line: bytes) -> SavedEntry:
    entry = Entries.decode(json_without_controls(line))
    entry.command = json_without_controls(entry.command.encode()).decode()
    entry.state = Raw(second_release.without_reasons(str(entry.state, "utf-8")))
    return entry


def write_campaign(saved: Saved, entries: Iterable[SavedEntry], map_file: bytes) -> bytes:
    log, file = io.BytesIO(), io.BytesIO()
    with lzma.open(log, "wb", format=lzma.FORMAT_RAW, filters=LZMA2) as lines:
        for entry in entries:
            lines.write(msgspec.json.encode(entry) + b"\n")
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as package:
        package.writestr(CAMPAIGN, msgspec.json.encode(saved))
        package.writestr(LOG, log.getvalue(), zipfile.ZIP_STORED)
        package.writestr(MAP, map_file)
    return file.getvalue()


def read_campaign(data: bytes) -> CampaignFile:
    check_size(data)
    if not archive.is_zip(data):
        raise BadFile(NOT_OURS)
    with archive.opened(data, UNPACKED) as package:
        if not {CAMPAIGN, MAP} <= {*package.namelist()}:
            raise BadFile(NOT_OURS)
        sizes = {member.filename: member.file_size for member in package.infolist()}
        if max(sizes[MAP], sizes.get(LOG, 0)) > LARGEST:
            raise BadFile(f"Its map or its packed log is over {LARGEST // MEGABYTE} MB.")
    with refusing_damage():
        text, lines = contents(data)
        saved = msgspec.json.decode(json_without_controls(text), type=Saved)
        check_people(saved)
        check_meetings(saved)
        map = read_map(unpacked(data, MAP), MAP)
        file = CampaignFile(saved, map, checked_log(saved, lines(), Board(map.chart)), lines)
        if not saved.lineage:
            give_identities(saved, next(file.entries()))
        return file


def give_identities(saved: Saved, first: SavedEntry) -> None:
    """A file from before 0.3.0 gets those that its campaign got when its database was migrated."""
    saved.lineage = second_release.lineage(first.at)
    for player in saved.players:
        player.token = second_release.player_token(saved.lineage, first.version, player.number)
        player.erased = not player.member and player.name == second_release.erased_name(
            player.number
        )


def unpacked(data: bytes, name: str) -> bytes:
    with archive.opened(data, UNPACKED) as package:
        there = name in package.namelist()
        return archive.unpacked(package, package.getinfo(name)) if there else b""


def pairs(data: bytes) -> Iterator[tuple[str, bytes]]:
    """The parts of campaign.json, which is never unpacked whole."""
    with (
        archive.opened(data, UNPACKED) as package,
        package.open(CAMPAIGN) as file,
        refusing_damage(),
    ):
        yield from json_stream.pairs(file, ("entries", "bouts"), LONGEST_HEADER)


def contents(data: bytes) -> tuple[bytes, Callable[[], Iterable[bytes]]]:
    """The campaign's JSON and the lines of its log, in today's format."""
    header, old = dict[str, Raw](), first_release.Export()
    counts, sizes = Counter[str](), Counter[str]()
    for key, value in pairs(data):
        part = key if key in ("entries", "bouts") else "header"
        counts[part] += 1
        sizes[part] += len(key) + len(value)
        if max(counts.values()) > MOST_ENTRIES or sizes["bouts"] > LONGEST_STORY:
            raise too_long()
        if counts["header"] > MOST_KEYS or sizes["header"] > LONGEST_HEADER:
            raise damaged("It holds far more than a campaign does.")
        if key == "entries":
            old.add_entry(value)
        elif key == "bouts":
            old.add_bout(value)
        else:
            header[key] = Raw(value)
    text = msgspec.json.encode(header)
    format = msgspec.json.decode(text, type=Versioned).format
    if format == FORMAT:
        return text, partial(lines_of, unpacked(data, LOG))
    if format != 1:
        raise BadFile("This file is from another version of Laser/WAR. Update, and try again.")
    if not old.entries:
        raise damaged("Its log is empty.")
    day = old.day(header.get("day", b"{}"))

    def lines() -> Iterator[bytes]:
        return old.lines((value for key, value in pairs(data) if key == "entries"), day)

    return msgspec.json.encode({**header, "day": day}), lines


def lines_of(log: bytes) -> Iterator[bytes]:
    with lzma.open(io.BytesIO(log), format=lzma.FORMAT_RAW, filters=LZMA2) as lines:
        yield from iter(partial(lines.readline, LONGEST_ENTRY + 1), b"")


@contextmanager
def refusing_damage() -> Iterator[None]:
    try:
        yield
    except msgspec.ValidationError as error:
        raise damaged(in_words(str(error)).replace("the request", "the file")) from error
    except (lzma.LZMAError, EOFError) as error:
        raise damaged("Its log is missing or cut off.") from error
    except json_stream.TooLong as error:
        raise damaged("A part of it is not valid JSON, or is far too long.") from error
    except (msgspec.DecodeError, json.JSONDecodeError, UnicodeError, RecursionError) as error:
        raise damaged("It is not valid JSON.") from error


def damaged(fault: str) -> BadFile:
    return BadFile(f"The campaign in this file is damaged. {fault}")


def too_long() -> BadFile:
    return BadFile(
        f"The log is too long: the most allowed is {MOST_ENTRIES:,} entries, "
        f"{LONGEST_ENTRY // MEGABYTE} MB each and {LONGEST_LOG // MEGABYTE:,} MB in all."
    )


def check_people(saved: Saved) -> None:
    if [p.number for p in saved.players] != [*range(1, len(saved.players) + 1)]:
        raise damaged("Its players are not numbered from 1.")
    if not {player.team for player in saved.players} <= {team.color for team in saved.teams}:
        raise damaged("A player is in a team that does not exist.")
    if {player.member for player in saved.players} - {None} != {*(saved.members or ())}:
        raise damaged("Its members do not fit its players.")
    if any(not 0 < id <= len(saved.players) for card in saved.scorecards.values() for id in card):
        raise damaged("A score is that of a player who does not exist.")
    on_roster = {player.number for player in saved.players if player.merged_into is None}
    for player in saved.players:
        if player.merged_into is not None and (
            player.member or player.merged_into not in on_roster
        ):
            raise damaged("A player is merged into one who is not on the roster.")


def check_meetings(saved: Saved) -> None:
    season, numbers = saved.day.season, {player.number for player in saved.players}
    if not (1 <= season.number <= len(saved.meetings) if season else not saved.meetings):
        raise damaged("Its season does not fit its list of meetings.")
    if not all(meeting.attended <= numbers for meeting in saved.meetings):
        raise damaged("A meeting was attended by a player who does not exist.")


def checked_log(saved: Saved, lines: Iterable[bytes], board: Board) -> SavedEntry:
    """The log's last entry, if all are in order."""
    colors, entry = sorted(team.color for team in saved.teams), None
    size = story = events = places = 0
    for step, line in enumerate(lines):
        size += len(line)
        if step >= MOST_ENTRIES or len(line) > LONGEST_ENTRY or size > LONGEST_LOG:
            raise too_long()
        entry = entry_of(line)
        story += len(msgspec.json.encode((entry.command, entry.events)))
        events += len(entry.events) + len(entry.closed_sheets)
        places += sum(len(sheet.lineup) + len(sheet.tags) for sheet in entry.closed_sheets.values())
        if story > LONGEST_STORY or events > MOST_EVENTS or places > MOST_PLACES:
            raise BadFile(TOO_MANY_EVENTS)
        follows = entry.parent is not None and entry.parent < step if step else entry.parent is None
        if entry.step != step or not follows:
            raise damaged(f"Its log breaks off at step {step}.")
        state = codec.decode(bytes(entry.state), board)
        if sorted(state.teams) != colors or not fits(state):
            raise damaged(f"Step {step} of its log does not fit its map and teams.")
    if entry is None:
        raise damaged("Its log is empty.")
    return entry


def fits(state: State) -> bool:
    """Whether a state refers only to its own territories and teams."""
    units, teams = state.units.values(), state.teams.values()
    places = {*state.owners, *(unit.territory for unit in units), *(team.home for team in teams)}
    colors = {state.turn, *state.order, *state.owners.values(), *(unit.team for unit in units)}
    return places <= state.board.names.keys() and colors <= state.teams.keys()
