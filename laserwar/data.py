"""The data folder, and the secrets that are generated into it."""

import os
import secrets
from pathlib import Path

from filelock import FileLock
from platformdirs import user_data_path

FOLDER = Path(os.environ.get("LASERWAR_DATA_DIR") or user_data_path("laserwar", appauthor=False))


def secret(variable: str, file: str) -> str:
    """The variable's value if it is set; else a secret made on first start, and kept."""
    path = FOLDER / file
    try:
        FOLDER.mkdir(mode=0o700, parents=True, exist_ok=True)
        if given := os.environ.get(variable):
            return given
        with FileLock(FOLDER / "secrets.lock"):
            path.touch(mode=0o600)
            if not path.read_text().strip():
                path.write_text(secrets.token_urlsafe(48 if "SECRET" in variable else 18))
            return path.read_text().strip()
    except OSError as error:
        raise unwritable(error) from None


def unwritable(error: OSError) -> SystemExit:
    return SystemExit(
        f"Laser/WAR cannot write to its data folder {FOLDER} ({error.strerror}), "
        "so set LASERWAR_DATA_DIR to one that it can."
    )
