"""Who is calling: a key in the Authorization header, or in a browser's cookie."""

from typing import Any, cast

from rest_framework.authentication import SessionAuthentication
from rest_framework.exceptions import AuthenticationFailed, NotFound, PermissionDenied
from rest_framework.permissions import BasePermission
from rest_framework.request import Request

from campaign.models import Campaign, Seat
from campaign.models.campaigns import OnlyForCampaigns
from campaign.reading.access import (
    Holder,
    cookie_holder,
    first_valid_holder,
    holder_of,
    is_table,
    planning_holder,
)

NEEDS_A_KEY = "This needs a valid key. If your link has stopped working, ask the organiser."


def by_cookie(request: Request) -> Holder | None:
    """The form that changes a campaign's plan names that campaign in `?planning=`."""
    if campaign := request.query_params.get("planning"):
        return planning_holder(request._request, campaign)
    return cookie_holder(request._request, (request.parser_context or {})["kwargs"].get("id"))


class KeyAuthentication(SessionAuthentication):
    def authenticate(self, request: Request) -> tuple[Any, Holder] | None:
        if header := request.META.get("HTTP_AUTHORIZATION"):
            scheme, _, key = header.partition(" ")
            found = first_valid_holder(
                request._request, key.strip() if scheme.lower() == "bearer" else ""
            )
        else:
            found = by_cookie(request)
            if found:  # A browser sends its cookies on any site's behalf.
                self.enforce_csrf(request)
        return (None, found) if found else None

    def authenticate_header(self, request: Request) -> str:
        return "Bearer"


class HasKey(BasePermission):
    def has_permission(self, request: Request, view: object) -> bool:
        if not request.auth:
            raise AuthenticationFailed(NEEDS_A_KEY)
        return True


class Hosts(HasKey):
    """The host, or an organiser whom the host invited."""

    def has_permission(self, request: Request, view: object) -> bool:
        if super().has_permission(request, view) and holder(request).seat:
            raise PermissionDenied("Only the host's key can do that.")
        return True


class Planners(HasKey):
    """Whoever may write a plan: the hosts, and the organiser of any campaign."""

    def has_permission(self, request: Request, view: object) -> bool:
        super().has_permission(request, view)
        if (seat := holder(request).seat) and seat.role != Seat.Role.ORGANISER:
            raise PermissionDenied("Only an organiser can do that.")
        return True


class OnlyHost(HasKey):
    def has_permission(self, request: Request, view: object) -> bool:
        if super().has_permission(request, view) and not holder(request).is_host:
            raise PermissionDenied("Only the server's own host can do that.")
        return True


class NotATable(HasKey):
    """For what only a campaign has. A table game on its own answers to the same addresses."""

    def has_permission(self, request: Request, view: Any) -> bool:
        super().has_permission(request, view)
        id = view.kwargs.get("id") or view.kwargs["campaign"]
        require_seat(request, id)
        if is_table(id):
            raise self.refusal()
        return True

    def refusal(self) -> Exception:
        return OnlyForCampaigns()


def holder(request: Request) -> Holder:
    return cast(Holder, request.auth)


def require_unrevoked(request: Request) -> None:
    """Call it between reading keys and handing them out, as the caller's may have ended since."""
    if not holder_of(holder(request).key):
        raise AuthenticationFailed(NEEDS_A_KEY)


def require_seat(request: Request, id: str) -> Seat:
    if found := holder(request).seat_in(id):
        return found
    if Campaign.complete().filter(pk=id).exists():
        raise PermissionDenied("Your key is not for this campaign.")
    raise NotFound("There is no such campaign. It may have been deleted.")


def require_official(request: Request, id: str) -> Seat:
    if not (found := require_seat(request, id)).official:
        raise PermissionDenied("Only the referee or the organiser can do that.")
    return found


def require_organiser(request: Request, id: str) -> Seat:
    if (found := require_seat(request, id)).role != Seat.Role.ORGANISER:
        raise PermissionDenied("Only the organiser can do that.")
    return found
