"""Every refusal is problem+json (RFC 9457), with a `detail` in a player's words."""

import logging
from http import HTTPStatus
from typing import Any

import msgspec
from django.core.exceptions import ObjectDoesNotExist
from django.db import InterfaceError, OperationalError, connection
from django.http import Http404, HttpResponse
from rest_framework.exceptions import APIException

from campaign.day.shapes import Misshapen
from campaign.formats import BadFile
from campaign.rules.refusal import Refusal
from campaign.services.ledger import KeyReused

logger = logging.getLogger(__name__)


class Problem(msgspec.Struct):
    type: str
    title: str
    status: int
    detail: str


def problem(status: int, detail: str) -> HttpResponse:
    body = msgspec.json.encode(Problem("about:blank", HTTPStatus(status).phrase, status, detail))
    headers = {"WWW-Authenticate": "Bearer"} if status == 401 else {}
    return HttpResponse(body, "application/problem+json", status, headers=headers)


def handle(error: Exception, context: dict[str, Any]) -> HttpResponse | None:
    match error:
        case Misshapen() | BadFile():
            return problem(400, str(error))
        case KeyReused():
            return problem(422, str(error))
        case Refusal():
            return problem(409, str(error))
        case APIException():
            detail = error.detail[0] if isinstance(error.detail, list) else error.detail
            return problem(error.status_code, str(detail))
        case ObjectDoesNotExist() | Http404():
            return problem(404, "There is no such thing here. It may have been deleted.")
        case OperationalError() | InterfaceError():
            logger.error("The database refused: %s", error)
            connection.close_if_unusable_or_obsolete()
            return problem(
                503, f"The server cannot use its database just now ({cause(error)}). Try again."
            )
    return None


def cause(error: Exception) -> str:
    """The driver's own message could name the database's host, so only the gist is told."""
    return "its disk is full" if any(w in str(error) for w in ("disk", "space")) else "no answer"
