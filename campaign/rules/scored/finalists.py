"""Rules 14.2 to 14.4: the finalists, their head starts and the winner, from a Final's record."""

from collections.abc import Iterable, Mapping
from fractions import Fraction

from msgspec.structs import replace

from campaign.rules.state import Contender, Final, ScoredGame
from campaign.rules.terms import Color

PERCENT_A_POINT, MOST_POINTS_AHEAD = 5, 10


def head_starts(final: Final) -> dict[Color, int]:
    """In percent."""
    points = {one.team: one.points for one in final.contenders[: final.finalists]}
    if not points:
        return {}
    base = max(min(points.values()), max(points.values()) - MOST_POINTS_AHEAD)
    return {team: PERCENT_A_POINT * max(own - base, 0) for team, own in points.items()}


def results(final: Final) -> dict[Color, Fraction]:
    """Each finalist's score for each player, raised by its head start. A void Final has none."""
    ahead, played = head_starts(final), [one for one in final.contenders if one.players]
    return {
        one.team: Fraction(one.score * (100 + ahead[one.team] * (one.score > 0)), 100 * one.players)
        for one in played
    }


def merits(final: Final) -> Mapping[Color, tuple[Fraction, int]]:
    ahead = head_starts(final)
    return {team: (result, ahead[team]) for team, result in results(final).items()}


def winners(final: Final) -> tuple[Color, ...]:
    """Points and then strength decide a Final that nobody played (8.3)."""
    by_team = merits(final) or {
        one.team: (Fraction(one.points), one.strength) for one in final.contenders
    }
    return tuple(team for team, merit in by_team.items() if merit == max(by_team.values()))


def counting(final: Final, games: Iterable[ScoredGame], times: int = 1) -> Final:
    """The Final with these of its games added to its scores, or with -1 taken out again."""
    played = [(game.scores, game.players) for game in games if game.final and game.scores]

    def counted(one: Contender) -> Contender:
        own = [
            (scores[one.team], heads[one.team]) for scores, heads in played if one.team in scores
        ]
        return replace(
            one,
            score=one.score + times * sum(score for score, _ in own),
            players=one.players + times * sum(heads for _, heads in own),
        )

    return replace(final, contenders=tuple(map(counted, final.contenders)))
