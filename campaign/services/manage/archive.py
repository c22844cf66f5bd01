"""After the day: a campaign's export, and a rematch."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import pairwise
from typing import Any

import msgspec
from django.db.models import QuerySet
from django.utils import timezone
from msgspec.structs import replace

from campaign.day.day import Day
from campaign.day.meetings import next_season
from campaign.day.people import labels
from campaign.day.plan import Plan, TeamPlan, opening_of
from campaign.formats import BadFile
from campaign.formats import campaign_file as file
from campaign.formats.maps import write_map
from campaign.models import Attendance, Campaign, Edition
from campaign.reading import history, personal_scores
from campaign.reading.snapshot import Snapshot, chart
from campaign.rules.refusal import Refusal
from campaign.services import uptime
from campaign.services.manage import campaigns, expiry, members
from campaign.services.store import storage

JSON = ("events", "state", "open_sheets", "closed_sheets")  # An entry's columns that hold JSON.
BATCH = 5  # States are large, so only this many entries are in memory at once.


def export(id: str) -> tuple[bytes, str]:
    """The file, and the campaign's name. A file that could not be imported is refused."""
    time = uptime.now()
    with storage.locked(id) as snapshot:
        campaign = snapshot.campaign
        edition = Edition.objects.get(pk=campaign.map_digest)
        teams = list(rows(campaign.teams.order_by("pk"), file.SavedTeam))
        players, known = saved_people(campaign)
        season = saved_meetings(snapshot)
        scorecards = personal_scores.stored(id)
    history.chain(campaign, campaign.head)  # Refuses a log of another format.
    day = stopped(snapshot.day, time, playing=campaign.status == "playing")
    saved = file.Saved(
        file.FORMAT, campaign.name, day, teams, players, season, known, campaign.lineage
    )
    saved.missions = tuple(snapshot.participants.missions.values())
    saved.scorecards = scorecards
    map_file = write_map(chart(edition.pk), bytes(edition.picture) or None)
    data = file.write_campaign(saved, saved_entries(campaign), map_file)
    try:
        file.read_campaign(data)
    except BadFile as error:
        raise Refusal(
            f"This campaign cannot be exported, as its file would not import. {error} "
            "The host can keep it with a backup."
        ) from error
    return data, campaign.name


def saved_entries(campaign: Campaign) -> Iterator[file.SavedEntry]:
    """The log only grows, so it is read without holding up the game."""
    for start in range(0, campaign.head + 1, BATCH):
        steps = (start, min(start + BATCH - 1, campaign.head))
        batch = campaign.entries.filter(step__range=steps).order_by("step")
        for entry in rows(batch, file.SavedEntry):
            yield replace(entry, **{name: msgspec.Raw(getattr(entry, name)) for name in JSON})


def saved_people(campaign: Campaign) -> tuple[list[file.SavedPlayer], dict[str, str] | None]:
    players = campaign.players.order_by("number").select_related("member")
    saved = rows(players, file.SavedPlayer)
    for row, player in zip(saved, players, strict=True):
        row.member = player.member.token if player.member else None
    known = {player.member.token: player.member.name for player in players if player.member}
    return saved, known if campaign.keeps_records else None


def saved_meetings(snapshot: Snapshot) -> tuple[file.SavedMeeting, ...]:
    opened = snapshot.campaign.meetings.order_by("number").values_list("pk", "opened")
    attendances = Attendance.objects.filter(meeting__campaign=snapshot.campaign)
    came = defaultdict[int, dict[int, Any]](dict)
    for meeting, player, presence in attendances.values_list(
        "meeting", "player__number", "presence"
    ):
        came[meeting][player] = presence
    return tuple(
        file.SavedMeeting(
            scheduled,
            when,
            frozenset(came[meeting]),
            {player: was for player, was in came[meeting].items() if was != "present"},
        )
        for scheduled, (meeting, when) in zip(snapshot.participants.meetings, opened, strict=True)
    )


def rows(found: QuerySet[Any], shape: Any) -> list[Any]:
    return [shape(*row) for row in found.values_list(*shape.__struct_fields__)]


def stopped(day: Day, time: float, playing: bool) -> Day:
    """One server's time means nothing to another, so a campaign in play travels paused."""
    clocks = {
        name: getattr(day, name).run(False, time) for name in ("campaign_clock", "decision_clock")
    }
    paused = playing and (day.season is None or day.season.open)
    return replace(day.with_games_stopped(time), paused=paused, **clocks)


def rematch(id: str, same_homes: bool, by_link: bool) -> Campaign:
    """The same map and teams, the rules as they were at the start, and all who have not left.

    One that was made `by_link`, and not by the owner, loses its keys when that link is reissued.
    """
    with storage.reserved(id) as snapshot:
        old, participants = snapshot.campaign, snapshot.participants
        edition = old.map_digest
        stands = history.chain(old, old.head)
        starts = {*old.entries.filter(kind="start").values_list("step", flat=True)}
        step = next((step for step, after in pairwise(stands) if after in starts), old.head)
        opening = history.state_of(old, old.entries.get(step=step))
    # 0.1.0 let two teams have one name. The second is numbered, and cut to the length of a name.
    names = [name[-80:] for name in labels(team.name for team in snapshot.state.teams.values())]
    season = next_season(participants.meetings, timezone.now())
    # Whoever leaves one meeting of a season early is still in the club.
    staying = [p for p in participants.people if not p.erased and (season or p.presence != "left")]
    teams = tuple(
        TeamPlan(
            color,
            name,
            team.home if same_homes else None,
            tuple(p.name for p in staying if p.team == color),
            participants.computers.get(color),
        )
        for (color, team), name in zip(snapshot.state.teams.items(), names, strict=True)
    )
    rules = opening.rules
    if not rules.unit_size and any(not (team.players or team.computer) for team in teams):
        # A team that has all gone home keeps its place, and its units need a size.
        sizes = [len(team.players) for team in teams if team.players]
        rules = replace(rules, unit_size=min(sizes or [t.full for t in opening.teams.values()]))
    name = f"{old.name.removesuffix(' (rematch)')[:70]} (rematch)"
    plan = Plan(teams, name, rules=rules, opening=opening_of(opening), meetings=season)
    plan = replace(plan, missions=tuple(participants.missions.values()))
    new = campaigns.create(plan, edition, old.owner, made_from=old if by_link else None)
    expiry.schedule(new, expiry.days_of(id))
    numbers = [p.id for team in teams for p in staying if p.team == team.color]
    with storage.locked(id):
        earlier = {player.number: player for player in old.players.all()}
        members.carry_over([earlier.get(number) for number in numbers], new)
        storage.save_and_announce(storage.lock(new.id))
    if old.keeps_records:
        members.keep_records(new.id, True)
    return new
