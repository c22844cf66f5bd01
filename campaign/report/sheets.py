"""The report's tables as rows, for CSV."""

from collections.abc import Callable, Iterator

from campaign.report.report import Report

Row = tuple[object, ...]
Names = dict[str, str]


def player_rows(report: Report, names: Names) -> Iterator[Row]:
    if report.scored:
        yield "Name", "Team", "Games", "Won", "Minutes"
        for p in report.players:
            yield p.name, names[p.team], p.bouts, p.wins, p.minutes if p.seconds else None
        return
    yield "Name", "Team", "Bouts", "Won", "Survived", "Survival not recorded", "Minutes"
    for p in report.players:
        yield p.name, names[p.team], p.bouts, p.wins, p.survivals, p.unrecorded, p.minutes


def battle_rows(report: Report, names: Names) -> Iterator[Row]:
    return (force_rows if report.scored else bout_rows)(report, names)


def force_rows(report: Report, names: Names) -> Iterator[Row]:
    """A row for each team in each scored battle."""
    yield "Battle", "Round", "Territory", "Team", "Strength", "Sum", "Power", "Left", "Won"
    battles = ((one, battle) for one in report.scored_rounds for battle in one.battles)
    for number, (one, battle) in enumerate(battles, start=1):
        for f in battle.forces:
            yield (
                *(number, one.round, battle.territory, names[f.team], f.strength, f.text),
                *(f.power, f.left, int(f.team == battle.winner)),
            )


def game_rows(report: Report, names: Names) -> Iterator[Row]:
    """A row for each team in each scored game. A void game has no score."""
    yield "Game", "Round", "Field", "Team", "Players", "Score", "Won", "Bonus", "Dice", "Seconds"
    for one in report.scored_rounds:
        for played in one.games:
            game = played.game
            for team in game.teams:
                yield (
                    *(game.id, game.round, game.field, names[team]),
                    *(None if game.dice else game.players.get(team), (game.scores or {}).get(team)),
                    *(int(team in played.winners), one.bonus.get(team)),
                    *(int(game.dice), played.seconds or None),
                )


def bout_rows(report: Report, names: Names) -> Iterator[Row]:
    """A row for each bout, or one for a battle that had none."""
    yield (
        *("Battle", "Round", "Territory", "Attacker", "Defender", "Battle won by", "Bout", "Game"),
        *("Attackers", "Attackers left", "Defenders", "Defenders left", "Ending", "Bout won by"),
        "Seconds",
    )
    for number, battle in enumerate(report.battles, start=1):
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


def standing_rows(report: Report, names: Names) -> Iterator[Row]:
    heads = "Rounds played", "Minutes played", "Team", "Territories", "Strength"
    yield *heads, *["Points"] * bool(report.win_points)
    for point in report.points:
        for color, held in point.territories.items():
            row = point.rounds, round(point.seconds / 60, 1), names[color], held
            yield *row, point.strength[color], *[point.points[color]] * bool(report.win_points)


SHEETS: dict[str, Callable[[Report, Names], Iterator[Row]]] = {
    "players": player_rows,
    "battles": battle_rows,
    "games": game_rows,
    "standings": standing_rows,
}
