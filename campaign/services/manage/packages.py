"""Saving packages, making parties from them, and moving them as a file."""

from collections.abc import Iterator, Sequence
from itertools import count
from random import Random
from typing import Annotated

import msgspec
from msgspec import Meta, Struct
from msgspec.structs import replace

from campaign.day.plan import Plan, check_names, check_taggers, dealt, set_up
from campaign.formats import BadFile
from campaign.formats.imported import Imported
from campaign.formats.layout import Player
from campaign.formats.maps import write_map
from campaign.formats.package_file import (
    LARGEST_SETTINGS,
    MOST_PACKAGES,
    read_packages,
    write_packages,
)
from campaign.formats.picture import clean_logo
from campaign.formats.teams import into_teams
from campaign.formats.text import LARGEST, MEGABYTE
from campaign.models import Campaign, Map, Organiser, Package, Venue
from campaign.planner.packages import PackageSettings, fitted, plan_of, teams_for
from campaign.planner.trial import crowd
from campaign.reading.snapshot import as_json, board, chart
from campaign.reading.venues import mark_of
from campaign.rules.refusal import Refusal
from campaign.services.manage import campaigns, expiry, maps, marks
from campaign.services.store.transactions import write_transaction
from campaign.validation.shapes import validated


class PackagesAdded(Struct):
    """What an import did."""

    added: list[str]
    already_here: list[str]
    kept_own_mark: bool  # The file's mark was left out, as this organiser has another.


class Parts(Struct):
    packages: Annotated[list[PackageSettings], Meta(max_length=MOST_PACKAGES)]
    mark: marks.MarkText


def settings_of(package: Package) -> PackageSettings:
    return replace(msgspec.json.decode(package.settings, type=PackageSettings), name=package.name)


def usual_plan(settings: PackageSettings) -> Plan:
    plan = plan_of(settings, teams_for(settings, settings.people))
    return dealt(replace(plan, deal=crowd(settings.people)), Random(0))


def check(settings: PackageSettings, map: Map) -> None:
    """A package that could not start its usual party is refused now, and not on the day."""
    usual = usual_plan(settings)
    check_names(usual)
    check_taggers(usual)
    set_up(usual, board(map.edition_id), Random(0))
    fitted(settings, usual, usual, board(map.edition_id))


def save(owner: Organiser | None, settings: PackageSettings, map: Map) -> Package:
    """It replaces the owner's package of the same name."""
    check(settings, map)
    with write_transaction():
        return store(owner, settings, map)


def store(owner: Organiser | None, settings: PackageSettings, map: Map) -> Package:
    own, name = Package.objects.filter(owner=owner), settings.name.strip()
    if own.exclude(name=name).count() >= MOST_PACKAGES:
        raise Refusal(f"An organiser may have {MOST_PACKAGES} packages. Delete one first.")
    fields = {"map": map, "settings": as_json(settings)}
    return own.update_or_create(fields, owner=owner, name=name)[0]


def delete(package: Package) -> None:
    with write_transaction():
        package.delete()


def plan_for(package: Package, players: Sequence[Player], chance: Random) -> Plan:
    settings = settings_of(package)
    if len(players) < 2:
        raise Refusal("A party needs at least two people.")
    today = plan_of(settings, into_teams(players, teams_for(settings, len(players)), chance))
    return fitted(settings, usual_plan(settings), today, board(package.map.edition_id))


def create_party(package: Package, plan: Plan, edition: str, **fields: object) -> Campaign:
    """No party is stored without its deadline."""
    check_taggers(plan)
    with write_transaction():
        campaign = campaigns.create(plan, edition, package.owner, **fields)
        expiry.schedule(campaign, settings_of(package).erase_after_days)
    return campaign


def export(owner: Organiser | None) -> bytes:
    own = Package.objects.filter(owner=owner).select_related("map").order_by("name")
    used = {package.map for package in own if not package.map.shipped}
    exports = {m.pk: write_map(chart(m.edition_id), bytes(m.edition.picture) or None) for m in used}
    venue = Venue.objects.filter(owner=owner).first() or Venue()
    mark, settings = marks.MarkText(venue.name, venue.contact), [*map(settings_of, own)]
    data = write_packages(settings, mark, bytes(venue.logo), exports)
    if len(data) > LARGEST or len(msgspec.json.encode(settings)) > LARGEST_SETTINGS:
        raise Refusal(
            f"A file holds {LARGEST // MEGABYTE} MB, of which {LARGEST_SETTINGS // MEGABYTE} MB "
            "for settings and missions, and these packages need more. Delete one first."
        )
    return data


def restore(data: bytes, owner: Organiser | None) -> PackagesAdded:
    """All of the file or none of it is stored, and nothing that is here is replaced."""
    contents = read_packages(data)
    parts: Parts = validated({"packages": contents.packages, "mark": contents.mark}, Parts)
    logo = clean_logo(contents.logo) if contents.logo else b""
    outcome = PackagesAdded([], [], kept_own_mark=False)
    with write_transaction():
        for settings in parts.packages:
            map = map_for(settings, contents.maps.get(settings.map), owner)
            add(owner, replace(settings, map=map.pk), map, outcome)
        if mark := mark_of(owner.pk if owner else None):
            here = Venue.objects.get(owner=owner)
            same = (marks.MarkText(mark.name, mark.contact), bytes(here.logo)) == (parts.mark, logo)
            outcome.kept_own_mark = not same and bool(logo or parts.mark != marks.MarkText())
        else:
            marks.set_text(owner, parts.mark)
            marks.set_logo(owner, logo)
    return outcome


def map_for(settings: PackageSettings, brought: Imported | None, owner: Organiser | None) -> Map:
    if brought:
        edition = maps.freeze(brought.chart, brought.picture or b"")
        same = Map.objects.filter(owner=owner, edition=edition).order_by("shipped", "pk").first()
        return same or maps.keep(Map(owner=owner), brought)
    if shipped := Map.objects.filter(shipped=True, pk=settings.map).first():
        return shipped
    raise BadFile(f"The map of “{settings.name}” is not in the file.")


def add(
    owner: Organiser | None, settings: PackageSettings, map: Map, outcome: PackagesAdded
) -> None:
    """A package that differs from its namesake here gets a number."""
    here = {package.name: settings_of(package) for package in Package.objects.filter(owner=owner)}
    tries = (replace(settings, name=name) for name in names_like(settings.name.strip()))
    named = next(one for one in tries if here.get(one.name, one) == one)
    if named.name in here:
        outcome.already_here.append(named.name)
        return
    try:
        check(named, map)
    except Refusal as error:
        raise BadFile(f"“{settings.name}” cannot be played. {error}") from error
    outcome.added.append(store(owner, named, map).name)


def names_like(name: str) -> Iterator[str]:
    yield name
    yield from (f"{name[:72]} ({number})" for number in count(2))


def pass_to_host(organiser: Organiser) -> None:
    for package in organiser.packages.all():
        hosts = Package.objects.filter(owner=None)
        package.name = next(n for n in names_like(package.name) if not hosts.filter(name=n))
        package.owner = None
        package.save()
