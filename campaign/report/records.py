"""Each player's afternoon, from the bouts that stand."""

from collections.abc import Iterable

import msgspec
from msgspec import Struct

from campaign.day.lineups import Lineup
from campaign.day.people import Person
from campaign.models import Bout
from campaign.rules.terms import Color


class Record(Struct):
    name: str
    team: Color
    bouts: int = 0
    wins: int = 0
    survivals: int = 0
    unrecorded: int = 0  # Bouts whose counts do not say whether this player was among those left.
    seconds: float = 0

    @property
    def minutes(self) -> float:
        return round(self.seconds / 60, 1)


def records(people: Iterable[Person], bouts: Iterable[Bout]) -> list[Record]:
    found = {person.id: Record(person.label, person.team) for person in people}
    for bout in bouts:
        lineup = msgspec.json.decode(bout.lineup, type=Lineup)
        for team, left in (bout.attacker, bout.attacker_left), (bout.defender, bout.defender_left):
            side = tuple(life for life in lineup if life.team == team)
            alive = survivors(side, left)
            for player in found.keys() & {life.player for life in side}:
                record = found[player]
                record.bouts += 1
                record.wins += bout.winner == team
                record.survivals += player in (alive or ())
                record.unrecorded += alive is None
                record.seconds += bout.seconds
    return list(found.values())


def survivors(side: Lineup, left: int) -> set[int | None] | None:
    """Who was left, if the count or the referee's marks say. One life of two is enough."""
    if not left:
        return set()
    standing = [life for life in side if life.mark != "tagged" or left >= len(side)]
    return {life.player for life in standing} if len(standing) == min(left, len(side)) else None
