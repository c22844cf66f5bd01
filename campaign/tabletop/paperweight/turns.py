"""The order of play, the goals, and the end."""

from math import dist

from msgspec.structs import replace

from campaign.rules.refusal import Refusal
from campaign.rules.state import Outcome
from campaign.rules.terms import Color, Ending
from campaign.tabletop.geometry import within
from campaign.tabletop.paperweight.attacks import targets
from campaign.tabletop.paperweight.numbers import HOLDING, STEPS
from campaign.tabletop.paperweight.pieces import Flag
from campaign.tabletop.paperweight.position import Position, Reason, Verdict

REASONS: dict[Reason, str] = {
    "destroyed": "Every enemy figure is destroyed.",
    "withdrew": "The enemy has left the table.",
    "conceded": "The enemy has given up.",
    "reached": "The flag is reached.",
    "held": "Every objective is held.",
    "time": "The last turn is over.",
}


def begin(now: Position, team: Color) -> Position:
    if now.terms.goal == "hold" and all(holder(now, flag) == team for flag in now.flags):
        return finish(now, "held", team)
    turn = now.turn + (team == now.sides[0])
    if turn > now.terms.turns:
        return finish(now, "time", *leaders(now))
    figures = tuple(
        replace(figure, steps=STEPS * (figure.team == team and not figure.fate), attacked=False)
        for figure in now.figures
    )
    return replace(now, phase="move", active=team, turn=turn, figures=figures, undo=())


def done_moving(now: Position, team: Color) -> Position:
    if not now.standing(team):
        return finish(now, "withdrew", now.enemy(team))
    if now.terms.goal == "reach" and any(
        near(now, team, flag, 0) for flag in now.flags if flag.keeper != team
    ):
        return finish(now, "reached", team)
    return attack_on(replace(now, phase="attack"))


def attack_on(now: Position) -> Position:
    """The side in play attacks for as long as it has a shot."""
    enemy = now.enemy(now.active)
    if not now.standing(enemy):
        return finish(now, "withdrew" if survivors(now, enemy) else "destroyed", now.active)
    return now if targets(now) else done_attacking(now, now.active)


def done_attacking(now: Position, team: Color) -> Position:
    return begin(now, now.enemy(team))


def concede(now: Position, team: Color, _: object) -> Position:
    if now.terms.strengths:
        raise Refusal("To give up a bout, take your figures off by your own edge.")
    return finish(now, "conceded", now.enemy(team))


def near(now: Position, team: Color, flag: Flag, gap: float) -> bool:
    return any(within(dist(f.at, flag.at) - f.radius, gap) for f in now.standing(team))


def holder(now: Position, flag: Flag) -> Color | None:
    """Whom a flag would score for now. One that must be reached is its keeper's until it is."""
    if now.terms.goal == "reach" or not now.turn:
        return flag.keeper
    there = [team for team in now.sides if near(now, team, flag, HOLDING)]
    return there[0] if len(there) == 1 else None


def survivors(now: Position, team: Color) -> int:
    return sum(not figure.lost for figure in now.army(team))


def score(now: Position, team: Color) -> int:
    """Kills plus objectives. A bout goes by survivors, as the campaign's rules do."""
    if strengths := now.terms.strengths:
        return survivors(now, team) if now.turn else strengths[now.sides.index(team)]
    kills = sum(figure.lost for figure in now.army(now.enemy(team)))
    return kills + sum(holder(now, flag) == team for flag in now.flags)


def leaders(now: Position) -> list[Color]:
    if now.terms.defending:
        return [now.sides[1]]
    best = max(score(now, team) for team in now.sides)
    return [team for team in now.sides if score(now, team) == best]


def finish(now: Position, reason: Reason, *winners: Color) -> Position:
    result = f"Victory for {{{winners[0]}}}." if len(winners) == 1 else "It is a draw."
    now = replace(now, phase="over", verdict=Verdict(winners, reason), undo=(), fists={})
    return now.tell(f"{result} {REASONS[reason]}")


def outcome(now: Position) -> Outcome | None:
    if not (verdict := now.verdict):
        return None
    attacker, defender = now.sides
    withdrawal: Ending = "defender_withdrew" if attacker in verdict.winners else "attacker_withdrew"
    endings: dict[Reason, Ending] = {"time": "time", "withdrew": withdrawal}
    left = survivors(now, attacker), survivors(now, defender)
    return Outcome(verdict.winners, *left, endings.get(verdict.reason))
