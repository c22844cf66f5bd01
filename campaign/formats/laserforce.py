"""Laserforce `.tdf` files: a log of rows, each starting with its type."""

from collections.abc import Iterator
from dataclasses import dataclass

from campaign.formats import BadFile
from campaign.formats.arena import COLORS, ArenaPlayer, Scores, TeamWithPlayers, arena_name
from campaign.formats.text import whole_number
from campaign.rules.terms import Color

TEAM, START, END, STATS = "2", "3", "6", "7"
SURVIVED, ELIMINATED = 2, 4
GUEST = "@"  # A guest's id is their vest's, so it changes with the vest. A member's does not.
MOST_COLUMNS, MOST_TEAMS, MOST_ENTRIES = 100, 64, 1000
# A file names its own columns, which vary by version. These stand in where it does not.
USUAL_COLUMNS = {
    TEAM: ["index", "desc", "colour-enum", "colour-desc"],
    START: ["time", "id", "type", "desc", "team"],
    END: ["time", "id", "type", "score"],
}
NEEDED = {TEAM: ("index", "desc"), START: ("id", "type", "team"), END: ("id", "type")}


@dataclass(eq=False)
class Entry:
    """One player's time in one vest and one team."""

    id: str
    name: str
    vest: str | None
    team: int
    exit: int | None = None
    score: int | None = None

    @property
    def broke_off(self) -> bool:
        return self.exit not in (None, SURVIVED, ELIMINATED)

    @property
    def false_start(self) -> bool:
        """It came to nothing, as when somebody takes the wrong vest and puts it back."""
        return self.exit not in (SURVIVED, ELIMINATED) and not self.score


Player = list[Entry]  # Oldest first.
Teams = dict[int, tuple[str, Color | None]]


def read_laserforce(text: str) -> Scores:
    teams: Teams = {}
    players: list[Player] = []
    latest: dict[str, Entry] = {}
    entries = 0
    for line, kind, row in _rows(text):
        if kind == TEAM:
            index = whole_number(row["index"], "team", line)
            name = arena_name(row["desc"]) or f"Team {index}"
            teams[index] = name, COLORS.get(row.get("colour-desc", "").lower())
        elif kind == START and row["type"].lower() == "player":
            latest[row["id"]] = entry = _entry(row, teams, line)
            _enter(players, entry)
            entries += 1
        elif kind == END and row["id"] in latest:
            _leave(latest[row["id"]], row, line)
        if len(teams) > MOST_TEAMS or entries > MOST_ENTRIES:
            raise BadFile("The file lists more teams or players than an arena has.")
    if any(entry.exit is None for entry in latest.values()):
        raise BadFile(
            "The file ends before the game does. Is it cut off?", text.rstrip().count("\n") + 1
        )
    counts_lives = f"\n{STATS}\t" in text  # Only games with lives write these rows.
    return _scores(teams, players, counts_lives)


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


def _entry(row: dict[str, str], teams: Teams, line: int) -> Entry:
    team = whole_number(row["team"], "team", line)
    if team not in teams:
        raise BadFile(f"A player is in team {team}, which the file does not list.", line)
    vest = arena_name(row.get("battlesuit", "")) or None
    return Entry(row["id"], arena_name(row.get("desc", "")), vest, team)


def _enter(players: list[Player], entry: Entry) -> None:
    """A known id is that player again. So is a guest who enters after a guest has broken off."""
    same = [player for player in players if player[-1].id == entry.id]
    if not same and entry.id.startswith(GUEST):
        same = [p for p in players if p[-1].id.startswith(GUEST) and p[-1].broke_off]
    if same:
        min(same, key=lambda player: player[-1].team != entry.team).append(entry)
    else:
        players.append([entry])


def _leave(entry: Entry, row: dict[str, str], line: int) -> None:
    entry.exit = whole_number(row["type"], "kind of exit", line)
    if "score" in row:
        entry.score = (entry.score or 0) + whole_number(row["score"], "score", line)


def _scores(listed: Teams, everybody: list[Player], counts_lives: bool) -> Scores:
    players = [kept for player in everybody if (kept := [e for e in player if not e.false_start])]
    if not players:
        raise BadFile("The file lists no players. Is it cut off?")
    entries = [entry for player in players for entry in player]
    sides = {index: [player for player in players if player[-1].team == index] for index in listed}
    sides = {index: side for index, side in sides.items() if any(e.team == index for e in entries)}
    doubt = ""
    if len(sides) < 2:
        doubt = "Everyone played in one team, as in a solo game."
    elif not counts_lives and not any(entry.exit == ELIMINATED for entry in entries):
        doubt = "Nobody was eliminated and the file counts no lives, so they may be unlimited."
    questions = [f"{doubt} How many does each side have left?"] if doubt else []
    teams = []
    for index, side in sides.items():
        name, color = listed[index]
        question = None if doubt else _question(name, side)
        questions += filter(None, [question])
        left = None if doubt or question else _survivors(side)
        score = _total([entry for entry in entries if entry.team == index])
        people = tuple(ArenaPlayer(p[-1].name, _total(p), p[-1].vest) for p in side)
        teams.append(TeamWithPlayers(name, len(side), left, score, color, people))
    notes = tuple(_notes(everybody))
    return Scores("laserforce", tuple(teams), tuple(questions), notes, came_and_went=bool(notes))


def _total(entries: list[Entry]) -> int | None:
    scores = [entry.score for entry in entries if entry.score is not None]
    return sum(scores) if len(scores) == len(entries) else None


def _notes(players: list[Player]) -> Iterator[str]:
    if any(len(player) > 1 for player in players):
        yield (
            "Somebody entered more than once. They count as one player, of the team that they "
            "ended in, and each entry scores for the team that it was in."
        )
    if any(player[-1].broke_off for player in players):
        yield "Somebody left before the end. They count as a player only if they had scored."


def _survivors(side: list[Player]) -> int:
    return sum([entry.exit for entry in player] == [SURVIVED] for player in side)


def _question(team: str, side: list[Player]) -> str | None:
    unclear = [player for player in side if len(player) > 1 or player[0].broke_off]
    if not unclear:
        return None
    who = "A player" if len(unclear) == 1 else f"{len(unclear)} players"
    if all(len(player) > 1 for player in unclear):
        what = "left the game and entered again"
    else:
        what = "neither survived nor went out in the usual way"
    sure = _survivors(side)
    return f"{who} of {team} {what}. Not counting them, it has {sure} left. How many count as left?"
