"""Writing a file so that it is whole and on disk, or not there."""

import os
import sys
from contextlib import suppress
from pathlib import Path


def move_in(part: Path, file: Path) -> None:
    with part.open("r+b") as written:
        os.fsync(written.fileno())
        if sys.platform == "darwin":  # There, fsync leaves the bytes in the drive's cache.
            import fcntl

            with suppress(OSError):  # Network drives do not offer it.
                fcntl.fcntl(written, fcntl.F_FULLFSYNC)
    part.replace(file)
