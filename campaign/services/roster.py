"""Players coming, going and changing teams, and teams handed to the computer."""

from collections import Counter
from collections.abc import Sequence

from campaign.day.commands import AddPlayers, ChangePlayer, DealTeams, HandOver
from campaign.day.people import Person, deal
from campaign.models import Player
from campaign.rules import setup
from campaign.rules.refusal import Refusal
from campaign.rules.state import Event
from campaign.rules.terms import MAX_PLAYERS, Color
from campaign.services import ledger
from campaign.services.act import Act


def person(act: Act, id: int) -> Person:
    for found in act.now.company.people:
        if found.id == id:
            return found
    raise Refusal("There is no such player in this campaign.")


def known(act: Act, team: Color) -> Color:
    if team not in act.state.teams:
        raise Refusal(f"This campaign has no {team} team.")
    return team


def open_teams(act: Act) -> Sequence[Color]:
    """The teams that people are dealt into."""
    playing = [team.color for team in act.state.teams.values() if not team.out]
    return [t for t in playing if not act.now.company.unmanned(t)] or playing or [*act.state.teams]


def add(act: Act, command: AddPlayers) -> None:
    company = act.now.company
    named = Counter(known(act, arrival.team) for arrival in command.players if arrival.team)
    sizes = {team: company.present(team) + named[team] for team in open_teams(act)}
    places = deal(len(command.players) - named.total(), sizes, act.chance)
    players = []
    for number, arrival in enumerate(command.players, start=len(company.people) + 1):
        team, name = arrival.team or places.pop(), arrival.name.strip()
        players.append(Player(campaign=act.now.campaign, number=number, name=name, team=team))
        act.tell(Event("arrived", team, player=number))
    Player.objects.bulk_create(players)
    changed(act)


def change(act: Act, command: ChangePlayer) -> None:
    was = person(act, command.player)
    if not (command.name or command.team or command.presence):
        raise Refusal("Give the player a new name, team or presence.")
    team, presence = known(act, command.team or was.team), command.presence or was.presence
    act.now.campaign.players.filter(number=was.id).update(
        name=(command.name or was.name).strip(), team=team, presence=presence
    )
    if team != was.team:
        act.tell(Event("arrived", team, player=was.id))
    if presence != was.presence:
        act.tell(Event(presence, team, player=was.id))
    changed(act)


def deal_teams(act: Act, _: DealTeams) -> None:
    players = list(act.now.campaign.players.filter(presence="present"))
    places = deal(len(players), dict.fromkeys(open_teams(act), 0), act.chance)
    for player, team in zip(players, places, strict=True):
        player.team = team
    Player.objects.bulk_update(players, ["team"])
    act.tell(Event("dealt"))
    changed(act)


def hand_over(act: Act, command: HandOver) -> None:
    team = act.now.campaign.teams.filter(color=known(act, command.team))
    team.update(computer=command.computer or "")
    act.tell(Event("computer" if command.computer else "human", command.team))
    changed(act)


def changed(act: Act) -> None:
    ledger.company_changed(act.now)
    act.roster_changed = True
    check_sizes([person.team for person in act.now.company.people])


def check_sizes(teams: Sequence[Color]) -> None:
    if max(Counter(teams).values(), default=0) > MAX_PLAYERS:
        raise Refusal(f"A team has at most {MAX_PLAYERS} players.")


def follow(act: Act) -> None:
    """Until the start, full strength follows the rosters (1.1)."""
    state, company = act.state, act.now.company
    if state.status == "setup":
        full = {
            color: setup.full_strength(
                state.rules, str(team), company.present(color), color in company.computers
            )
            for color, team in state.teams.items()
        }
        act.now.state = setup.resize(state, full)
