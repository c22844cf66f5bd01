"""A campaign at one moment, read from its rows. What seldom changes is kept between reads."""

from collections import Counter, OrderedDict
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Any, cast

import msgspec
from django.db.models import Count, Max

from campaign.day.day import Day
from campaign.day.meetings import ScheduledMeeting
from campaign.day.missions.mission import Mission, by_name
from campaign.day.people import Person, Presence, labels
from campaign.day.plan import Level
from campaign.maps.chart import Chart
from campaign.models import Campaign, Deck, Edition, Meeting, Player, Seat, Team
from campaign.rules import codec
from campaign.rules.board import Board
from campaign.rules.state import State
from campaign.rules.terms import Color
from campaign.speedups import prepared

PARTICIPANTS_KEPT = 1024


@dataclass(frozen=True)
class Participants:
    """Everybody in a campaign, when they meet, and the missions that they play."""

    people: list[Person]
    computers: dict[Color, Level]
    seats: dict[str, Seat]
    meetings: list[ScheduledMeeting]
    merged: dict[int, int]  # From a merged player's old id to the id that is in use.
    missions: dict[str, Mission]

    @cached_property
    def by_id(self) -> dict[int, Person]:
        return {person.id: person for person in self.people}

    @cached_property
    def by_key(self) -> dict[str, Seat]:
        return {seat.key: seat for seat in self.seats.values()}

    @cached_property
    def names(self) -> dict[int, str]:
        """By every id that the log may have."""
        names = {person.id: person.label for person in self.people}
        return names | {old: names[id] for old, id in self.merged.items()}

    @cached_property
    def counts(self) -> Counter[tuple[Color, Presence]]:
        return Counter((person.team, person.presence) for person in self.people)

    def find(self, id: int | None) -> Person | None:
        return self.by_id.get(self.merged.get(id, id)) if id else None

    def present(self, team: Color) -> int:
        return self.counts[team, "present"]

    def enrolled(self, team: Color) -> int:
        """The team's players who have not left, whether or not they are checked in."""
        return sum(p.team == team and p.presence != "left" for p in self.people)

    def stayed_away(self, team: Color) -> bool:
        """A team of people, of whom nobody is checked in."""
        here = self.present(team) or self.counts[team, "resting"]
        return bool(self.counts[team, "absent"]) and not here and team not in self.computers

    def unmanned(self, team: Color) -> bool:
        """A computer's team with nobody to fight its bouts."""
        return team in self.computers and not self.present(team)


# By campaign and tag. The tag is random, so a change that is rolled back leaves nothing stale.
_participants = OrderedDict[tuple[str, str], Participants]()


@dataclass(frozen=True)
class Snapshot:
    campaign: Campaign
    state: State
    day: Day

    @property
    def participants(self) -> Participants:
        kept = _participants.get((self.campaign.id, self.campaign.participants_tag))
        return kept or self.keep(load_participants(self.campaign.id))

    @property
    def version(self) -> int:
        return self.campaign.version

    def keep(self, participants: Participants) -> Participants:
        """Remember them under the campaign's tag, so that this process need not read them."""
        _participants[self.campaign.id, self.campaign.participants_tag] = participants
        if len(_participants) > PARTICIPANTS_KEPT:
            _participants.popitem(last=False)
        return participants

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


def load_people(campaign: str) -> list[Person]:
    roster = Player.objects.filter(campaign=campaign, merged_into=None)
    rows = roster.values_list("number", "name", "team", "presence", "erased")
    players: list[Any] = sorted(
        rows.annotate(Count("appearances"), Max("appearances__game__number"))
    )
    shown = labels(name for _, name, *_ in players)
    return [
        Person(number, name, label, team, presence, bouts, last or 0, erased)
        for (number, name, team, presence, erased, bouts, last), label in zip(
            players, shown, strict=True
        )
    ]


def load_participants(campaign: str) -> Participants:
    doubles = Player.objects.filter(campaign=campaign, merged_into__isnull=False)
    computers = Team.objects.filter(campaign=campaign).exclude(computer="").order_by("pk")
    return Participants(
        people=load_people(campaign),
        merged=cast(dict[int, int], dict(doubles.values_list("number", "merged_into"))),
        computers=cast(dict[Color, Level], dict(computers.values_list("color", "computer"))),
        seats={seat.name: seat for seat in Seat.objects.filter(campaign=campaign).order_by("pk")},
        meetings=[
            ScheduledMeeting(m.starts, whole(m.minutes), m.taggers, m.fields, m.orders_until)
            for m in Meeting.objects.filter(campaign=campaign).order_by("number")
        ],
        missions=load_deck(campaign),
    )


def load_deck(campaign: str) -> dict[str, Mission]:
    stored = Deck.objects.filter(campaign=campaign).values_list("missions", flat=True).first()
    return by_name(msgspec.json.decode(stored or "[]", type=list[Mission]))


def whole(minutes: float) -> float:
    """So that a sentence says 90 minutes, and not 90.0."""
    return int(minutes) if minutes.is_integer() else minutes
