"""Creating and deleting campaigns, and their keys."""

from collections.abc import Iterable, Sequence

from django.db import transaction

from campaign.day.day import Day
from campaign.day.meetings import ScheduledMeeting, Season
from campaign.day.plan import Plan, TeamPlan, check_names, dealt, set_up
from campaign.hosting import live_keys
from campaign.models import Campaign, Organiser, Player, Seat, Team
from campaign.models.campaigns import INCOMPLETE
from campaign.models.server import new_key
from campaign.reading.snapshot import as_json, board, snapshot_of
from campaign.rules import codec
from campaign.rules.state import State
from campaign.services import (
    automatic,
    derived_rows,
    maps,
    meetings,
    members,
    roster,
    storage,
    uptime,
)
from campaign.services.dice import chance_for
from campaign.services.transactions import scrub, write_transaction
from campaign.streaming import live


def create(plan: Plan, edition: str, owner: Organiser | None) -> Campaign:
    check_names(plan)
    chance = chance_for("set-up", plan.name)
    plan = dealt(plan, chance)
    state = set_up(plan, board(edition), chance)
    fields = {"name": plan.name.strip(), "owner": owner, "edition_id": edition}
    return store(state, plan.teams, plan.season, **fields)


def store(
    state: State,
    teams: Sequence[TeamPlan],
    season: Sequence[ScheduledMeeting] = (),
    /,
    **fields: object,
) -> Campaign:
    if season:
        fields["day"] = as_json(Day(season=Season()))
    players = [(team.color, name.strip()) for team in teams for name in team.players]
    roster.check_sizes([color for color, _ in players])
    time = uptime.now()
    with write_transaction():
        campaign = Campaign.objects.create(
            state=codec.encode(state).decode(), status=state.status, **fields
        )
        store_teams(campaign, teams)
        Player.objects.bulk_create(
            Player(campaign=campaign, number=number, name=name, team=color)
            for number, (color, name) in enumerate(players, start=1)
        )
        begin_log(campaign)
        meetings.store(campaign, season)
        issue_seats(campaign, state.teams)
        derived_rows.update_board(campaign.id, None, state)
        if due := automatic.due(snapshot_of(campaign), time):
            Campaign.objects.filter(pk=campaign.pk).update(due=due)
    return campaign


def store_teams(campaign: Campaign, teams: Sequence[TeamPlan]) -> None:
    Team.objects.bulk_create(
        Team(campaign=campaign, color=team.color, name=team.title, computer=team.computer or "")
        for team in teams
    )


def begin_log(campaign: Campaign) -> None:
    campaign.entries.create(
        step=0,
        version=campaign.version,
        at=campaign.created,  # An import reads its date from here.
        by="organiser",
        kind="create",
        events="[]",
        state=campaign.state,
    )


def issue_seats(campaign: Campaign, teams: Iterable[str]) -> None:
    """Issue those that the campaign does not have yet."""
    issued = {*campaign.seats.values_list("name", flat=True)}
    roles = Seat.Role
    seats = [(role.value, role, "") for role in (roles.ORGANISER, roles.REFEREE, roles.SPECTATOR)]
    for team in teams:
        seats += [(team, roles.LEADER, team), (f"{team}-players", roles.PLAYER, team)]
    Seat.objects.bulk_create(
        Seat(campaign=campaign, name=name, role=role, team=team)
        for name, role, team in seats
        if name not in issued
    )


def revoke_other_seats(campaign: Campaign, teams: Iterable[str]) -> None:
    """Revoke the keys of the teams that are not among these."""
    revoked, _ = campaign.seats.exclude(team__in=["", *teams]).delete()
    if revoked:
        live_keys.record()


def join(seat: Seat) -> None:
    if not seat.joined:
        change_seat(seat, joined=True)


def reissue(seat: Seat) -> Seat:
    """Give the seat a new key. The old one stops working, and its streams end."""
    with write_transaction():
        seat = change_seat(seat, key=new_key(), joined=False)
        live_keys.record()
        return seat


def reissue_all(id: str) -> None:
    """Give every seat a new key, which ends all the campaign's streams."""
    with storage.locked(id) as snapshot:
        for seat in snapshot.participants.seats.values():
            Seat.objects.filter(pk=seat.pk).update(key=new_key(), joined=False)
        storage.participants_changed(snapshot)
        storage.save_and_announce(snapshot)


def change_seat(seat: Seat, **changes: object) -> Seat:
    with storage.locked(seat.campaign_id) as snapshot:
        Seat.objects.filter(pk=seat.pk).update(**changes)
        storage.participants_changed(snapshot)
        storage.save_and_announce(snapshot)
        return snapshot.participants.seats[seat.name]


def set_origins(id: str, **origins: str) -> None:
    with write_transaction():
        Campaign.objects.filter(pk=id).update(**origins)


def delete(id: str) -> None:
    """It is closed to everybody at once. A long log is then removed in short transactions."""
    with storage.reserved(id) as snapshot:
        campaign = snapshot.campaign
        with write_transaction():
            members.release(campaign.players.all())
            campaign.seats.all().delete()
            live_keys.record()
            closed = {"keeps_records": False, "due": None, "orders_due": None}
            Campaign.objects.filter(pk=id).update(status=INCOMPLETE, **closed)
        storage.remove_log(campaign)
        with write_transaction():
            campaign.delete()
            if edition := campaign.edition_id:
                maps.forget(edition)
            transaction.on_commit(lambda: live.announce_end(id), robust=True)
    scrub()


def delete_unfinished() -> None:
    """Call it as the server starts, for the imports and deletions that a crash cut short."""
    for id in Campaign.objects.filter(status=INCOMPLETE).values_list("pk", flat=True):
        delete(id)
