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
        with database.alone("stop it first"), database.plainly():
            kept = backups.restore(file)
        self.stdout.write(f"Restored {file}")
        if kept.exists():
            self.stdout.write(f"What it replaced is in {kept}")
