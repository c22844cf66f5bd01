"""Rules 11.3 and 11.8: each leader's orders, given on a private copy of the opening board."""

from collections.abc import Iterable

from msgspec.structs import replace

from campaign.rules import events as e
from campaign.rules import orders, replacements
from campaign.rules.commands import (
    Defend,
    EndPlans,
    EndTurn,
    Merge,
    Move,
    Order,
    Reinforce,
    TakeBack,
)
from campaign.rules.decisions import asked
from campaign.rules.refusal import Refusal
from campaign.rules.state import Plan, State, bidi_isolated
from campaign.rules.terms import Color


def private(state: State, team: Color) -> State:
    """The board as this team has planned it. It looks like an ordinary turn of that team."""
    plan = state.plans[team]
    copy = replace(state, turn=team, phase="reinforce" if plan.earned else "orders")
    for order in plan.orders:
        copy = obey(copy, order)
    return copy


def obey(copy: State, order: Order) -> State:
    if isinstance(order, Reinforce):
        if copy.phase != "reinforce":
            raise Refusal("You have no replacements to place.")
        return replacements.reinforce(copy, order)
    check_reinforced(copy.phase)
    match order:
        case Move():
            return orders.move(copy, order)
        case Defend():
            return orders.defend(copy, order)
        case Merge():
            return orders.merge(copy, order)


def check_reinforced(question: str) -> None:
    if question == "reinforce":
        raise Refusal("Place your replacements first.")


def with_plan(state: State, team: Color, plan: Plan) -> State:
    return replace(state, plans={**state.plans, team: plan})


def add(state: State, order: Order) -> State:
    obey(private(state, order.team), order)
    plan = state.plans[order.team]
    state = with_plan(state, order.team, replace(plan, orders=(*plan.orders, order)))
    return state.tell(e.Planned(order.team, in_words(state, order)))


def in_words(state: State, order: Order) -> str:
    match order:
        case Reinforce():
            return "place their replacements"
        case Move():
            return f"move unit {order.unit} to {bidi_isolated(state.board.names[order.path[-1]])}"
        case Defend():
            return f"turn unit {order.unit} Defending"
        case Merge():
            return f"merge unit {order.unit} into unit {order.into}"


def take_back(state: State, command: TakeBack) -> State:
    team, plan = command.team, state.plans[command.team]
    if plan.ended:
        return with_plan(state, team, replace(plan, ended=False)).tell(e.PlanReopened(team))
    if not plan.orders:
        raise Refusal("There is no order to take back.")
    return with_plan(state, team, replace(plan, orders=plan.orders[:-1])).tell(e.Unplanned(team))


def end(state: State, command: EndTurn) -> State:
    team, plan = command.team, state.plans[command.team]
    check_reinforced(plan.question)
    return with_plan(state, team, replace(plan, ended=True)).tell(e.PlanEnded(team))


def end_all(state: State, _: EndPlans) -> State:
    """Replacements that a leader has not placed go to the weakest units."""
    for team in asked(state):
        if state.plans[team].question == "reinforce":
            shares = replacements.weakest_first(replacements.replacements(state, team))
            state = add(state, Reinforce(team, shares))
        state = end(state.tell(e.Overdue(team)), EndTurn(team))
    return state


def reopen(state: State, given: Iterable[tuple[Color, Plan]]) -> State:
    """The opening board has changed, so each plan is kept up to its first illegal order (11.8)."""
    fresh = {team: Plan(p.earned) for team, p in state.plans.items() if not state.teams[team].out}
    state = replace(state, plans=fresh).tell(e.PlansReopened())
    for team, plan in given:
        if team in fresh:
            kept = still_legal(private(state, team), plan.orders)
            state = with_plan(state, team, replace(fresh[team], orders=kept))
            if cut := len(plan.orders) - len(kept):
                state = state.tell(e.PlanCut(team, cut))
    return state


def still_legal(copy: State, given: tuple[Order, ...]) -> tuple[Order, ...]:
    for place, order in enumerate(given):
        try:
            copy = obey(copy, order)
        except Refusal:
            return given[:place]
    return given
