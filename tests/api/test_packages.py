"""Packages, the venue's mark, their file, and the names that erase themselves."""

import io
import json
import time

import pytest
from django.conf import settings
from django.core.files.uploadedfile import SimpleUploadedFile
from django.test.client import BOUNDARY, MULTIPART_CONTENT, encode_multipart
from PIL import Image, PngImagePlugin

from campaign.models import Map, NameExpiry, Organiser, Package
from campaign.reading.access import HOST_COOKIE
from campaign.services import deadlines, uptime
from tests.campaigns import Campaign, browser

TEAMS = [
    {"color": color, "name": name}
    for color, name in {
        "red": "Comets",
        "blue": "Rockets",
        "green": "Moons",
        "sky": "Stars",
    }.items()
]
SCORED = {"game": "scored", "together": True, "minutes": 90, "rounds": 5, "bout_minutes": 11}
BIRTHDAY = {"name": "Birthday", "teams": TEAMS[:2], "map": "caribbean", "rules": SCORED}
DAY = 86_400


def save(api, key=None, **changes):
    response = api.request("POST", "packages/", key, json=BIRTHDAY | changes)
    assert response.status_code == 200, response.content
    return response.json()["id"]


def listed(api, key=None):
    return [package["settings"] for package in api.request("GET", "packages/", key).json()]


def plan_for(api, package, people, key=None):
    players = [{"name": f"Child {n}"} for n in range(people)]
    return api.request("POST", f"packages/{package}/plan/", key, json={"players": players}).json()


def party(api, package, **changes):
    plan = plan_for(api, package, 8) | changes
    return Campaign.of(api, api.request("POST", f"packages/{package}/parties/", json=plan))


def upload(method, path, data, key=None):
    body = encode_multipart(BOUNDARY, {"file": SimpleUploadedFile("file", data)})
    headers = {"Authorization": f"Bearer {key or settings.HOST_KEY}"}
    return browser().generic(method, f"/api/v1/{path}", body, MULTIPART_CONTENT, headers=headers)


def logo():
    notes = PngImagePlugin.PngInfo()
    notes.add_text("Comment", "a private note")
    Image.new("RGB", (1800, 600), "purple").save(file := io.BytesIO(), "PNG", pnginfo=notes)
    return file.getvalue()


def own_map(api):
    export = json.loads(api.request("GET", "maps/caribbean/export/").content)
    export["chart"]["name"] = "Our town"
    return upload("POST", "maps/", json.dumps(export).encode()).json()["id"]


def test_a_package_cannot_hold_a_player_or_be_unplayable(api):
    for changes, cause in [
        ({"teams": [TEAMS[0] | {"players": ["Ana"]}, TEAMS[1]]}, "no field “players”"),
        ({"teams": TEAMS, "slots": {"games": 1, "minutes": 10}}, "takes 2 slots"),
        ({"rules": {"unit_size": 6, "taggers": 8}}, "needs 12 taggers"),
    ]:
        response = api.request("POST", "packages/", json=BIRTHDAY | changes)
        assert response.status_code == 400
        assert cause in response.json()["detail"]
    assert not listed(api)


def test_each_organiser_has_their_own_and_a_name_is_saved_over(api):
    other = Organiser.objects.create(name="Other")
    assert save(api) == save(api, people=20) != save(api, other.key)
    assert [one["people"] for one in (*listed(api), *listed(api, other.key))] == [20, 12]
    api.request("DELETE", f"organisers/{other.pk}/")
    assert [one["name"] for one in listed(api)] == ["Birthday", "Birthday (2)"]


def test_the_times_are_kept_until_the_head_count_changes_the_games_in_a_round(api):
    package = save(api, teams=TEAMS, people=16)
    usual, few = plan_for(api, package, 14), plan_for(api, package, 7)
    assert sorted(len(team["players"]) for team in usual["teams"]) == [3, 3, 4, 4]
    assert (usual["rules"]["rounds"], usual["rules"]["bout_minutes"]) == (5, 11)
    assert [team["name"] for team in few["teams"]] == ["Comets", "Rockets"]
    assert few["rules"]["rounds"] > 5
    assert 80 <= few["rules"]["rounds"] * (few["rules"]["bout_minutes"] + 3) <= 90
    assert plan_for(api, package, 1)["detail"] == "A party needs at least two people."


@pytest.mark.parametrize(("saved", "sides"), [(6, [2, 6, 8]), (3, [2, 3, 3]), (None, [None] * 3)])
def test_a_classic_side_follows_the_head_count_and_the_taggers(api, saved, sides):
    package = save(api, rules={"unit_size": saved, "taggers": 16})
    assert [plan_for(api, package, n)["rules"]["unit_size"] for n in (5, 12, 30)] == sides


def test_the_mark_is_text_and_pixels_on_its_owners_campaigns_alone(api):
    game = Campaign(api)
    assert game.get("spectator", "venue/") == {"venue": None}
    api.request("PUT", "venue/", json={"name": "<b>Zap</b>", "contact": "zap.example"})
    assert upload("PUT", "venue/logo/", b"<svg onload='x'/>").status_code == 400
    assert upload("PUT", "venue/logo/", logo()).status_code == 200
    picture = browser().get(game.get("spectator", "venue/")["venue"]["mark"]["logo"]).content
    assert Image.open(io.BytesIO(picture)).size == (600, 200)
    assert b"private" not in picture
    game.do("organiser", "end")
    for page in (f"/paper/{game.id}/cards/", f"/c/{game.id}/organiser/certificates/"):
        client = browser()
        client.cookies[HOST_COOKIE] = settings.HOST_KEY
        text = client.get(page).text
        assert "&lt;b&gt;Zap&lt;/b&gt;" in text
        assert "<b>Zap" not in text
    other = Organiser.objects.create(name="Other")
    plan = {"teams": TEAMS[:2], "rules": {"unit_size": 4}}
    theirs = Campaign.of(api, api.request("POST", "campaigns/", other.key, json=plan))
    assert theirs.get("spectator", "venue/") == {"venue": None}


def test_packages_move_with_their_map_and_logo_and_replace_nothing(api):
    town = own_map(api)
    save(api, map=town, erase_after_days=7)
    assert api.request("DELETE", f"maps/{town}/").status_code == 409
    api.request("PUT", "venue/", json={"name": "Zap"})
    mark = upload("PUT", "venue/logo/", logo()).json()
    file, key = api.request("GET", "venue/file/").content, Organiser.objects.create(name="B").key

    def bring():
        return tuple(upload("POST", "venue/file/", file, key).json().values())

    assert bring() == (["Birthday"], [], False)
    assert bring() == ([], ["Birthday"], False)
    (arrived,) = listed(api, key)
    assert arrived | {"map": town} == listed(api)[0]
    assert Map.objects.get(owner__key=key).edition_id == Map.objects.get(pk=town).edition_id
    assert api.request("GET", "venue/", key).json() == mark

    save(api, key, people=30)
    api.request("PUT", "venue/", key, json={"name": "Pow"})
    assert bring() == (["Birthday (2)"], [], True)
    assert api.request("GET", "venue/", key).json()["mark"]["name"] == "Pow"


def packages_file(*packages, **fields):
    heading = {"format": "laserwar-packages", "version": 1}
    return json.dumps(heading | {"packages": packages} | fields).encode()


@pytest.mark.parametrize(
    ("file", "cause"),
    [
        (b"Ana\nBen\n", "not a file of packages"),
        (b'{"format": "laserwar-map", "version": 1}', "not a file of packages"),
        (packages_file(BIRTHDAY)[:-9], "cut off"),
        (b'{"packages": ' + b"[" * 100_000, "damaged"),
        (packages_file(version=2), "A newer Laser/WAR"),
        (packages_file(*[BIRTHDAY] * 51), "at most 50"),
        (packages_file(BIRTHDAY, BIRTHDAY | {"map": "lost"}), "is not in the file"),
        (packages_file(BIRTHDAY, BIRTHDAY | {"teams": TEAMS[:1] * 2}), "cannot be played"),
        (packages_file(BIRTHDAY, logo="PHN2Zy8+"), "not a JPEG"),
    ],
    ids=range(9),
)
def test_a_bad_file_is_refused_whole(api, file, cause):
    response = upload("POST", "venue/file/", file)
    assert response.status_code == 400
    assert cause in response.json()["detail"]
    assert not Package.objects.exists()


def test_names_are_erased_some_days_after_the_last_play(api, monkeypatch):
    def after(days):
        monkeypatch.setattr(uptime, "time_of_day", lambda: time.time() + days * DAY)
        return [id for id in deadlines.overdue() if deadlines.settle(id)]

    package = save(api, erase_after_days=7)
    played, waiting = party(api, package, name="Mia is 9"), party(api, package)
    kept = party(api, save(api, name="For keeps"))
    for game in played, kept:
        game.do("organiser", "start")
        game.do("organiser", "end")
    rematch = Campaign.of(api, played.request("organiser", "POST", "rematch/", json={}))
    api.request("DELETE", f"packages/{package}/")

    assert after(6.9) == []
    assert after(7.1) == [played.id]
    assert not deadlines.settle(played.id)
    told = json.dumps([played.view(), played.get("referee", "report/")])
    assert "Child" not in told
    assert "Mia" not in told
    assert all("Child" in game.view()["players"][0]["name"] for game in (waiting, kept))
    assert {*NameExpiry.objects.values_list("pk", flat=True)} == {waiting.id, rematch.id}
