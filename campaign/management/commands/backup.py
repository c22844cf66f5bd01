from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand

from campaign.hosting import backups
from campaign.management import database


class Command(BaseCommand):
    help = "Copy every campaign, map and key to one file. The server may be running."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", nargs="?", type=Path, help="default: in the data folder")

    def handle(self, *, file: Path | None, **_: Any) -> None:
        with database.exit_on_error():
            database.require_database()
            self.stdout.write(f"Backed up to {backups.back_up(file)}")
