"""Commanding, planning and a mission's roles go round: each to whoever has waited longest."""

from collections import Counter
from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import TypeVar

from msgspec.structs import replace

from campaign.day.game_sheets import GameSheet, RoleHolder
from campaign.day.missions.briefing import TeamRole
from campaign.day.people import Person
from campaign.rules.state import Duties, State, Turns
from campaign.rules.terms import Color

Post = TypeVar("Post")
Record = Mapping[int, Turns]


def appointed(
    state: State, people: Sequence[Person], computers: Collection[Color], first: Collection[int]
) -> Duties:
    """Whoever has a duty keeps it for the round, unless they go. Those `first` win every tie."""
    duties = state.duties
    round = state.round if state.status == "playing" and not state.final else 0
    if round != duties.round:
        if duties.round == state.round and not (
            state.rules.format.head_counts or was_settled(state)
        ):
            duties = replace(duties, commanders={}, planners={})  # Their round was never played.
        duties = Duties(
            round,
            commanded=served(duties.commanded, duties.commanders.values(), duties.round),
            planned=served(duties.planned, duties.planners.values(), duties.round),
            roles=duties.roles,
        )
    if not round:
        return duties
    commanders, planners = dict(duties.commanders), dict[Color, int]()
    for team in state.teams:
        here = [person.id for person in people if person.team == team and person.here]
        units = [unit.id for unit in sorted(state.units_of(team), key=lambda unit: unit.number)]
        commanders = {unit: id for unit, id in commanders.items() if unit not in units}
        commanders |= filled(units, duties.commanders, queue(here, duties.commanded, first))
        if units and not (state.rules.phones or team in computers):
            # The end of the roster begins, as its start has the first units.
            planners |= filled([team], duties.planners, queue(here[::-1], duties.planned, first))
    return replace(duties, commanders=commanders, planners=planners)


def was_settled(state: State) -> bool:
    return bool(state.settled and state.settled.round == state.round)


def served(record: Record, players: Iterable[int], when: int) -> Record:
    turns = {id: Turns(when, record.get(id, Turns()).times + 1) for id in sorted({*players})}
    return {**record, **turns}


def queue(players: Iterable[int], record: Record, first: Collection[int]) -> list[int]:
    def wait(id: int) -> tuple[int, int, bool]:
        turns = record.get(id, Turns())
        return turns.last, turns.times, id not in first

    return sorted(players, key=wait)


def filled(posts: Sequence[Post], held: Mapping[Post, int], line: Sequence[int]) -> dict[Post, int]:
    """Nobody has two posts while a teammate has none."""
    given = {post: held[post] for post in posts if held.get(post) in line}
    for post in posts:
        if line and post not in given:
            given[post] = min(line, key=Counter(given.values()).__getitem__)
    return given


def cast(
    sheet: GameSheet, roles: Sequence[TeamRole], record: Record, first: Collection[int]
) -> tuple[RoleHolder, ...]:
    """Whoever has a role keeps it while they are in the line-up. Nobody has two."""
    playing = {life.player: life.team for life in sheet.lineup if life.player}
    kept = [holder for holder in sheet.roles if playing.get(holder.player) == holder.team]
    busy, holders = {holder.player for holder in kept}, list[RoleHolder]()
    line = queue(reversed(playing), record, first)
    for role in roles:
        own = [h.player for h in kept if (h.role, h.team) == (role.name, role.team)]
        others = sorted((id for id in line if playing[id] == role.team), key=busy.__contains__)
        given = {holder.player for holder in holders}
        free = [id for id in dict.fromkeys(own + others) if id not in given]
        holders += [RoleHolder(role.name, role.team, id) for id in free[: role.count]]
    return tuple(holders)
