"""Changing a campaign's plan before its start, while its keys stay as they are.

Every entry of a log is read with one map and one set of teams. So a new plan begins a new log, and
no rewind, replay or export can meet a state from before the change.
"""

import hashlib
from collections.abc import Sequence

import msgspec
from msgspec import UNSET
from msgspec.structs import replace

from campaign.day.day import Day
from campaign.day.meetings import MeetingPlan, ScheduledMeeting, Season
from campaign.day.people import Person, Presence
from campaign.day.plan import Plan, TeamPlan, check_names, dealt, opening_of, set_up
from campaign.models import Player
from campaign.models.server import new_id
from campaign.reading.snapshot import Snapshot, as_json, board
from campaign.rules import codec
from campaign.rules.refusal import Refusal
from campaign.rules.start.setup import Placed, Position
from campaign.rules.state import State
from campaign.rules.terms import Rules
from campaign.services.dice import chance_for
from campaign.services.handlers import roster, turnout
from campaign.services.manage import campaigns, maps, members, seats
from campaign.services.store import board_rows, deck_rows, participant_rows, storage


class CannotChange(Refusal):
    """The plan may be sound, but the campaign is not in a state to take it."""


def plan_of(snapshot: Snapshot) -> Plan:
    """The plan that would create this campaign as it stands, with the players who are expected.

    Its `map` is the campaign's id, which stands for the map as the campaign has it.
    """
    campaign, state, participants = snapshot.campaign, snapshot.state, snapshot.participants
    if state.status != "setup":
        raise CannotChange("Only a campaign that has not started has a plan to change.")
    expected = ("present", "absent") if snapshot.day.season else ("present",)
    people = [person for person in participants.people if person.presence in expected]
    teams = tuple(
        TeamPlan(
            color,
            team.name,
            team.home,
            tuple(person.name for person in people if person.team == color),
            participants.computers.get(color),
        )
        for color, team in state.teams.items()
    )
    return Plan(
        teams,
        campaign.name,
        campaign.id,
        state.rules,
        tuple(participants.missions.values()),
        opening_of(state),
        position=position_of(state) if state.positioned else None,
        meetings=tuple(meeting_plan(meeting, state.rules) for meeting in participants.meetings),
    )


def meeting_plan(meeting: ScheduledMeeting, rules: Rules) -> MeetingPlan:
    """What a meeting shares with the rules is left out, so that it follows a change to them."""
    return MeetingPlan(
        meeting.starts,
        None if meeting.minutes == rules.minutes else meeting.minutes,
        UNSET if meeting.taggers == rules.taggers else meeting.taggers,
        None if meeting.fields == rules.fields else meeting.fields,
        meeting.orders_until,
    )


def position_of(state: State) -> Position:
    units = state.units.values()
    placed = (Placed(u.team, u.number, u.territory, u.strength, u.defending) for u in units)
    return Position(tuple(placed), dict(state.owners))


def tag_of(snapshot: Snapshot) -> str:
    """It changes with the plan and the map, but not when a leader joins or rolls."""
    both = plan_of(snapshot), snapshot.campaign.edition_id
    return hashlib.sha256(msgspec.json.encode(both)).hexdigest()[:16]


def change(id: str, plan: Plan, edition: str, tag: str | None, current: Snapshot) -> Snapshot:
    """Set the campaign up afresh. A `tag` must be that of the plan which this one replaces."""
    check_names(plan)
    chance = chance_for("set-up", plan.name, current.campaign.version)
    plan = dealt(plan, chance)
    homes = [team.home for team in current.state.teams.values()]
    state = set_up(plan, board(edition), chance, homes)  # Drawing is slow, so it holds no lock.
    with storage.locked(id) as snapshot:
        check_changeable(snapshot, tag)
        campaign, before = snapshot.campaign, snapshot.state
        old_edition = campaign.map_digest
        state = state if plan.order else with_order_of(before, state)
        day = Day(season=Season() if plan.meetings else None, birthdays=birthdays(snapshot, plan))
        snapshot = Snapshot(campaign, state, day)
        campaign.meetings.all().delete()
        campaign.scorecards.all().delete()
        participant_rows.store_meetings(campaign, plan.season)
        deck_rows.store(campaign, plan.missions)
        replace_participants(snapshot, plan)
        campaign.participants_tag = new_id()  # The sizes follow the rosters just written.
        snapshot = Snapshot(campaign, turnout.with_unit_sizes(snapshot), snapshot.day)
        campaign.name, campaign.edition_id = plan.name.strip(), edition
        campaign.state, campaign.day = codec.encode(snapshot.state).decode(), as_json(snapshot.day)
        campaign.version, campaign.head = campaign.version + 1, 0
        campaign.save(update_fields=["name", "edition", "state", "day", "version", "head"])
        campaign.entries.all().delete()
        campaigns.begin_log(campaign)
        board_rows.update(campaign.id, before, snapshot.state)
        maps.forget(old_edition)
        storage.save_and_announce(snapshot)
        return snapshot


def birthdays(snapshot: Snapshot, plan: Plan) -> tuple[int, ...]:
    """By the numbers that the players will have."""
    players = enumerate(merged(snapshot.participants.people, plan.teams), start=1)
    return tuple(number for number, (*_, was) in players if was in snapshot.day.birthdays)


def check_changeable(snapshot: Snapshot, tag: str | None) -> None:
    current = tag_of(snapshot)
    met = snapshot.day.season and snapshot.day.season.held
    if met or snapshot.campaign.entries.exclude(closed_sheets="{}").exists():
        raise CannotChange(
            "This campaign was played before it was rewound, and a change would lose that. "
            "Make a rematch, and change that."
        )
    if tag not in (None, current):
        raise CannotChange(
            "Somebody has changed the players or the set-up since you opened it. "
            "Reload it, and make your change again."
        )


def with_order_of(before: State, state: State) -> State:
    """The same teams keep their rolls for first turn, and the order that those settled."""
    if before.teams.keys() != state.teams.keys():
        return state
    for color, team in before.teams.items():
        state = state.with_team(color, rolls=team.rolls)
    return replace(state, order=before.order)


def replace_participants(snapshot: Snapshot, plan: Plan) -> None:
    campaign = snapshot.campaign
    players = merged(snapshot.participants.people, plan.teams)
    roster.check_sizes([team.color for _, team, _, _ in players])
    earlier = {player.number: player for player in campaign.players.all()}
    kept = [earlier.pop(number, None) for *_, number in players]
    members.release(earlier.values())
    campaign.players.all().delete()
    Player.objects.bulk_create(
        Player(campaign=campaign, number=number, name=name, team=team.color, presence=presence)
        for number, (name, team, presence, _) in enumerate(players, start=1)
    )
    members.carry_over(kept, campaign)
    members.enrol_newcomers(campaign)
    campaign.teams.all().delete()
    campaigns.store_teams(campaign, plan.teams)
    seats.revoke_others(campaign, snapshot.state.teams)
    seats.issue(campaign, snapshot.state.teams)


def merged(
    people: Sequence[Person], teams: Sequence[TeamPlan]
) -> list[tuple[str, TeamPlan, Presence, int]]:
    """The plan's players, in the order that they had, and also those who rest or have left.

    Each comes with the number that they had, or 0.
    """
    named = [(name.strip(), team) for team in teams for name in team.players]
    found: dict[int, tuple[str, TeamPlan, Presence]] = {}
    for person in sorted(people, key=lambda person: person.presence != "present"):
        namesakes = [each for each in named if each[0] == person.name]
        if namesakes:
            named.remove(same := min(namesakes, key=lambda each: each[1].color != person.team))
            found[person.id] = (*same, "absent" if person.presence == "absent" else "present")
        elif person.presence != "present":
            team = next((team for team in teams if team.color == person.team), teams[0])
            found[person.id] = person.name, team, person.presence
    return [*((*found[id], id) for id in sorted(found)), *((*each, "present", 0) for each in named)]
