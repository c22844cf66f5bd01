"""The report as a page, as one self-contained HTML file, and as CSV. None needs a request."""

import base64
import re
from collections.abc import Callable, Iterator
from functools import cache
from pathlib import Path

from django.template.loader import render_to_string

from campaign.formats.sheets import write_csv
from campaign.reading.snapshot import Snapshot, chart
from campaign.report.plots import plots
from campaign.report.report import Report, report

STATIC = Path(__file__).resolve().parent.parent / "static"
Row = tuple[object, ...]


def page(snapshot: Snapshot, **context: object) -> str:
    told, drawing = report(snapshot), chart(snapshot.campaign.map_digest)
    teams = {team.color: team for team in told.teams}
    return render_to_string(
        "report/report.html",
        {
            "report": told,
            "campaign": snapshot.campaign,
            "revealed": snapshot.state.revealed,
            "minutes": round(told.seconds / 60),
            "bouts": sum(len(battle.bouts) for battle in told.battles),
            "plots": plots(told),
            "turns": [
                (p.rounds, [f"{p.territories[color]} · {p.strength[color]}" for color in teams])
                for p in told.points
            ],
            "battles": [(b, teams[b.attacker], teams[b.defender]) for b in told.battles],
            "rosters": [(t, [p for p in told.players if p.team == t.color]) for t in told.teams],
            "unrecorded": any(player.unrecorded for player in told.players),
            "chart": drawing,
            "lands": [(t, snapshot.state.owners.get(t.id)) for t in drawing.territories],
            **context,
        },
    )


def html_file(snapshot: Snapshot) -> bytes:
    return page(snapshot, styles=styles()).encode()


@cache
def styles() -> str:
    """The page's own style sheets, with their font inside."""
    sheets = ("base", "controls", "report")
    text = "".join((STATIC / f"css/{name}.css").read_text(encoding="utf-8") for name in sheets)
    font = base64.b64encode((STATIC / "vendor/big-shoulders.woff2").read_bytes()).decode()
    text = text.replace("../vendor/big-shoulders.woff2", f"data:font/woff2;base64,{font}")
    return re.sub(r"@import .*", "", text)


def player_rows(told: Report, names: dict[str, str]) -> Iterator[Row]:
    yield "Name", "Team", "Bouts", "Won", "Survived", "Survival not recorded", "Minutes"
    for p in told.players:
        yield p.name, names[p.team], p.bouts, p.wins, p.survivals, p.unrecorded, p.minutes


def battle_rows(told: Report, names: dict[str, str]) -> Iterator[Row]:
    """A row for each bout, or one for a battle that had none."""
    yield (
        *("Battle", "Round", "Territory", "Attacker", "Defender", "Battle won by", "Bout", "Game"),
        *("Attackers", "Attackers left", "Defenders", "Defenders left", "Ending", "Bout won by"),
        "Seconds",
    )
    for number, battle in enumerate(told.battles, start=1):
        sides = (names[battle.attacker], names[battle.defender], names.get(battle.winner or ""))
        where = (number, battle.round, battle.territory, *sides)
        if not battle.bouts:
            yield *where, *[None] * 9
        for fought in battle.bouts:
            bout = fought.bout
            yield (
                *(*where, bout.id, bout.game_name),
                *(bout.attacker.strength, bout.attacker_left),
                *(bout.defender.strength, bout.defender_left),
                *(bout.ending, names.get(fought.winner or ""), fought.seconds),
            )


def standing_rows(told: Report, names: dict[str, str]) -> Iterator[Row]:
    yield "Rounds played", "Minutes played", "Team", "Territories", "Strength"
    for point in told.points:
        for color, held in point.territories.items():
            minutes = round(point.seconds / 60, 1)
            yield point.rounds, minutes, names[color], held, point.strength[color]


SHEETS: dict[str, Callable[[Report, dict[str, str]], Iterator[Row]]] = {
    "players": player_rows,
    "battles": battle_rows,
    "standings": standing_rows,
}


def csv_file(snapshot: Snapshot, sheet: str) -> bytes:
    told = report(snapshot)
    return write_csv(SHEETS[sheet](told, {team.color: team.name for team in told.teams}))
