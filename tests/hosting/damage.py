"""Restores once for each page of the database and of the backup, with that page damaged."""

import shutil
from io import StringIO
from pathlib import Path
from random import Random

from django.core.management import call_command
from django.db import connection

from campaign.hosting import live_keys

PAGE = 4096


def damaged_copies(whole, key):
    """Noise over each page in turn, then a slip in the schema's text, and one in a key."""
    for start in range(0, len(whole), PAGE):
        yield whole[:start] + Random(start).randbytes(PAGE) + whole[start + PAGE :]
    yield whole.replace(b'CREATE TABLE "campaign_seat"', b'CREATE T\xffBLE "campaign_seat"')
    yield whole.replace(key.encode(), key[::-1].encode(), 1)


def restore_past_each_page(backup):
    database, whole = Path(connection.settings_dict["NAME"]), Path(backup).read_bytes()
    keys, bad_backup = live_keys.in_database(), Path(f"{backup}-damaged")
    for number, damaged in enumerate(damaged_copies(whole, min(keys.values()))):
        connection.close()
        database.write_bytes(damaged)
        call_command("restore", backup, stdout=StringIO())
        assert live_keys.in_database() == keys, number
        shutil.rmtree(database.with_name("backups"))

        bad_backup.write_bytes(damaged)
        try:
            call_command("restore", bad_backup, stdout=StringIO())
        except SystemExit as refusal:
            assert "could not be restored" in str(refusal), number  # noqa: PT017
        assert live_keys.in_database() == keys, number
