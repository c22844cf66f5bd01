"""What the campaign is waiting for, in words."""

from typing import get_args

from campaign.rules.decisions import asked, decisions
from campaign.rules.state import Phase, Question, State, bidi_isolated
from campaign.rules.terms import Color
from campaign.rules.words import listing

TASKS: dict[str, str] = {
    "reinforce": "to place replacements",
    "orders": "to give orders",
    "stance": "to stand or retreat",
    "send": "to send a unit into the bout",
    "result": "to confirm the result",
    "fall_back": "to choose where to fall back",
    "regroup": "to regroup",
    "scores": "to enter the scores",
    "play": "to play",
}
PLAYING: tuple[Phase, ...] = ("planning", *get_args(Question))


def waiting_in_words(state: State, you: Color | None = None) -> str:
    if state.winners:
        return f"The {'game' if state.table else 'campaign'} is over."
    if state.status == "setup":
        return "The campaign has not started yet."
    if state.bout and not state.table:
        return bout_in_words(state, "has been called")
    names = ["you" if color == you else str(state.teams[color]) for color in asked(state)]
    task = "to plan" if state.plans else TASKS[decisions(state)[0].for_]
    return f"Waiting for {listing(names) or 'the referee'} {task}."


def bout_in_words(state: State, stage: str) -> str:
    return f"A bout {stage} in {bidi_isolated(state.board.names[state.fight.territory])}."


def why_not_now(state: State, team: Color | None) -> str:
    if state.status != "playing":
        return waiting_in_words(state)
    if team and state.teams[team].out:
        return "Your team is out of the campaign."
    if team and team in state.plans and state.plans[team].ended:
        return "Your plan has been ended. Reopen it to change it."
    return f"That cannot be done now. {waiting_in_words(state, team)}"
