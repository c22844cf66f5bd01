"""Erasing players' names, from the database and from the backups that it made by itself.

The erasing is done in SQL, as a backup's tables may be older than the models.
"""

from collections.abc import Callable, Collection
from contextlib import closing
from functools import partial
from pathlib import Path
from typing import Any

import msgspec
from django.db import DatabaseError, OperationalError, connection
from django.db.backends.utils import CursorWrapper
from django.db.utils import ConnectionHandler

from campaign.formats.second_release import ADJUSTED, without_reasons
from campaign.hosting import backups
from campaign.models import Campaign, Member, Player
from campaign.reading.snapshot import Snapshot, as_json
from campaign.rules.refusal import Refusal
from campaign.services.manage import members
from campaign.services.store import storage
from campaign.services.store.transactions import scrub, write_transaction

ERASED = "(erased)"
Eraser = Callable[[CursorWrapper], None]


def erase_names(id: str, title: str | None = None) -> None:
    """Players become numbers, and leave the members' table, which would tell who they were.

    A `title` replaces the campaign's name, which may be a child's.
    """

    def erase(cursor: CursorWrapper) -> None:
        erase_campaign(id, cursor)
        if title:
            cursor.execute("UPDATE campaign_campaign SET name = %s WHERE id = %s", [title, id])

    with storage.locked(id) as snapshot:
        members.release(snapshot.campaign.players.all())
        with connection.cursor() as cursor:
            erase(cursor)
        snapshot.campaign.name = title or snapshot.campaign.name
        snapshot.campaign.keeps_records = False
        announce(snapshot)
    erase_copies([id], erase)


def erase_member(member: Member, namesakes: Callable[[Member], list[Player]]) -> None:
    """One person becomes a number in every campaign. Only their tokens stay, to know them by."""
    with write_transaction():
        member = members.lock_with_campaigns(member.owner_id, member.pk)[member.pk]
        players = with_doubles([*member.players.all(), *namesakes(member)])
        ids = [member.pk, *member.aliases.values_list("pk", flat=True)]
        campaigns = sorted({player.campaign_id for player in players})
        snapshots = [storage.lock(id) for id in campaigns]
        erase_players(players)
        Member.objects.filter(pk=member.pk).update(name="", erased=True)
        Member.objects.bulk_create(
            Member(owner_id=member.owner_id, token=token, erased=True)
            for token in {player.token for player in players}
        )
        for snapshot in snapshots:
            announce(snapshot)
    erase_copies([*ids, *campaigns], partial(erase_person, ids, players))


def with_doubles(players: Collection[Player]) -> list[Player]:
    """These players, and those who were merged into them."""
    places = {(player.campaign_id, player.number) for player in players}
    merged = Player.objects.filter(campaign__in={id for id, _ in places}, merged_into__isnull=False)
    return [*players, *(one for one in merged if (one.campaign_id, one.merged_into) in places)]


def erase_players(players: Collection[Player]) -> None:
    with connection.cursor() as cursor:
        make_numbers({player.pk: player.campaign_id for player in players}, cursor)


def announce(snapshot: Snapshot) -> None:
    snapshot.campaign.erasures += 1
    storage.save_and_announce(snapshot, "erasures", "keeps_records")


def finish_earlier_erasures() -> None:
    """Until 0.3.0 an erasure left the reasons in the states, and so in the backups made since."""
    ids = list(Campaign.objects.filter(erasures__gt=0).values_list("pk", flat=True))
    if not ids:
        return

    def erase_all(cursor: CursorWrapper) -> None:
        for id in ids:
            erase_states(id, cursor)

    erase_copies(ids, erase_all)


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


def has(cursor: CursorWrapper, table: str, column: str) -> bool:
    inspect, table = cursor.db.introspection, f"campaign_{table}"
    there = table in inspect.table_names(cursor)
    return there and any(c.name == column for c in inspect.get_table_description(cursor, table))


def marked(cursor: CursorWrapper, table: str) -> str:
    """An older backup is marked when it is migrated."""
    return ", erased = TRUE" if has(cursor, table, "erased") else ""


def stored_players(cursor: CursorWrapper, where: str = "", *values: str) -> list[Any]:
    member = "member_id" if has(cursor, "player", "member_id") else "NULL"
    cursor.execute(f"SELECT id, campaign_id, name, {member} FROM campaign_player {where}", values)
    return list(cursor.fetchall())


def erase_campaign(id: str, cursor: CursorWrapper) -> None:
    players = stored_players(cursor, "WHERE campaign_id = %s", id)
    make_numbers({player: id for player, *_ in players}, cursor)
    erase_log(id, cursor)  # A campaign with no players has reasons too.
    forget({member for *_, member in players}, cursor)


def forget(ids: Collection[str | None], cursor: CursorWrapper) -> None:
    """Take their names from those of these members who are left in no campaign."""
    if has(cursor, "member", "name"):
        cursor.executemany(
            f"UPDATE campaign_member SET name = ''{marked(cursor, 'member')} WHERE id = %s"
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
    unmatched = ", member_id = NULL" if has(cursor, "player", "member_id") else ""
    unmatched += marked(cursor, "player")
    unmatched += ", arena_name = '', vest = ''" if has(cursor, "player", "arena_name") else ""
    cursor.executemany(
        f"UPDATE campaign_player SET name = 'Player ' || number{unmatched} WHERE id = %s",
        [[player] for player in players],
    )
    for campaign in {*players.values()}:
        erase_log(campaign, cursor)


def erase_log(id: str, cursor: CursorWrapper) -> None:
    """This is the one change ever made to entries already in the log."""
    # A hash of a command with a name in it would confirm a guess.
    hashes = "campaign_receipt" if has(cursor, "receipt", "fingerprint") else "campaign_entry"
    cursor.execute(
        f"UPDATE {hashes} SET fingerprint = '' WHERE campaign_id = %s"
        " AND kind IN ('add_players', 'check_in', 'change_player', 'personal_scores',"
        " 'adjust_unit', 'adjust_owner')",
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
    if not has(cursor, "player", "erased"):
        erase_states(id, cursor)
        if has(cursor, "campaign", "erasures"):  # The migration goes by this.
            cursor.execute("UPDATE campaign_campaign SET erasures = 1 WHERE id = %s", [id])


def erase_states(id: str, cursor: CursorWrapper) -> None:
    """Only a backup from before 0.3.0 has reasons in its states."""
    for table, key in ("campaign_campaign", "id"), ("campaign_entry", "campaign_id"):
        holding = f"SELECT id FROM {table} WHERE {key} = %s AND state LIKE %s"
        for (row,) in cursor.execute(holding, [id, f"%{ADJUSTED}%"]).fetchall():
            (state,) = cursor.execute(f"SELECT state FROM {table} WHERE id = %s", [row]).fetchone()
            cursor.execute(
                f"UPDATE {table} SET state = %s WHERE id = %s", [without_reasons(state), row]
            )
