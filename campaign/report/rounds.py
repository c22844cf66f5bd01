"""A scored campaign's rounds in the report: their games, bonuses and battles."""

from collections.abc import Iterable, Mapping

from msgspec import Struct

from campaign.reading.history import Played
from campaign.rules.scored import results
from campaign.rules.scored.game_view import see_last_round
from campaign.rules.scored.sums import Sum
from campaign.rules.state import ScoredGame, State
from campaign.rules.terms import Color


def duration(seconds: int) -> str:
    return "{}:{:02}".format(*divmod(seconds, 60))


class GameReport(Struct, frozen=True):
    game: ScoredGame  # As last corrected.
    winners: list[Color]
    seconds: int  # 0 if its clock was never started.
    meeting: int | None  # In a season.

    @property
    def duration(self) -> str:
        return duration(self.seconds)


class SettledBattle(Struct, frozen=True):
    territory: str
    forces: list[Sum]
    winner: Color | None


class RoundReport(Struct, frozen=True):
    round: int
    games: list[GameReport]
    bonus: dict[Color, int]  # Those that settled its battles. Empty until they are settled.
    battles: list[SettledBattle]

    @property
    def meetings(self) -> list[int]:
        """A round has two if a meeting was closed between its games."""
        return sorted({one.meeting for one in self.games if one.meeting})


def scored_rounds(states: Iterable[State], played: Mapping[int, Played]) -> list[RoundReport]:
    """Each round with a game that is over. Of two states that settled it, the later counts."""
    games = [
        GameReport(
            one.game, results.winners(one.game), round(one.sheet.clock.used), one.sheet.meeting
        )
        for _, one in sorted(played.items())
    ]
    settled = {
        last.round: (
            last.bonus,
            [
                SettledBattle(state.board.name(b.territory), b.forces, b.winner)
                for b in last.battles
            ],
        )
        for state in states
        if (last := see_last_round(state))
    }
    return [
        RoundReport(n, [one for one in games if one.game.round == n], *settled.get(n, ({}, [])))
        for n in sorted({one.game.round for one in games})
    ]
