"""Our scripts travel without their JSDoc: a sixth of their weight, and no use to a phone."""

import re

from django.conf import settings
from django.http import FileResponse, HttpRequest, HttpResponse, HttpResponseBase

from laserwar.middleware import Handler

JSDOC = re.compile(rb"/\*\*\s.*?\*/", re.DOTALL)


def without_jsdoc(script: bytes) -> bytes:
    """Line breaks stay, so that an error's line number is the source's."""
    return JSDOC.sub(lambda comment: b"\n" * comment[0].count(b"\n") or b" ", script)


def lighten(answer: Handler) -> Handler:
    def lightened(request: HttpRequest) -> HttpResponseBase:
        found = answer(request)
        ours = request.path.startswith(f"{settings.STATIC_URL}js/") and request.method == "GET"
        if not (ours and isinstance(found, FileResponse) and found.status_code == 200):
            return found
        script = without_jsdoc(found.getvalue())
        found.file_to_stream.close()  # type: ignore[union-attr]
        return HttpResponse(script, headers={**found.headers, "Content-Length": len(script)})

    return lightened
