"""Who has won a battle, a run of them, or a campaign's bout."""

from math import dist

import msgspec
from msgspec import Raw
from msgspec.structs import replace

from campaign.rules.state import Outcome
from campaign.rules.terms import Color, Ending
from campaign.tabletop.geometry import within
from campaign.tabletop.tigers import numbers as n
from campaign.tabletop.tigers.play import Play
from campaign.tabletop.tigers.position import Corps, Officer, Position, Verdict

WORDS = {"won": "The battle is won", "lost": "The battle is lost", "drawn": "The battle is drawn"}


def decided(now: Position) -> bool:
    return not (now.units(enemy=False) and now.units(enemy=True))


def survivors(now: Position) -> tuple[int, int]:
    """The player's units and the enemy's. What came from the pool does not count."""
    theirs = sum(not unit.reinforcement for unit in now.units(enemy=True))
    return len(now.units(enemy=False)) + now.withdrawn, theirs


def withdrew(now: Position) -> bool:
    return bool(now.withdrawn and not now.units(enemy=False))


def compared(ours: int, theirs: int) -> Verdict:
    return "won" if ours > theirs else "lost" if ours < theirs else "drawn"


def judged(now: Position) -> tuple[Verdict, str]:
    ours, theirs = survivors(now)
    if now.bout and not (ours and theirs):
        return compared(ours, theirs), "a side has none of its own units left"
    if not now.units(enemy=False):
        return "lost", "you have left the field" if now.withdrawn else "you have no unit left"
    if not now.units(enemy=True):
        return "won", "the enemy has no unit left"
    if now.bout and now.bout.hold:
        return "lost" if now.bout.attacking else "won", "the defender has lasted"
    if now.bout:
        return compared(ours, theirs), f"you have {ours} left to the enemy’s {theirs}"
    if spot := now.objective:
        ours, theirs = (
            sum(within(dist(unit.at, spot), n.OBJECTIVE) for unit in now.units(enemy=enemy))
            for enemy in (False, True)
        )
        held = f"you have {ours} at the objective to the enemy’s {theirs}"
        return "won" if ours > theirs else "lost", held
    lost, beaten = now.strengths[0] - ours, now.strengths[1] - theirs
    return compared(beaten, lost), f"you have lost {lost} and destroyed {beaten}"


def finish(play: Play) -> None:
    now = play.now
    verdict, why = judged(now)
    now.verdicts += (verdict,)
    now.phase = "over" if len(now.verdicts) == now.battles else "between"
    now.orders = now.hand = now.reserve = now.enemy_reserve = ()
    play.tell("turn", f"{WORDS[verdict]}: {why}.")


def veterans(corps: Corps) -> Corps:
    def older(who: Officer) -> Officer:
        return replace(who, battles=who.battles + 1)

    return Corps(corps.commander and older(corps.commander), tuple(map(older, corps.leaders)))


def outcome(now: Position) -> Outcome | None:
    if now.phase != "over":
        return None
    sides: dict[Verdict, tuple[Color, ...]] = {
        "won": (now.player,),
        "lost": (now.enemy,),
        "drawn": (now.player, now.enemy),
    }
    winners = sides[compared(now.verdicts.count("won"), now.verdicts.count("lost"))]
    if not now.bout:
        return Outcome(winners)
    ours, theirs = survivors(now)
    left: Ending = "attacker_withdrew" if now.bout.attacking else "defender_withdrew"
    return Outcome(
        winners,
        *((ours, theirs) if now.bout.attacking else (theirs, ours)),
        ending=(left if withdrew(now) else "time") if ours and theirs else None,
        keepsakes={now.player: Raw(msgspec.json.encode(veterans(now.corps)))},
    )
