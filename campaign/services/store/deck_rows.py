"""The one row that holds a campaign's missions."""

from collections.abc import Iterable

from campaign.day.missions.mission import Mission
from campaign.models import Campaign, Deck
from campaign.reading.snapshot import as_json


def store(campaign: Campaign, missions: Iterable[Mission]) -> None:
    Deck.objects.update_or_create(campaign=campaign, defaults={"missions": as_json([*missions])})
