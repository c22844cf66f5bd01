from argparse import ArgumentParser
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand

from campaign.hosting import network
from campaign.management import database
from campaign.models import Organiser
from campaign.rules.terms import Name
from campaign.services.manage import organisers
from campaign.validation.shapes import InvalidInput, validated
from campaign.validation.text import without_controls


class Command(BaseCommand):
    help = "Invite an organiser and print their link. With no name, print every link so far."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("name", nargs="?", help="a person's or a venue's")

    def handle(self, *, name: str | None, **_: Any) -> None:
        with database.exit_on_error():
            database.require_database()
            if name is None:
                self.show("The host", settings.HOST_KEY)
            for organiser in Organiser.objects.order_by("pk") if name is None else [invite(name)]:
                self.show(organiser.name, organiser.key)

    def show(self, name: str, key: str) -> None:
        origin = settings.PUBLIC_URL or network.origin_for("http://localhost:8000")
        self.stdout.write(f"{without_controls(name)}: {origin}/#{key}")


def invite(name: str) -> Organiser:
    try:
        return organisers.invite(validated(name, Name))
    except InvalidInput:
        raise SystemExit("A name is one line of at most 80 characters.") from None
