"""The way in: `apply` carries out one command, then plays on until somebody must be asked."""

from collections.abc import Callable
from random import Random
from typing import Any

from msgspec.structs import replace

from campaign.rules import adjustments, fog, orders, replacements, undo, victory
from campaign.rules import commands as c
from campaign.rules import events as e
from campaign.rules.classic import aftermath, bouts, games, stance, turns
from campaign.rules.decisions import asked
from campaign.rules.refusal import Refusal
from campaign.rules.scored import final, main_battles, schedule, scores
from campaign.rules.scored import rounds as scored_rounds
from campaign.rules.start import setup
from campaign.rules.state import Event, Phase, State
from campaign.rules.terms import Color
from campaign.rules.together import plans, rounds
from campaign.rules.waiting import PLAYING, why_not_now

Rule = Callable[[State, Any, Random], State]


def certain(rule: Callable[[State, Any], State]) -> Rule:
    """A rule in which chance plays no part."""
    return lambda state, command, _: rule(state, command)


def end(state: State, _: c.End) -> State:
    return replace(victory.finish_on_points(state.tell(e.Ended())), awaits_reveal=False)


def change_rules(state: State, command: c.ChangeRules) -> State:
    return schedule.review(adjustments.change_rules(state, command))


def adjust(state: State, command: c.Adjustment) -> State:
    """The referee's change to the board, which the round in hand must then follow."""
    state = adjustments.adjust(state, command)
    if state.winners:
        return state
    if last := state.settled:  # The reason may name somebody, so only the story keeps it.
        made = (*last.adjustments, replace(command, reason="-"))
        state = replace(state, settled=replace(last, adjustments=made))
    if state.final:
        return schedule.rank_again(state)
    if state.phase == "scores":
        return main_battles.show(state)
    return plans.refit(state, state.plans) if state.plans else state


# Each command's rule, and the phases in which it may be given.
RULES: dict[type[c.Command], tuple[Rule, tuple[Phase, ...]]] = {
    c.SetOrder: (certain(setup.set_order), ("setup",)),
    c.Roll: (setup.roll, ("setup",)),
    c.Start: (lambda state, _, chance: setup.start(state, chance), ("setup",)),
    c.Reinforce: (certain(replacements.reinforce), ("reinforce",)),
    c.Move: (certain(orders.move), ("orders",)),
    c.Defend: (certain(orders.defend), ("orders",)),
    c.Merge: (certain(orders.merge), ("orders",)),
    c.TakeBack: (certain(undo.take_back), ("orders",)),
    c.EndTurn: (certain(turns.end_turn), ("orders",)),
    c.Stand: (certain(stance.stand), ("stance",)),
    c.Surrender: (certain(stance.surrender), ("stance",)),
    c.Retreat: (certain(stance.retreat), ("stance", "fall_back")),
    c.Send: (certain(bouts.send), ("send",)),
    c.Result: (certain(bouts.result), ("result",)),
    c.PickGame: (certain(games.pick_game), ("result",)),
    c.Duel: (certain(games.duel), ("result",)),
    c.Throw: (games.throw, ("result",)),
    c.Regroup: (certain(aftermath.regroup), ("regroup",)),
    c.EndPlans: (certain(plans.end_all), ("planning",)),
    c.EnterScores: (certain(scores.enter), ("scores",)),
    c.Void: (certain(scores.void), ("scores",)),
    c.ThrowScores: (scores.throw, ("scores",)),
    c.PickMission: (certain(scores.pick_mission), ("scores",)),
    c.CallFinal: (certain(final.call), PLAYING),
    c.Revise: (certain(plans.revise), ("planning",)),
    c.ChangeRules: (certain(change_rules), ("setup", *PLAYING)),
    c.AdjustUnit: (certain(adjust), PLAYING),
    c.AdjustOwner: (certain(adjust), PLAYING),
    c.End: (certain(end), PLAYING),
    c.EndSeason: (certain(lambda state, _: victory.finish_on_points(state)), PLAYING),
    c.Reveal: (certain(fog.reveal), ("finished",)),
}

# While teams plan together, their orders go into their plans and leave the board alone.
PLANNING: dict[type[c.Command], tuple[Rule, tuple[Phase, ...]]] = {
    **RULES,
    **dict.fromkeys((c.Reinforce, c.Move, c.Defend, c.Merge), (certain(plans.add), ("planning",))),
    c.TakeBack: (certain(plans.take_back), ("planning",)),
    c.EndTurn: (certain(plans.end), ("planning",)),
}

# What the campaign does by itself in a phase. It rests once a step leaves the phase as it was.
STEPS: dict[Phase, Callable[[State], State]] = {
    "round": rounds.begin,
    "planning": rounds.await_plans,
    "arrivals": rounds.queue_battles,
    "scored_round": scored_rounds.begin,
    "engagement": scored_rounds.engage,
    "final": final.begin,
    "scores": scored_rounds.await_scores,
    "turn": turns.begin,
    "reinforce": turns.skip_if_out,
    "orders": turns.skip_if_out,
    "battle": turns.next_battle,
    "stance": stance.ask,
    "send": bouts.call,
    "fall_back": aftermath.fall_back,
}


def apply(
    state: State, command: c.Command, chance: Random, time_up: bool = False
) -> tuple[State, tuple[Event, ...]]:
    """The state after the command and the story of it, or a Refusal."""
    rule, phases = (PLANNING if state.phase == "planning" else RULES)[type(command)]
    team = command.team if isinstance(command, c.TeamCommand) else None
    if team and team not in state.teams:
        raise Refusal(f"This campaign has no {team} team.")
    if state.phase not in phases or (team and not may_answer(state, team, command)):
        raise Refusal(why_not_now(state, team))
    if time_up != state.time_up:
        state = replace(state, time_up=time_up)
    state = play_on(rule(state, command, chance))
    return replace(state, events=()), state.events


def may_answer(state: State, team: Color, command: c.Command) -> bool:
    """An ended plan can be reopened. Before the start, the rule says why a team may not roll."""
    reopens = isinstance(command, c.TakeBack) and team in state.plans
    return state.phase == "setup" or reopens or team in asked(state)


def play_on(state: State) -> State:
    while not state.winners:
        phase = state.phase
        if step := STEPS.get(phase):
            state = step(state)
        if state.phase == phase and not state.winners:
            return state
    return victory.clear_table(state)
