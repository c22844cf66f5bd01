"""A scored campaign's rounds in the report: their games, their battles' sums and the Finals."""

from collections.abc import Sequence
from itertools import pairwise

from msgspec import Struct

from campaign.reading.history import Games
from campaign.rules import events as e
from campaign.rules.scored import game_view, results
from campaign.rules.scored.final_view import FinalView, see_final
from campaign.rules.scored.sums import BattleSum, see_battle
from campaign.rules.state import Event, ScoredGame, State
from campaign.rules.story import narrate
from campaign.rules.terms import Color


def duration(seconds: int) -> str:
    return "{}:{:02}".format(*divmod(seconds, 60))


class GameReport(Struct, frozen=True):
    game: ScoredGame  # As last corrected.
    winners: list[Color]
    why: str
    note: str | None  # If it was corrected too late for the map.
    seconds: int  # 0 if its clock was never started.
    meeting: int | None  # In a season.

    @property
    def duration(self) -> str:
        return duration(self.seconds)


class RoundReport(Struct):
    round: int
    games: list[GameReport] = []
    battles: list[BattleSum] = []  # The main ones first.
    final: FinalView | None = None  # Once it is over.

    @property
    def meetings(self) -> list[int]:
        """A round has two if a meeting was closed between its games."""
        return sorted({one.meeting for one in self.games if one.meeting})


def scored_rounds(state: State, events: Sequence[Event], played: Games) -> list[RoundReport]:
    """Each round with a game that is over."""
    finals = {final.round: see_final(state, final) for final in state.finals if final.winners}
    rounds = [RoundReport(0)]
    for event, following in pairwise((*events, None)):
        match event:
            case e.RoundBegan():
                rounds.append(RoundReport(event.round, final=finals.get(event.round)))
            case e.BattleSettled():
                rounds[-1].battles.append(see_battle(state, event.battle))
            case e.GameEnded(game):
                sheet, final = (
                    played[game.id].sheet,
                    game.final and game.scores and rounds[-1].final,
                )
                won = (
                    [t for t in final.winners if t in game.teams]
                    if final
                    else results.winners(game)
                )
                note = narrate(state, following, {}) if isinstance(following, e.MapKept) else None
                why, seconds = game_view.why(state, game), round(sheet.clock.used)
                rounds[-1].games.append(GameReport(game, won, why, note, seconds, sheet.meeting))
    for one in rounds:
        one.games.sort(key=lambda played: played.game.id)
        one.battles.sort(key=lambda battle: (not battle.game, battle.game))
    return [one for one in rounds if one.games]
