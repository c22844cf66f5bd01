"""Who the campaign is waiting for."""

from campaign.rules.state import Question, State, bidi_isolated
from campaign.rules.terms import Color

TASKS: dict[Question, str] = {
    "reinforce": "to place replacements",
    "orders": "to give orders",
    "stance": "to stand or retreat",
    "send": "to send a unit into the bout",
    "result": "to confirm the result",
    "fall_back": "to choose where to fall back",
    "regroup": "to regroup",
}
PLAYING = tuple(TASKS)


def asked(state: State) -> tuple[Color, ...]:
    """The teams that may act now. None does while the referee's result is awaited."""
    match state.phase:
        case "orders" | "reinforce":
            return (state.turn,)
        case "stance":
            return (state.fight.defender,)
        case "send":
            return tuple(team for team in state.fight.sides if team not in state.fight.sent)
        case "fall_back":
            return (state.fight.loser,)
        case "regroup":
            return tuple(team for team in state.fight.sides if team == state.fight.winner)
        case "setup":
            return tuple(state.teams)
    return ()


def question(state: State) -> Question | None:
    return next((question for question in PLAYING if question == state.phase), None)


def waiting_in_words(state: State, you: Color | None = None) -> str:
    if state.table and state.table.asked:
        teams, task = state.table.asked, "to play"
    elif state.bout and not (state.table and state.table.outcome):
        return bout_in_words(state, "has been called")
    elif open_question := question(state):
        teams, task = asked(state), TASKS[open_question]
    elif state.winners:
        return f"The {'game' if state.table else 'campaign'} is over."
    else:
        return "The campaign has not started yet."
    names = ["you" if color == you else str(state.teams[color]) for color in teams]
    return f"Waiting for {' and '.join(names) or 'the referee'} {task}."


def bout_in_words(state: State, stage: str) -> str:
    return f"A bout {stage} in {bidi_isolated(state.board.names[state.fight.territory])}."


def why_not_now(state: State, team: Color | None) -> str:
    if state.status != "playing":
        return waiting_in_words(state)
    if team and state.teams[team].out:
        return "Your team is out of the campaign."
    return f"That cannot be done now. {waiting_in_words(state, team)}"
