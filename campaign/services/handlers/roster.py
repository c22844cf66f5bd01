"""Players coming, going and changing teams, and teams handed to the computer."""

from collections import Counter
from collections.abc import Sequence

from campaign.day.commands import AddPlayers, Arrival, ChangePlayer, DealTeams, HandOver
from campaign.day.people import Person, Presence, deal
from campaign.models import Player
from campaign.reading.snapshot import Snapshot
from campaign.rules import events as e
from campaign.rules.refusal import Refusal
from campaign.rules.start import setup
from campaign.rules.terms import MAX_PLAYERS, Color
from campaign.services.handlers.context import CommandContext
from campaign.services.manage import members
from campaign.services.store import storage

PRESENCE = {"present": e.Present, "resting": e.Resting, "left": e.Left, "absent": e.Absent}


def person(context: CommandContext, id: int) -> Person:
    for found in context.snapshot.participants.people:
        if found.id == id:
            return found
    raise Refusal("There is no such player in this campaign.")


def known(context: CommandContext, team: Color) -> Color:
    if team not in context.state.teams:
        raise Refusal(f"This campaign has no {team} team.")
    return team


def open_teams(context: CommandContext) -> Sequence[Color]:
    """The teams that people are dealt into."""
    playing = [team.color for team in context.state.teams.values() if not team.out]
    computers = context.snapshot.participants.computers
    manned = [t for t in playing if t not in computers or head_count(context.snapshot, t)]
    return manned or playing or [*context.state.teams]


def head_count(snapshot: Snapshot, team: Color) -> int:
    """Outside a season's meetings everybody is expected, whoever is ticked so far."""
    participants, season = snapshot.participants, snapshot.day.season
    return participants.enrolled(team) if season and not season.open else participants.present(team)


def add(context: CommandContext, command: AddPlayers) -> None:
    """Somebody who joins between meetings has yet to come to one."""
    enrol(context, command.players, "absent" if context.snapshot.between_meetings else "present")


def enrol(context: CommandContext, arrivals: Sequence[Arrival], presence: Presence) -> None:
    """Nobody is dealt into a team that has stayed away, where they would stand alone."""
    participants, teams = context.snapshot.participants, open_teams(context)
    count = participants.enrolled if presence == "absent" else participants.present
    if presence == "present":
        teams = [team for team in teams if not participants.stayed_away(team)] or teams
    named = Counter(known(context, arrival.team) for arrival in arrivals if arrival.team)
    sizes = {team: count(team) + named[team] for team in teams}
    places = deal(len(arrivals) - named.total(), sizes, context.chance)
    campaign, players = context.snapshot.campaign, []
    for number, arrival in enumerate(arrivals, start=len(participants.people) + 1):
        team, name = arrival.team or places.pop(), arrival.name.strip()
        players.append(
            Player(campaign=campaign, number=number, name=name, team=team, presence=presence)
        )
        context.tell(e.Arrived(team, player=number))
    Player.objects.bulk_create(players)
    members.enrol_newcomers(campaign)
    changed(context)


def change(context: CommandContext, command: ChangePlayer) -> None:
    was = person(context, command.player)
    if not (command.name or command.team or command.presence):
        raise Refusal("Give the player a new name, team or presence.")
    team, presence = known(context, command.team or was.team), command.presence or was.presence
    context.snapshot.campaign.players.filter(number=was.id).update(
        name=(command.name or was.name).strip(), team=team, presence=presence
    )
    if command.name:
        members.renamed(context.snapshot.campaign, was.id, was.name)
        members.enrol_newcomers(context.snapshot.campaign)
    if team != was.team:
        context.tell(e.Arrived(team, player=was.id))
    if presence != was.presence:
        context.tell(PRESENCE[presence](team, player=was.id))
    changed(context)


def deal_teams(context: CommandContext, _: DealTeams) -> None:
    """Between meetings, those who are not checked in are dealt too, after those who are."""
    sizes = Counter(dict.fromkeys(open_teams(context), 0))
    for presence in ("present", "absent") if context.snapshot.between_meetings else ("present",):
        players = list(context.snapshot.campaign.players.filter(presence=presence))
        places = deal(len(players), sizes, context.chance)
        for player, team in zip(players, places, strict=True):
            player.team = team
        Player.objects.bulk_update(players, ["team"])
        sizes.update(places)
    context.tell(e.Dealt())
    changed(context)


def hand_over(context: CommandContext, command: HandOver) -> None:
    team = context.snapshot.campaign.teams.filter(color=known(context, command.team))
    team.update(computer=command.computer or "")
    context.tell((e.ComputerLeads if command.computer else e.HumanLeads)(command.team))
    changed(context)


def changed(context: CommandContext) -> None:
    storage.participants_changed(context.snapshot)
    context.roster_changed = True
    check_sizes([person.team for person in context.snapshot.participants.people])


def check_sizes(teams: Sequence[Color]) -> None:
    if max(Counter(teams).values(), default=0) > MAX_PLAYERS:
        raise Refusal(f"A team has at most {MAX_PLAYERS} players.")


def resize_units(context: CommandContext) -> None:
    """Until the start, full strength follows the rosters (1.1)."""
    state, participants = context.state, context.snapshot.participants

    def size(team: Color) -> int:
        away = participants.stayed_away(team)
        return participants.enrolled(team) if away else head_count(context.snapshot, team)

    if state.status == "setup":
        full = {
            color: setup.full_strength(
                state.rules, str(team), size(color), color in participants.computers
            )
            for color, team in state.teams.items()
        }
        context.snapshot.state = setup.resize(state, full)
