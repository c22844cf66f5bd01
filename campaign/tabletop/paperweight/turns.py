"""The order of play, the goals, and the end."""

from math import dist

from msgspec.structs import replace

from campaign.rules.refusal import Refusal
from campaign.rules.state import Outcome
from campaign.rules.terms import Color, Ending
from campaign.tabletop.contract import GAVE_UP, STOPPED
from campaign.tabletop.geometry import within
from campaign.tabletop.paperweight.attacks import targets
from campaign.tabletop.paperweight.numbers import HOLDING, STEPS
from campaign.tabletop.paperweight.pieces import Flag
from campaign.tabletop.paperweight.position import Position, Reason, Verdict

REASONS: dict[Reason, str] = {
    "destroyed": "The loser has no figure left.",
    "withdrew": "The loser has left the table.",
    "conceded": GAVE_UP,
    "reached": "The winner has reached the flag.",
    "held": "The winner holds every objective.",
    "time": "The last turn is over, so the score decides.",
    "stopped": f"{STOPPED} The score decides.",
}
LASTED: dict[Reason, str] = {
    "time": "The last turn is over, and the defender has lasted.",
    "stopped": f"{STOPPED} The defender has lasted.",
}


def begin(position: Position, team: Color) -> Position:
    if position.terms.goal == "hold" and all(
        holder(position, flag) == team for flag in position.flags
    ):
        return finish(position, "held", team)
    turn = position.turn + (team == position.sides[0])
    if turn > position.terms.turns:
        return finish(position, "time", *leaders(position))
    figures = tuple(
        replace(figure, steps=STEPS * (figure.team == team and not figure.fate), attacked=False)
        for figure in position.figures
    )
    return replace(position, phase="move", active=team, turn=turn, figures=figures, trails=())


def done_moving(position: Position, team: Color) -> Position:
    if not position.standing(team):
        return finish(position, "withdrew", position.enemy(team))
    if position.terms.goal == "reach" and any(
        near(position, team, flag, 0) for flag in position.flags if flag.keeper != team
    ):
        return finish(position, "reached", team)
    return attack_on(replace(position, phase="attack"))


def attack_on(position: Position) -> Position:
    """The side in play attacks for as long as it has a shot."""
    enemy = position.enemy(position.active)
    if not position.standing(enemy):
        return finish(
            position, "withdrew" if survivors(position, enemy) else "destroyed", position.active
        )
    return position if targets(position) else done_attacking(position, position.active)


def done_attacking(position: Position, team: Color) -> Position:
    return begin(position, position.enemy(team))


def concede(position: Position, team: Color, _: object) -> Position:
    if position.terms.strengths:
        raise Refusal("To give up a bout, take your figures off by your own edge.")
    return finish(position, "conceded", position.enemy(team))


def stop(position: Position, loser: Color | None) -> Position:
    if loser:
        position = finish(position, "conceded", position.enemy(loser))
    else:
        winners = leaders(position) if position.turn else position.sides
        position = finish(position, "stopped", *winners)
    return replace(position, notes=())


def explain(position: Position) -> str:
    assert position.verdict
    reason = position.verdict.reason
    lasted = position.terms.defending and len(position.verdict.winners) == 1
    return (lasted and LASTED.get(reason)) or REASONS[reason]


def near(position: Position, team: Color, flag: Flag, gap: float) -> bool:
    return any(within(dist(f.at, flag.at) - f.radius, gap) for f in position.standing(team))


def holder(position: Position, flag: Flag) -> Color | None:
    """Whom a flag would score for now. One that must be reached is its keeper's until it is."""
    if position.terms.goal == "reach" or not position.turn:
        return flag.keeper
    there = [team for team in position.sides if near(position, team, flag, HOLDING)]
    return there[0] if len(there) == 1 else None


def survivors(position: Position, team: Color) -> int:
    return sum(not figure.lost for figure in position.army(team))


def score(position: Position, team: Color) -> int:
    """Kills plus objectives. A bout goes by survivors, and a defence has no points to show."""
    if strengths := position.terms.strengths:
        return survivors(position, team) if position.turn else strengths[position.sides.index(team)]
    if position.terms.defending:  # Armies are secret until the first turn.
        return survivors(position, team) if position.turn else 0
    kills = sum(figure.lost for figure in position.army(position.enemy(team)))
    return kills + sum(holder(position, flag) == team for flag in position.flags)


def leaders(position: Position) -> list[Color]:
    if position.terms.defending:
        return [position.sides[1]]
    best = max(score(position, team) for team in position.sides)
    return [team for team in position.sides if score(position, team) == best]


def finish(position: Position, reason: Reason, *winners: Color) -> Position:
    result = f"Victory for {{{winners[0]}}}." if len(winners) == 1 else "It is a draw."
    position = replace(
        position, phase="over", verdict=Verdict(winners, reason), trails=(), fists={}
    )
    return position.tell(f"{result} {explain(position)}")


def outcome(position: Position) -> Outcome | None:
    if not (verdict := position.verdict):
        return None
    attacker, defender = position.sides
    withdrawal: Ending = "defender_withdrew" if attacker in verdict.winners else "attacker_withdrew"
    endings: dict[Reason, Ending] = {"time": "time", "withdrew": withdrawal}
    left = survivors(position, attacker), survivors(position, defender)
    return Outcome(verdict.winners, *left, endings.get(verdict.reason))
