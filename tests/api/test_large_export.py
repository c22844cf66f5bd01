"""A long campaign on the largest map exports to a file that imports."""

from django.conf import settings
from django.core.files.uploadedfile import SimpleUploadedFile

from campaign import models
from tests.campaigns import FOXES, OWLS, Campaign, browser, position
from tests.formats.large import districts
from tests.formats.samples import feature, geojson

ENTRIES = 2000


def upload(path, name, content):
    key = {"Authorization": f"Bearer {settings.HOST_KEY}"}
    return browser().post(path, {"file": SimpleUploadedFile(name, content)}, headers=key)


def lengthen(game):
    """Copy the last entry, since giving thousands of commands would take a minute."""
    entry = models.Entry.objects.filter(campaign=game.id).latest("step")
    while entry.step < ENTRIES:
        entry.pk, entry.parent = None, entry.step
        entry.step, entry.version = entry.step + 1, entry.version + 1
        entry.save()
    models.Campaign.objects.filter(pk=game.id).update(head=entry.step, version=entry.version)
    return len(entry.state) * ENTRIES


def test_a_log_of_150_megabytes_on_a_thousand_territories_comes_back_whole(api):
    wards = (feature(ring, name=f"{name} {'x' * 65}") for name, ring in districts(1000, 4))
    map = upload("/api/v1/maps/", "wards.geojson", geojson(wards)).json()
    first, *between, last = (territory["id"] for territory in map["territories"])
    teams = [{**FOXES, "home": first}, {**OWLS, "home": last}]
    start = position(dict.fromkeys(between, "red"), red=[(first, 4)], blue=[(last, 4)])
    game = Campaign(api, map=map["id"], teams=teams, position=start)
    game.do("referee", "pause")
    assert lengthen(game) > 150e6

    file = game.request("organiser", "GET", "export/").content
    answer = upload("/api/v1/imports/", "a.laserwar", file)
    assert answer.status_code == 201, answer.content
    copy = Campaign.of(api, answer)
    assert (copy.view()["version"], copy.view()["owners"]) == (ENTRIES, game.view()["owners"])
    assert models.Entry.objects.filter(campaign=copy.id).count() == ENTRIES + 1
