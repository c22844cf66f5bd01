"""What the commands share: getting the database ready, and failing in one plain sentence."""

from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager

from django.conf import settings
from django.core.management import call_command
from django.db import DatabaseError, connection
from django.db.migrations.loader import MigrationLoader
from filelock import FileLock, Timeout

from campaign.hosting import backups
from campaign.services.store.transactions import scrub
from laserwar import data

MIGRATING = 0x4C574152  # Any number that every process knows.
SERVING = data.FOLDER / "serve.lock"


@contextmanager
def exit_on_error() -> Iterator[None]:
    try:
        yield
    except backups.BackupError as error:
        raise SystemExit(str(error)) from None
    except DatabaseError as error:
        where = "at DATABASE_URL" if settings.DATABASE_URL else f"in {data.FOLDER}"
        cause = str(error).partition("\n")[0]
        raise SystemExit(f"Laser/WAR cannot use its database {where} ({cause}).") from None


def is_served() -> bool:
    try:
        with FileLock(SERVING, timeout=0):
            return False
    except Timeout:
        return True
    except OSError as error:
        raise data.unwritable(error) from None


def exclusive_lock(advice: str) -> AbstractContextManager[object]:
    """Be the only one to serve or replace the games in the data folder."""
    try:
        return FileLock(SERVING).acquire(timeout=0)
    except Timeout:
        raise SystemExit(
            f"Laser/WAR is already serving the games in {data.FOLDER}, so {advice}."
        ) from None
    except OSError as error:
        raise data.unwritable(error) from None


def prepare() -> None:
    """Migrate. Processes that start together take turns."""
    with exit_on_error():
        if connection.vendor == "postgresql":
            with connection.cursor() as cursor:
                cursor.execute("SELECT pg_advisory_lock(%s)", [MIGRATING])
        known = MigrationLoader(connection)
        if any(m[0] == "campaign" and m not in known.graph for m in known.applied_migrations):
            raise SystemExit("A newer Laser/WAR has used this database, so upgrade to open it.")
        call_command("migrate", verbosity=0)
        backups.prune()
        scrub()  # In case the server stopped before it could finish one.
        connection.close()  # Closing also gives up the lock.


def require_database() -> None:
    if "campaign_campaign" not in connection.introspection.table_names():
        raise SystemExit(f"There are no games in {data.FOLDER} yet, so run `serve` first.")
