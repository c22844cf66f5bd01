"""Section 8: going out, and the end."""

from collections.abc import Callable, Iterable

from msgspec import Struct
from msgspec.structs import replace

from campaign.rules import events as e
from campaign.rules.ownership import claim_all, territories_of
from campaign.rules.scored import finalists
from campaign.rules.state import Final, State, Unit
from campaign.rules.terms import Color

MEETING_POINTS = 2  # 14.6


class Placing(Struct, frozen=True):
    team: Color
    place: int  # Equals share one.


def in_play(state: State) -> list[Color]:
    return [color for color in state.order if not state.teams[color].out]


def remove(state: State, *units: Unit) -> State:
    """Take units off the board at one stroke, and with them any team left without a real one."""
    state = state.lift(*units)
    if not state.rules.format.knocks_out:
        return claim_all(state)
    playing = in_play(state)
    left = [c for c in playing if not all(unit.ghost for unit in state.units_of(c))]
    winners = left or best(playing, lambda color: (territories_of(state, color),))
    for color in playing:
        if color not in left:
            state = put_out(state, color)
    state = claim_all(state)
    if len(left) > 1:
        return state
    return finish(state, winners, "as the last team standing" if left else "on territories")


def put_out(state: State, color: Color) -> State:
    owners = {territory: owner for territory, owner in state.owners.items() if owner != color}
    state = replace(state.lift(*state.units_of(color)), owners=owners)
    return state.with_team(color, out=True).tell(e.Out(color))


def conquered(state: State) -> Color | None:
    """The team that owns every territory, if any does (8.2)."""
    if not state.rules.format.knocks_out or len(state.owners) < len(state.board.names):
        return None
    owners = set(state.owners.values())
    return owners.pop() if len(owners) == 1 else None


def points(state: State, color: Color) -> int:
    team = state.teams[color]
    return points_for(state, territories_of(state, color), team.wins - team.banked, team.meetings)


def points_for(state: State, land: int, wins: int, meetings: int) -> int:
    return land + state.rules.win_points * wins + MEETING_POINTS * meetings


def places(state: State) -> list[Placing]:
    """The one ranking of the teams, best first. It crowns nobody before the reveal."""
    crowned = state.winners if state.revealed else ()
    final = deciding_final(state)
    played = finalists.merits(final) if final and crowned else {}
    merits = {
        color: (
            color in crowned,
            played.get(color, ()),
            not state.teams[color].out,
            points(state, color),
        )
        for color in state.order or state.teams
    }
    return [
        Placing(color, 1 + sum(merit > merits[color] for merit in merits.values()))
        for color in sorted(merits, key=merits.__getitem__, reverse=True)
    ]


def credit(state: State, winners: Iterable[Color], wins: int = 1) -> State:
    for color in winners:
        state = state.with_team(color, wins=state.teams[color].wins + wins)
    return state


def finish_on_points(state: State) -> State:
    """Most points wins; then most total strength; then the win is shared (8.3, 13)."""
    leaders = best(in_play(state), lambda color: (points(state, color),))
    winners = best(leaders, lambda color: (sum(u.strength for u in state.units_of(color)),))
    counted = "on points" if state.rules.win_points else "on territories"
    return finish(state, winners, counted if winners == leaders else "on strength")


def deciding_final(state: State) -> Final | None:
    return next((final for final in state.finals[-1:] if final.decides and final.winners), None)


def finish_by_final(state: State) -> State:
    final = state.finals[-1]
    return finish(state, final.winners, "the Final" if finalists.merits(final) else "on points")


def recount(state: State) -> State:
    """After a correction, a campaign that ended on points or in a Final may have another winner."""
    if not state.winners or conquered(state) or len(in_play(state)) < 2:
        return state
    ended = finish_by_final(state) if deciding_final(state) else finish_on_points(state)
    return replace(clear_table(ended), awaits_reveal=state.awaits_reveal)


def best(colors: list[Color], score: Callable[[Color], tuple[int, ...]]) -> list[Color]:
    top = max(map(score, colors))
    return [color for color in colors if score(color) == top]


def finish(state: State, winners: Iterable[Color], how: str) -> State:
    state = replace(state, winners=tuple(winners), awaits_reveal=True)
    if len(state.winners) == 1:
        return state.tell(e.Won(state.winners[0], how))
    return state.tell(e.Shared(" and ".join(str(state.teams[c]) for c in state.winners)))


def clear_table(state: State) -> State:
    """A campaign can end in mid-turn or mid-battle. Nothing is awaited after that."""
    state = state.put(*(replace(unit, steps=0) for unit in state.units.values()))
    return replace(
        state,
        phase="finished",
        battle=None,
        bout=None,
        queue=(),
        undo=(),
        plans={},
        games=(),
        arrivals=(),
        attacks=(),
        rally={},
        finals=tuple(final for final in state.finals if final.winners),
    )
