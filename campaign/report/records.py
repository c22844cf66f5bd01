"""Each player's afternoon, from the bouts and scored games that stand."""

from msgspec import Struct

from campaign.models.games import with_records
from campaign.reading.snapshot import Snapshot
from campaign.rules.terms import Color


class Record(Struct):
    id: int
    name: str
    team: Color
    bouts: int = 0  # Or scored games.
    wins: int = 0
    survivals: int = 0
    unrecorded: int = 0  # Bouts whose counts do not say whether this player was among those left.
    seconds: float = 0

    @property
    def minutes(self) -> float:
        return round(self.seconds / 60, 1)


def records(snapshot: Snapshot) -> list[Record]:
    names = snapshot.participants.names
    players = with_records(snapshot.campaign.players.filter(merged_into=None).order_by("number"))
    return [
        Record(
            p.number, names[p.number], p.team, p.bouts, p.wins, p.survivals, p.unrecorded, p.seconds
        )
        for p in players
    ]
