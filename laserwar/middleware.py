"""What every request must pass, and every answer must carry."""

import ipaddress
from collections.abc import Callable

from django.conf import settings
from django.http import HttpRequest, HttpResponseBase
from django.http.request import split_domain_port, validate_host

from api.problems import problem

Handler = Callable[[HttpRequest], HttpResponseBase]
POLICY = (
    "default-src 'self'; img-src 'self' data: blob:; object-src 'none'; base-uri 'none'; "
    "form-action 'self'; frame-ancestors 'none'"
)


def guard(answer: Handler) -> Handler:
    def guarded(request: HttpRequest) -> HttpResponseBase:
        response = refusal(request) or answer(request)
        response.headers.setdefault("Content-Security-Policy", POLICY)
        response.headers.setdefault("Cache-Control", "no-store")
        return response

    return guarded


def refusal(request: HttpRequest) -> HttpResponseBase | None:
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
    try:
        return bool(ipaddress.ip_address(host.strip("[]")))
    except ValueError:
        return validate_host(host, ["localhost", *settings.HOST_NAMES])
