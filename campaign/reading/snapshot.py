"""A campaign at one moment, read from its rows. What seldom changes is kept between reads."""

from dataclasses import dataclass
from functools import lru_cache
from typing import cast

import msgspec

from campaign.day.day import Day
from campaign.day.meetings import ScheduledMeeting
from campaign.day.people import Person, labels
from campaign.day.plan import Level
from campaign.maps.chart import Chart
from campaign.models import Campaign, Edition, Meeting, Player, Seat, Team
from campaign.models.play import with_records
from campaign.rules import codec
from campaign.rules.board import Board
from campaign.rules.state import State
from campaign.rules.terms import Color
from campaign.speedups import prepared


@dataclass(frozen=True)
class Participants:
    """Everybody in a campaign, and when they meet."""

    people: list[Person]
    computers: dict[Color, Level]
    seats: dict[str, Seat]
    meetings: list[ScheduledMeeting]

    @property
    def names(self) -> dict[int, str]:
        return {person.id: person.label for person in self.people}

    def present(self, team: Color) -> int:
        return sum(p.team == team and p.presence == "present" for p in self.people)

    def enrolled(self, team: Color) -> int:
        """The team's players who have not left, whether or not they are checked in."""
        return sum(p.team == team and p.presence != "left" for p in self.people)

    def stayed_away(self, team: Color) -> bool:
        """A team of people, of whom nobody is checked in."""
        own = [person for person in self.people if person.team == team]
        unticked = any(person.presence == "absent" for person in own)
        return unticked and team not in self.computers and not any(p.here for p in own)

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

    @property
    def meeting(self) -> ScheduledMeeting | None:
        """A season's open meeting, or else its next."""
        season = self.day.season
        return self.participants.meetings[season.number - 1] if season else None

    @property
    def last_meeting(self) -> bool:
        """Whether the campaign ends with today's play, as a single day's does."""
        season = self.day.season
        return not season or (season.open and season.held == len(self.participants.meetings))

    @property
    def between_meetings(self) -> bool:
        season = self.day.season
        return bool(season and not season.open and self.state.status == "playing")

    @property
    def planning_from_home(self) -> bool:
        season, state = self.day.season, self.state
        return bool(season and state.phase == "planning" and state.round == season.home_round)

    @property
    def absent(self) -> list[Color]:
        """The teams that play goes on without. It waits while no team of people is there."""
        participants, teams = self.participants, self.state.teams
        away = [team for team in teams if participants.stayed_away(team)]
        if not away or not self.day.running:
            return []
        led = {team for team in teams if not teams[team].out} - participants.computers.keys()
        return away if led.difference(away) else []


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
        meetings=[
            ScheduledMeeting(m.starts, whole(m.minutes), m.taggers, m.fields, m.orders_until)
            for m in Meeting.objects.filter(campaign=campaign).order_by("number")
        ],
    )


def whole(minutes: float) -> float:
    """So that a sentence says 90 minutes, and not 90.0."""
    return int(minutes) if minutes.is_integer() else minutes
