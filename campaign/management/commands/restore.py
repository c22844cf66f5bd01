from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand

from campaign.hosting import backups
from campaign.management import database


class Command(BaseCommand):
    help = "Replace the database with a backup. What it held is kept in the data folder."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path)

    def handle(self, *, file: Path, **_: Any) -> None:
        with database.exclusive_lock("stop it first"), database.exit_on_error():
            kept, new_keys = backups.restore(file)
        self.stdout.write(f"Restored {file}")
        if kept.exists():
            self.stdout.write(f"What it replaced is in {kept}")
        if new_keys:
            self.stdout.write(
                f"{new_keys} of its keys may have been revoked, so they have been replaced. "
                "The host's link leads to the new codes and invitations."
            )
