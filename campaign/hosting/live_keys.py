"""Which keys are valid now, so that restoring a backup revives none that was revoked."""

import sqlite3
from contextlib import closing, suppress
from pathlib import Path

import msgspec
from django.conf import settings
from django.db import DatabaseError, OperationalError, connection, transaction

from campaign.hosting.files import move_in
from campaign.models import Organiser, Seat
from campaign.models.server import new_key

Keys = dict[str, str]  # By who holds each.


def holders() -> dict[str, Seat | Organiser]:
    """Each under a name that is the same in every backup, which a row's number is not.

    Only columns that every version has are read, as a backup may be older than the models.
    """
    seats = Seat.objects.only("campaign", "name", "key")
    organisers = Organiser.objects.only("invited", "key")
    return {
        **{f"{seat.campaign_id}/{seat.name}": seat for seat in seats},
        **{organiser.invited.isoformat(): organiser for organiser in organisers},
    }


def in_database() -> Keys:
    return {name: holder.key for name, holder in holders().items()}


def file() -> Path:
    return Path(settings.DATA_DIR, "live-keys.json")


def record() -> None:
    """Copy the keys out of SQLite, in case it is damaged. Call it in the transaction that revokes.

    PostgreSQL's processes need not share a folder, so there a record could be out of date.
    """
    if connection.vendor == "sqlite":
        part = file().with_suffix(".part")
        try:
            part.touch(mode=0o600)
            part.write_bytes(msgspec.json.encode(in_database()))
            move_in(part, file())
        except OSError as error:  # Callers treat it as the database's own full disk.
            raise OperationalError(error.strerror) from error


def current() -> Keys:
    """From the database if it is sound, or else from the record. With neither, none is known."""
    with suppress(DatabaseError, sqlite3.Error, ValueError):  # Damaged text may not decode.
        if is_sound() and (keys := in_database()):
            return keys
    with suppress(OSError, msgspec.DecodeError):
        if connection.vendor == "sqlite":
            return msgspec.json.decode(file().read_bytes(), type=Keys)
    return {}


def is_sound() -> bool:
    if connection.vendor != "sqlite":
        return True
    if not Path(connection.settings_dict["NAME"]).exists():  # Connecting would create it.
        return False
    # Django would leave a connection open that fails as it starts, and Windows moves no open file.
    with closing(sqlite3.connect(connection.settings_dict["NAME"])) as own:
        return own.execute("PRAGMA integrity_check").fetchall() == [("ok",)]


def voiding(random_text: str) -> list[str]:
    """SQL that ends every key in a backup, given the database's expression for random text."""
    return [f"UPDATE {model._meta.db_table} SET key = {random_text}" for model in (Seat, Organiser)]


def put_back(keys: Keys) -> int:
    """Give each holder their current key, or a new one. Return how many are new."""
    with transaction.atomic():
        restored = holders()
        for name, holder in restored.items():
            holder.key = keys.get(name) or new_key()
            holder.save(update_fields=["key"])
        unknown = [holder for name, holder in restored.items() if name not in keys]
        for holder in unknown:
            if isinstance(holder, Seat):
                Seat.objects.filter(pk=holder.pk).update(joined=False)
        record()
    return len(unknown)
