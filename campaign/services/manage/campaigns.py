"""Creating and deleting campaigns."""

from collections.abc import Sequence

from django.db import transaction

from campaign.day.day import Day
from campaign.day.meetings import ScheduledMeeting, Season
from campaign.day.missions.mission import Missions
from campaign.day.plan import Plan, TeamPlan, check_names, dealt, set_up
from campaign.hosting import live_keys
from campaign.models import Campaign, Organiser, Player, Team
from campaign.models.campaigns import INCOMPLETE
from campaign.reading.snapshot import as_json, board, snapshot_of
from campaign.rules import codec
from campaign.rules.state import State
from campaign.services import automatic, uptime
from campaign.services.dice import chance_for
from campaign.services.handlers import roster
from campaign.services.manage import maps, members, seats
from campaign.services.store import board_rows, deck_rows, participant_rows, storage
from campaign.services.store.transactions import scrub, write_transaction
from campaign.streaming import live


def create(plan: Plan, edition: str, owner: Organiser | None, **fields: object) -> Campaign:
    check_names(plan)
    chance = chance_for("set-up", plan.name)
    plan = dealt(plan, chance)
    state = set_up(plan, board(edition), chance)
    fields |= {"name": plan.name.strip(), "owner": owner, "edition_id": edition}
    return store(state, plan.teams, plan.season, plan.missions, **fields)


def store(
    state: State,
    teams: Sequence[TeamPlan],
    season: Sequence[ScheduledMeeting] = (),
    missions: Missions = (),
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
        participant_rows.store_meetings(campaign, season)
        deck_rows.store(campaign, missions)
        seats.issue(campaign, state.teams)
        board_rows.update(campaign.id, None, state)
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
            campaign.rematches.update(made_from=campaign.made_from_id)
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
