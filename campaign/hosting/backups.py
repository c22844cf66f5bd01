"""Copies of the whole database: SQLite's own file, or PostgreSQL's own dump."""

import os
import re
import shutil
import sqlite3
import subprocess
import tempfile
from collections.abc import Iterable
from contextlib import closing
from datetime import UTC, datetime, timedelta
from pathlib import Path
from typing import NamedTuple

from django.conf import settings
from django.db import connection, transaction

from campaign.hosting import live_keys
from campaign.hosting.files import move_in

SQLITE_PARTS = ("", "-wal", "-shm")
TIME = "%Y-%m-%d-%H%M%S.%f"
AUTOMATIC = re.compile(r"([\d-]{17}\.\d{6})-before-(migration|restore)\.(sqlite3|pgdump)")
MOST_AUTOMATIC, LONGEST_KEPT = 5, timedelta(days=90)


class BackupError(Exception):
    pass


class Restored(NamedTuple):
    kept: Path  # What it replaced.
    new_keys: int


def automatic() -> dict[Path, datetime]:
    """The backups that nobody asked for, newest first, with the time of each."""
    files = sorted(Path(settings.DATA_DIR).glob("backups/*"), reverse=True)
    return {
        file: datetime.strptime(named[1], TIME).replace(tzinfo=UTC)
        for file in files
        if (named := AUTOMATIC.fullmatch(file.name))
    }


def prune() -> None:
    """Automatic backups hold players' names, so only a few are kept, and not for ever."""
    for place, (file, made) in enumerate(automatic().items()):
        if place >= MOST_AUTOMATIC or datetime.now(UTC) - made > LONGEST_KEPT:
            delete(file)


def parts(file: Path) -> list[Path]:
    return [part for ending in SQLITE_PARTS if (part := Path(f"{file}{ending}")).exists()]


def delete(file: Path) -> None:
    for part in parts(file):
        part.unlink(missing_ok=True)


def holds(file: Path, *ids: str) -> bool:
    """Whether a backup may hold any of these campaigns or members."""
    if file.suffix == ".pgdump":
        tables = ("--data-only", "--table=campaign_campaign", "--table=campaign_member", "--file=-")
        contents: Iterable[bytes] = [run("pg_restore", *tables, str(file)).encode()]
    else:
        contents = map(Path.read_bytes, parts(file))
    return any(id.encode() in content for content in contents for id in ids)


def new_name(occasion: str) -> Path:
    folder: Path = settings.DATA_DIR / "backups"
    folder.mkdir(exist_ok=True)
    ending = "sqlite3" if connection.vendor == "sqlite" else "pgdump"
    return folder / f"{datetime.now(UTC):{TIME}}-{occasion}.{ending}"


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
            with transaction.atomic():
                live_keys.record()
            move_in(part, file)
    except (OSError, sqlite3.Error) as error:
        raise BackupError(f"The backup could not be written ({reason(error)}).") from None
    return file


def restore(file: Path) -> Restored:
    """Put a backup in the database's place. It arrives with dead keys, and is given today's."""
    keys = live_keys.current()
    try:
        with tempfile.TemporaryDirectory(dir=settings.DATA_DIR) as scratch:
            copy = shutil.copyfile(file, Path(scratch, "copy"))
            if (unmerged := Path(f"{file}-wal")).exists():  # Set aside after a crash.
                shutil.copyfile(unmerged, f"{copy}-wal")
            kept = restore_sqlite(copy) if connection.vendor == "sqlite" else restore_postgres(copy)
        return Restored(kept, live_keys.put_back(keys))
    except (OSError, sqlite3.Error) as error:
        raise BackupError(f"{file} could not be restored ({reason(error)}).") from None
    except UnicodeDecodeError:  # SQLite's complaint quotes the damaged bytes.
        raise BackupError(f"{file} could not be restored (it is damaged).") from None


def restore_sqlite(copy: Path) -> Path:
    with closing(sqlite3.connect(copy)) as backup:
        if backup.execute("PRAGMA integrity_check").fetchall() != [("ok",)]:
            raise sqlite3.DatabaseError("it is damaged")
        if not backup.execute("PRAGMA table_info(campaign_campaign)").fetchall():
            raise sqlite3.DatabaseError("it is not a backup of Laser/WAR")
        backup.executescript(";".join(live_keys.voiding("hex(randomblob(18))")))
    connection.close()
    # Moved, not backed up, as damage to it is the likeliest reason for a restore.
    database, kept = connection.settings_dict["NAME"], new_name("before-restore")
    for ending in SQLITE_PARTS:
        if (part := Path(f"{database}{ending}")).exists():
            part.replace(f"{kept}{ending}")
    move_in(copy, Path(database))
    return kept


def restore_postgres(copy: Path) -> Path:
    if " campaign_campaign " not in run("pg_restore", "--list", str(copy)):
        raise BackupError("That is not a backup of Laser/WAR.")
    script = sql_script(copy)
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
    void = ";".join(["RESET search_path", *live_keys.voiding("gen_random_uuid()")])
    steps = [*drops, f"--file={script}", f"--command={void}"]
    postgres("psql", "-X", "--single-transaction", "--set=ON_ERROR_STOP=1", *steps)
    return kept


def sql_script(dump: Path) -> Path:
    """The dump as SQL, less the one setting that pg_restore 17 adds and older servers refuse."""
    whole, script = dump.with_suffix(".all"), dump.with_suffix(".sql")
    run("pg_restore", "--no-owner", "--no-privileges", f"--file={whole}", str(dump))
    with whole.open("rb") as lines, script.open("wb") as kept:
        kept.writelines(line for line in lines if line.strip() != b"SET transaction_timeout = 0;")
    return script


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
        [path, *arguments],
        env=os.environ | environment,
        capture_output=True,
        text=True,
        errors="replace",
    )
    if done.returncode:
        raise BackupError(" ".join(done.stderr.split())[-400:])
    return done.stdout


def reason(error: Exception) -> str:
    return str(getattr(error, "strerror", None) or error)
