"""Erasing players' names, from the database and from the backups that it made by itself."""

from collections.abc import Callable, Collection
from contextlib import closing
from functools import partial
from pathlib import Path
from typing import Any

import msgspec
from django.db import DatabaseError, OperationalError, connection
from django.db.backends.utils import CursorWrapper
from django.db.utils import ConnectionHandler

from campaign.hosting import backups
from campaign.models import Member, Player
from campaign.reading.members import namesakes
from campaign.reading.snapshot import Snapshot, as_json
from campaign.rules.refusal import Refusal
from campaign.services.manage import members
from campaign.services.store import storage
from campaign.services.store.transactions import scrub, write_transaction

ERASED = "(erased)"
# It edits a backup in SQL, as a backup's tables may be older than the models.
Eraser = Callable[[CursorWrapper], None]


def erase_names(id: str) -> None:
    """Players become numbers, and leave the members' table, which would tell who they were."""
    with storage.locked(id) as snapshot:
        members.release(snapshot.campaign.players.all())
        with connection.cursor() as cursor:
            erase_campaign(id, cursor)
        snapshot.campaign.keeps_records = False
        announce(snapshot)
    erase_copies([id], partial(erase_campaign, id))


def erase_member(member: Member, with_namesakes: bool) -> None:
    """One person becomes a number in every campaign. Their row stays, with no name."""
    with write_transaction():
        players = [*member.players.all(), *(namesakes(member) if with_namesakes else ())]
        ids = [member.pk, *member.aliases.values_list("pk", flat=True)]
        campaigns = sorted({player.campaign_id for player in players})
        snapshots = [storage.lock(id) for id in campaigns]
        erase_players(players)
        Member.objects.filter(pk=member.pk).update(name="")
        for snapshot in snapshots:
            announce(snapshot)
    erase_copies([*ids, *campaigns], partial(erase_person, ids, players))


def erase_players(players: Collection[Player]) -> None:
    with connection.cursor() as cursor:
        make_numbers({player.pk: player.campaign_id for player in players}, cursor)


def announce(snapshot: Snapshot) -> None:
    snapshot.campaign.erasures += 1
    storage.save_and_announce(snapshot, "erasures", "keeps_records")


def erase_copies(ids: Collection[str], eraser: Eraser) -> None:
    """Clear the WAL, and the automatic backups that hold any of these campaigns or members."""
    scrub()
    for file in backups.automatic():
        try:
            if backups.holds(file, *ids):
                erase_in_backup(file, eraser)
        except (OSError, OperationalError, backups.BackupError) as error:
            raise Refusal(
                f"The names are erased, except in the backup {file.name}. "
                "Ask the host to delete it."
            ) from error


def erase_in_backup(file: Path, eraser: Eraser) -> None:
    """A PostgreSQL dump or a damaged file cannot be edited, so it is deleted."""
    if file.suffix != ".sqlite3":
        backups.delete(file)
        return
    database = {"ENGINE": "django.db.backends.sqlite3", "NAME": file}
    backup = ConnectionHandler({"default": database})["default"]
    try:
        with closing(backup), backup.cursor() as cursor:
            eraser(cursor)
            cursor.execute("VACUUM")  # Drops the old pages, and fails on a damaged one.
    except OperationalError:
        raise  # A full or read-only disk is no reason to lose a sound backup.
    except DatabaseError:
        backups.delete(file)


def has_members(cursor: CursorWrapper) -> bool:
    return "campaign_member" in cursor.db.introspection.table_names(cursor)


def stored_players(cursor: CursorWrapper, where: str = "", *values: str) -> list[Any]:
    member = "member_id" if has_members(cursor) else "NULL"
    cursor.execute(f"SELECT id, campaign_id, name, {member} FROM campaign_player {where}", values)
    return list(cursor.fetchall())


def erase_campaign(id: str, cursor: CursorWrapper) -> None:
    players = stored_players(cursor, "WHERE campaign_id = %s", id)
    make_numbers({player: id for player, *_ in players}, cursor)
    erase_log(id, cursor)  # A campaign with no players has reasons too.
    forget({member for *_, member in players}, cursor)


def forget(ids: Collection[str | None], cursor: CursorWrapper) -> None:
    """Take their names from those of these members who are left in no campaign."""
    if has_members(cursor):
        cursor.executemany(
            "UPDATE campaign_member SET name = '' WHERE id = %s"
            " AND NOT EXISTS (SELECT 1 FROM campaign_player WHERE member_id = %s)",
            [[id, id] for id in ids if id],
        )


def erase_person(ids: Collection[str], players: Collection[Player], cursor: CursorWrapper) -> None:
    """A backup may be from before they were matched, renamed, or given a new row by a new plan."""
    known = {(player.campaign_id, mark) for player in players for mark in (player.pk, player.name)}
    stored = stored_players(cursor)
    theirs = {
        player: campaign
        for player, campaign, name, member in stored
        if member in ids
        or (campaign, player) in known
        or (not member and (campaign, name) in known)
    }
    make_numbers(theirs, cursor)
    forget({*ids, *(member for player, *_, member in stored if player in theirs)}, cursor)


def make_numbers(players: dict[int, str], cursor: CursorWrapper) -> None:
    """`players` gives each one's campaign by the id of their row."""
    unmatched = ", member_id = NULL" if has_members(cursor) else ""
    cursor.executemany(
        f"UPDATE campaign_player SET name = 'Player ' || number{unmatched} WHERE id = %s",
        [[player] for player in players],
    )
    for campaign in {*players.values()}:
        erase_log(campaign, cursor)


def erase_log(id: str, cursor: CursorWrapper) -> None:
    """This is the one change ever made to entries already in the log."""
    # A hash of a command with a name in it would confirm a guess.
    tables = cursor.db.introspection.table_names(cursor)
    hashes = "campaign_receipt" if "campaign_receipt" in tables else "campaign_entry"
    cursor.execute(
        f"UPDATE {hashes} SET fingerprint = '' WHERE campaign_id = %s"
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
        erased = [
            event | {"note": ERASED} if event["kind"] == "reason" else event
            for event in msgspec.json.decode(events)
        ]
        cursor.execute(
            "UPDATE campaign_entry SET command = %s, events = %s WHERE id = %s",
            [as_json(msgspec.json.decode(command) | {"reason": ERASED}), as_json(erased), entry],
        )
