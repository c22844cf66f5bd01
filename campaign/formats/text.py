"""What every reader starts with: a limit on size, bytes as text, and tidy names."""

import re
import unicodedata

from campaign.formats import BadFile
from campaign.validation.text import without_controls

MEGABYTE = 2**20
LARGEST = 20 * MEGABYTE
LONGEST_NAME = 80
# A few accented names cannot tell one Latin code page from another, so only the commonest is here.
ENCODINGS = (
    *("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"),
    *("cp1252", "cp1251", "cp1253", "cp1255", "cp1256", "cp932", "cp949", "gb18030", "big5"),
)
UNSEEN = re.compile(r"[\x00-\x08\x0e-\x1f\x7f\xad\u200b\ufeff\ud800-\udfff]")


def check_size(data: bytes, largest: int = LARGEST) -> None:
    if not data:
        raise BadFile("The file is empty.")
    if len(data) > largest:
        raise BadFile(f"The file is too large: the most allowed is {largest // MEGABYTE} MB.")


def text_of(data: bytes, expected: str) -> str:
    """The file as text with plain line ends. `expected` says what it should have been."""
    import chardet  # Only when a file comes: it is a quarter of the server's memory.

    data = data.removesuffix(b"\x1a")  # DOS ends a file with this.
    encoding = chardet.detect(
        data, max_bytes=LARGEST, include_encodings=ENCODINGS, prefer_superset=True
    )["encoding"]
    if encoding is None:
        raise BadFile(f"This is not a text file. {expected}")
    text = data.decode(encoding, errors="replace").lstrip("\ufeff")
    if not text.strip():
        raise BadFile("The file is empty.")
    return re.sub(r"\r\r?\n|\r", "\n", text)


def tidy(name: str) -> str:
    """A name without invisible characters and odd spacing."""
    return unicodedata.normalize("NFC", " ".join(UNSEEN.sub("", without_controls(name)).split()))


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
