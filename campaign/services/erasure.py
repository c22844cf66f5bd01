"""Erasing players' names, from the database and from the backups that it made by itself."""

from contextlib import closing
from pathlib import Path

import msgspec
from django.db import DatabaseError, OperationalError, connection
from django.db.backends.utils import CursorWrapper
from django.db.utils import ConnectionHandler

from campaign.hosting import backups
from campaign.reading.snapshot import as_json
from campaign.rules.refusal import Refusal
from campaign.services import storage
from campaign.services.transactions import scrub

ERASED = "(erased)"


def erase_names(id: str) -> None:
    """Players become numbers. This is the one change ever made to entries already in the log."""
    with storage.locked(id) as snapshot, connection.cursor() as cursor:
        if snapshot.campaign.game:
            raise Refusal("A table game on its own has no players to erase. Delete it instead.")
        snapshot.campaign.erasures += 1
        erase(cursor, id)
        storage.participants_changed(snapshot)
        storage.save(snapshot, "erasures")
    scrub()
    for file in backups.automatic():
        try:
            if backups.holds(file, id):
                erase_in_backup(file, id)
        except (OSError, OperationalError, backups.BackupError) as error:
            raise Refusal(
                f"The names are erased, except in the backup {file.name}. "
                "Ask the host to delete it."
            ) from error


def erase_in_backup(file: Path, id: str) -> None:
    """A PostgreSQL dump or a damaged file cannot be edited, so it is deleted."""
    if file.suffix != ".sqlite3":
        backups.delete(file)
        return
    database = {"ENGINE": "django.db.backends.sqlite3", "NAME": file}
    backup = ConnectionHandler({"default": database})["default"]
    try:
        with closing(backup), backup.cursor() as cursor:
            erase(cursor, id)
            cursor.execute("VACUUM")  # Drops the old pages, and fails on a damaged one.
    except OperationalError:
        raise  # A full or read-only disk is no reason to lose a sound backup.
    except DatabaseError:
        backups.delete(file)


def erase(cursor: CursorWrapper, id: str) -> None:
    """In SQL, as a backup's tables may be older than the models."""
    cursor.execute(
        "UPDATE campaign_player SET name = 'Player ' || number WHERE campaign_id = %s", [id]
    )
    # A hash of a command with a name in it would confirm a guess.
    cursor.execute(
        "UPDATE campaign_entry SET fingerprint = '' WHERE campaign_id = %s"
        " AND kind IN ('add_players', 'check_in', 'change_player', 'adjust_unit', 'adjust_owner')",
        [id],
    )
    # A referee's reason is free text, and often names a player.
    cursor.execute(
        "SELECT id, command, events FROM campaign_entry WHERE campaign_id = %s"
        " AND kind IN ('adjust_unit', 'adjust_owner')",
        [id],
    )
    for entry, command, events in cursor.fetchall():
        told = [
            event | {"note": ERASED} if event["kind"] == "reason" else event
            for event in msgspec.json.decode(events)
        ]
        cursor.execute(
            "UPDATE campaign_entry SET command = %s, events = %s WHERE id = %s",
            [as_json(msgspec.json.decode(command) | {"reason": ERASED}), as_json(told), entry],
        )
