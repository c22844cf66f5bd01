"""What each scored battle hangs on, in words that a child can follow."""

from bisect import bisect_left
from collections.abc import Iterable, Mapping

from msgspec import Struct
from msgspec.structs import replace

from campaign.rules.scored import form, settlement
from campaign.rules.state import Force, ScoredBattle, ScoredGame, State, bidi_isolated
from campaign.rules.story import forces
from campaign.rules.terms import Color
from campaign.rules.together.round_view import GameResult


class Stake(Struct, frozen=True):
    territory: str
    forces: tuple[Force, ...]
    favourite: Color  # It wins if the games still to be played are all level.
    needs: int | None  # The percentage of the score that the other team needs, where one can say.
    outlook: str
    text: str


def stakes(state: State, games: Iterable[GameResult]) -> list[Stake]:
    if state.phase != "scores":
        return []
    called = {game.id: game.teams for game in games}
    level = [game if game.scores is not None else at_level(game, called) for game in state.games]
    forms = form.forms(state.teams, level, state.turnout.absent)
    return [
        stake(state, battle, settlement.strongest(battle, forms).team, called)
        for battle in settlement.battles(state)
    ]


def at_level(game: ScoredGame, called: Mapping[int, Mapping[Color, int]]) -> ScoredGame:
    return replace(game, scores=called[game.id], players=called[game.id])


def stake(
    state: State, battle: ScoredBattle, favourite: Color, called: Mapping[int, Mapping[Color, int]]
) -> Stake:
    needs, outlook = None, f"Favourites: {state.teams[favourite]}."
    if game := head_to_head(state, battle):
        [underdog] = (team for team in game.teams if team != favourite)
        game = replace(game, players=called[game.id])
        if needs := share_needed(battle, game, underdog):
            outlook = f"{state.teams[underdog]} need {needs}% of the score."
    place = bidi_isolated(state.board.names[battle.territory])
    text = f"{place}: {forces(state, battle)}. {outlook}"
    return Stake(battle.territory, battle.forces, favourite, needs, outlook, text)


def head_to_head(state: State, battle: ScoredBattle) -> ScoredGame | None:
    """The game that alone decides a battle of two: theirs, if neither team plays in another."""
    teams = {force.team for force in battle.forces}
    match [game for game in state.games if teams & {*game.teams} and game.scores != {}]:
        case [game] if len(teams) == 2 and teams == {*game.teams} and game.scores is None:
            return game
    return None


def share_needed(battle: ScoredBattle, game: ScoredGame, underdog: Color) -> int | None:
    """The lowest whole percentage that wins, found by trying them on the real rule."""

    def wins(percent: int) -> bool:
        scores = {team: percent if team == underdog else 100 - percent for team in game.teams}
        forms = form.forms(game.teams, [replace(game, scores=scores)])
        return settlement.strongest(battle, forms).team == underdog

    needed = bisect_left(range(101), True, key=wins)
    return needed if needed <= 100 else None
