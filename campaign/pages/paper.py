"""Pages for print, so that a dead laptop does not end the day."""

from typing import Any

import msgspec
from django import forms
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.views.decorators.csrf import ensure_csrf_cookie
from segno.helpers import make_wifi_data

from campaign.day.plan import opening_of
from campaign.hosting import network
from campaign.models import Campaign, Seat
from campaign.pages.mission_cards import mission_cards
from campaign.reading import history
from campaign.reading.access import cookie_holder
from campaign.reading.snapshot import Snapshot, chart, snapshot_of
from campaign.reading.venues import mark_of
from campaign.reading.view import Call, View, view
from campaign.rules.classic.bouts import GAME_NAMES
from campaign.rules.scored.sums import LABELS, Sum
from campaign.rules.terms import Rules
from campaign.rules.view import TeamView, UnitView, see_team, see_units
from campaign.services import uptime

Context = dict[str, Any]
KINDS = ("guide", "cards", "rules", "map", "teams", "pieces", "scores", "missions")
EVERYBODY_PLAYS = Rules(together=True, game="scored", win_points=1, final=True)
CARDS = ("leader", "referee", "spectator", "player")  # The organiser's key is never put on paper.


class WiFi(forms.Form):
    name = forms.CharField(label="Wi-Fi network", max_length=32, strip=False)
    password = forms.CharField(max_length=64, required=False, strip=False)

    def qr(self) -> str:
        name, password = self.cleaned_data["name"], self.cleaned_data["password"] or None
        return network.qr(make_wifi_data(name, password, password and "WPA"))


def standard_rules(request: HttpRequest, rules: Rules | None = None) -> HttpResponse:
    rules = rules or Rules()
    return render(request, template("rules", rules), {"rules": rules, **games(rules)})


def template(kind: str, rules: Rules) -> str:
    return f"paper/rules-{rules.format.id}.html" if kind == "rules" else f"paper/{kind}.html"


@ensure_csrf_cookie
def paper(request: HttpRequest, id: str, kind: str) -> HttpResponse:
    holder = cookie_holder(request, id)
    campaign = get_object_or_404(Campaign, pk=id)
    if not (holder and (seat := holder.seat_in(id)) and seat.official):
        raise PermissionDenied("Only the organiser or the referee can print this, from the lobby.")
    snapshot = snapshot_of(campaign)
    public = view(snapshot, snapshot.participants.seats["spectator"])
    context = {"view": public, "rules": public.rules, "seat": seat, **progress(snapshot, public)}
    context["mark"] = mark_of(campaign.owner_id)
    match kind:
        case "cards":
            context |= cards(request, snapshot)
        case "map":
            context |= board(snapshot, public)
        case "missions":
            context |= mission_cards(snapshot)
        case "pieces":
            context["pieces"] = [(team, piece_numbers(public, team)) for team in public.teams]
        case "rules":
            context |= games(public.rules) | {"opening": opening(snapshot)}
        case "scores":
            context |= score_sheet(snapshot, public)
        case "teams":
            context["sheets"] = [sheet(snapshot, public, team) for team in public.teams]
    return render(request, template(kind, public.rules), context)


def games(rules: Rules) -> Context:
    names = {str(game): name for game, name in GAME_NAMES.items()}
    return {
        "game": rules.game_name or names.get(rules.game, "lasertag"),
        "sea_game": rules.sea_game and names[rules.sea_game],
    }


def opening(snapshot: Snapshot) -> str:
    """How the map stood before the start: "homes", "fronts", or a "position" that was given."""
    state = history.state_of(snapshot.campaign, snapshot.campaign.log.earliest("step"))
    return "position" if state.positioned else opening_of(state)


def progress(snapshot: Snapshot, public: View) -> Context:
    """Where to take the game up again."""
    played = snapshot.day.day_clock.read(uptime.now()) / 60
    return {
        "turn": next((team for team in public.teams if team.color == public.turn), None),
        "minutes_left": public.rules.minutes and max(0, round(public.rules.minutes - played)),
        "battle": public.battle and snapshot.state.board.name(public.battle.territory),
    }


def cards(request: HttpRequest, snapshot: Snapshot) -> Context:
    campaign, participants = snapshot.campaign, snapshot.participants
    here = request.build_absolute_uri("/").removesuffix("/")
    origin = network.origin_for(here, campaign.origin, campaign.printed)
    teams = {str(color): team for color, team in snapshot.state.teams.items()}

    def card(seat: Seat) -> Context:
        url = origin + seat.link
        return {"role": seat.role, "team": teams.get(seat.team), "url": url, "qr": network.qr(url)}

    seats = [
        seat for seat in participants.seats.values() if seat.name not in participants.computers
    ]
    return {
        "origin": origin,
        "reachable": not network.is_local(origin),
        "wifi": WiFi(request.POST or None, label_suffix=""),
        "cards": [card(seat) for role in CARDS for seat in seats if seat.role == role],
    }


def units(snapshot: Snapshot, seen: list[UnitView], team: TeamView) -> list[Context]:
    return [
        {**msgspec.structs.asdict(unit), "place": snapshot.state.board.name(unit.territory)}
        for unit in seen
        if unit.team == team.color
    ]


def piece_numbers(public: View, team: TeamView) -> list[int]:
    """The units that a team starts with, and any that it has raised since."""
    standing = {unit.number for unit in public.units if unit.team == team.color}
    return sorted(standing.union(range(1, public.rules.units + public.rules.ghosts + 1)))


def board(snapshot: Snapshot, public: View) -> Context:
    homes = {team.home: team.color for team in public.teams}
    drawn = {"owners": public.owners, "units": public.units, "homes": homes, "round": public.round}
    return {
        "drawn": msgspec.to_builtins(drawn),
        "forces": [(team, units(snapshot, public.units, team)) for team in in_order(public)],
    }


def in_order(public: View) -> list[TeamView]:
    """The teams in this round's order, once there is one."""
    teams = {team.color: team for team in public.teams}
    return [teams[color] for color in public.order or teams]


def score_sheet(snapshot: Snapshot, public: View) -> Context:
    """This round's games and battles, or empty rows for those that are not known yet."""
    teams = {team.color: team for team in public.teams}

    def sides(call: Call) -> list[Context]:
        return [
            {
                "team": teams[color],
                "names": [p.name for p in call.lineup if p.team == color and p.name],
                "players": call.sides.get(color),
                "score": (call.game.scores or {}).get(color),
            }
            for color in call.game.teams
        ]

    def terms(force: Sum) -> list[int | None]:
        values = {term.kind: term.value for term in force.terms}
        return [values.get(kind, 0) for kind in LABELS]

    forces = [
        (snapshot.state.board.name(stake.territory), stake, teams[force.team], terms(force))
        for stake in public.stakes
        for force in stake.forces
    ]
    headlines = {game.id: game.headline for game in public.games}
    ahead = public.final.head_start if public.final else {}
    return {
        "games": [(call.game, headlines.get(call.game.id), sides(call)) for call in public.calls],
        "head_starts": [(teams[color], percent) for color, percent in ahead.items()],
        "forces": forces,
        "spare": range(0 if public.games else 8),
    }


def sheet(snapshot: Snapshot, public: View, team: TeamView) -> Context:
    """What one team knows of the real board. A plan that it is making is not on it."""
    state, names = snapshot.state, snapshot.state.board.names
    seen = see_units(state, team.color)
    continents = chart(snapshot.campaign.map_digest).continents
    return {
        "team": see_team(state, team.color, state.teams[team.color]),
        "home": names[team.home],
        "units": units(snapshot, seen, team),
        "land": sorted(names[id] for id, owner in state.owners.items() if owner == team.color),
        "continents": [c for c in continents if c.id in team.continents],
        "players": [p for p in public.players if p.team == team.color and p.presence != "left"],
        "rivals": [
            (r, units(snapshot, seen, r)) for r in public.teams if r is not team and not r.out
        ],
    }
