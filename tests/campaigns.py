"""Campaigns made and played through the API, on a real server or in this process."""

import json
from functools import cache

from django.conf import settings
from django.test import Client

FOXES = {"color": "red", "name": "Foxes", "home": "alaska", "players": ["Ana", "Ben", "Cy", "Di"]}
OWLS = {"color": "blue", "name": "Owls", "home": "peru", "players": ["Ed", "Flo", "Gus", "Hal"]}
BEES = {"color": "green", "name": "Bees", "home": "egypt", "players": ["Ida", "Jo", "Kit", "Lu"]}


def position(owners=None, **teams):
    """`position(red=[("alaska", 4), ("alberta", 2, "defending")])` numbers the units from 1."""
    units = [
        {
            "team": team,
            "number": number,
            "territory": at,
            "strength": strength,
            "defending": bool(flags),
        }
        for team, listed in teams.items()
        for number, (at, strength, *flags) in enumerate(listed, start=1)
    ]
    return {"owners": owners or {}, "units": units}


@cache
def client(**options):
    return Client(**options)  # Each new one would index the static files again.


def browser(**options):
    """Django's test client, with no cookies."""
    client(**options).cookies.clear()
    return client(**options)


class InProcess:
    """Django's test client, with the same `request` as tests.server.Server."""

    def request(self, method, path, key=None, headers=None, content=b"", **options):
        body = json.dumps(options["json"]) if "json" in options else content
        headers = {"Authorization": f"Bearer {key or settings.HOST_KEY}", **(headers or {})}
        return browser().generic(
            method, f"/api/v1/{path}", body, "application/json", headers=headers
        )


class Campaign:
    """Foxes against Owls on the world map, red first, unless the plan says otherwise."""

    def __init__(self, api, start=True, **plan):
        plan = {"name": "Saturday", "teams": [FOXES, OWLS], **plan}
        plan.setdefault("order", [team["color"] for team in plan["teams"]])
        self.adopt(api, api.request("POST", "campaigns/", json=plan))
        if start:
            self.do("organiser", "start")

    @classmethod
    def of(cls, api, response):
        """The campaign that some other call created."""
        campaign = cls.__new__(cls)
        campaign.adopt(api, response)
        return campaign

    def adopt(self, api, response):
        assert response.status_code == 201, response.content
        self.api, self.id, keys = api, response.json()["id"], response.json()["keys"]
        players = {f"{team}-players": key for team, key in keys.pop("players").items()}
        self.keys = {**keys.pop("teams"), **players, **keys}

    def request(self, seat, method, path="", **options):
        return self.api.request(method, f"campaigns/{self.id}/{path}", self.keys[seat], **options)

    def get(self, seat, path=""):
        response = self.request(seat, "GET", path)
        assert response.status_code == 200, response.content
        return response.json()

    def view(self, seat="referee"):
        return self.get(seat)

    def send(self, seat, type, headers=None, **fields):
        body = {"type": type, **fields}
        return self.request(seat, "POST", "commands/", json=body, headers=headers or {})

    def do(self, seat, type, **fields):
        """Give a command that must be accepted, and return the sender's new view."""
        response = self.send(seat, type, **fields)
        assert response.status_code == 200, response.content
        return response.json()

    def attack(self, team, unit, *path):
        """Move, end the turn, and have the defender stand."""
        self.do(team, "move", unit=unit, path=path)
        return self.do(self.do(team, "end_turn")["battle"]["defender"], "stand")

    def take_suggestions(self):
        """Every team plans as Suggest proposes. Returns the view once the plans are carried out."""
        for team in self.view()["order"]:
            for order in self.get(team, "suggestion/")["commands"]:
                self.do(team, **order)
            self.do(team, "end_turn")
        return self.view()

    def in_bout(self, type, **fields):
        return self.do("referee", type, bout=self.view()["bout"]["id"], **fields)

    def result(self, attacker_left, defender_left, ending=None):
        return self.in_bout(
            "result", attacker_left=attacker_left, defender_left=defender_left, ending=ending
        )

    def confirm_members(self):
        """Say that everybody who has exactly one member's name is that member."""
        known = self.get("referee", "identities/")["players"]
        likely = {one["player"]: one["candidates"][0] for one in known if one["likely"]}
        response = self.request("referee", "PATCH", "identities/", json={"players": likely})
        assert response.status_code == 204

    def current_keys(self):
        """Each seat's key, as the host reads them now."""
        seats = self.api.request("GET", f"campaigns/{self.id}/seats/", settings.HOST_KEY).json()
        return {seat["name"]: seat["key"] for seat in seats}

    def link(self, seat, origin=None):
        return f"{origin or self.api.origin}/c/{self.id}/{seat}/#{self.keys[seat]}"


def bout_rows(games):
    """Each bout's number, and how many its attacker and its defender had left."""
    return [
        (game.number, *game.sides.order_by("place").values_list("left", flat=True))
        for game in games.order_by("number")
    ]
