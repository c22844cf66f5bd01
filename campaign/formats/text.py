"""What every reader starts with: a limit on size, bytes as text, and tidy names."""

import codecs
import re
import unicodedata
from typing import NamedTuple

from campaign.formats import BadFile
from campaign.validation.text import without_invisible

MEGABYTE = 2**20
LARGEST = 20 * MEGABYTE
LONGEST_NAME = 80
UNICODE = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")
CODE_PAGES = {
    **{"cp1252": "Western", "cp1250": "Central European", "cp1254": "Turkish", "cp1257": "Baltic"},
    **{"cp1251": "Cyrillic", "cp1253": "Greek", "cp1255": "Hebrew", "cp1256": "Arabic"},
    **{"cp932": "Japanese", "cp949": "Korean", "gb18030": "Chinese", "big5hkscs": "Big5 Chinese"},
}
# A few accented names hardly tell the Latin code pages apart, so Western wins a close call.
WEIGHTS = dict.fromkeys(("cp1250", "cp1254", "cp1257"), 0.4)
NOT_TEXT = re.compile(r"[\x00-\x08\x0e-\x1f\x7f\ud800-\udfff]")


def check_size(data: bytes, largest: int = LARGEST) -> None:
    if not data:
        raise BadFile("The file is empty.")
    if len(data) > largest:
        raise BadFile(f"The file is too large: the most allowed is {largest // MEGABYTE} MB.")


class Decoded(NamedTuple):
    text: str
    encoding: str
    sure: bool


def text_of(data: bytes, expected: str, words: bytes = b"") -> str:
    """Where most of a file is in no language, its `words` are what tells its encoding."""
    return decoded(data, expected, words=words).text


def decoded(data: bytes, expected: str, encoding: str | None = None, words: bytes = b"") -> Decoded:
    """The file as text with plain line ends. `expected` says what it should have been."""
    data = data.removesuffix(b"\x1a")  # DOS ends a file with this.
    if encoding and encoding not in CODE_PAGES:
        raise BadFile(f"The encoding must be one of {', '.join(CODE_PAGES)}.")
    encoding, sure = (encoding, True) if encoding else _detected(words or data, expected)
    text = data.decode(encoding, errors="replace").lstrip("\ufeff")
    if not text or text.isspace():
        raise BadFile("The file is empty.")
    for line_end in ("\r\r\n", "\r\n", "\r"):
        text = text.replace(line_end, "\n")
    return Decoded(text, encoding, sure)


def _detected(data: bytes, expected: str) -> tuple[str, bool]:
    import chardet  # Only when a file comes: it is a quarter of the server's memory.

    # chardet reads only the start of what it is given, and a long file's first accent may be late.
    accent = re.search(rb"[\x80-\xff]", data)
    results = chardet.detect_all(
        data[accent.start() // 2**16 * 2**16 if accent else 0 :],
        ignore_threshold=True,
        include_encodings=(*UNICODE, *CODE_PAGES),
        prefer_superset=True,
    )
    found = {codecs.lookup(r["encoding"]).name: r["confidence"] for r in results if r["encoding"]}
    if not found:
        raise BadFile(f"This is not a text file. {expected}")
    best = max(found, key=lambda name: found[name] * WEIGHTS.get(name, 1))
    return best, data.isascii() or found[best] > chardet.MINIMUM_THRESHOLD


def tidy(name: str) -> str:
    """A name without invisible characters and odd spacing."""
    words = without_invisible(NOT_TEXT.sub("", name)).split()
    return unicodedata.normalize("NFC", " ".join(words))


def folded(name: str) -> str:
    """What is left of a name once spacing and case are put aside."""
    return re.sub(r"[ _]", "", tidy(name)).replace("’", "'").casefold()


def quoted(text: str) -> str:
    text = tidy(text[:200])
    return f"“{text}”" if len(text) <= LONGEST_NAME else f"“{text[:40]}…”"


def name_in(text: str, what: str, line: int) -> str:
    name = tidy(text)
    if not name:
        raise BadFile(f"The {what} has no name.", line)
    if len(name) > LONGEST_NAME:
        raise BadFile(f"The name {quoted(name)} is over {LONGEST_NAME} characters long.", line)
    return name


def whole_number(text: str, what: str, line: int) -> int:
    if not re.fullmatch(r"\s*[-+]?[0-9]{1,9}\s*", text):
        raise BadFile(f"The {what} should be a whole number.", line)
    return int(text)
