"""Settings for two teams and the usual bookings. `python -m bench.bookings` checks them."""

from msgspec import Struct


class Preset(Struct, frozen=True):
    name: str
    map: str
    homes: tuple[str, str]
    rules: dict[str, int]


def preset(name: str, map: str, homes: tuple[str, str], **rules: int) -> Preset:
    return Preset(name, map, homes, rules)


PRESETS = (
    preset(
        "1 hour",
        "caribbean",
        ("hispaniola", "mosquito-coast"),
        units=6,
        rounds=4,
        minutes=60,
        bout_minutes=4,
        hold_minutes=3,
    ),
    preset(
        "2 hours",
        "mediterranean",
        ("aegyptus", "gallia"),
        units=8,
        rounds=7,
        minutes=120,
        bout_minutes=6,
        hold_minutes=4,
    ),
    preset(
        "3 hours",
        "europe",
        ("albion", "dnieper"),
        units=12,
        rounds=10,
        minutes=180,
        bout_minutes=8,
        hold_minutes=5,
    ),
)
