"""The Final as all may know it: the head starts, the score to beat, and why it was won."""

from collections import Counter
from collections.abc import Mapping
from fractions import Fraction
from math import lcm

from msgspec import Struct

from campaign.rules.scored import finalists, schedule
from campaign.rules.scored.game_view import best_first
from campaign.rules.state import Final, State
from campaign.rules.terms import Color
from campaign.rules.words import listing, possessive, teams_in_words

EXAMPLE_SCORE = 50


class FinalView(Struct, frozen=True):
    head_start: dict[Color, int]  # In percent, for each finalist.
    meeting: int | None
    decides: bool  # Its winner wins the campaign.
    games: list[int]  # While they are being played.
    # The highest score times weight wins, and among equals the greater head start.
    weights: dict[Color, int]
    target: str
    scores: dict[Color, int]  # Of the games that are over, on all fields together.
    winners: tuple[Color, ...]
    why: str


class MeetingWon(Struct, frozen=True):
    meeting: int
    winners: tuple[Color, ...]


def see_current(state: State) -> FinalView | None:
    """The Final in hand, or the one that has ended the campaign."""
    ended = (final for final in state.finals[-1:] if final.decides)
    final = state.final or next(ended, None)
    return see_final(state, final) if final else None


def see_last(state: State) -> FinalView | None:
    """A meeting's Final is shown until the next plans are carried out."""
    if state.finals and state.plans and state.finals[-1].round == state.round - 1:
        return see_final(state, state.finals[-1])
    return None


def see_meetings(state: State) -> list[MeetingWon]:
    return [MeetingWon(f.meeting, f.winners) for f in state.finals if f.meeting and f.winners]


def see_final(state: State, final: Final) -> FinalView:
    games = [] if final.winners else [game for game in state.games if game.final]
    so_far, ahead = finalists.counting(final, games), finalists.head_starts(final)
    players = Counter({one.team: one.players for one in so_far.contenders if one.players})
    for game in (game for game in games if game.scores is None):
        players.update(schedule.called(state)[game.id])
    weights = {
        team: (100 + ahead[team]) * lcm(*players.values()) // n for team, n in players.items()
    }
    return FinalView(
        ahead,
        final.meeting or None,
        final.decides,
        [game.id for game in games],
        weights,
        target(state, ahead, weights),
        {one.team: one.score for one in so_far.contenders if one.players},
        final.winners,
        why(state, final) if final.winners else "",
    )


def target(state: State, ahead: Mapping[Color, int], weights: Mapping[Color, int]) -> str:
    if len({ahead[team] for team in weights}) < 2:
        each = " for each player" * (len({*weights.values()}) > 1)
        return f"Nobody starts ahead: the highest score{each} wins."
    leader, *others = sorted(weights, key=ahead.__getitem__, reverse=True)
    needs = [
        f"{state.teams[team]} need {EXAMPLE_SCORE * weights[leader] // weights[team] + 1}"
        for team in others
    ]
    return f"{listing(needs)} to {possessive(state.teams[leader])} {EXAMPLE_SCORE}."


def why(state: State, final: Final) -> str:
    names, by_team = teams_in_words(state, final.winners), finalists.results(final)
    if not by_team:
        return f"The Final did not count, so {names} won on points."
    played = [one for one in final.contenders if one.players]
    by_heads = len({one.players for one in played}) > 1
    scale = Fraction(1 if by_heads else played[0].players)
    figures = best_first({team: result * scale for team, result in by_team.items()})
    each, ahead = " a player" * by_heads, finalists.head_starts(final)
    if len(final.winners) > 1:
        return f"{names} shared the Final: {figures[0]}{each} each."
    started = [f"{possessive(state.teams[team])} {n}%" for team, n in ahead.items() if n]
    counting = f", counting {listing(started)} head start" * bool(started)
    tie = " A tie goes to the greater head start." * (figures[1:2] == figures[:1])
    beaten = " and ".join(figures[1:])
    return f"{names} won the Final: {figures[0]}{each} against {beaten}{counting}.{tie}"
