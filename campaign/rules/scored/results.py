"""Rule 12.5: who has won a game, and the bonus that a round's games earn."""

from collections.abc import Collection, Iterable
from fractions import Fraction

from campaign.rules.state import ScoredGame
from campaign.rules.terms import Color

BONUS, NO_GAME_BONUS = 3, 1


def results(game: ScoredGame) -> dict[Color, Fraction]:
    """Each team's score for each player, unless the mission counts totals. A void game has none."""
    return {
        team: Fraction(score, 1 if game.counts == "total" else game.players[team])
        for team, score in (game.scores or {}).items()
    }


def winners(game: ScoredGame) -> list[Color]:
    """The Final's games have none, as its head starts and its other fields count too (14.4)."""
    by_team = {} if game.final else results(game)
    return [team for team, result in by_team.items() if result == max(by_team.values())]


def bonus(team: Color, games: Iterable[ScoredGame], absent: Collection[Color]) -> int | None:
    """None while the team has a game still to play."""
    own = [game for game in games if team in game.teams]
    if any(game.scores is None for game in own):
        return None
    if not (counted := [winners(game) for game in own if game.scores]):
        return 0 if team in absent else NO_GAME_BONUS
    halves = sum(1 if len(won) > 1 else 2 for won in counted if team in won)
    return BONUS * halves // (2 * len(counted))
