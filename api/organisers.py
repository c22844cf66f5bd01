"""Inviting organisers, each with a key that sees only their own campaigns and maps."""

from datetime import datetime

from django.conf import settings
from django.db.models import Count
from drf_spectacular.utils import extend_schema
from msgspec import Struct
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from api import keys
from api.network import here
from api.shapes import Shape
from campaign.hosting import network
from campaign.models import Organiser
from campaign.rules.terms import Name, Strict
from campaign.services.manage import organisers


class Invitee(Strict, frozen=True):
    name: Name


class OrganiserView(Struct):
    id: int
    name: str
    key: str
    link: str  # Without the server's address.
    url: str  # At the address that other devices can reach.
    invited: datetime
    campaigns: int


def described(request: Request, **which: int) -> list[OrganiserView]:
    found = Organiser.objects.filter(**which).annotate(count=Count("campaigns")).order_by("-pk")
    origin = settings.PUBLIC_URL or network.origin_for(here(request))
    return [
        OrganiserView(o.pk, o.name, o.key, f"/#{o.key}", f"{origin}/#{o.key}", o.invited, o.count)
        for o in found
    ]


class Organisers(APIView):
    permission_classes = [keys.OnlyHost]

    @extend_schema(responses=Shape(list[OrganiserView]))
    def get(self, request: Request) -> Response:
        """Everybody whom the host has invited, newest first."""
        return Response(described(request))

    @extend_schema(request=Shape(Invitee), responses={201: Shape(OrganiserView)})
    def post(self, request: Request) -> Response:
        """Invite an organiser, and get their key."""
        invited = organisers.invite(Shape(Invitee).of(request).name)
        return Response(described(request, pk=invited.pk)[0], 201)


class OneOrganiser(APIView):
    permission_classes = [keys.OnlyHost]

    @extend_schema(responses={204: None})
    def delete(self, request: Request, organiser: int) -> Response:
        """End an organiser's key. Their campaigns pass to the host, with new keys for all seats."""
        organisers.remove(organiser)
        return Response(status=204)


class OrganiserKey(APIView):
    permission_classes = [keys.OnlyHost]

    @extend_schema(request=None, responses=Shape(OrganiserView))
    def post(self, request: Request, organiser: int) -> Response:
        """Replace an organiser's key, and the keys of all the seats in their campaigns."""
        return Response(described(request, pk=organisers.reissue(organiser).pk)[0])
