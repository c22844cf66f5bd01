"""The invisible characters that no name may carry."""

import re

import msgspec

# C1 controls drive a terminal, and bidi overrides and isolates reorder the text around them.
CONTROLS = re.compile(r"[\x80-\x9f\u202a-\u202e\u2066-\u2069]")

# Unicode's default ignorable characters, with the blank Braille cell and the placeholder for a
# pasted picture.
INVISIBLE = (
    r"\x80-\x9f\xad\u034f\u061c\u115f\u1160\u17b4\u17b5\u180b-\u180f\u200b-\u200f\u202a-\u202e"
    r"\u2060-\u206f\u2800\u3164\ufe00-\ufe0f\ufeff\uffa0\ufff0-\ufffc"
    r"\U0001bca0-\U0001bca3\U0001d173-\U0001d17a\U000e0000-\U000e0fff"
)
EMOJI = r"[\xa9\xae\u203c\u2049\u2122-\u27ff\u2900-\u2bff\u3030-\u303d\U0001f000-\U0001faff]"
NEEDED = (
    r"[\u0620-\u0dff\u1000-\u109f\u1780-\u17b3\u17b6-\u17d3][\u200c\u200d]",  # Persian, Hindi…
    r"[\u1820-\u18aa][\u180b-\u180f\u200c\u200d]",  # Mongolian.
    r"[\u3400-\u9fff\U00020000-\U0003ffff][\ufe00-\ufe02\U000e0100-\U000e01ef]",  # Kanji's forms.
    r"\U0001f3f4[\U000e0061-\U000e007a]{5}\U000e007f",  # The flags of England, Scotland and Wales.
    rf"{EMOJI}[\ufe0e\ufe0f]?(?:\u200d(?={EMOJI}))?",
    r"[#*0-9]\ufe0f\u20e3",
)
NEEDED_OR_INVISIBLE = re.compile(f"({'|'.join(NEEDED)})|[{INVISIBLE}]")


def without_invisible(text: str) -> str:
    """All that people type or upload passes here. What a script or an emoji needs is kept."""
    return text if text.isascii() else NEEDED_OR_INVISIBLE.sub(r"\1", text)


def without_controls(text: str) -> str:
    """Strip the controls that 0.1.0 let into stored text, and keep even a blank-looking name."""
    return text if text.isascii() else CONTROLS.sub("", text)


def json_without_controls(text: bytes) -> bytes:
    """The same for all the text in some JSON, where they may be written as escapes."""
    plain = msgspec.json.encode(msgspec.json.decode(text)) if b"\\u" in text else text
    return plain if plain.isascii() else without_controls(plain.decode()).encode()
