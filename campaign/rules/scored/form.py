"""Rules 12.3 and 13: what a game's scores are worth."""

from collections.abc import Collection, Iterable
from fractions import Fraction

from campaign.rules.state import ScoredGame
from campaign.rules.terms import Color

WORST, EVEN, BEST = Fraction(1, 2), Fraction(1), Fraction(3, 2)


def rates(game: ScoredGame) -> dict[Color, Fraction]:
    """Each team's score for each player that it fielded. A void game has none."""
    return {
        team: Fraction(score, game.players[team]) for team, score in (game.scores or {}).items()
    }


def winners(game: ScoredGame) -> list[Color]:
    by_team = rates(game)
    return [team for team, rate in by_team.items() if rate == max(by_team.values())]


def showings(game: ScoredGame) -> dict[Color, Fraction]:
    by_team = {team: max(rate, Fraction(0)) for team, rate in rates(game).items()}
    total = sum(by_team.values())
    return {team: rate * len(by_team) / total if total else EVEN for team, rate in by_team.items()}


def forms(
    teams: Iterable[Color], games: Iterable[ScoredGame], absent: Collection[Color] = ()
) -> dict[Color, Fraction]:
    """A team with no game has even form, unless that is because none of its people came."""
    shown = [showings(game) for game in games]

    def form(team: Color) -> Fraction:
        if own := [game[team] for game in shown if team in game]:
            return min(max(sum(own, Fraction(0)) / len(own), WORST), BEST)
        return WORST if team in absent else EVEN

    return {team: form(team) for team in teams}
