"""The library of maps."""

from functools import lru_cache

from django.db.models import Count
from django.http import HttpResponse
from drf_spectacular.utils import extend_schema
from msgspec import Struct
from msgspec.structs import replace
from rest_framework.exceptions import PermissionDenied
from rest_framework.permissions import BasePermission
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from api import keys
from api.repeats import IDEMPOTENCY_KEY, create_once
from api.shapes import Shape
from api.uploads import TakesFiles, download, form, one_file_at_a_time, uploaded
from campaign.formats.export import Export
from campaign.formats.imported import Imported, Picks
from campaign.formats.maps import read_map, with_picture, write_map
from campaign.maps.flaws import Flaw, flaws
from campaign.maps.names import with_distinct_names
from campaign.models import Map
from campaign.reading.snapshot import chart
from campaign.reading.view import chart_address
from campaign.services.manage import maps

NAME_PROPERTY = "For districts, the property that holds their names. Unsaid, the likeliest."
PICKS = {
    "name_property": NAME_PROPERTY,
    "continent_property": "The property that names their continents, or “-” to cluster them.",
    "layer": "A layer of the file to use. Repeat the field for several.",
}
MAP_FILE = form("file", "picture", **PICKS)
REPLACES = "The `chart` that the map had when it was opened. If it has changed since, 409."
DRAWING = "“mend” fits the land and routes to changed borders; “afresh” grows all the land anew."


class TerritoryView(Struct):
    id: str
    name: str
    continent: str
    neighbors: tuple[str, ...]


class ContinentView(Struct):
    id: str
    name: str
    bonus: int


class MapView(Struct):
    id: str
    name: str
    chart: str
    territories: list[TerritoryView]
    continents: list[ContinentView]
    flaws: list[Flaw]
    shipped: bool


class ListedMap(Struct):
    id: str
    name: str
    chart: str
    territories: int
    shipped: bool
    flaws: list[Flaw]
    owner: str | None  # The invited organiser who made it.


class MapDraft(Struct):
    map: Imported
    flaws: list[Flaw]


@lru_cache(maxsize=1024)
def flaws_of(edition: str) -> list[Flaw]:
    return flaws(with_distinct_names(chart(edition)))


def listed(map: Map, size: int) -> ListedMap:
    address, owner = chart_address(map.edition_id), map.owner.name if map.owner else None
    return ListedMap(map.id, map.name, address, size, map.shipped, flaws_of(map.edition_id), owner)


def map_view(map: Map) -> MapView:
    drawn = with_distinct_names(chart(map.edition_id))
    return MapView(
        map.id,
        map.name,
        chart_address(map.edition_id),
        [TerritoryView(t.id, t.name, t.continent, t.neighbors) for t in drawn.territories],
        [ContinentView(c.id, c.name, c.bonus) for c in drawn.continents],
        flaws_of(map.edition_id),
        map.shipped,
    )


def read(request: Request) -> Imported:
    fields = request.POST
    layers = tuple(filter(None, fields.getlist("layer")))
    picks = Picks(fields.get("name_property"), fields.get("continent_property"), layers)
    imported = read_map(*uploaded(request), picks)
    if "picture" in request.FILES:
        return with_picture(imported, uploaded(request, "picture")[0])
    return imported


def own(request: Request, id: str) -> Map:
    if (map := keys.holder(request).maps().get(pk=id)).shipped:
        raise PermissionDenied("A shipped map stays as it is. Save a copy of it instead.")
    return map


class Maps(TakesFiles):
    def get_permissions(self) -> list[BasePermission]:
        return [keys.Planners() if self.request.method == "GET" else keys.Hosts()]

    @extend_schema(responses=Shape(list[ListedMap]))
    def get(self, request: Request) -> Response:
        """The shipped maps, then this key's own."""
        found = (
            keys.holder(request).maps().select_related("owner").annotate(size=Count("territories"))
        )
        return Response([listed(m, m.size) for m in found.order_by("-shipped", "-size", "name")])

    @extend_schema(request=MAP_FILE, responses={201: Shape(MapView)}, parameters=[IDEMPOTENCY_KEY])
    @one_file_at_a_time
    def post(self, request: Request) -> HttpResponse:
        """Import a Domination or Conquest map, GeoJSON, KML, KMZ or an export."""
        owner, imported = keys.holder(request).organiser, read(request)
        return create_once(
            request,
            Map,
            write_map(imported.chart, imported.picture),
            create=lambda fields: maps.keep(Map(owner=owner, **fields), imported),
            answer=lambda map: Response(map_view(map), 201),
        )


class OneMap(TakesFiles):
    @extend_schema(responses=Shape(MapView))
    def get(self, request: Request, map: str) -> Response:
        """A map's territories, borders and continents."""
        return Response(map_view(keys.holder(request).maps().get(pk=map)))

    @extend_schema(
        request=form("file", "picture", replaces=REPLACES, **PICKS),
        responses=Shape(MapView),
    )
    @one_file_at_a_time
    def put(self, request: Request, map: str) -> Response:
        """Replace a map. Campaigns already made keep the one that they were made on."""
        found, imported = own(request, map), read(request)
        return Response(map_view(maps.overwrite(found, imported, request.POST.get("replaces"))))

    @extend_schema(responses={204: None})
    def delete(self, request: Request, map: str) -> Response:
        """Delete a map. Campaigns already made keep it."""
        maps.delete(own(request, map))
        return Response(status=204)


class MapExport(APIView):
    @extend_schema(responses=Shape(Export))
    def get(self, request: Request, map: str) -> HttpResponse:
        """The map and its picture as one file, which imports with nothing lost."""
        found = keys.holder(request).maps().get(pk=map)
        file = write_map(chart(found.edition_id), bytes(found.edition.picture) or None)
        return download(file, "application/json", f"{found.name}.laserwar-map.json")


class MapDrafts(TakesFiles):
    permission_classes = [keys.Hosts]

    @extend_schema(
        request=form("file", "picture", drawing=DRAWING, **PICKS),
        responses=Shape(MapDraft),
    )
    @one_file_at_a_time
    def post(self, request: Request) -> Response:
        """Read and draw a map, and say what would spoil a game on it. Nothing is saved."""
        from campaign.maps.draw import draw, redraw  # They load the geometry libraries.

        imported = read(request)
        drawer = {"mend": draw, "afresh": redraw}.get(request.POST.get("drawing", ""))
        drawn = drawer(imported.chart) if drawer else imported.chart
        return Response(MapDraft(replace(imported, chart=drawn), flaws(drawn)))
