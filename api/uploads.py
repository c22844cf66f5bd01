"""Files in and out."""

import threading
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from typing import Any, TypeVar

from django.conf import settings
from django.http import HttpResponse
from django.utils.http import content_disposition_header
from rest_framework.exceptions import APIException, ParseError
from rest_framework.parsers import MultiPartParser
from rest_framework.request import Request
from rest_framework.views import APIView

from campaign.validation.text import without_controls

# Each upload that waits holds one of the server's eight threads, and games need the others.
_queue, _reader = threading.BoundedSemaphore(4), threading.Lock()
_reading_thread = ThreadPoolExecutor(1, "uploads")
Read = TypeVar("Read")


class TooLarge(APIException):
    status_code = 413


class Busy(APIException):
    status_code = 503
    default_detail = "The server is busy reading other files. Send this one again in a moment."


class TakesFiles(APIView):
    parser_classes = [MultiPartParser]


def form(*files: str, **texts: str) -> dict[str, Any]:
    """A multipart body for the schema. The first file is required; texts have descriptions."""
    fields = {name: {"type": "string", "format": "binary"} for name in files}
    fields |= {name: {"type": "string", "description": said} for name, said in texts.items()}
    return {"multipart/form-data": {"type": "object", "properties": fields, "required": files[:1]}}


def uploaded(request: Request, field: str = "file") -> tuple[bytes, str]:
    """A file's bytes and name."""
    if (file := request.FILES.get(field)) is None:
        raise ParseError(f"Send the file as the multipart field “{field}”.")
    if file.size > settings.MAX_FILE_BYTES:
        raise TooLarge(f"That is too large. The limit is {settings.MAX_FILE_BYTES >> 20} MiB.")
    return file.read(), file.name


@contextmanager
def one_file_at_a_time() -> Iterator[None]:
    """Reading even a small file can take most of the server's memory, so uploads queue for it."""
    if not _queue.acquire(blocking=False):
        raise Busy
    try:
        with _reader:
            yield
    finally:
        _queue.release()


def on_reading_thread(read: Callable[[], Read]) -> Read:
    """The C library keeps freed memory for each thread, so one thread reads every large file."""
    return _reading_thread.submit(read).result()


def download(content: bytes, media_type: str, filename: str) -> HttpResponse:
    disposition = content_disposition_header(
        as_attachment=True, filename=without_controls(filename)
    )
    return HttpResponse(content, media_type, headers={"Content-Disposition": disposition or ""})
