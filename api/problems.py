"""Every refusal is problem+json (RFC 9457), with a `detail` in a player's words."""

from collections.abc import Iterator
from contextlib import contextmanager
from http import HTTPStatus
from typing import Any

import msgspec
from django.core.exceptions import ObjectDoesNotExist
from django.http import Http404, HttpResponse
from rest_framework.exceptions import APIException

from api.keys import NEEDS_A_KEY
from campaign.background.jobs import Unavailable
from campaign.formats import BadFile
from campaign.reading.access import KeyRevoked
from campaign.rules.refusal import Refusal
from campaign.services.store.requests import KeyReused
from campaign.validation.shapes import InvalidInput


class Problem(msgspec.Struct):
    type: str
    title: str
    status: int
    detail: str


def problem(status: int, detail: str) -> HttpResponse:
    body = msgspec.json.encode(Problem("about:blank", HTTPStatus(status).phrase, status, detail))
    headers = {"WWW-Authenticate": "Bearer"} if status == 401 else {}
    return HttpResponse(body, "application/problem+json", status, headers=headers)


@contextmanager
def refusals_as_bad_input(unless: type[Refusal] | tuple[()] = ()) -> Iterator[None]:
    """A plan has no game to conflict with, so one that breaks a rule is malformed."""
    try:
        yield
    except unless:
        raise
    except Refusal as error:
        raise InvalidInput(str(error)) from None


def handle(error: Exception, context: dict[str, Any]) -> HttpResponse | None:
    match error:
        case InvalidInput() | BadFile():
            return problem(400, str(error))
        case KeyRevoked():
            return problem(401, NEEDS_A_KEY)
        case KeyReused():
            return problem(422, str(error))
        case Refusal():
            return problem(409, str(error))
        case Unavailable():
            return problem(503, str(error))
        case APIException():
            detail = error.detail[0] if isinstance(error.detail, list) else error.detail
            return problem(error.status_code, str(detail))
        case ObjectDoesNotExist() | Http404():
            return problem(404, "There is no such thing here. It may have been deleted.")
    return None
