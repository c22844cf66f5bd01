"""A round's games as all may know them: what each is for, and who won it and why."""

from collections.abc import Collection, Mapping
from fractions import Fraction

from msgspec import Struct

from campaign.rules.scored import battles, results, schedule
from campaign.rules.scored.sums import BattleSum, see_battle
from campaign.rules.state import ScoredGame, State, bidi_isolated
from campaign.rules.terms import Color, Counts
from campaign.rules.words import counted, teams_in_words

MOST_DECIMALS = 4  # With at most 100 players a side, these tell any two results apart.


class GameResult(Struct, frozen=True):
    id: int
    field: int
    teams: Mapping[Color, int]  # The players that each team fields.
    scores: Mapping[Color, int] | None  # Null until it is over, and empty if it is void.
    main: str | None  # The territory of its main battle.
    mission: str | None
    counts: Counts
    defender: Color | None
    advantage: Color | None
    dice: bool
    final: bool
    headline: str  # What it is played for, to be read aloud.
    winners: list[Color]  # Empty for the Final's games: see `final`.
    why: str


class LastRound(Struct, frozen=True):
    """How the last scored round came out. It is shown until the next plans are carried out."""

    round: int
    games: list[GameResult]
    bonus: dict[Color, int]  # Empty if 0.2.0 settled it.
    battles: list[BattleSum]


def see_games(state: State) -> list[GameResult]:
    if state.phase != "scores":
        return []
    called, sides = schedule.called(state), battles.contested(state)
    return [
        see_game(state, game, game.players or called[game.id], headline(state, game, sides))
        for game in state.games
    ]


def see_game(
    state: State, game: ScoredGame, teams: Mapping[Color, int] | None = None, headline: str = ""
) -> GameResult:
    return GameResult(
        *(game.id, game.field, teams or game.players, game.scores, game.main, game.mission),
        *(game.counts, game.defender, game.advantage, game.dice, game.final),
        headline=headline,
        winners=results.winners(game),
        why=why(state, game),
    )


def see_last_round(state: State) -> LastRound | None:
    if not (last := state.settled):
        return None
    main_first = sorted(last.battles, key=lambda battle: (not battle.game, battle.game))
    games = [see_game(state, game) for game in last.games]
    return LastRound(
        last.round, games, dict(last.bonus), [see_battle(state, b) for b in main_first]
    )


def headline(state: State, game: ScoredGame, sides: Mapping[str, Collection[Color]]) -> str:
    if game.final:
        prize = "the campaign" if state.finals[-1].decides else "the meeting"
        return f"This is the Final. Its winner wins {prize}."
    if not game.earns:
        return "This game is a friendly, beside the Final."
    mains = {other.main for other in state.games}
    others = sum(t not in mains and not {*game.teams}.isdisjoint(sides[t]) for t in sides)
    alone = all(other is game or {*other.teams}.isdisjoint(game.teams) for other in state.games)
    bonus = f"+{results.BONUS}" if alone else f"up to +{results.BONUS}"
    if not game.main:
        points = state.rules.win_points
        prize = f"{bonus} in {counted(others, 'battle')}" if others else counted(points, "point")
        return f"The winner gets {prize}." if others or points else "This game is for the win."
    place = f"This game is for {bidi_isolated(state.board.names[game.main])}."
    also = f" The winner also gets {bonus} in {counted(others, 'other battle')}."
    return place + also * bool(others)


def why(state: State, game: ScoredGame) -> str:
    if not game.scores or game.final:
        return "The game was void." if game.scores == {} else ""
    won, by_team = results.winners(game), results.results(game)
    names = teams_in_words(state, won)
    by_heads = game.counts == "per_player" and len({*game.players.values()}) > 1
    figures = best_first(by_team if by_heads else {t: Fraction(n) for t, n in game.scores.items()})
    each = " a player" * by_heads
    if len(won) > 1:
        return f"{names} shared the win: {figures[0]}{each} each."
    if game.counts == "total" and {*game.scores.values()} == {0, 1}:
        return f"{names} won the game."  # The referee has only said who won.
    return f"{names} won: {figures[0]}{each} against {' and '.join(figures[1:])}."


def best_first(by_team: Mapping[Color, Fraction]) -> list[str]:
    """With as few decimals as tell them apart."""
    ranked = sorted(by_team.values(), reverse=True)
    for decimals in range(MOST_DECIMALS + 1):
        shown = [figure(result, decimals) for result in ranked]
        if len({*shown}) == len({*ranked}) and (decimals or min(map(abs, ranked)) >= 100):
            break
    return shown


def figure(number: Fraction, decimals: int) -> str:
    shown = f"{float(number):,.{decimals}f}"
    return shown.rstrip("0").rstrip(".") if decimals else shown
