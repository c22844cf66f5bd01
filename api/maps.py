"""The library of maps."""

from django.db.models import Count
from drf_spectacular.utils import extend_schema
from msgspec import Struct
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from api import keys
from api.shapes import Shape
from campaign.models import Map
from campaign.snapshot import chart
from campaign.view import chart_address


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


class ListedMap(Struct):
    id: str
    name: str
    chart: str
    territories: int
    shipped: bool


def map_view(map: Map) -> MapView:
    drawn = chart(map.edition_id)
    return MapView(
        map.id,
        map.name,
        chart_address(map.edition_id),
        [TerritoryView(t.id, t.name, t.continent, t.neighbors) for t in drawn.territories],
        [ContinentView(c.id, c.name, c.bonus) for c in drawn.continents],
    )


class Maps(APIView):
    permission_classes = [keys.Hosts]

    @extend_schema(responses=Shape(list[ListedMap]))
    def get(self, request: Request) -> Response:
        """The shipped maps, then this key's own."""
        maps = keys.holder(request).maps().annotate(size=Count("territories"))
        return Response(
            [
                ListedMap(m.id, m.name, chart_address(m.edition_id), m.size, m.shipped)
                for m in maps.order_by("-shipped", "-size", "name")
            ]
        )


class OneMap(APIView):
    @extend_schema(responses=Shape(MapView))
    def get(self, request: Request, map: str) -> Response:
        """A map's territories, borders and continents."""
        return Response(map_view(keys.holder(request).maps().get(pk=map)))
