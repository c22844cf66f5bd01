"""Who takes the field: those who have played least and rested longest."""

from collections.abc import Collection, Mapping, Sequence
from itertools import cycle, islice
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from campaign.day.people import Person
from campaign.rules.state import Bout, ScoredGame
from campaign.rules.terms import Color

Mark = Literal["in", "tagged", "exited"]


class Life(Struct, frozen=True, gc=False):
    """One point of a unit's strength on the field. A player with a second life holds two."""

    team: Color
    player: int | None
    mark: Mark = "in"
    own_team: Color | None = None  # The player's, when they were called. 0.2.0 did not note it.


Lineup = tuple[Life, ...]


def on_the_field(game: Bout | ScoredGame) -> bool:
    """Dice and table games call nobody."""
    return (
        not game.dice
        if isinstance(game, ScoredGame)
        else game.game in ("field", "duel", "knockout")
    )


def rotation(people: Sequence[Person]) -> list[Person]:
    present = (person for person in people if person.presence == "present")
    return sorted(present, key=lambda person: (person.bouts, person.last_bout, person.id))


def line_up(
    bout: Bout, people: Sequence[Person], out: Collection[Color], kept: Lineup = ()
) -> Lineup:
    """A life for each point of strength. Those in `kept` who can still play keep their place."""
    if not on_the_field(bout):
        return ()
    strengths = {side.team: side.strength for side in (bout.attacker, bout.defender)}
    queue = [person for person in rotation(people) if person.team in (*strengths, *out)]
    picked: dict[Color, list[int]] = {team: [] for team in strengths}
    places = {life.player: life.team for life in kept}
    # A guest goes where a team's own players leave the most places open.
    short = {team: size - sum(p.team == team for p in queue) for team, size in strengths.items()}
    for person in sorted(queue, key=lambda person: person.id not in places):
        sides = [person.team] if person.team in strengths else list(strengths)
        if open_ := [team for team in sides if len(picked[team]) < strengths[team]]:
            team = max(open_, key=lambda team: (places.get(person.id) == team, short[team]))
            picked[team].append(person.id)
            short[team] -= person.team != team
    own_teams: dict[int | None, Color] = {person.id: person.team for person in queue}
    return tuple(
        Life(team, player, own_team=own_teams.get(player))
        for team, size in strengths.items()
        for player in islice(cycle(picked[team] or [None]), size)
    )


def fits(lineup: Lineup, bout: Bout) -> bool:
    sides = [side.team for side in (bout.attacker, bout.defender) for _ in range(side.strength)]
    return sides == [life.team for life in lineup]


def cut_to(lineup: Lineup, sizes: Mapping[Color, int], scorers: Collection[int]) -> Lineup:
    """Leave out the newest players of each side that is larger than it is said to be.

    Those with a score of their own are known to have played, so they go last.
    """
    spare = set[Life]()
    for team, size in sizes.items():
        side = [life for life in lineup if life.team == team]
        side.sort(key=lambda life: (life.player not in scorers, life.player or 0))
        spare.update(side[size:])
    return tuple(life for life in lineup if life not in spare or not life.player)


def swap(lineup: Lineup, place: int, person: Person) -> Lineup:
    """Put a player in one place. If they stood on the other side, the two trade sides."""
    leaving = lineup[place]
    crossing = any(life.player == person.id and life.team != leaving.team for life in lineup)
    traded = substituted(lineup, person.id, leaving) if crossing else lineup

    def is_theirs(at: int, life: Life) -> bool:
        return at == place or (
            crossing and (life.team, life.player) == (leaving.team, leaving.player)
        )

    return tuple(
        replace(life, player=person.id, own_team=person.team) if is_theirs(at, life) else traded[at]
        for at, life in enumerate(lineup)
    )


def substituted(lineup: Lineup, leaving: int, joining: Life) -> Lineup:
    return tuple(
        replace(life, player=joining.player, own_team=joining.own_team)
        if life.player == leaving
        else life
        for life in lineup
    )


def marked(lineup: Lineup, place: int, mark: Mark) -> Lineup:
    return (*lineup[:place], replace(lineup[place], mark=mark), *lineup[place + 1 :])


def unmarked(lineup: Lineup) -> Lineup:
    return tuple(replace(life, mark="in") for life in lineup)
