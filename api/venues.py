"""A venue's mark, and what the picture for the parents needs."""

from django.http import HttpResponse
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import extend_schema
from msgspec import Struct
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from api import keys
from api.charts import IMMUTABLE
from api.shapes import Shape
from api.uploads import TakesFiles, form, one_file_at_a_time, uploaded
from campaign.formats.picture import CONTENT_TYPE, clean_logo
from campaign.models import Venue
from campaign.reading.snapshot import load
from campaign.reading.venues import MarkView, is_venue, mark_of
from campaign.report.dates import days_of_play, zone_of
from campaign.services.manage import expiry, marks


class OwnMark(Struct):
    mark: MarkView | None


class Hosting(Struct):
    mark: MarkView | None
    played: str  # The day or days of play, in words.
    erase_after_days: int | None


class CampaignHosting(Struct):
    venue: Hosting | None  # Null unless the campaign's owner has a mark or a package.


def own_mark(request: Request) -> Response:
    owner = keys.holder(request).organiser
    return Response(OwnMark(mark_of(owner.pk if owner else None)))


class Mark(APIView):
    permission_classes = [keys.Hosts]

    @extend_schema(responses=Shape(OwnMark))
    def get(self, request: Request) -> Response:
        """The mark on this key's campaigns."""
        return own_mark(request)

    @extend_schema(request=Shape(marks.MarkText), responses=Shape(OwnMark))
    def put(self, request: Request) -> Response:
        """Set the venue's name and its line of contact. Either may be empty."""
        marks.set_text(keys.holder(request).organiser, Shape(marks.MarkText).of(request))
        return own_mark(request)


class OwnLogo(TakesFiles):
    permission_classes = [keys.Hosts]

    @extend_schema(request=form("file"), responses=Shape(OwnMark))
    @one_file_at_a_time
    def put(self, request: Request) -> Response:
        """Set the logo from a JPEG, PNG, WebP, GIF or BMP. Only its pixels are kept."""
        marks.set_logo(keys.holder(request).organiser, clean_logo(uploaded(request)[0]))
        return own_mark(request)

    @extend_schema(responses={200: Shape(OwnMark)})
    def delete(self, request: Request) -> Response:
        """Remove the logo."""
        marks.set_logo(keys.holder(request).organiser, b"")
        return own_mark(request)


class Logo(APIView):
    authentication_classes = []  # The address cannot be guessed.
    permission_classes = []

    @extend_schema(responses={(200, CONTENT_TYPE): OpenApiTypes.BINARY})
    def get(self, request: Request, digest: str) -> HttpResponse:
        """The logo that a mark points to."""
        logo = Venue.objects.filter(logo_digest=digest).values_list("logo", flat=True)[:1].get()
        return HttpResponse(bytes(logo), CONTENT_TYPE, headers=IMMUTABLE)


class CampaignVenue(APIView):
    permission_classes = [keys.NotATable]

    @extend_schema(responses=Shape(CampaignHosting))
    def get(self, request: Request, id: str) -> Response:
        """The venue whose campaign this is, if it is a venue's. The same for every key."""
        snapshot = load(id)
        if not is_venue(owner := snapshot.campaign.owner_id):
            return Response(CampaignHosting(None))
        played = days_of_play(snapshot, zone_of(request._request))
        return Response(CampaignHosting(Hosting(mark_of(owner), played, expiry.days_of(id))))
