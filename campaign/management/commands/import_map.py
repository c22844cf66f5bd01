from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError

from campaign.formats import BadFile
from campaign.formats.maps import Picks, read_map, with_picture
from campaign.formats.text import LARGEST
from campaign.management import database
from campaign.maps.flaws import flaws
from campaign.models import Map
from campaign.services.manage import maps
from campaign.validation.text import without_controls


class Command(BaseCommand):
    help = "Add a Domination or Conquest map, GeoJSON, KML, KMZ or an export to the library."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path)
        parser.add_argument("--picture", type=Path, help="a background for the map")
        parser.add_argument("--name-property", help="which property of the districts names them")
        parser.add_argument("--continent-property", help="which names their continents; - for none")
        parser.add_argument("--layer", action="append", default=[], help="a layer to use")

    def handle(self, *_: Any, file: Path, picture: Path | None, **options: Any) -> None:
        picks = Picks(options["name_property"], options["continent_property"], (*options["layer"],))
        try:
            imported = read_map(content(file), file.name, picks)
            imported = with_picture(imported, content(picture)) if picture else imported
            database.prepare()
            map = maps.keep(Map(), imported)
        except BadFile as error:
            raise CommandError(str(error)) from None
        chart = imported.chart
        self.say(
            f"{chart.name} is now map {map.id}: "
            f"{len(chart.territories)} territories in {len(chart.continents)} continents."
        )
        if imported.name_unclear:
            others = ", ".join(choice.property for choice in imported.name_choices[1:])
            self.say(f"Named by “{imported.name_property}”. --name-property could be: {others}.")
        for remark in (*imported.notes, *(flaw.message for flaw in flaws(chart))):
            self.say(remark)

    def say(self, text: str) -> None:
        self.stdout.write(without_controls(text))


def content(file: Path) -> bytes:
    try:
        with file.open("rb") as opened:
            return opened.read(LARGEST + 1)  # Enough for the reader to refuse an oversized one.
    except OSError as error:
        raise BadFile(f"{file} cannot be read: {error.strerror}.") from None
