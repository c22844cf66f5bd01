"""The Final as all may know it: the head starts, the score to beat, and why it was won."""

from collections import Counter
from collections.abc import Mapping
from fractions import Fraction
from math import lcm

from msgspec import Struct

from campaign.rules.scored import finalists, schedule
from campaign.rules.scored.game_view import best_first, figure
from campaign.rules.state import Contender, Final, State
from campaign.rules.terms import Color
from campaign.rules.words import counted, listing, possessive, teams_in_words

EXAMPLE_SCORE = 50
GROUNDS = f"Each point ahead is worth {finalists.PERCENT_A_POINT}%."


class FinalView(Struct, frozen=True):
    head_start: dict[Color, int]  # In percent, for each finalist.
    meeting: int | None
    decides: bool  # Its winner wins the campaign.
    games: list[int]  # While they are being played.
    # The highest score times weight wins, and among equals the greater head start.
    weights: dict[Color, int]
    grounds: str  # Why anybody has a head start.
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
        GROUNDS * any(ahead.values()),
        target(state, ahead, weights, players),
        {one.team: one.score for one in so_far.contenders if one.players},
        final.winners,
        why(state, final) if final.winners else "",
    )


def target(
    state: State, ahead: Mapping[Color, int], weights: Mapping[Color, int], players: Counter[Color]
) -> str:
    uneven = len({*players.values()}) > 1
    if len({ahead[team] for team in weights}) < 2:
        return f"Nobody starts ahead: the highest score{' per player' * uneven} wins."

    def side(team: Color) -> str:
        """The smaller side may need fewer, which looks wrong unless the head counts are told."""
        name = state.teams[team]
        return f"{possessive(name)} {counted(players[team], 'player')}" if uneven else str(name)

    leader, *others = sorted(weights, key=ahead.__getitem__, reverse=True)
    needs = [
        f"{side(team)} need {EXAMPLE_SCORE * weights[leader] // weights[team] + 1}"
        for team in others
    ]
    return f"If {side(leader)} score {EXAMPLE_SCORE}, {listing(needs)}."


def why(state: State, final: Final) -> str:
    names, raised = teams_in_words(state, final.winners), finalists.results(final)
    if not raised:
        return f"The Final did not count, so {names} won on points."
    played = {one.team: one for one in final.contenders if one.players}
    by_heads = len({one.players for one in played.values()}) > 1
    ranked = sorted(played.values(), key=lambda one: finalists.merits(final)[one.team])[::-1]
    scale = 1 if by_heads else ranked[0].players
    figures = best_first({team: result * scale for team, result in raised.items()})
    each, ahead = " a player" * by_heads, finalists.head_starts(final)
    if len(final.winners) > 1:
        return f"{names} shared the Final: {figures[0]}{each} each."

    def working(one: Contender) -> str:
        own = figure(Fraction(one.score * scale, one.players), decimals=2)
        return f" ({own} + {ahead[one.team]}% head start)" * (one.score > 0 < ahead[one.team])

    beaten = listing([shown + working(one) for shown, one in zip(figures, ranked, strict=True)][1:])
    tie = " A tie goes to the greater head start." * (figures[1:2] == figures[:1])
    return f"{names} won the Final: {figures[0]}{each}{working(ranked[0])} against {beaten}.{tie}"
