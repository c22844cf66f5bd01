"""The frame of a turn: its start, its battles one by one, and the handover to the next team."""

from msgspec.structs import replace

from campaign.rules import events as e
from campaign.rules import fog, victory
from campaign.rules.commands import EndTurn
from campaign.rules.orders import STEPS, WINDED_STEPS
from campaign.rules.replacements import earn
from campaign.rules.state import Battle, State
from campaign.rules.terms import Color


def begin(state: State) -> State:
    state = rested(state, state.turn).tell(e.TurnBegan(state.turn))
    state, earned = earn(state, state.turn)
    return state.at("reinforce" if earned else "orders")


def rested(state: State, team: Color) -> State:
    """The team's units get their steps for a new turn (4.1)."""
    return state.put(
        *(
            replace(
                u, steps=WINDED_STEPS if u.winded else STEPS, winded=False, moved=False, origin=None
            )
            for u in state.units_of(team)
        )
    )


def spent(state: State, team: Color) -> State:
    units = state.units_of(team)
    return state.put(*(replace(u, steps=0, stalemated=False, returned=False) for u in units))


def battles_ahead(state: State) -> tuple[Battle, ...]:
    """The battles that ending this turn would start, in the order of fighting (5.1)."""
    held = state.held_against(state.turn)
    engaged = sorted(
        (u.number, u.territory) for u in state.units_of(state.turn) if u.territory in held
    )
    return tuple(
        Battle(territory, state.turn, rival)
        for territory in dict.fromkeys(territory for _, territory in engaged)
        for rival in sorted(state.order, key=lambda color: color != state.owners.get(territory))
        if rival != state.turn and state.units_at(territory, rival)
    )


def end_turn(state: State, order: EndTurn) -> State:
    state = spent(state, order.team).tell(e.TurnEnded(order.team))
    return replace(state, phase="battle", queue=battles_ahead(state), undo=())


def skip_if_out(state: State) -> State:
    """A correction can put a team out in the middle of its own orders."""
    return state.at("battle") if state.teams[state.turn].out else state


def next_battle(state: State) -> State:
    for place, battle in enumerate(state.queue):
        if state.teams_at(battle.territory).issuperset(battle.sides):
            state = replace(state, phase="stance", battle=battle, queue=state.queue[place + 1 :])
            return state.tell(
                e.BattleBegan(battle.attacker, battle.territory, rival=battle.defender)
            )
    return hand_on(fog.sight(replace(state, battle=None, queue=())))


def hand_on(state: State) -> State:
    if conqueror := victory.conquered(state):
        return victory.finish(state, [conqueror], "by owning every territory")
    later = state.rules.format.later_turns(state.order, state.turn)
    for color in later:
        if not state.teams[color].out:
            return replace(state, turn=color, phase="turn")
    out_of_time = state.time_up and not state.rules.final  # Time never ends it before its Final.
    if out_of_time or (state.rules.rounds and state.round >= state.rules.rounds):
        return victory.finish_on_points(state)
    return next_round(state)


def next_round(state: State) -> State:
    phase = state.rules.format.opens_round
    state = replace(state, turn=victory.in_play(state)[0], round=state.round + 1, phase=phase)
    return state.tell(e.RoundBegan(state.round))
