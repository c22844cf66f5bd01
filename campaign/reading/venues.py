"""A venue's mark, as screens and paper show it."""

from msgspec import Struct

from campaign.models import Package, Venue


class MarkView(Struct, frozen=True):
    name: str
    contact: str
    logo: str | None  # The picture's address.


def mark_of(owner: int | None) -> MarkView | None:
    found = Venue.objects.filter(owner=owner).values_list("name", "contact", "logo_digest").first()
    if not (found and any(found)):
        return None
    name, contact, digest = found
    return MarkView(name, contact, f"/api/v1/logos/{digest}/" if digest else None)


def is_venue(owner: int | None) -> bool:
    """Somebody who runs one party has no mark and no package, and is shown nothing of them."""
    return bool(mark_of(owner)) or Package.objects.filter(owner=owner).exists()
