"""LaserMaxx `.game` files: lines of `KEY{a,b,…}#`."""

import re
from collections import defaultdict
from typing import NamedTuple

from campaign.formats import BadFile
from campaign.formats.arena import COLORS, ArenaPlayer, Scores, TeamWithPlayers, arena_name
from campaign.formats.text import whole_number

RECORD = re.compile(r"\s*([A-Z0-9]+)\{(.*)\}#?\s*")
UNLIMITED = 999
LIVES_LEFT = 16  # In PACKY, where older systems end one field short of it.
SOLO = 0
CHANGING_SIDES = {2, 3, 4}  # The Evo-6's modes: capture, and zombies alone or in teams.
MOST_RECORDS, MOST_FIELDS = 5000, 100
VESTS = {0: "red", 1: "green", 2: "blue", 3: "pink", 4: "yellow", 5: "ocean"}  # By team number.


class Record(NamedTuple):
    line: int
    fields: list[str]

    def number(self, position: int, what: str) -> int:
        return whole_number(self.text(position), what, self.line)

    def text(self, position: int) -> str:
        return self.fields[position] if position < len(self.fields) else ""


def read_lasermaxx(text: str) -> Scores:
    records = _records(text)
    packs = {pack.number(0, "vest"): pack.number(2, "vest’s team") for pack in records["PACK"]}
    results = {result.number(0, "vest"): result for result in records["PACKY"]}
    if not results:
        raise BadFile("The file has no results. Was the game played to its end?")
    if strays := results.keys() - packs.keys():
        raise BadFile(
            "These results are for a vest that was not in the game.", results[min(strays)].line
        )
    if {score.number(0, "vest") for score in records["PACKX"]} - results.keys():
        raise BadFile(
            "The file ends before its last results. Is it cut off?", records["PACKY"][-1].line
        )
    names = {team.number(0, "team"): arena_name(team.text(1)) for team in records["TEAM"]}
    scores = {team.number(0, "team"): team.number(1, "team’s score") for team in records["TEAMX"]}
    sides = defaultdict(list)
    for vest, result in results.items():
        sides[packs[vest]].append(result)
    doubt, players = _doubt(records), _players(records)
    teams = tuple(
        TeamWithPlayers(
            name=names.get(number) or f"Team {number}",
            entered=len(members),
            left=None if doubt else sum(m.number(LIVES_LEFT, "lives left") > 0 for m in members),
            score=scores.get(number),
            color=COLORS.get(VESTS.get(number, "")),
            players=tuple(players[member.number(0, "vest")] for member in members),
        )
        for number, members in sorted(sides.items())
    )
    idle = len(packs) - len(results)
    return Scores(
        "lasermaxx",
        teams,
        questions=(f"{doubt} How many does each side have left?",) if doubt else (),
        notes=(f"Vests with no results are not counted: {idle}.",) if idle else (),
    )


def _players(records: dict[str, list[Record]]) -> dict[int, ArenaPlayer]:
    scores = {row.number(0, "vest"): row.number(1, "player’s score") for row in records["PACKX"]}
    names = {pack.number(0, "vest"): arena_name(pack.text(1)) for pack in records["PACK"]}
    return {vest: ArenaPlayer(name, scores.get(vest), str(vest)) for vest, name in names.items()}


def _records(text: str) -> defaultdict[str, list[Record]]:
    if text.count("\n") > MOST_RECORDS:
        raise BadFile("The file is too long to be one game.")
    records = defaultdict(list)
    for line, content in enumerate(text.split("\n"), 1):
        if found := RECORD.fullmatch(content):
            records[found[1]].append(Record(line, found[2].split(",", MOST_FIELDS)))
        elif re.match(r"\s*(PACK|TEAM)", content):
            raise BadFile("The line does not end with “}#”. Is the file cut off?", line)
    if len(records["GAME"]) > 1:
        raise BadFile("The file holds more than one game.", records["GAME"][1].line)
    return records


def _doubt(records: dict[str, list[Record]]) -> str:
    """Why the file cannot say who is left, if it cannot."""

    def switched_on(key: str) -> bool:
        return any(record.number(0, "setting") for record in records[key])

    if not records["STYLE"] or not records["STYLEX"]:
        return "The file does not say what kind of game this was."
    kind, *later = _settings(records["STYLE"][0])
    if kind == SOLO:
        return "This was a solo game, with no sides."
    if records["STYLEX"][0].number(2, "number of lives") >= UNLIMITED:
        return "This game had unlimited lives, so nobody could be out."
    # An Evo-6 gives its mode three fields later. An Evo-5's STYLE ends before that.
    converts = later[2] in CHANGING_SIDES if len(later) > 2 else switched_on("VAMPIRESTYLE")
    if converts or switched_on("SWITCHSTYLE"):
        return "Players could change sides in this game."
    if any(len(result.fields) <= LIVES_LEFT for result in records["PACKY"]):
        return "This file does not record the lives left."
    return ""


def _settings(style: Record) -> list[int]:
    """The numbers after the description, which may hold commas. The kind of game is the first."""
    words = [i for i, field in enumerate(style.fields) if re.search(r"[^\d\s]", field)]
    first = max([1, *words]) + 1
    places = range(first, max(len(style.fields), first + 1))
    return [style.number(place, "kind of game") for place in places]
