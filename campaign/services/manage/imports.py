"""Importing an exported campaign, in short transactions that hold up no game in play."""

from collections.abc import Sequence
from typing import Any

import msgspec
from django.db import DataError, IntegrityError
from django.utils import timezone
from msgspec.structs import asdict

from campaign.day.people import presence_of_both
from campaign.formats import campaign_file as file
from campaign.models import Attendance, Campaign, Entry, Member, Organiser, Player, Team
from campaign.models.campaigns import INCOMPLETE
from campaign.models.server import new_key
from campaign.reading import history
from campaign.reading.snapshot import Snapshot, as_json, snapshot_of
from campaign.reading.view import view
from campaign.rules import codec
from campaign.rules.board import Board
from campaign.rules.refusal import Refusal
from campaign.services import automatic, uptime
from campaign.services.handlers.corrections import Commands
from campaign.services.manage import campaigns, erasure, maps, matching, members, seats
from campaign.services.manage.archive import JSON, stopped
from campaign.services.store import (
    board_rows,
    deck_rows,
    game_rows,
    participant_rows,
    score_rows,
    storage,
)
from campaign.services.store.transactions import long_transaction, write_transaction

# What reading an edited log can raise.
DAMAGE_ERRORS = (
    *(LookupError, ValueError, TypeError, AttributeError, AssertionError, OverflowError),
    *(DataError, IntegrityError, Refusal),
)
GAMES_AT_ONCE = 4  # Each has a row for every player, so this many make a short transaction.


def restore(data: bytes, owner: Organiser | None) -> Campaign:
    """A new campaign from an export, with new keys. It is listed only once all of it is stored."""
    read, time = file.read_campaign(data), uptime.now()
    with long_transaction():
        campaign = begin(read, owner)
        try:
            with long_transaction():
                storage.stage(
                    campaign, (Entry(**columns(campaign, e, *JSON)) for e in read.entries())
                )
                finish(campaign, read.saved, time)
        except Exception:
            campaigns.delete(campaign.id)
            raise
    return campaign


def begin(read: file.CampaignFile, owner: Organiser | None) -> Campaign:
    saved, last = read.saved, read.last
    state = codec.decode(bytes(last.state), Board(read.map.chart))
    with write_transaction():
        campaign = Campaign.objects.create(
            name=saved.name,
            owner=owner,
            lineage=saved.lineage or new_key(),
            imported=timezone.now(),
            edition=maps.freeze(read.map.chart, read.map.picture or b""),
            status=INCOMPLETE,
            version=last.version,
            head=last.step,
            state=as_json(last.state),
            day=as_json(stopped(saved.day, 0, playing=state.status == "playing")),
        )
        Team.objects.bulk_create(Team(**columns(campaign, team)) for team in saved.teams)
        deck_rows.store(campaign, saved.missions)
        seats.issue(campaign, state.teams)
    return campaign


def finish(campaign: Campaign, saved: file.Saved, time: float) -> None:
    snapshot = snapshot_of(campaign)
    campaign.keeps_records = saved.members is not None
    with write_transaction():
        store_people(campaign, saved)
        score_rows.store(campaign, saved.scorecards)
    store_meetings(campaign, saved.meetings)
    with write_transaction():
        board_rows.update(campaign.id, None, snapshot.state)
    add_games_and_check(snapshot)
    campaign.status, campaign.created = snapshot.state.status, campaign.entries.get(step=0).at
    campaign.due = automatic.due(snapshot, time)
    campaign.orders_due = automatic.orders_due(snapshot)
    with write_transaction():
        storage.save_and_announce(
            snapshot, "status", "created", "keeps_records", "due", "orders_due"
        )


def columns(campaign: Campaign, saved: msgspec.Struct, *json: str) -> dict[str, Any]:
    given = asdict(saved)
    return {**given, **{name: as_json(given[name]) for name in json}, "campaign": campaign}


def add_games_and_check(snapshot: Snapshot) -> None:
    """A file that was edited by hand can be well formed, and still make no sense as a game."""
    campaign = snapshot.campaign
    try:
        games = list(history.games(campaign, campaign.head).items())
        for start in range(0, len(games), GAMES_AT_ONCE):
            with write_transaction():
                game_rows.add(campaign, dict(games[start : start + GAMES_AT_ONCE]))
        with write_transaction():
            game_rows.crown(campaign, snapshot.state.finals)
        organiser = snapshot.participants.seats["organiser"]
        as_json((view(snapshot, organiser), history.story(snapshot, organiser)))
        for command in campaign.entries.exclude(command="").values_list("command", flat=True):
            Commands.decode(command)
    except DAMAGE_ERRORS as error:
        raise file.damaged("Its log does not make a game that can be played.") from error


def store_people(campaign: Campaign, saved: file.Saved) -> None:
    """An older export does not bring back the name of somebody who was erased here."""
    names = saved.members or {}
    known = matching.recognise(campaign, [*names, *(row.token or "" for row in saved.players)])
    players, erased, places = [], [], dict[str, Player]()
    for row in saved.players:
        own = {"campaign": campaign, "member": None, "token": row.token or new_key()}
        players.append(player := Player(**asdict(row) | own))
        found = [known[token] for token in (row.member, row.token) if token in known]
        if any(member.erased for member in found):
            erased.append(player)
        elif row.member:
            member = (
                found[0] if found else members.enrol(campaign, names[row.member], token=row.member)
            )
            give_place(player, known.setdefault(row.member, member), places)
    for player in players:  # The one that they were merged into may just have been merged too.
        if player.merged_into:
            player.merged_into = players[player.merged_into - 1].merged_into or player.merged_into
    Player.objects.bulk_create(players)
    erasure.erase_players(erasure.with_doubles(erased))
    members.enrol_newcomers(campaign)


def give_place(player: Player, member: Member, places: dict[str, Player]) -> None:
    """Two of the file's members may have been merged here since."""
    if (keeper := places.setdefault(member.pk, player)) is player:
        player.member = member
    else:
        player.merged_into = keeper.number
        keeper.presence = presence_of_both(keeper.presence, player.presence)


def store_meetings(campaign: Campaign, saved: Sequence[file.SavedMeeting]) -> None:
    with write_transaction():
        participant_rows.store_meetings(campaign, [meeting.scheduled for meeting in saved])
    players = {player.number: player for player in campaign.players.all()}
    for row, meeting in zip(campaign.meetings.order_by("number"), saved, strict=True):
        row.opened = meeting.opened
        came = [
            Attendance(
                meeting=row, player=players[number], presence=meeting.gone.get(number, "present")
            )
            for number in {players[number].merged_into or number for number in meeting.attended}
        ]
        with write_transaction():
            row.save(update_fields=["opened"])
            Attendance.objects.bulk_create(came)
