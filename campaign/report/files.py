"""The report as a page, as one self-contained HTML file, and as CSV. None needs a request."""

import base64
import re
from collections.abc import Mapping
from datetime import UTC, tzinfo
from functools import cache
from pathlib import Path

from django.template.loader import render_to_string

from campaign.formats.sheets import write_csv
from campaign.reading.snapshot import Snapshot, chart
from campaign.report.dates import days_of_play
from campaign.report.plots import plots
from campaign.report.report import Standing
from campaign.report.report import report as report_of
from campaign.report.rounds import RoundReport
from campaign.report.sheets import SHEETS, Names
from campaign.rules.state import ScoredGame
from campaign.rules.terms import Color

STATIC = Path(__file__).resolve().parent.parent / "static"


def page(snapshot: Snapshot, zone: tzinfo, **context: object) -> str:
    report = report_of(snapshot)
    teams, places = {team.color: team for team in report.teams}, snapshot.state.board.names
    return render_to_string(
        "report/report.html",
        {
            "report": report,
            "campaign": snapshot.campaign,
            "revealed": snapshot.state.revealed,
            "minutes": round(report.seconds / 60),
            "bouts": sum(len(battle.bouts) for battle in report.battles),
            "games": sum(bool(g.game.scores) for one in report.scored_rounds for g in one.games),
            "settled": sum(len(one.battles) for one in report.scored_rounds),
            "scored_rounds": [round_shown(one, teams, places) for one in report.scored_rounds],
            "meetings_won": [
                (one.meeting, [teams[t] for t in one.winners]) for one in report.meetings_won
            ],
            "played": days_of_play(snapshot, zone),
            "plots": plots(report),
            "turns": [
                (p.rounds, [f"{p.territories[color]} · {p.strength[color]}" for color in teams])
                for p in report.points
            ],
            "battles": [(b, teams[b.attacker], teams[b.defender]) for b in report.battles],
            "rosters": [
                (t, [p for p in report.players if p.team == t.color]) for t in report.teams
            ],
            "unrecorded": any(player.unrecorded for player in report.players),
            **final_map(snapshot),
            **context,
        },
    )


def round_shown(
    one: RoundReport, teams: Mapping[Color, Standing], places: Mapping[str, str]
) -> tuple[object, ...]:
    """A template cannot look a name up, so each figure is paired with its team and its place."""

    def sides(game: ScoredGame) -> list[tuple[object, ...]]:
        ahead = one.final.head_start if one.final and game.final else {}
        scores = game.scores or {}
        return [(teams[t], scores.get(t), game.players.get(t), ahead.get(t)) for t in game.teams]

    return (
        one,
        [(g, places.get(g.game.main or ""), sides(g.game)) for g in one.games],
        [(b, places[b.territory], [(teams[f.team], f) for f in b.forces]) for b in one.battles],
    )


def final_map(snapshot: Snapshot) -> dict[str, object]:
    drawing, owners = chart(snapshot.campaign.map_digest), snapshot.state.owners
    return {"chart": drawing, "lands": [(t, owners.get(t.id)) for t in drawing.territories]}


def html_file(snapshot: Snapshot, zone: tzinfo = UTC) -> bytes:
    return page(snapshot, zone, styles=styles()).encode()


@cache
def styles() -> str:
    """The page's own style sheets, with their font inside."""
    sheets = ("base", "controls", "report")
    text = "".join((STATIC / f"css/{name}.css").read_text(encoding="utf-8") for name in sheets)
    font = base64.b64encode((STATIC / "vendor/big-shoulders.woff2").read_bytes()).decode()
    text = text.replace("../vendor/big-shoulders.woff2", f"data:font/woff2;base64,{font}")
    return re.sub(r"@import .*", "", text)


def csv_file(snapshot: Snapshot, sheet: str) -> bytes:
    report = report_of(snapshot)
    names = Names({team.color: team.name for team in report.teams}, snapshot.state.board.names)
    return write_csv(SHEETS[sheet](report, names))
