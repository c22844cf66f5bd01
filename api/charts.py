"""A map's drawing, at an address made from its content, so browsers keep it for good."""

from django.http import HttpResponse
from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.views import APIView

from api.shapes import Shape
from campaign.maps.chart import Chart
from campaign.models import Edition

FOR_GOOD = {"Cache-Control": "private, max-age=31536000, immutable"}


class Drawing(APIView):
    authentication_classes = []  # The address cannot be guessed.
    permission_classes = []

    @extend_schema(responses=Shape(Chart))
    def get(self, request: Request, digest: str) -> HttpResponse:
        """The chart that a view or a map points to."""
        chart = Edition.objects.values_list("chart", flat=True).get(pk=digest)
        return HttpResponse(chart, "application/json", headers=FOR_GOOD)
