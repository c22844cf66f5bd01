"""Rules 11.3 and 11.8: each leader's orders, given on a private copy of the opening board."""

from collections.abc import Mapping
from contextlib import suppress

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
    Revise,
    TakeBack,
)
from campaign.rules.decisions import asked
from campaign.rules.refusal import Refusal
from campaign.rules.state import RoundPlan, State, bidi_isolated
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


def with_plan(state: State, team: Color, plan: RoundPlan) -> State:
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


def revise(state: State, command: Revise) -> State:
    team, plan = command.team, state.plans[command.team]
    if len({*command.keep} & {*range(len(plan.orders))}) != len(command.keep):
        raise Refusal("Name each order that is to be kept once, by its place in the plan.")
    kept = tuple(plan.orders[place] for place in command.keep)
    state = with_plan(state, team, replace(plan, orders=kept))
    private(state, team)  # It refuses an order that is no longer legal.
    return state.tell(e.Unplanned(team))


def end(state: State, command: EndTurn) -> State:
    team, plan = command.team, state.plans[command.team]
    check_reinforced(plan.question)
    return with_plan(state, team, replace(plan, ended=True)).tell(e.PlanEnded(team))


def end_all(state: State, _: EndPlans) -> State:
    """Replacements that a leader has not placed go to the weakest units."""
    for team in asked(state):
        if state.plans[team].question == "reinforce":
            state = add(state, Reinforce(team, replacements.replacements(state, team).suggested))
        state = end(state.tell(e.Overdue(team)), EndTurn(team))
    return state


def refit(state: State, given: Mapping[Color, RoundPlan]) -> State:
    """The opening board has changed, so each plan keeps the orders that are still legal (11.8)."""
    fresh = {
        team: RoundPlan(p.earned) for team, p in state.plans.items() if not state.teams[team].out
    }
    state = replace(state, plans=fresh)
    for team in fresh:
        state = refit_plan(state, team, given.get(team, RoundPlan()))
    return state


def refit_plan(state: State, team: Color, was: RoundPlan) -> State:
    copy, earned = private(state, team), state.plans[team].earned
    moves = [order for order in was.orders if not isinstance(order, Reinforce)]
    placing = [placed(copy, team, was)] if earned and (was.orders or was.ended) else []
    kept = []
    for order in (*placing, *moves):
        with suppress(Refusal):
            copy = obey(copy, order)
            kept.append(order)
    lost = len(placing) + len(moves) - len(kept)
    state = with_plan(state, team, RoundPlan(earned, tuple(kept), was.ended and not lost))
    if lost:
        state = state.tell(e.PlanCut(team, lost), *[e.PlanReopened(team)] * was.ended)
    return state


def placed(copy: State, team: Color, plan: RoundPlan) -> Reinforce:
    """A plan that had no replacements to place gives them to its weakest units."""
    match plan.orders:
        case (Reinforce() as order, *_):
            return replacements.fitted(copy, order)
    return Reinforce(team, replacements.replacements(copy, team).suggested)
