"""Whose key this is, and what it opens. The API and the pages both ask here."""

import hmac
import time
from dataclasses import dataclass
from typing import TypeVar

from django.conf import settings
from django.core.cache import cache
from django.db.models import Q, QuerySet
from django.http import HttpRequest

from campaign.models import Campaign, League, Map, Organiser, Seat
from campaign.speedups import prepared

Owned = TypeVar("Owned", Campaign, League, Map)
HOST_COOKIE = "laserwar-host"
WRONG_KEYS = 50  # The most that one address may send in a minute.
SEATS_CACHED = 1024

_cached_holders: dict[str, "Holder"] = {}


class TooManyWrongKeys(Exception):
    pass


class KeyRevoked(Exception):
    pass


@dataclass(frozen=True)
class Holder:
    """The holder of a valid key: a seat's, an invited organiser's, or else the host's."""

    key: str
    seat: Seat | None = None
    organiser: Organiser | None = None

    @property
    def is_host(self) -> bool:
        return not (self.seat or self.organiser)

    @property
    def cookie(self) -> str:
        """One per role, so that one browser can hold several."""
        return seat_cookie(self.seat.campaign_id, self.seat.name) if self.seat else HOST_COOKIE

    def own(self, things: QuerySet[Owned]) -> QuerySet[Owned]:
        if self.seat:
            return things.none()
        return things.filter(owner=self.organiser) if self.organiser else things

    def maps(self) -> QuerySet[Map]:
        """The maps that this holder may read and play on."""
        return Map.objects.filter(Q(shipped=True) | Q(pk__in=self.own(Map.objects.all())))

    def seat_in(self, campaign: str) -> Seat | None:
        """The holder's seat there. Whoever owns a campaign is its organiser."""
        if self.seat:
            return self.seat if self.seat.campaign_id == campaign else None
        mine = self.own(Campaign.objects.filter(pk=campaign))
        return Seat.objects.filter(campaign__in=mine, role=Seat.Role.ORGANISER).first()


def is_table(id: str) -> bool:
    """A table game on its own answers to a campaign's addresses, and is told apart here."""
    return Campaign.tables().filter(pk=id).exists()


def seat_cookie(campaign: str, seat: str) -> str:
    return f"laserwar-{campaign}-{seat}"


def holder_of(key: str) -> Holder | None:
    if not key or not key.isprintable():
        return None
    if hmac.compare_digest(key.encode(), settings.HOST_KEY.encode()):
        return Holder(key)
    for seat in prepared.find(Seat, key=key):
        return Holder(key, seat=seat)
    for organiser in Organiser.objects.filter(key=key):
        return Holder(key, organiser=organiser)
    return None


def cached_holder_of(key: str) -> Holder | None:
    """A seat's key may have been revoked since, so the caller must check it again.

    An organiser's is always looked up, because the host's cookie stands in for a revoked one.
    """
    if holder := _cached_holders.get(key):
        return holder
    if (holder := holder_of(key)) and holder.seat and holder.seat.role != Seat.Role.ORGANISER:
        if len(_cached_holders) >= SEATS_CACHED:
            _cached_holders.clear()
        _cached_holders[key] = holder
    return holder


def is_revoked(seat_key: str) -> bool:
    if revoked := not prepared.values(Seat, "id", key=seat_key):
        _cached_holders.pop(seat_key, None)
    return revoked


def cookie_holder(
    request: HttpRequest, campaign: str | None = None, seat: str | None = None
) -> Holder | None:
    """The holder by the cookie for this seat, or the one that `?as=` names, or the organiser's.

    The host's cookie stands in for no other seat: a projector plugged into the host's laptop must
    never be shown the organiser's secrets.
    """
    seat = seat or request.GET.get("as", Seat.Role.ORGANISER)
    names = [seat_cookie(campaign, seat)] if campaign else []
    if not campaign or seat == Seat.Role.ORGANISER:
        names.append(HOST_COOKIE)
    return first_valid_holder(
        request, *(request.COOKIES[name] for name in names if name in request.COOKIES)
    )


def planning_holder(request: HttpRequest, campaign: str) -> Holder | None:
    """Whoever changes a campaign's plan. Its owner's cookie comes first, as it opens more maps."""
    owner = holder_of(request.COOKIES.get(HOST_COOKIE, ""))
    return owner if owner and owner.seat_in(campaign) else cookie_holder(request, campaign)


def is_hosts_browser(request: HttpRequest) -> bool:
    holder = holder_of(request.COOKIES.get(HOST_COOKIE, ""))
    return bool(holder and holder.is_host)


def first_valid_holder(request: HttpRequest, *keys: str) -> Holder | None:
    """The holder of the first good key. Only wrong ones count: a whole venue shares an address."""
    look_up = cached_holder_of if getattr(request, "rechecks_key", False) else holder_of
    found = next(filter(None, map(look_up, keys)), None)
    if keys and not found:
        tally = f"wrong-keys:{request.META.get('REMOTE_ADDR')}:{time.time() // 60}"
        cache.set(tally, count := cache.get(tally, 0) + 1, 60)
        if count > WRONG_KEYS:
            raise TooManyWrongKeys("Too many wrong keys have come from here. Good ones still work.")
    return found
