"""Who can be swapped into a game. The swap list and the command both ask here."""

from campaign.day.game_sheets import GameSheets
from campaign.rules.state import Bout, ScoredGame, State
from campaign.rules.terms import Color


def alongside(state: State, sheets: GameSheets, game: Bout | ScoredGame) -> list[ScoredGame]:
    """The games still to be finished on other fields in the same heat."""
    if isinstance(game, Bout):
        return []
    return [g for g in state.games if g.heat == game.heat and g.id != game.id and g.id in sheets]


def barred(
    state: State, sheets: GameSheets, game: Bout | ScoredGame, team: Color
) -> dict[int | None, str]:
    """The players who cannot take a place on this side, and why. A bout allows a second life."""
    elsewhere = {
        life.player: f"is playing on field {other.field}"
        for other in alongside(state, sheets, game)
        if sheets[other.id].under_way
        for life in sheets[other.id].lineup
    }
    side = () if isinstance(game, Bout) else sheets[game.id].lineup
    return elsewhere | {p.player: "already plays on that side" for p in side if p.team == team}
