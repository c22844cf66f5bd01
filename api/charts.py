"""A map's drawing, at an address made from its content, so browsers keep it for good."""

import msgspec
from django.db.models.functions import Length
from django.http import HttpResponse
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.views import APIView

from api.shapes import Shape
from campaign.formats.picture import CONTENT_TYPE
from campaign.maps.chart import Chart
from campaign.maps.names import with_distinct_names
from campaign.models import Edition
from campaign.reading.snapshot import chart
from campaign.reading.view import chart_address

IMMUTABLE = {"Cache-Control": "private, max-age=31536000, immutable"}


class Drawing(APIView):
    authentication_classes = []  # The address cannot be guessed.
    permission_classes = []

    @extend_schema(responses=Shape(Chart))
    def get(self, request: Request, digest: str) -> HttpResponse:
        """The chart that a view or a map points to. `picture` is the address of a background."""
        pictured = Edition.objects.values_list(Length("picture"), flat=True).get(pk=digest)
        drawn = msgspec.to_builtins(with_distinct_names(chart(digest)))
        if pictured:
            drawn["picture"] = f"{chart_address(digest)}picture/"
        return HttpResponse(msgspec.json.encode(drawn), "application/json", headers=IMMUTABLE)


class Picture(Drawing):
    @extend_schema(responses={(200, CONTENT_TYPE): OpenApiTypes.BINARY})
    def get(self, request: Request, digest: str) -> HttpResponse:
        """A chart's background."""
        pictures = Edition.objects.exclude(picture=b"").values_list("picture", flat=True)
        return HttpResponse(bytes(pictures.get(pk=digest)), CONTENT_TYPE, headers=IMMUTABLE)
