from campaign.models.campaigns import Campaign, Player, Seat, Team
from campaign.models.leagues import Fixture, League
from campaign.models.maps import Border, Continent, Edition, Map, Territory
from campaign.models.meetings import Attendance, Meeting
from campaign.models.members import Member
from campaign.models.play import Appearance, Bout, Entry, Holding, Unit
from campaign.models.server import Organiser, Uptime

__all__ = [
    "Appearance",
    "Attendance",
    "Border",
    "Bout",
    "Campaign",
    "Continent",
    "Edition",
    "Entry",
    "Fixture",
    "Holding",
    "League",
    "Map",
    "Meeting",
    "Member",
    "Organiser",
    "Player",
    "Seat",
    "Team",
    "Territory",
    "Unit",
    "Uptime",
]
