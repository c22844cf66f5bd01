"""The invisible characters that no name may carry."""

import re

import msgspec

# C1 controls drive a terminal, and bidi overrides and isolates reorder the text around them.
CONTROLS = re.compile(r"[\x80-\x9f\u202a-\u202e\u2066-\u2069]")


def without_controls(text: str) -> str:
    """Strip them as text comes in, and again as it goes out, since 0.1.0 stored them."""
    return text if text.isascii() else CONTROLS.sub("", text)


def json_without_controls(text: bytes) -> bytes:
    """The same for all the text in some JSON, where they may be written as escapes."""
    plain = msgspec.json.encode(msgspec.json.decode(text)) if b"\\u" in text else text
    return plain if plain.isascii() else without_controls(plain.decode()).encode()
