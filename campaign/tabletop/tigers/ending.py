"""Who has won a battle, a run of them, or a campaign's bout."""

from math import dist
from typing import Any

import msgspec
from msgspec import Raw
from msgspec.structs import replace

from campaign.rules.state import Outcome
from campaign.rules.terms import Color, Ending
from campaign.tabletop.contract import GAVE_UP, STOPPED
from campaign.tabletop.geometry import within
from campaign.tabletop.tigers import numbers as n
from campaign.tabletop.tigers.play import Play
from campaign.tabletop.tigers.position import Corps, Officer, Position, Verdict

WORDS = {"won": "The battle is won", "lost": "The battle is lost", "drawn": "The battle is drawn"}


def decided(position: Position) -> bool:
    return not (position.units(enemy=False) and position.units(enemy=True))


def survivors(position: Position) -> tuple[int, int]:
    """The player's units and the enemy's. What came from the pool does not count."""
    theirs = sum(not unit.reinforcement for unit in position.units(enemy=True))
    return len(position.units(enemy=False)) + position.withdrawn, theirs


def withdrew(position: Position) -> bool:
    return bool(position.withdrawn and not position.units(enemy=False))


def compared(ours: int, theirs: int) -> Verdict:
    return "won" if ours > theirs else "lost" if ours < theirs else "drawn"


def judged(position: Position) -> tuple[Verdict, str]:
    ours, theirs = survivors(position)
    if position.bout and not (ours and theirs):
        return compared(ours, theirs), "a side has none of its own units left"
    if not position.units(enemy=False):
        return "lost", "you have left the field" if position.withdrawn else "you have no unit left"
    if not position.units(enemy=True):
        return "won", "the enemy has no unit left"
    if position.bout and position.bout.hold:
        return "lost" if position.bout.attacking else "won", "the defender has lasted"
    if position.bout:
        return compared(ours, theirs), f"you have {ours} left to the enemy’s {theirs}"
    if spot := position.objective:
        ours, theirs = (
            sum(within(dist(unit.at, spot), n.OBJECTIVE) for unit in position.units(enemy=enemy))
            for enemy in (False, True)
        )
        held = f"you have {ours} at the objective to the enemy’s {theirs}"
        return "won" if ours > theirs else "lost", held
    lost = position.strengths[0] - ours
    beaten = position.strengths[1] - theirs + position.reinforcements_destroyed
    return compared(beaten, lost), f"you have lost {lost} and destroyed {beaten}"


def finish(play: Play) -> None:
    position = play.position
    verdict, why = judged(position)
    position.verdicts += (verdict,)
    position.phase = "over" if len(position.verdicts) == position.battles else "between"
    position.orders = position.hand = position.reserve = position.enemy_reserve = ()
    play.tell("turn", f"{WORDS[verdict]}: {why}.")


def stop(position: Position, loser: Color | None) -> Position:
    under_way = position.phase not in ("deploy", "between")
    verdicts = position.verdicts + (judged(position)[0],) * (under_way and not loser)
    cleared: dict[str, Any] = dict.fromkeys(
        ("orders", "hand", "reserve", "enemy_reserve", "steps"), ()
    )
    return replace(
        position, phase="over", verdicts=verdicts, stopped=True, gave_up=loser, **cleared
    )


def explain(position: Position) -> str:
    if position.gave_up:
        return GAVE_UP
    won, lost = position.verdicts.count("won"), position.verdicts.count("lost")
    if position.battles > 1:
        why = f"The company won {won} of its battles, and lost {lost}."
    else:
        why = f"{judged(position)[1].capitalize()}." if position.verdicts else ""
    return f"{STOPPED} {why}".strip() if position.stopped else why


def veterans(corps: Corps) -> Corps:
    def older(who: Officer) -> Officer:
        return replace(who, battles=who.battles + 1)

    return Corps(corps.commander and older(corps.commander), tuple(map(older, corps.leaders)))


def outcome(position: Position) -> Outcome | None:
    if position.phase != "over":
        return None
    sides: dict[Verdict, tuple[Color, ...]] = {
        "won": (position.player,),
        "lost": (position.enemy,),
        "drawn": (position.player, position.enemy),
    }
    winners = sides[compared(position.verdicts.count("won"), position.verdicts.count("lost"))]
    if position.gave_up:
        winners = sides["lost" if position.gave_up == position.player else "won"]
    if not position.bout:
        return Outcome(winners)
    ours, theirs = survivors(position)
    left: Ending = "attacker_withdrew" if position.bout.attacking else "defender_withdrew"
    return Outcome(
        winners,
        *((ours, theirs) if position.bout.attacking else (theirs, ours)),
        ending=(left if withdrew(position) else "time") if ours and theirs else None,
        carried_over={position.player: Raw(msgspec.json.encode(veterans(position.corps)))},
    )
