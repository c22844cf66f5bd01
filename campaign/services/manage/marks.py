"""Setting a venue's mark."""

import hashlib
from typing import Annotated

from msgspec import Meta

from campaign.models import Organiser, Venue
from campaign.rules.terms import Strict
from campaign.services.store.transactions import write_transaction

Line = Annotated[str, Meta(max_length=80, pattern=r"^[^\x00-\x1f\x7f]*$(?!\n)")]


class MarkText(Strict, frozen=True):
    name: Line = ""
    contact: Line = ""


def set_text(owner: Organiser | None, text: MarkText) -> None:
    store(owner, name=text.name.strip(), contact=text.contact.strip())


def set_logo(owner: Organiser | None, logo: bytes) -> None:
    """The logo must have been cleaned. An empty one removes it."""
    store(owner, logo=logo, logo_digest=hashlib.sha256(logo).hexdigest()[:32] if logo else "")


def store(owner: Organiser | None, **fields: object) -> None:
    with write_transaction():
        Venue.objects.update_or_create(fields, owner=owner)
