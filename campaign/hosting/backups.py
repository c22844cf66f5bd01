"""Copies of the whole database: SQLite's own file, or PostgreSQL's own dump."""

import os
import shutil
import sqlite3
import subprocess
import tempfile
from contextlib import closing
from datetime import UTC, datetime
from pathlib import Path

from django.conf import settings
from django.db import connection

SQLITE_PARTS = ("", "-wal", "-shm")


class BackupError(Exception):
    pass


def new_name(occasion: str) -> Path:
    folder: Path = settings.DATA_DIR / "backups"
    folder.mkdir(exist_ok=True)
    ending = "sqlite3" if connection.vendor == "sqlite" else "pgdump"
    return folder / f"{datetime.now(UTC):%Y-%m-%d-%H%M%S.%f}-{occasion}.{ending}"


def back_up(file: Path | None = None, occasion: str = "backup") -> Path:
    """Write one moment of the database, while play goes on. The file is whole or not there."""
    try:
        file = file or new_name(occasion)
        if file.exists():
            raise BackupError(f"{file} is there already, so choose another name.")
        with tempfile.TemporaryDirectory(dir=file.parent) as scratch:
            part = Path(scratch, "part")
            part.touch(mode=0o600)  # It holds every key.
            if connection.vendor == "sqlite":
                with closing(sqlite3.connect(connection.settings_dict["NAME"])) as source:
                    source.execute("VACUUM INTO ?", [str(part)])
            else:
                postgres("pg_dump", "--format=custom", f"--file={part}")
            move_in(part, file)
    except (OSError, sqlite3.Error) as error:
        raise BackupError(f"The backup could not be written ({reason(error)}).") from None
    return file


def restore(file: Path) -> Path:
    """Put a backup in the database's place, and say where what it replaced has been kept."""
    try:
        with tempfile.TemporaryDirectory(dir=settings.DATA_DIR) as scratch:
            copy = shutil.copyfile(file, Path(scratch, "copy"))
            if (unmerged := Path(f"{file}-wal")).exists():  # Set aside after a crash.
                shutil.copyfile(unmerged, f"{copy}-wal")
            return restore_sqlite(copy) if connection.vendor == "sqlite" else restore_postgres(copy)
    except (OSError, sqlite3.Error) as error:
        raise BackupError(f"{file} could not be restored ({reason(error)}).") from None


def restore_sqlite(copy: Path) -> Path:
    with closing(sqlite3.connect(copy)) as backup:
        if backup.execute("PRAGMA integrity_check").fetchall() != [("ok",)]:
            raise sqlite3.DatabaseError("it is damaged")
        if not backup.execute("PRAGMA table_info(campaign_campaign)").fetchall():
            raise sqlite3.DatabaseError("it is not a backup of Laser/WAR")
    connection.close()
    # Moved, not backed up, as damage to it is the likeliest reason for a restore.
    database, kept = connection.settings_dict["NAME"], new_name("before-restore")
    for ending in SQLITE_PARTS:
        if (part := Path(f"{database}{ending}")).exists():
            part.replace(f"{kept}{ending}")
    move_in(copy, Path(database))
    return kept


def restore_postgres(copy: Path) -> Path:
    script = copy.with_suffix(".sql")
    if " campaign_campaign " not in run("pg_restore", "--list", str(copy)):
        raise BackupError("That is not a backup of Laser/WAR.")
    run("pg_restore", "--no-owner", "--no-privileges", f"--file={script}", str(copy))
    with connection.cursor() as cursor:
        cursor.execute(
            "SELECT 1 FROM pg_stat_activity WHERE datname = current_database()"
            " AND backend_type = 'client backend' AND pid <> pg_backend_pid()"
        )
        if cursor.fetchone():
            raise BackupError(
                "The database is in use, so stop the web processes and workers first."
            )
    kept = back_up(occasion="before-restore")
    tables = map(connection.ops.quote_name, connection.introspection.table_names())
    drops = [f"--command=DROP TABLE {table} CASCADE" for table in tables]
    postgres("psql", "-X", "--single-transaction", "--set=ON_ERROR_STOP=1", *drops, f"-f{script}")
    return kept


def postgres(program: str, *arguments: str) -> None:
    """Run one of PostgreSQL's programs on our database. The password goes by the environment."""
    command, secrets = connection.client.settings_to_cmd_args_env(
        connection.settings_dict, arguments
    )
    run(program, *command[1:], **(secrets or {}))


def run(program: str, *arguments: str, **environment: str) -> str:
    if not (path := shutil.which(program)):
        raise BackupError(f"Backups of PostgreSQL need {program}, so install its client programs.")
    done = subprocess.run(
        [path, *arguments], env=os.environ | environment, capture_output=True, text=True
    )
    if done.returncode:
        raise BackupError(" ".join(done.stderr.split())[-400:])
    return done.stdout


def move_in(part: Path, file: Path) -> None:
    with part.open("r+b") as written:
        os.fsync(written.fileno())
    part.replace(file)


def reason(error: Exception) -> str:
    return str(getattr(error, "strerror", None) or error)
