"""Who is being asked what. The engine, `expect`, the decision clock and the screens ask here."""

from typing import Literal

from msgspec import Struct, field

from campaign.rules.state import Question, State
from campaign.rules.terms import Color

Asked = Color | Literal["referee"]


class Decision(Struct, frozen=True):
    """An open question. Teams that decide at once, against one clock, share its `id`.

    The id lasts as long as the decision does: through a whole turn, say, and its take-backs.
    """

    id: str
    on: Asked
    for_: Question | Literal["roll", "play"] = field(name="for")


def decisions(state: State) -> list[Decision]:
    if (table := state.table) and table.asked and not state.winners:
        return [Decision(f"table {table.bout}", team, "play") for team in table.asked]
    match state.phase:
        case "setup":
            unrolled = [c for c, team in state.teams.items() if not (team.rolls or state.order)]
            return [Decision("roll", team, "roll") for team in unrolled]
        case "reinforce" | "orders":
            return [Decision(f"turn {state.round} {state.turn}", state.turn, state.phase)]
        case "planning":
            plans = ((team, plan) for team, plan in state.plans.items() if not plan.ended)
            return [Decision(f"plan {state.round}", team, plan.question) for team, plan in plans]
        case "scores":
            return [Decision(f"scores {state.round}", "referee", "scores")]
        case "result":
            return [Decision(f"bout {state.bout and state.bout.id}", "referee", "result")]
        case "stance" | "send" | "fall_back" | "regroup":
            battle = state.fight
            id = (state.phase, state.round, battle.territory, *battle.sides, state.last_bout)
            return [
                Decision(" ".join(map(str, id)), team, state.phase) for team in answering(state)
            ]
    return []


def answering(state: State) -> list[Color]:
    """The sides of the battle that its open question is put to."""
    battle = state.fight
    match state.phase:
        case "stance":
            return [battle.defender]
        case "send":
            return [team for team in battle.sides if team not in battle.sent]
        case "fall_back":
            return [battle.loser]
    return [team for team in battle.sides if team == battle.winner]


def asked(state: State) -> list[Color]:
    """The teams that have a decision open."""
    return [decision.on for decision in decisions(state) if decision.on != "referee"]


def on_the_clock(state: State) -> str | None:
    """The decision that the decision clock times. It never hurries a referee or a table game."""
    if not state.rules.phones:  # A team may be waiting for the tablet.
        return None
    timed = (d for d in decisions(state) if d.on != "referee" and d.for_ not in ("roll", "play"))
    return next((decision.id for decision in timed), None)
