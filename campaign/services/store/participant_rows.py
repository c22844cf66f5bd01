"""Keeping the rows of players, leaders, meetings and attendance in step with a command."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from datetime import UTC, datetime

from msgspec.structs import asdict

from campaign.day.meetings import ScheduledMeeting, Season
from campaign.day.people import Person
from campaign.models import Attendance, Campaign, Meeting, Player
from campaign.services import uptime
from campaign.services.handlers.change import Change
from campaign.services.manage import members
from campaign.services.store import deck_rows


def update(change: Change) -> None:
    campaign, before, after = change.campaign, change.before.participants, change.participants
    if after.people != before.people:
        update_players(campaign, before.by_id, after.people)
    for team in change.state.teams:
        if after.computers.get(team) != before.computers.get(team):
            campaign.teams.filter(color=team).update(computer=after.computers.get(team, ""))
    if after.missions is not before.missions:
        deck_rows.store(campaign, after.missions.values())
    if after.meetings != before.meetings:
        store_meetings(campaign, after.meetings)
    was, season = change.before.day.season or Season(), change.day.season or Season()
    update_opened(campaign, was.held, season.held)
    if season.open and (after.people != before.people or not was.open):
        record_attendance(campaign, season.held)


def update_players(
    campaign: Campaign, before: Mapping[int, Person], people: Sequence[Person]
) -> None:
    new = [person for person in people if person.id not in before]
    Player.objects.bulk_create(
        Player(campaign=campaign, number=p.id, name=p.name, team=p.team, presence=p.presence)
        for p in new
    )
    moved, named = defaultdict(list), bool(new)
    for was, now in ((before[person.id], person) for person in people if person.id in before):
        if (now.team, now.presence) != (was.team, was.presence):
            moved[now.team, now.presence].append(now.id)
        if now.name != was.name:
            campaign.players.filter(number=now.id).update(name=now.name)
            members.renamed(campaign, now.id, was.name)
            named = True
    for (team, presence), numbers in moved.items():
        campaign.players.filter(number__in=numbers).update(team=team, presence=presence)
    if named:
        members.enrol_newcomers(campaign)


def store_meetings(campaign: Campaign, scheduled: Sequence[ScheduledMeeting]) -> None:
    """Rows are kept by number, so that a meeting that was held keeps its games and its people."""
    campaign.meetings.filter(number__gt=len(scheduled)).delete()
    Meeting.objects.bulk_create(
        [
            Meeting(campaign=campaign, number=number, **asdict(meeting))
            for number, meeting in enumerate(scheduled, start=1)
        ],
        update_conflicts=True,
        unique_fields=["campaign", "number"],
        update_fields=ScheduledMeeting.__struct_fields__,
    )


def update_opened(campaign: Campaign, held_before: int, held: int) -> None:
    if held > held_before:
        now = datetime.fromtimestamp(uptime.time_of_day(), UTC)
        campaign.meetings.filter(number=held).update(opened=now)
        campaign.players.update(vest="")  # Vests are handed out anew at each meeting.
    elif held < held_before:  # It was opened by mistake.
        Attendance.objects.filter(meeting__campaign=campaign, meeting__number=held_before).delete()
        campaign.meetings.filter(number=held_before).update(opened=None)


def record_attendance(campaign: Campaign, number: int) -> None:
    """Whoever is here during a meeting attends it. An untick undoes that, unless they played."""
    meeting = campaign.meetings.get(number=number)
    unticked = meeting.attendances.filter(player__presence="absent")
    unticked.exclude(player__appearances__game__meeting=meeting).delete()
    came = {*meeting.attendances.values_list("player", flat=True)}
    Attendance.objects.bulk_create(
        [
            Attendance(meeting=meeting, player_id=id, presence=presence)
            for id, presence in campaign.players.filter(merged_into=None).values_list(
                "pk", "presence"
            )
            if id in came or presence in ("present", "resting")
        ],
        update_conflicts=True,
        unique_fields=["meeting", "player"],
        update_fields=["presence"],
    )
