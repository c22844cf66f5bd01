"""A campaign at one moment, read from its rows. What seldom changes is kept between reads."""

from dataclasses import dataclass
from functools import lru_cache
from typing import cast

import msgspec

from campaign.day.day import Day
from campaign.day.people import Person, labels
from campaign.day.plan import Level
from campaign.maps.chart import Chart
from campaign.models import Campaign, Edition, Player, Seat, Team
from campaign.models.play import with_records
from campaign.rules import codec
from campaign.rules.board import Board
from campaign.rules.state import State
from campaign.rules.terms import Color
from campaign.speedups import prepared


@dataclass(frozen=True)
class Participants:
    """Everybody in a campaign."""

    people: list[Person]
    computers: dict[Color, Level]
    seats: dict[str, Seat]

    @property
    def names(self) -> dict[int, str]:
        return {person.id: person.label for person in self.people}

    def present(self, team: Color) -> int:
        return sum(p.team == team and p.presence == "present" for p in self.people)

    def unmanned(self, team: Color) -> bool:
        """A computer's team with nobody to fight its bouts."""
        return team in self.computers and not self.present(team)


@dataclass
class Snapshot:
    campaign: Campaign
    state: State
    day: Day

    @property
    def participants(self) -> Participants:
        return load_participants(self.campaign.id, self.campaign.participants_tag)


def snapshot_of(campaign: Campaign) -> Snapshot:
    state = codec.decode(campaign.state, board(campaign.edition_id))
    return Snapshot(campaign, state, msgspec.json.decode(campaign.day, type=Day))


def load(id: str) -> Snapshot:
    return snapshot_of(prepared.get(Campaign, id))


def as_json(value: object) -> str:
    return msgspec.json.encode(value).decode()


@lru_cache(maxsize=64)
def chart(digest: str) -> Chart:
    stored = Edition.objects.values_list("chart", flat=True).get(pk=digest)
    return msgspec.json.decode(stored, type=Chart)


@lru_cache(maxsize=64)
def board(digest: str | None) -> Board:
    """A table game on its own has no map, and so no territories."""
    return Board(chart(digest) if digest else Chart("", 0, 0, (), ()))


@lru_cache(maxsize=1024)
def load_participants(campaign: str, tag: str) -> Participants:
    """The tag is random, not a count, so a change that is rolled back leaves nothing stale."""
    players = with_records(Player.objects.filter(campaign=campaign).order_by("number"))
    computers = Team.objects.filter(campaign=campaign).exclude(computer="").order_by("pk")
    return Participants(
        people=[
            Person(p.number, p.name, label, p.team, p.presence, p.bouts, p.last_bout)
            for p, label in zip(players, labels(p.name for p in players), strict=True)
        ],
        computers=cast(dict[Color, Level], dict(computers.values_list("color", "computer"))),
        seats={seat.name: seat for seat in Seat.objects.filter(campaign=campaign).order_by("pk")},
    )
