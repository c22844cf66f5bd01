"""Upgrading what 0.2.0 stored of people, for the database's migration and for its exports."""

import hashlib
from datetime import datetime

import msgspec

# A state that has this holds the referee's adjustments. Until 0.3.0 they came with their reasons.
ADJUSTED = '"adjustments":[{'


def lineage(created: datetime) -> str:
    """Copies had nothing else in common than the time of their first entry."""
    return digest(f"{created.timestamp():.6f}")


def player_token(lineage: str, plan_version: int, number: int) -> str:
    """A new plan numbers the players afresh."""
    return digest(f"{lineage} {plan_version} {number}")


def digest(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:24]


def erased_name(number: int) -> str:
    """It was the only sign that a player had been erased."""
    return f"Player {number}"


def without_reasons(state: str) -> str:
    if ADJUSTED not in state:
        return state
    stored = msgspec.json.decode(state)
    match stored:
        case {"state": {"settled": {"adjustments": [*adjustments]}}}:
            for adjustment in (one for one in adjustments if isinstance(one, dict)):
                adjustment["reason"] = "-"
    return msgspec.json.encode(stored).decode()
