"""Who takes the field: those who have played least and rested longest."""

from collections import Counter
from collections.abc import Collection, Sequence
from itertools import chain, cycle, islice
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from campaign.day.people import Person
from campaign.rules.state import Bout
from campaign.rules.terms import Color

Mark = Literal["in", "tagged", "exited"]


class Life(Struct, frozen=True):
    """One point of a unit's strength on the field. A player with a second life holds two."""

    team: Color
    player: int | None
    mark: Mark = "in"


Lineup = tuple[Life, ...]


def on_the_field(bout: Bout) -> bool:
    """Dice and table games call nobody."""
    return bout.game in ("field", "duel", "knockout")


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
    return tuple(
        Life(team, player)
        for team, size in strengths.items()
        for player in islice(cycle(picked[team] or [None]), size)
    )


def fits(lineup: Lineup, bout: Bout) -> bool:
    sides = [side.team for side in (bout.attacker, bout.defender) for _ in range(side.strength)]
    return sides == [life.team for life in lineup]


def resized(lineup: Lineup, fresh: Lineup) -> Lineup:
    """A line-up as large as the fresh one, in which those on the field keep their marks."""
    lives: list[Life] = []
    playing = {life.player for life in lineup} - {None}
    for team, size in Counter(life.team for life in fresh).items():
        own = [life for life in lineup if life.team == team]
        while len(own) > size:  # The last of those who are still in leaves first.
            own.pop(max(range(len(own)), key=lambda place: (own[place].mark == "in", place)))
        joining = [life for life in fresh if life.team == team and life.player not in playing]
        second_lives = cycle(unmarked(tuple(own)) or [Life(team, None)])
        lives += islice(chain(own, joining, second_lives), size)
    return tuple(lives)


def swap(lineup: Lineup, place: int, player: int) -> Lineup:
    """Put a player in one place. If they stood on the other side, the two trade sides."""
    team, leaving = lineup[place].team, lineup[place].player
    crossing = any(life.player == player and life.team != team for life in lineup)

    def occupant(at: int, life: Life) -> int | None:
        if at == place or (crossing and life.player == leaving and life.team == team):
            return player
        return leaving if crossing and life.player == player else life.player

    return tuple(replace(life, player=occupant(at, life)) for at, life in enumerate(lineup))


def marked(lineup: Lineup, place: int, mark: Mark) -> Lineup:
    return (*lineup[:place], replace(lineup[place], mark=mark), *lineup[place + 1 :])


def unmarked(lineup: Lineup) -> Lineup:
    return tuple(replace(life, mark="in") for life in lineup)
