"""Every endpoint and page, with every kind of key. A new one fails here until it is listed."""

import re

import pytest
from django.conf import settings
from django.core.cache import cache
from django.db import transaction
from django.urls import URLResolver, get_resolver
from rest_framework.views import APIView

from api.commands import KINDS
from campaign.background import jobs
from campaign.models import Campaign as Row
from campaign.models import Map, Organiser, Seat, Venue
from campaign.reading.access import HOST_COOKIE, seat_cookie
from tests.campaigns import Campaign, browser

# The owner is the invited organiser who made everything here, and the rival is another one.
# The stranger holds the organiser's key to another of the owner's campaigns.
HOST = {"host"}
OWNERS = HOST | {"owner"}
HOSTS = OWNERS | {"rival"}
ORGANISERS = OWNERS | {"organiser"}
PLANNERS = HOSTS | {"organiser", "stranger"}
OFFICIALS = ORGANISERS | {"referee"}
COMMANDERS = OFFICIALS | {"red", "blue"}
SEATED = COMMANDERS | {"red-players", "spectator"}
ANY_KEY = SEATED | {"rival", "stranger"}
ANYBODY = ANY_KEY | {"none", "wrong"}

GAME = {
    "GET ": SEATED,
    "DELETE ": ORGANISERS,
    "POST commands/": COMMANDERS,
    "GET stream/": SEATED,
    "GET log/": SEATED,
    "GET table-replay/": SEATED,
}
CAMPAIGN = {
    **GAME,
    "POST preview/": OFFICIALS,
    "GET games/": OFFICIALS,
    "POST bouts/<bout>/scores/": OFFICIALS,
    "GET replay/": OFFICIALS,  # These four open to every seat once the campaign is over.
    "GET report/": OFFICIALS,
    "GET awards/": OFFICIALS,
    "GET report.html": OFFICIALS,
    "GET report/<sheet>.csv": OFFICIALS,
    "GET seats/": OFFICIALS,
    "POST seats/<name>/reissue/": OFFICIALS,
    "GET network/": OFFICIALS,
    "PATCH network/": OFFICIALS,
    "GET plan/": ORGANISERS,
    "PUT plan/": ORGANISERS,
    "POST forecast/": ORGANISERS,
    "GET export/": ORGANISERS,
    "POST rematch/": ORGANISERS,
    "DELETE names/": ORGANISERS,
    "POST rosters/": OFFICIALS,
    "POST rosters/pasted/": OFFICIALS,
    "POST scores/": OFFICIALS,
    "GET members/": SEATED,
    "GET members.csv": SEATED,
    "GET members/<member>/": SEATED,
    "GET swap/": OFFICIALS,
    "GET identities/": OFFICIALS,
    "PATCH identities/": OFFICIALS,
    "PUT identities/<player>/": OFFICIALS,
    "GET pace/": OFFICIALS,
    "GET chances/": SEATED,
    "GET missions/": SEATED,
    "GET venue/": SEATED,
    "GET suggestion/": COMMANDERS,
    "GET players/<player>/deeds/": OFFICIALS | {"red", "red-players"},  # Player 1 is a Fox.
}


def under(prefix, listed):
    return {name.replace(" ", f" {prefix}"): callers for name, callers in listed.items()}


API = {
    **under("campaigns/<id>/", CAMPAIGN),
    **under("tables/<id>/", GAME),
    "GET campaigns/": HOSTS,
    "POST campaigns/": HOSTS,
    "GET tables/": HOSTS,
    "POST tables/": HOSTS,
    "GET games/": ANY_KEY,
    "POST session/": ANY_KEY,
    "POST demos/": HOSTS,
    "GET practices/": HOSTS,
    "POST imports/": HOSTS,
    "GET missions/": PLANNERS,
    "POST homes/": PLANNERS,
    "POST rosters/": PLANNERS,
    "POST rosters/pasted/": PLANNERS,
    "POST rosters/teams/": PLANNERS,
    "GET planner/": PLANNERS,
    "POST planner/forecast/": PLANNERS,
    "POST planner/preset/": PLANNERS,
    "POST planner/fit/": PLANNERS,
    "POST planner/compare/": PLANNERS,
    "GET members/": HOSTS,
    "GET members.csv": HOSTS,
    # The host has members of its own, and reads an organiser's only through their campaigns.
    **{f"{method} members/<member>/": {"owner"} for method in ("GET", "PATCH", "DELETE")},
    "POST members/<member>/merge/": {"owner"},
    "GET members/<member>/namesakes/": {"owner"},
    "PUT records/<campaign>/": OWNERS,
    "DELETE records/<campaign>/": OWNERS,
    "GET leagues/": HOSTS,
    "POST leagues/": HOSTS,
    "GET leagues/<league>/": OWNERS,
    "DELETE leagues/<league>/": OWNERS,
    "POST leagues/<league>/fixtures/<game>/table/": OWNERS,
    "DELETE leagues/<league>/fixtures/<game>/table/": OWNERS,
    "POST leagues/<league>/fixtures/<game>/forfeit/": OWNERS,
    "GET maps/": PLANNERS,
    "POST maps/": HOSTS,
    "POST map-drafts/": HOSTS,
    "GET maps/<map>/": OWNERS,
    "PUT maps/<map>/": OWNERS,
    "DELETE maps/<map>/": OWNERS,
    "GET maps/<map>/export/": OWNERS,
    **dict.fromkeys(["GET packages/", "POST packages/", "GET venue/", "PUT venue/"], HOSTS),
    **dict.fromkeys(["PUT venue/logo/", "DELETE venue/logo/"], HOSTS),
    **dict.fromkeys(["GET venue/file/", "POST venue/file/"], HOSTS),
    **{f"{method} packages/<package>/": {"owner"} for method in ("GET", "DELETE")},
    **{f"POST packages/<package>/{part}/": {"owner"} for part in ("plan", "parties")},
    "GET logos/<digest>/": ANYBODY,
    "GET organisers/": HOST,
    "POST organisers/": HOST,
    "DELETE organisers/<organiser>/": HOST,
    "POST organisers/<organiser>/reissue/": HOST,
    "GET charts/<digest>/": ANYBODY,  # The address cannot be guessed.
    "GET charts/<digest>/picture/": ANYBODY,
    "GET schema/": ANYBODY,
    "GET docs/": ANYBODY,
}
# A screen's shell is the same for everybody: it asks the API for all that it shows.
SHELLS = """
    members/ members/<member>/ c/<id>/<seat>/members/ c/<id>/<seat>/members/<member>/
    c/<id>/<seat>/members-board/
    new/ check/ maps/ maps/<map>/ organisers/ tables/ leagues/ leagues/<league>/
    c/<id>/<seat>/ c/<id>/<seat>/replay/ c/<id>/<seat>/table/ c/<id>/organiser/referee/
    c/<id>/<seat>/tablet/ venue/ party/<package>/
"""
PAGES = {
    **dict.fromkeys([*SHELLS.split(), ""], ANYBODY),
    **dict.fromkeys(["healthz", "paper/rules/", "rules/<name>/"], ANYBODY),
    **{f"paper/<id>/{kind}/": OFFICIALS for kind in ("cards", "rules", "map", "teams", "pieces")},
    "paper/<id>/guide/": OFFICIALS,
    "paper/<id>/scores/": OFFICIALS,
    "paper/<id>/missions/": OFFICIALS,
    "paper/rules/everybody-plays/": ANYBODY,
    "c/<id>/<seat>/report/": OFFICIALS,
    "c/<id>/<seat>/certificates/": OFFICIALS,
}
OPEN_TO = under("/api/v1/", API) | {f"GET /{page}": callers for page, callers in PAGES.items()}

ORDERS = """
    roll take_back end_turn revise stand reinforce move defend surrender send merge retreat regroup
"""
COMMANDS = {
    **dict.fromkeys(["start", "end", "set_order"], ORGANISERS),
    **dict.fromkeys([*ORDERS.split(), "hand_over", "play", "give_up", "play_again"], COMMANDERS),
}  # Any other is for the officials.


def routes(patterns=None, prefix="/"):
    for pattern in get_resolver().url_patterns if patterns is None else patterns:
        route = prefix + re.sub(r"<\w+:", "<", str(pattern.pattern))
        if isinstance(pattern, URLResolver):
            yield from routes(pattern.url_patterns, route)
            continue
        view = getattr(pattern.callback, "cls", APIView)
        methods = [m for m in view.http_method_names if m != "options" and hasattr(view, m)]
        yield from (f"{method.upper()} {route}" for method in methods or ["get"])


class World:
    def __init__(self, api):
        owner, rival = Organiser.objects.create(name="A"), Organiser.objects.create(name="B")
        self.game, other = Campaign(api), Campaign(api)
        table = api.request("POST", "tables/", json={"game": "naval"}).json()["id"]
        Row.objects.update(owner=owner)
        api.request("PUT", f"records/{self.game.id}/")
        entrants = {"players": [{"name": "A"}, {"name": "B"}]}
        league = api.request("POST", "leagues/", owner.key, json=entrants).json()["id"]
        edition = Map.objects.get(pk="caribbean").edition
        edition.picture = b"\x89PNG\r\n\x1a\n"
        edition.save()
        Venue.objects.create(owner=owner, logo=b"RIFF", logo_digest=edition.pk)
        offer = {
            "name": "Party",
            "teams": [{"color": "red"}, {"color": "blue"}],
            "opening": "homes",
        }
        package = api.request("POST", "packages/", owner.key, json=offer).json()["id"]
        self.table = table
        self.parts = {
            "map": Map.objects.create(name="Ours", edition=edition, owner=owner).pk,
            "digest": edition.pk,
            "league": league,
            "package": package,
            "organiser": owner.pk,
            "sheet": "players",
            "seat": "red",
            "campaign": self.game.id,
            "member": owner.members.first().pk,
            "bout": 1,
            "game": 1,
        }
        self.outsiders = {
            "host": settings.HOST_KEY,
            "owner": owner.key,
            "rival": rival.key,
            "stranger": other.keys["organiser"],
            "wrong": "not-a-key",
            "none": None,
        }

    def ask(self, route, caller, by_cookie, body="{}", **options):
        """The answer, and the names of the keys in it. Whatever it changed is rolled back."""
        method, path = route.split()
        id = self.table if "/tables/" in path else self.game.id
        keys = dict(Seat.objects.filter(campaign=id).values_list("name", "key")) | self.outsiders
        parts = {"id": id, "name": "naval" if path.startswith("/rules") else "red", **self.parts}
        path = re.sub(r"<(\w+)>", lambda part: str(parts.get(part[1], 1)), path)
        client, key, headers = browser(**options), keys[caller], {}
        if key and by_cookie:  # Under every name, whether or not it belongs there.
            cookies = (HOST_COOKIE, seat_cookie(id, "organiser"), seat_cookie(id, "red"))
            client.cookies.load(dict.fromkeys(cookies, key))
        elif key:
            headers["Authorization"] = f"Bearer {key}"
        files = any(
            part in route for part in ("map", "imports", "scores", "logo", "file")
        ) or path.endswith("rosters/")
        kind = "multipart/form-data; boundary=b" if files else "application/json"
        with transaction.atomic():
            response = client.generic(method, path, body, kind, headers=headers)
            transaction.set_rollback(True)
        return response, {n for n, key in keys.items() if key and key.encode() in response.content}


@pytest.fixture
def world(api, monkeypatch):
    monkeypatch.setattr(jobs, "MOST_RUNNING", 0)  # No forecast need be played.
    cache.clear()
    yield World(api)
    cache.clear()


def may_hand_out(caller):
    """The keys that an answer to this caller may hold."""
    seats = {"referee", "spectator", "red", "blue", "red-players", "blue-players"}
    if caller == "host":
        return seats | {"organiser", "owner", "rival"}
    if caller in ORGANISERS:
        return seats | {"organiser"}
    return seats if caller == "referee" else set()


def test_every_route_is_listed():
    assert {route for route in routes() if " /admin/" not in route} == set(OPEN_TO)


@pytest.mark.parametrize("route", OPEN_TO)
def test_a_route_opens_to_its_callers_and_no_others(world, route):
    api = " /api/" in route
    for by_cookie in (True, False) if api else (True,):
        admitted = set()
        for caller in ANYBODY:
            response, keys = world.ask(route, caller, by_cookie)
            assert response.status_code < 500, caller
            assert keys <= may_hand_out(caller), caller
            policy = response["Content-Security-Policy"]
            assert "default-src 'self'" in policy
            assert "unsafe" not in policy
            if response.status_code not in (401, 403, 404):
                admitted.add(caller)
            elif api:
                assert (response.status_code == 401) == (caller not in ANY_KEY), caller
        assert admitted == OPEN_TO[route]


def test_a_cookie_alone_changes_nothing_without_the_csrf_token(world):
    for route in (route for route in OPEN_TO if not route.startswith("GET")):
        response, _ = world.ask(route, "host", by_cookie=True, enforce_csrf_checks=True)
        assert (response.status_code, b"CSRF" in response.content) == (403, True), route


def test_each_command_is_for_its_own_roles(world):
    for kind in KINDS:
        body = f'{{"type": "{kind}", "expect": 0}}'
        answers = {
            caller: world.ask("POST /api/v1/campaigns/<id>/commands/", caller, False, body)[0]
            for caller in ANY_KEY
        }
        admitted = {caller for caller, answer in answers.items() if answer.status_code != 403}
        assert admitted == COMMANDS.get(kind, OFFICIALS), kind


def test_the_records_open_to_the_host_alone_and_show_no_key(world):
    pages = [route for route in routes() if " /admin/" in route and "(" not in route]
    for route in pages:
        for caller in ("owner", "organiser", "none"):
            assert world.ask(route, caller, by_cookie=True)[0].get("Location") == "/", route
        if re.fullmatch(r"GET /admin/(campaign/\w+/)?", route):
            response, keys = world.ask(route, "host", by_cookie=True)
            assert (response.status_code, keys) == (200, set())
            assert "Welcome" not in response.text
    seat = Seat.objects.get(campaign=world.game.id, name="red").pk
    response, keys = world.ask(f"GET /admin/campaign/seat/{seat}/change/", "host", by_cookie=True)
    assert (response.status_code, keys) == (200, set())
