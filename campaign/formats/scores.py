"""Reads an arena's file, and fits it to a bout. Where the file cannot say, it asks."""

import re
from collections import Counter
from collections.abc import Collection, Mapping
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from campaign.formats import BadFile
from campaign.formats.arena import Scores
from campaign.formats.laserforce import read_laserforce
from campaign.formats.lasermaxx import read_lasermaxx
from campaign.formats.text import MEGABYTE, check_size, text_of

__all__ = ["Scores", "Side", "Survivors", "flag_repeat", "read_scores", "survivors"]

EXPECTED = "Arena results are a Laserforce .tdf or a LaserMaxx .game file."


class Side(NamedTuple):
    strength: int
    team: int  # Its position in `Scores.teams`.


class Survivors(Struct, frozen=True):
    attacker_left: int | None  # None where the referee has to say.
    defender_left: int | None
    questions: tuple[str, ...] = ()


def read_scores(data: bytes) -> Scores:
    check_size(data, 10 * MEGABYTE)
    text = text_of(data, EXPECTED, _accented_fields(data))
    if text.count("\n") > 200_000:
        raise BadFile("The file is too long to be one game.")
    if re.search(r"^ *(SITE|GAME|PACK)\{", text, re.MULTILINE):
        return read_lasermaxx(text)
    if re.search(r"^(;[0-9]/[\w-]+|0\t[0-9]\.[0-9]+)\t", text, re.MULTILINE):
        return read_laserforce(text)
    raise BadFile(f"This is not an arena’s results. {EXPECTED}")


def _accented_fields(data: bytes) -> bytes:
    """A LaserMaxx file is in its computer's code page, and only its few names show which."""
    fields = re.split(rb"[,{}]", data[: MEGABYTE // 4]) if b"PACK{" in data else []
    return b" ".join(field for field in fields if not field.isascii())


def flag_repeat(scores: Scores, played: Mapping[int, Collection[int]]) -> Scores:
    """Say so if one of the games `played` has the file's scores: it is probably that game's."""
    found = Counter(team.score for team in scores.teams)
    for game, entered in played.items():
        if any(entered) and Counter(entered) <= found:
            note = f"Game {game} already has these very scores. Is this its file again?"
            return replace(scores, repeats=game, notes=(note, *scores.notes))
    return scores


def survivors(scores: Scores, attacker: Side, defender: Side) -> Survivors:
    """How many each side has left, wherever the file says so and its numbers fit the bout."""
    chosen, listed = {attacker.team, defender.team}, set(range(len(scores.teams)))
    if len(chosen) < 2 or not chosen <= listed:
        questions = scores.questions if len(listed) < 2 else ()
        return Survivors(None, None, questions or ("Which of the arena’s teams is each side?",))
    attacker_left, attacker_misfit = _left(scores, attacker, "attacking")
    defender_left, defender_misfit = _left(scores, defender, "defending")
    unknown = any(scores.teams[team].left is None for team in chosen)
    asked = [*(scores.questions if unknown else ()), attacker_misfit, defender_misfit]
    if others := " and ".join(scores.teams[team].name for team in sorted(listed - chosen)):
        asked.append(f"{others} also played in this game. Is it the right file for this bout?")
    return Survivors(attacker_left, defender_left, tuple(filter(None, asked)))


def _left(scores: Scores, side: Side, role: str) -> tuple[int | None, str]:
    team = scores.teams[side.team]
    if team.entered == side.strength:
        return team.left, ""
    had = "" if team.left is None else f" and {team.left} left"
    return None, (
        f"{team.name} had {team.entered} on the field{had}, but the {role} unit’s strength is "
        f"{side.strength}. How many does it have left?"
    )
