"""Players coming, going and changing teams, and teams handed to the computer."""

from collections import Counter
from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from campaign.day.commands import (
    AddPlayers,
    Arrival,
    ChangePlayer,
    DealTeams,
    HandOver,
    MovePlayers,
)
from campaign.day.even_teams import Hand, deal_evenly
from campaign.day.people import Person, Presence, deal
from campaign.reading import skills
from campaign.rules import events as e
from campaign.rules.refusal import Refusal
from campaign.rules.terms import MAX_PLAYERS, Color
from campaign.services.handlers.change import Change
from campaign.services.handlers.turnout import head_count

PRESENCE = {"present": e.Present, "resting": e.Resting, "left": e.Left, "absent": e.Absent}


def person(change: Change, id: int) -> Person:
    if found := change.participants.find(id):
        return found
    raise Refusal("There is no such player in this campaign.")


def known(change: Change, team: Color) -> Color:
    if team not in change.state.teams:
        raise Refusal(f"This campaign has no {team} team.")
    return team


def open_teams(change: Change) -> Sequence[Color]:
    """The teams that people are dealt into."""
    playing = [team.color for team in change.state.teams.values() if not team.out]
    computers = change.participants.computers
    manned = [t for t in playing if t not in computers or head_count(change, t)]
    return manned or playing or [*change.state.teams]


def add(change: Change, command: AddPlayers) -> Change:
    """Somebody who joins between meetings has yet to come to one."""
    return enrol(change, command.players, "absent" if change.between_meetings else "present")


def enrol(change: Change, arrivals: Sequence[Arrival], presence: Presence) -> Change:
    """Nobody is dealt into a team that has stayed away, where they would stand alone."""
    participants, teams = change.participants, open_teams(change)
    count = participants.enrolled if presence == "absent" else participants.present
    if presence == "present":
        teams = [team for team in teams if not participants.stayed_away(team)] or teams
    named = Counter(known(change, arrival.team) for arrival in arrivals if arrival.team)
    sizes = {team: count(team) + named[team] for team in teams}
    places = deal(len(arrivals) - named.total(), sizes, change.chance)
    listed = len(participants.people) + len(participants.merged)
    new = [
        Person(number, arrival.name.strip(), "", arrival.team or places.pop(), presence, 0, 0)
        for number, arrival in enumerate(arrivals, start=listed + 1)
    ]
    change = updated(change, new).tell(*(e.Arrived(p.team, player=p.id) for p in new))
    if listed + len(new) > 6 * MAX_PLAYERS:
        raise Refusal(f"A campaign has at most {6 * MAX_PLAYERS} players, with those merged.")
    return (
        change.with_day(newcomers_from=change.day.newcomers_from or listed + 1) if new else change
    )


def change_player(change: Change, command: ChangePlayer) -> Change:
    was = person(change, command.player)
    if not (command.name or command.team or command.presence):
        raise Refusal("Give the player a new name, team or presence.")
    team, presence = known(change, command.team or was.team), command.presence or was.presence
    if team != was.team:
        change = change.tell(e.Arrived(team, player=was.id))
    if presence != was.presence:
        change = change.tell(PRESENCE[presence](team, player=was.id))
    name = (command.name or was.name).strip()
    erased = was.erased and name == was.name
    return updated(change, [replace(was, name=name, team=team, presence=presence, erased=erased)])


def move_players(change: Change, command: MovePlayers) -> Change:
    asked = [(person(change, id), known(change, team)) for id, team in command.teams.items()]
    moved = [replace(was, team=team) for was, team in asked if was.team != team]
    return updated(change, moved).tell(*(e.Arrived(one.team, player=one.id) for one in moved))


def deal_teams(change: Change, command: DealTeams) -> Change:
    """Between meetings, those who are not checked in are dealt too, after those who are."""
    rated, dealt = skills_for(change, command), dict[int, Color]()
    friends = [[person(change, id).id for id in some] for some in command.friends]
    for presence in ("present", "absent") if change.between_meetings else ("present",):
        ids = [*dealt, *(one.id for one in change.participants.people if one.presence == presence)]
        hands = [Hand(rated.get(id), dealt.get(id)) for id in ids]
        places = {id: place for place, id in enumerate(ids)}
        together = [[places[id] for id in some if id in places] for some in friends]
        teams = deal_evenly(hands, together, open_teams(change), change.chance)
        dealt = dict(zip(ids, teams, strict=True))
    people = (replace(person(change, id), team=team) for id, team in dealt.items())
    return updated(change, people).tell(e.Dealt())


def skills_for(change: Change, command: DealTeams) -> dict[int, float]:
    if command.by == "skill":
        return {person(change, id).id: skill for id, skill in command.skills.items()}
    if command.skills:
        raise Refusal("Deal either by the players’ skills or by their records, not both.")
    if not change.campaign.keeps_records:
        raise Refusal("This campaign keeps no records to deal by.")
    return skills.of_players(change.campaign.owner_id, change.campaign.id)


def hand_over(change: Change, command: HandOver) -> Change:
    levels = {**change.participants.computers, known(change, command.team): command.computer}
    change = change.with_participants(computers={t: level for t, level in levels.items() if level})
    return change.tell((e.ComputerLeads if command.computer else e.HumanLeads)(command.team))


def updated(change: Change, people: Iterable[Person]) -> Change:
    """These people are added, or take the place of those with their ids."""
    everybody = (change.participants.by_id | {one.id: one for one in people}).values()
    check_sizes([one.team for one in everybody])
    return change.with_people(everybody)


def check_sizes(teams: Sequence[Color]) -> None:
    if max(Counter(teams).values(), default=0) > MAX_PLAYERS:
        raise Refusal(f"A team has at most {MAX_PLAYERS} players.")
