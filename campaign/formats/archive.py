"""Opens zip files (KMZ, xlsx), and refuses those that would unpack to too much."""

import io
import shutil
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager

from campaign.formats import BadFile
from campaign.formats.text import MEGABYTE

MOST_MEMBERS = 2000
DAMAGE = (
    zipfile.BadZipFile,
    zlib.error,
    EOFError,
    OSError,
    ValueError,
    RuntimeError,
    OverflowError,
)


def is_zip(data: bytes) -> bool:
    return data.startswith(b"PK\x03\x04")


@contextmanager
def opened(data: bytes, largest: int) -> Iterator[zipfile.ZipFile]:
    """The archive, if its stated sizes are within `largest`. zipfile reads no more than those."""
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            members = archive.infolist()
            if len(members) > MOST_MEMBERS or sum(m.file_size for m in members) > largest:
                raise BadFile(
                    f"The file unpacks to more than the {largest // MEGABYTE} MB allowed."
                )
            if any(
                m.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED) for m in members
            ):
                raise BadFile("The file is packed in an unusual way. Save it again.")
            yield archive
    except DAMAGE as error:
        raise BadFile("The file is damaged, cut off or locked with a password.") from error


def unpacked(archive: zipfile.ZipFile, member: zipfile.ZipInfo) -> bytes:
    """Read in chunks: one piece takes twice the memory, or more if its stated size is wrong."""
    content = io.BytesIO()
    with archive.open(member) as file:
        shutil.copyfileobj(file, content)
    return content.getvalue()


def repacked(archive: zipfile.ZipFile) -> io.BytesIO:
    """A copy with nothing compressed, which is safe to hand to another library."""
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w") as copy:
        for name, member in {member.filename: member for member in archive.infolist()}.items():
            copy.writestr(zipfile.ZipInfo(name), unpacked(archive, member))
    return file
