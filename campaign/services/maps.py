"""Saving maps to the library."""

import hashlib
from importlib.resources import files

import msgspec

from campaign.maps.chart import Chart
from campaign.models import Border, Continent, Edition, Map, Territory
from campaign.services.writing import writing
from campaign.snapshot import as_json


def freeze(chart: Chart, picture: bytes = b"") -> Edition:
    text = as_json(chart)
    digest = hashlib.sha256(text.encode() + picture).hexdigest()[:32]
    return Edition.objects.get_or_create({"chart": text, "picture": picture}, digest=digest)[0]


def save(map: Map, chart: Chart, picture: bytes = b"") -> Map:
    """Store a new or changed map whole, as a new edition."""
    with writing():
        edition = freeze(chart, picture)
        if map.edition_id != edition.pk:
            map.name, map.edition = chart.name, edition
            map.save()
            list_parts(map, chart)
    return map


def list_parts(map: Map, chart: Chart) -> None:
    map.continents.all().delete()
    continents = {
        c.id: Continent(map=map, slug=c.id, name=c.name, bonus=c.bonus) for c in chart.continents
    }
    Continent.objects.bulk_create(continents.values())
    territories = {
        t.id: Territory(map=map, continent=continents[t.continent], slug=t.id, name=t.name)
        for t in chart.territories
    }
    Territory.objects.bulk_create(territories.values())
    Border.objects.bulk_create(
        Border(source=territories[t.id], target=territories[neighbor])
        for t in chart.territories
        for neighbor in t.neighbors
    )


def install_shipped() -> None:
    for id, chart in shipped().items():
        save(Map.objects.filter(pk=id).first() or Map(id=id, shipped=True), chart)


def shipped() -> dict[str, Chart]:
    return {
        file.name.removesuffix(".json"): msgspec.json.decode(file.read_bytes(), type=Chart)
        for file in files("campaign.maps").joinpath("shipped").iterdir()
    }
