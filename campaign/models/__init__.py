from campaign.models.campaigns import Campaign, Player, Seat, Team
from campaign.models.games import Appearance, Game, Side
from campaign.models.leagues import Fixture, League
from campaign.models.maps import Border, Continent, Edition, Map, Territory
from campaign.models.meetings import Attendance, Meeting
from campaign.models.members import Member
from campaign.models.missions import Deck
from campaign.models.play import Entry, Holding, Receipt, Unit
from campaign.models.scorecards import Scorecard
from campaign.models.server import Organiser, Uptime
from campaign.models.venues import NameExpiry, Package, Venue

__all__ = [
    "Appearance",
    "Attendance",
    "Border",
    "Campaign",
    "Continent",
    "Deck",
    "Edition",
    "Entry",
    "Fixture",
    "Game",
    "Holding",
    "League",
    "Map",
    "Meeting",
    "Member",
    "NameExpiry",
    "Organiser",
    "Package",
    "Player",
    "Receipt",
    "Scorecard",
    "Seat",
    "Side",
    "Team",
    "Territory",
    "Unit",
    "Uptime",
    "Venue",
]
