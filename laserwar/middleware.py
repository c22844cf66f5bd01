"""What every request must pass, and every answer must carry."""

import ipaddress
import logging
import os
from collections.abc import Callable
from functools import lru_cache
from pathlib import Path

from django.conf import settings
from django.db import InterfaceError, InternalError, OperationalError, connection
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.http.request import split_domain_port, validate_host

from api.problems import problem
from campaign.pages.errors import error_page
from campaign.reading.access import TooManyWrongKeys

Handler = Callable[[HttpRequest], HttpResponseBase]
POLICY = (
    "default-src 'self'; img-src 'self' data: blob:; object-src 'none'; base-uri 'none'; "
    "form-action 'self'; frame-ancestors 'none'"
)

logger = logging.getLogger(__name__)


class Guard:
    def __init__(self, get_response: Handler) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponseBase:
        response = check_host_and_size(request) or self.get_response(request)
        response.headers.setdefault("Content-Security-Policy", POLICY)
        response.headers.setdefault("Cache-Control", "no-store")
        return response

    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        """Answer the errors that pages and API calls have in common."""
        if isinstance(error, TooManyWrongKeys):
            response = error_response(request, 429, str(error))
            response["Retry-After"] = "60"
            return response
        if isinstance(error, OperationalError | InterfaceError | InternalError):
            logger.error("The database refused: %s", error)
            detail = f"The server cannot use its database just now ({cause(error)}). Try again."
            return error_response(request, 503, detail)
        return None


def error_response(request: HttpRequest, status: int, detail: str) -> HttpResponse:
    if request.path.startswith("/api/"):
        return problem(status, detail)
    return error_page(request, status, detail)


def cause(error: Exception) -> str:
    """The driver's own message could name the database's host, so only the gist is told."""
    said = str(error).lower()
    # SQLite finds out that an open file has become read-only only by a failed write.
    protected = connection.vendor == "sqlite" and "i/o" in said and not is_writable()
    if protected or "readonly" in said or "read-only" in said:
        return "it is read-only"
    if "disk is full" in said or "no space" in said:
        return "its disk is full"
    return "its disk is full or failing" if "i/o" in said else "no answer"


def is_writable() -> bool:
    file = Path(connection.settings_dict["NAME"])
    parts = (file, file.with_name(f"{file.name}-wal"), file.parent)
    return all(os.access(part, os.W_OK) for part in parts if part.exists())


def check_host_and_size(request: HttpRequest) -> HttpResponseBase | None:
    if not is_ours(split_domain_port(request.get_host())[0]):
        return problem(400, "This server does not answer to that name. Add it to LASERWAR_HOSTS.")
    limit = body_limit(request.META.get("CONTENT_TYPE", ""))
    length = request.META.get("CONTENT_LENGTH", "")
    if length.isdecimal() and int(length) > limit:
        return problem(413, f"That is too large. The limit is {limit >> 20} MiB.")
    return None


def body_limit(content_type: str) -> int:
    if content_type.lower().startswith("multipart/form-data"):
        return settings.MAX_FILE_BYTES + 4096  # An upload's wrapping is longer than its file.
    return settings.MAX_JSON_BYTES


def is_ours(host: str) -> bool:
    """Any address will do, but not any name: a stranger's could be pointed at this server."""
    return is_address(host) or validate_host(host, ["localhost", *settings.HOST_NAMES])


@lru_cache(maxsize=16)
def is_address(host: str) -> bool:
    try:
        return bool(ipaddress.ip_address(host.strip("[]")))
    except ValueError:
        return False
