"""Creating a campaign or a map once, however often its request is sent."""

import hashlib
from collections.abc import Callable
from typing import TypeVar

from django.db import IntegrityError
from django.http import HttpResponse
from drf_spectacular.utils import OpenApiParameter
from rest_framework.exceptions import ParseError
from rest_framework.request import Request
from rest_framework.response import Response

from api import keys
from api.problems import problem
from campaign.models.server import CreatedOnce

Row = TypeVar("Row", bound=CreatedOnce)

IDEMPOTENCY_KEY = OpenApiParameter(
    "Idempotency-Key",
    location=OpenApiParameter.HEADER,
    description="A repeat under the same key does nothing, and is answered as the first was.",
)
REUSED = "That Idempotency-Key has already created something else."


def idempotency_key(request: Request) -> str | None:
    key: str = request.META.get("HTTP_IDEMPOTENCY_KEY", "")
    if len(key) > 255 or not key.isprintable():
        raise ParseError("An Idempotency-Key is at most 255 printable characters.")
    return key or None


def create_once(
    request: Request,
    model: type[Row],
    content: bytes,
    create: Callable[[dict[str, str]], Row],
    answer: Callable[[Row], Response],
) -> HttpResponse:
    """`create` must store the fields that it is given. A reused key is told what it created."""
    if not (key := idempotency_key(request)):
        return answer(create({}))
    owner = keys.holder(request).organiser
    # The key itself is not stored, so the fingerprint cannot confirm a guess at an erased name.
    fields = {
        "request_key": digest(f"{owner and owner.pk} {key}".encode()),
        "request_fingerprint": digest(key.encode() + content),
    }
    earlier = model._default_manager.filter(request_key=fields["request_key"])
    try:
        row = earlier.first() or create(fields)
    except IntegrityError:  # The first request was still being carried out.
        row = earlier.get()
    if row.request_fingerprint == fields["request_fingerprint"]:
        return answer(row)
    refusal = problem(422, REUSED)
    refusal["Location"] = f"{request.path}{row.pk}/"
    return refusal


def digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()
