"""After the day: a campaign to a file and back, a rematch, and erasing players' names."""

from typing import Any

import msgspec
from django.db.models import QuerySet
from msgspec.structs import asdict, replace

from campaign.day.day import Day
from campaign.day.plan import Plan, TeamPlan, opening_of
from campaign.formats import campaign_file as file
from campaign.formats.maps import write_map
from campaign.models import Bout, Campaign, Entry, Organiser, Player, Team
from campaign.reading import history
from campaign.reading.snapshot import Snapshot, as_json, board, chart, snapshot_of
from campaign.reading.view import view
from campaign.rules import codec
from campaign.rules.refusal import Refusal
from campaign.services import campaigns, maps, mirror, storage, uptime
from campaign.services.corrections import Commands
from campaign.services.transactions import write_transaction


def export(id: str) -> tuple[bytes, str]:
    """The file, and the campaign's name."""
    time = uptime.now()
    with storage.locked(id) as snapshot:
        campaign = on_a_map(snapshot)
        entries = rows(campaign.entries.order_by("step"), file.SavedEntry)
        bouts = rows(campaign.bouts.order_by("number"), file.SavedBout)
        teams = rows(campaign.teams.order_by("pk"), file.SavedTeam)
        players = rows(campaign.players.order_by("number"), file.SavedPlayer)
        picture = bytes(campaign.edition.picture)
    for entry in entries:  # Stored as JSON already.
        entry.events, entry.state = msgspec.Raw(entry.events), msgspec.Raw(entry.state)
    for bout in bouts:
        bout.lineup = msgspec.Raw(bout.lineup)
    day = stopped(snapshot.day, time, paused=campaign.status == "playing")
    saved = file.Saved(file.FORMAT, campaign.name, day, teams, players, entries, bouts)
    map_file = write_map(chart(campaign.edition_id), picture or None)
    return file.write_campaign(saved, map_file), campaign.name


def on_a_map(snapshot: Snapshot) -> Campaign:
    if snapshot.campaign.game:
        raise Refusal("That is for campaigns, and this is a table game on its own.")
    return snapshot.campaign


def rows(found: QuerySet[Any], shape: Any) -> list[Any]:
    return [shape(*row) for row in found.values_list(*shape.__struct_fields__)]


def stopped(day: Day, time: float, paused: bool) -> Day:
    """One server's time means nothing to another, so a campaign in play travels paused."""
    clocks = ("campaign_clock", "bout_clock", "decision_clock")
    return replace(day, paused=paused, **{n: getattr(day, n).run(False, time) for n in clocks})


def restore(data: bytes, owner: Organiser | None) -> Campaign:
    """A new campaign from an export, with new keys. All of it is stored, or none."""
    saved, map = file.read_campaign(data)
    last = saved.entries[-1]
    with write_transaction():
        edition = maps.freeze(map.chart, map.picture or b"").pk
        state = codec.decode(bytes(last.state), board(edition))
        campaign = Campaign.objects.create(
            name=saved.name,
            owner=owner,
            edition_id=edition,
            status=state.status,
            version=last.version,
            head=last.step,
            state=as_json(last.state),
            day=as_json(stopped(saved.day, 0, paused=state.status == "playing")),
        )
        store_rows(campaign, saved)
        campaigns.issue_seats(campaign, state.teams)
        mirror.board(campaign.id, None, state)
        try_out(snapshot_of(campaign))
    return campaign


def store_rows(campaign: Campaign, saved: file.Saved) -> None:
    def fields(row: msgspec.Struct, *json: str) -> dict[str, Any]:
        given = asdict(row)
        return {**given, **{name: as_json(given[name]) for name in json}, "campaign": campaign}

    Team.objects.bulk_create(Team(**fields(team)) for team in saved.teams)
    Player.objects.bulk_create(Player(**fields(player)) for player in saved.players)
    Bout.objects.bulk_create(Bout(**fields(bout, "lineup")) for bout in saved.bouts)
    entries = (Entry(**fields(entry, "events", "state")) for entry in saved.entries)
    Entry.objects.bulk_create(entries, batch_size=500)


def try_out(snapshot: Snapshot) -> None:
    """A file that was edited by hand can be well formed, and still make no sense as a game."""
    organiser = snapshot.participants.seats["organiser"]
    try:
        as_json((view(snapshot, organiser), history.story(snapshot, organiser)))
        for command in snapshot.campaign.entries.exclude(command="").values_list(
            "command", flat=True
        ):
            Commands.decode(command)
    except (LookupError, ValueError, TypeError, AttributeError, AssertionError, Refusal) as error:
        raise file.damaged("Its log does not make a game that can be played.") from error


def rematch(id: str, same_homes: bool) -> Campaign:
    """The same map, teams and opening rules, with everybody who has not left."""
    with storage.locked(id) as snapshot:
        old, participants = on_a_map(snapshot), snapshot.participants
        opening = history.state_of(old, old.entries.get(step=0))
    teams = tuple(
        TeamPlan(
            color,
            team.name,
            team.home if same_homes else None,
            tuple(p.name for p in participants.people if p.team == color and p.presence != "left"),
            participants.computers.get(color),
        )
        for color, team in snapshot.state.teams.items()
    )
    name = f"{old.name.removesuffix(' (rematch)')[:70]} (rematch)"
    plan = Plan(teams, name, rules=opening.rules, opening=opening_of(opening))
    return campaigns.create(plan, old.edition_id, old.owner)
