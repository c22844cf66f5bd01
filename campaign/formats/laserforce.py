"""Laserforce `.tdf` files: a log of rows, each starting with its type."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from campaign.formats import BadFile
from campaign.formats.arena import COLORS, ArenaTeam, Scores
from campaign.formats.text import LONGEST_NAME, tidy, whole_number
from campaign.rules.terms import Color

TEAM, START, END, STATS = "2", "3", "6", "7"
SURVIVED, ELIMINATED = 2, 4
MOST_COLUMNS = 100
# A file names its own columns, which vary by version. These stand in where it does not.
USUAL_COLUMNS = {
    TEAM: ["index", "desc", "colour-enum", "colour-desc"],
    START: ["time", "id", "type", "desc", "team"],
    END: ["time", "id", "type", "score"],
}
NEEDED = {TEAM: ("index", "desc"), START: ("id", "type", "team"), END: ("id", "type")}


@dataclass
class Pack:
    teams: list[int] = field(default_factory=list)  # One for each time that it entered.
    exits: list[int] = field(default_factory=list)


@dataclass
class Team:
    name: str
    color: Color | None
    scores: list[int] = field(default_factory=list)  # One for each exit of one of its players.


def read_laserforce(text: str) -> Scores:
    teams: dict[int, Team] = {}
    packs: dict[str, Pack] = {}
    counts_lives = f"\n{STATS}\t" in text  # Only games with lives write these rows.
    for line, kind, row in _rows(text):
        if kind == TEAM:
            index = whole_number(row["index"], "team", line)
            name = tidy(row["desc"])[:LONGEST_NAME] or f"Team {index}"
            teams[index] = Team(name, COLORS.get(row.get("colour-desc", "").lower()))
        elif kind == START and row["type"].lower() == "player":
            team = whole_number(row["team"], "team", line)
            if team not in teams:
                raise BadFile(f"A player is in team {team}, which the file does not list.", line)
            packs.setdefault(row["id"], Pack()).teams.append(team)
        elif kind == END and row["id"] in packs:
            pack = packs[row["id"]]
            pack.exits.append(whole_number(row["type"], "kind of exit", line))
            if "score" in row:
                teams[pack.teams[-1]].scores.append(whole_number(row["score"], "score", line))
    if not packs:
        raise BadFile("The file lists no players. Is it cut off?")
    if any(not pack.exits for pack in packs.values()):
        raise BadFile(
            "The file ends before the game does. Is it cut off?", text.rstrip().count("\n") + 1
        )
    return _scores(teams, list(packs.values()), counts_lives)


def _rows(text: str) -> Iterator[tuple[int, str, dict[str, str]]]:
    columns = dict(USUAL_COLUMNS)
    for line, content in enumerate(text.split("\n"), 1):
        kind, *cells = (cell.strip() for cell in content.split("\t", MOST_COLUMNS))
        if kind.startswith(";"):
            columns[kind[1:].partition("/")[0]] = [cell.lower() for cell in cells]
        elif kind in NEEDED:
            row = dict(zip(columns[kind], cells, strict=False))
            if missing := [name for name in NEEDED[kind] if name not in row]:
                raise BadFile(f"The row has no “{missing[0]}”. Is the file cut off?", line)
            yield line, kind, row


def _scores(listed: dict[int, Team], packs: list[Pack], counts_lives: bool) -> Scores:
    if len(listed) > 64 or len(packs) > 1000:
        raise BadFile("The file lists more teams or players than an arena has.")
    sides = {index: [pack for pack in packs if index in pack.teams] for index in listed}
    sides = {index: members for index, members in sides.items() if members}
    doubt = ""
    if len(sides) < 2:
        doubt = "Everyone played in one team, as in a solo game."
    elif not counts_lives and not any(ELIMINATED in pack.exits for pack in packs):
        doubt = "Nobody was eliminated and the file counts no lives, so they may be unlimited."
    questions = [f"{doubt} How many does each side have left?"] if doubt else []
    teams = []
    for index, members in sides.items():
        team = listed[index]
        question = None if doubt else _question(team.name, members)
        questions += filter(None, [question])
        left = None if doubt or question else sum(pack.exits == [SURVIVED] for pack in members)
        complete = len(team.scores) >= len(members)
        score = sum(team.scores) if complete else None
        teams.append(ArenaTeam(team.name, len(members), left, score, team.color))
    again = any(len(pack.exits) > 1 for pack in packs)
    notes = ("A player entered more than once. The score of each entry counts.",) if again else ()
    return Scores("laserforce", tuple(teams), tuple(questions), notes)


def _question(team: str, packs: list[Pack]) -> str | None:
    unclear = [p for p in packs if len(p.teams) > 1 or p.exits not in ([SURVIVED], [ELIMINATED])]
    if not unclear:
        return None
    sure = sum(pack.exits == [SURVIVED] for pack in packs if pack not in unclear)
    who = "A player" if len(unclear) == 1 else f"{len(unclear)} players"
    if all(len(pack.teams) > 1 for pack in unclear):
        what = "left the game and entered again"
    else:
        what = "neither survived nor went out in the usual way"
    return f"{who} of {team} {what}. Not counting them, it has {sure} left. How many count as left?"
