"""What each player has done, by the history that stands. All of it happened in public."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache

from msgspec import Struct, field
from msgspec.structs import replace

from campaign.day.game_sheets import record_of
from campaign.reading import history, personal_scores
from campaign.reading.snapshot import Snapshot, load
from campaign.report.past import past
from campaign.rules import events as e
from campaign.rules.credits import feat
from campaign.rules.state import ScoredGame, bidi_isolated
from campaign.rules.words import counted, listing

MOST_NAMED = 4  # A season's lists would not fit a certificate.


class Deeds(Struct):
    took: set[str] = set()  # Places, by name, as a unit's commander.
    held: set[str] = set()
    led: set[str] = set()  # Into a scored battle, won or lost.
    battles: int = 0  # Scored battles in command, won or lost.
    commanded: int = 0  # Rounds.
    last_command: int = 0
    planned: int = 0
    roles: Counter[str] = field(default_factory=Counter)
    best_score: int = 0
    fought_for: set[str] = set()  # Places, on the field.
    missions: set[str] = set()


def deeds(snapshot: Snapshot) -> defaultdict[int, Deeds]:
    """By the id that each player has on the roster."""
    done, merged = defaultdict[int, Deeds](Deeds), snapshot.participants.merged
    done.update({double: done[keeper] for double, keeper in merged.items()})
    add_feats(done, snapshot)
    add_games(done, snapshot)
    for id, scores in personal_scores.by_player(snapshot.campaign.id).items():
        done[id].best_score = max(0, *scores.values())
    for id, turns in snapshot.state.duties.commanded.items():
        done[id].commanded += turns.times
        done[id].last_command = max(done[id].last_command, turns.last)
    for id, turns in snapshot.state.duties.planned.items():
        done[id].planned += turns.times
    return done


def add_feats(done: Mapping[int, Deeds], snapshot: Snapshot) -> None:
    names = snapshot.state.board.names
    for event in (event for told in past(snapshot) for event in told.events):
        commanders, places, held = feat(event)
        for id in commanders:
            (done[id].held if held else done[id].took).update(names[place] for place in places)
        if isinstance(event, e.BattleSettled):
            for id in (id for force in event.battle.forces for id in force.commanders):
                done[id].battles += 1
                done[id].led.add(names[event.territory])


def add_games(done: Mapping[int, Deeds], snapshot: Snapshot) -> None:
    campaign, names = snapshot.campaign, snapshot.state.board.names
    for result, sheet in history.games(campaign, campaign.head).values():
        players = {life.player for life in sheet.lineup if life.player and record_of(result)}
        mission = result.mission if isinstance(result, ScoredGame) else None
        place = result.main if isinstance(result, ScoredGame) else result.territory
        for id in players:
            done[id].fought_for.update([names[place]] if place else [])
            done[id].missions.update([mission] if mission else [])
            done[id].roles.update(holder.role for holder in sheet.roles if holder.player == id)


def sentences(done: Deeds) -> Iterator[str]:
    """Nothing is said of what a player did not do, and nobody is compared."""
    if done.took:
        yield f"Took {some(done.took)}"
    if done.held:
        yield f"Held {some(done.held)}"
    if done.led and not (done.took or done.held):
        yield f"Led the fight for {some(done.led)}"
    if done.roles:
        yield f"Was the {some(done.roles, 'the ')}"
    if done.best_score:
        yield f"Scored {done.best_score:,} in one game"
    if done.commanded:
        yield f"Commanded a unit in {counted(done.commanded, 'round')}"
    if done.planned:
        yield f"Made the team’s plan in {counted(done.planned, 'round')}"
    if done.missions:
        yield f"Played {some(done.missions)}"
    if done.fought_for:
        yield f"Fought for {some(done.fought_for)}"


def some(names: Iterable[str], article: str = "") -> str:
    first, *others = [bidi_isolated(name) for name in sorted(names)]
    named = [first, *(article + name for name in others)]
    more = len(named) - MOST_NAMED
    return listing([*named[:MOST_NAMED], f"{more} more"] if more > 1 else named)


@lru_cache(maxsize=32)
def as_of(id: str, version: int, participants_tag: str) -> dict[int, list[str]]:
    """Every phone asks after each round, and the log is read once for them all.

    A team's players share one key, so a score here would be shown to all of them.
    """
    done = deeds(load(id)).items()
    return {player: [*sentences(replace(one, best_score=0))] for player, one in done}
