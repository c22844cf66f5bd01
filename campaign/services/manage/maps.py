"""Saving maps to the library."""

import hashlib
from importlib.resources import files

import msgspec

from campaign.formats import BadFile
from campaign.formats.imported import Imported
from campaign.maps.chart import Chart
from campaign.models import Border, Continent, Edition, Map, Territory
from campaign.reading.snapshot import as_json
from campaign.reading.view import chart_address
from campaign.rules.refusal import Refusal
from campaign.services.store.transactions import write_transaction


def freeze(chart: Chart, picture: bytes = b"") -> Edition:
    text = as_json(chart)
    digest = hashlib.sha256(text.encode() + picture).hexdigest()[:32]
    return Edition.objects.get_or_create({"chart": text, "picture": picture}, digest=digest)[0]


def save(map: Map, chart: Chart, picture: bytes = b"") -> Map:
    """Store a new or changed map whole, as a new edition."""
    with write_transaction():
        edition = freeze(chart, picture)
        if (earlier := map.edition_id) != edition.pk:
            map.name, map.edition = chart.name, edition
            map.save()
            list_parts(map, chart)
            forget(earlier)
    return map


def keep(map: Map, imported: Imported) -> Map:
    if len(imported.chart.territories) < 2:
        raise BadFile("A map needs at least two territories, one for each home.")
    return save(map, imported.chart, imported.picture or b"")


def overwrite(map: Map, imported: Imported, replaces: str | None) -> Map:
    """Save over a map, unless its chart is no longer the one that the caller means to replace."""
    with write_transaction():
        map = Map.objects.select_for_update().get(pk=map.pk)
        earlier = map.edition_id
        keep(map, imported)
        # A save that is sent twice changes nothing, and so is no conflict.
        if replaces and replaces != chart_address(earlier) and map.edition_id != earlier:
            raise Refusal("This map was changed elsewhere after you opened it.")
    return map


def delete(map: Map) -> None:
    with write_transaction():
        if map.packages.exists():
            raise Refusal("A package is played on this map. Give it another map, or delete it.")
        map.delete()
        forget(map.edition_id)


def forget(digest: str) -> None:
    """Drop an edition, with its photograph, unless a map or a campaign still stands on it."""
    Edition.objects.filter(pk=digest, maps=None, campaigns=None).delete()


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
