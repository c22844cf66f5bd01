"""The report's tables as rows, for CSV."""

from collections.abc import Callable, Iterator, Mapping
from typing import NamedTuple

from campaign.report.report import Report

Row = tuple[object, ...]


class Names(NamedTuple):
    teams: Mapping[str, str]
    places: Mapping[str, str]


def player_rows(report: Report, names: Names) -> Iterator[Row]:
    if not report.format.head_counts:  # Nobody stays tagged out, so nobody survives.
        yield "Name", "Team", "Games", "Won", "Minutes"
        for p in report.players:
            yield p.name, names.teams[p.team], p.bouts, p.wins, p.minutes if p.seconds else None
        return
    yield "Name", "Team", "Bouts", "Won", "Survived", "Survival not recorded", "Minutes"
    for p in report.players:
        yield p.name, names.teams[p.team], p.bouts, p.wins, p.survivals, p.unrecorded, p.minutes


def battle_rows(report: Report, names: Names) -> Iterator[Row]:
    return {"classic": bout_rows, "everybody": force_rows}[report.format.id](report, names)


def force_rows(report: Report, names: Names) -> Iterator[Row]:
    """A row for each team in each scored battle."""
    yield "Battle", "Round", "Territory", "Team", "Strength", "Sum", "Power", "Left", "Won", "Why"
    battles = ((one, battle) for one in report.scored_rounds for battle in one.battles)
    for number, (one, battle) in enumerate(battles, start=1):
        for f in battle.forces:
            yield (
                *(number, one.round, names.places[battle.territory], names.teams[f.team]),
                *(f.strength, f.text, f.power, f.left, int(f.team == battle.winner), battle.why),
            )


def game_rows(report: Report, names: Names) -> Iterator[Row]:
    """A row for each team in each scored game. A void game has no score."""
    yield (
        *("Game", "Round", "Field", "Team", "Players", "Score", "Won", "Dice", "Seconds"),
        *("Meeting", "Played for", "Mission", "Head start", "Why"),
    )
    for one in report.scored_rounds:
        for played in one.games:
            game, final = played.game, one.final if played.game.final else None
            prize = "The Final" if game.final else names.places.get(game.main or "")
            for team in game.teams:
                yield (
                    *(game.id, game.round, game.field, names.teams[team]),
                    *(None if game.dice else game.players.get(team), (game.scores or {}).get(team)),
                    *(int(team in played.winners), int(game.dice), played.seconds or None),
                    *(played.meeting, prize, game.mission, final and final.head_start.get(team)),
                    played.why or (final and final.why),
                )


def bout_rows(report: Report, names: Names) -> Iterator[Row]:
    """A row for each bout, or one for a battle that had none."""
    yield (
        *("Battle", "Round", "Territory", "Attacker", "Defender", "Battle won by", "Bout", "Game"),
        *("Attackers", "Attackers left", "Defenders", "Defenders left", "Ending", "Bout won by"),
        "Seconds",
    )
    for number, battle in enumerate(report.battles, start=1):
        sides = (
            names.teams[battle.attacker],
            names.teams[battle.defender],
            names.teams.get(battle.winner or ""),
        )
        where = (number, battle.round, battle.territory, *sides)
        if not battle.bouts:
            yield *where, *[None] * 9
        for fought in battle.bouts:
            bout = fought.bout
            yield (
                *(*where, bout.id, bout.game_name),
                *(bout.attacker.strength, bout.attacker_left),
                *(bout.defender.strength, bout.defender_left),
                *(bout.ending, names.teams.get(fought.winner or ""), fought.seconds),
            )


def standing_rows(report: Report, names: Names) -> Iterator[Row]:
    heads = "Rounds played", "Minutes played", "Team", "Territories", "Strength"
    yield *heads, *["Points"] * bool(report.win_points)
    for point in report.points:
        for color, held in point.territories.items():
            row = point.rounds, round(point.seconds / 60, 1), names.teams[color], held
            yield *row, point.strength[color], *[point.points[color]] * bool(report.win_points)


SHEETS: dict[str, Callable[[Report, Names], Iterator[Row]]] = {
    "players": player_rows,
    "battles": battle_rows,
    "games": game_rows,
    "standings": standing_rows,
}
