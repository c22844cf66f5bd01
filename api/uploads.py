"""Files in and out."""

import ctypes
import gc
import platform
import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import wraps
from typing import Any, ParamSpec, TypeVar

from django.conf import settings
from django.db import connection
from django.http import HttpResponse
from django.utils.http import content_disposition_header
from rest_framework.exceptions import APIException, ParseError
from rest_framework.parsers import MultiPartParser
from rest_framework.request import Request
from rest_framework.views import APIView

from campaign.validation.text import without_controls

# Each upload that waits holds one of the server's eight threads, and games need the others.
_queue = threading.BoundedSemaphore(4)
_reader = ThreadPoolExecutor(1, "uploads")
Given = ParamSpec("Given")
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


def one_file_at_a_time(read: Callable[Given, Read]) -> Callable[Given, Read]:
    """Reading even a small file can take most of the server's memory, so uploads queue for it.

    The C library keeps freed memory for each thread, so it is always the same thread that reads.
    """

    @wraps(read)
    def queued(*given: Given.args, **named: Given.kwargs) -> Read:
        def on_its_thread() -> Read:
            release_memory()  # A refused file stays in its traceback until it has been answered.
            try:
                return read(*given, **named)
            finally:
                connection.close()
                release_memory()

        if connection.in_atomic_block:  # No other thread could see this transaction.
            return read(*given, **named)
        if not _queue.acquire(blocking=False):
            raise Busy
        try:
            return _reader.submit(on_its_thread).result()
        finally:
            _queue.release()

    return queued


def release_memory() -> None:
    """Give back what earlier files left, or a picture's decoder would take its own on top of it."""
    gc.collect()
    if platform.libc_ver()[0] == "glibc":  # It keeps what was freed until it is asked.
        ctypes.CDLL(None).malloc_trim(0)


def download(content: bytes, media_type: str, filename: str) -> HttpResponse:
    disposition = content_disposition_header(
        as_attachment=True, filename=without_controls(filename)
    )
    return HttpResponse(content, media_type, headers={"Content-Disposition": disposition or ""})
