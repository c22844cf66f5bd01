"""What choosing a format means for the settings. The planner and the set-up form both go by it."""

from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from campaign.rules.formats import SCORED, TURNS, FormatId, FormatView
from campaign.rules.terms import Rules


class FormatSettings(Struct, frozen=True):
    format: FormatView
    sentence: str
    sets: dict[str, Any]  # The rules that change on coming from another format.
    offers: tuple[str, ...]  # The rules that the organiser may set in this format alone.
    remedies: bool  # To end on time, it counts on the referee taking the Pace tab's advice.


# A game that no other format sets is one of the first's.
FORMATS: dict[FormatId, FormatSettings] = {
    "classic": FormatSettings(
        TURNS.view(),
        "Teams take turns, and each battle is its own bout between two units, "
        "fought with as many players as they have left.",
        sets={
            "game": "field",
            "together": False,
            "win_points": 0,
            "unit_size": None,
            "decision_seconds": None,
            "final": False,
        },
        offers=("game", "sea_game", "together", "hold_minutes", "dice_up_to", "simple"),
        remedies=True,
    ),
    "everybody": FormatSettings(
        SCORED.view(),
        "Leaders plan at once, and everybody plays every round. Winning a game takes its main "
        "battle, and adds +3 in all the others.",
        sets={
            "game": "scored",
            "together": True,
            "win_points": 1,
            "final": True,
            "unit_size": None,
            "simple": False,
            "game_name": None,
            "sea_game": None,
            "dice_up_to": None,
        },
        offers=("fields", "sides", "count_tags", "final"),
        remedies=False,
    ),
}


def in_format(rules: Rules, format: FormatId) -> Rules:
    """Rules that are in this format already stay as the organiser has them."""
    return rules if rules.format.id == format else replace(rules, **FORMATS[format].sets)
