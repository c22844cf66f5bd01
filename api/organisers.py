"""Inviting organisers, each with a key that sees only their own campaigns and maps."""

from datetime import datetime

from django.db.models import Count
from drf_spectacular.utils import extend_schema
from msgspec import Struct
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from api import keys
from api.shapes import Shape
from campaign.models import Organiser
from campaign.rules.terms import Name, Strict
from campaign.services import organisers


class Invitee(Strict, frozen=True):
    name: Name


class OrganiserView(Struct):
    id: int
    name: str
    key: str
    link: str  # Without the server's address.
    invited: datetime
    campaigns: int


def described(**which: int) -> list[OrganiserView]:
    found = Organiser.objects.filter(**which).annotate(count=Count("campaigns")).order_by("-pk")
    return [OrganiserView(o.pk, o.name, o.key, f"/#{o.key}", o.invited, o.count) for o in found]


class Organisers(APIView):
    permission_classes = [keys.OnlyHost]

    @extend_schema(responses=Shape(list[OrganiserView]))
    def get(self, request: Request) -> Response:
        """Everybody whom the host has invited, newest first."""
        return Response(described())

    @extend_schema(request=Shape(Invitee), responses={201: Shape(OrganiserView)})
    def post(self, request: Request) -> Response:
        """Invite an organiser, and get their key."""
        invited = organisers.invite(Shape(Invitee).of(request).name)
        return Response(described(pk=invited.pk)[0], 201)


class OneOrganiser(APIView):
    permission_classes = [keys.OnlyHost]

    @extend_schema(responses={204: None})
    def delete(self, request: Request, organiser: int) -> Response:
        """End an organiser's key. Their campaigns and maps pass to the host, and play goes on."""
        organisers.dismiss(organiser)
        return Response(status=204)


class OrganiserKey(APIView):
    permission_classes = [keys.OnlyHost]

    @extend_schema(request=None, responses=Shape(OrganiserView))
    def post(self, request: Request, organiser: int) -> Response:
        """Revoke an organiser's key, and issue a new one."""
        return Response(described(pk=organisers.reissue(organiser).pk)[0])
