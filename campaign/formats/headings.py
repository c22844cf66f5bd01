"""What the headings of a roster's columns mean."""

import re

from anyascii import anyascii

WHO = r"(player|participant|attendee|guest|child|member|student|your)s?"
FIRST = r"(first|given|fore|christian) ?name|^(first|fname)$|vorname|prenom|voornaam|^imie$|^imia$"
LAST = (
    r"(last|family|sur|second) ?name|^(last|lname)$|nachname|familienname|nom de famille|apellido"
    r"|cognome|achternaam|sobrenome|nazwisko|prijmeni|^familiia$|^familiya$"
)
FULL = (
    r"full ?name|(first|given|vor).* (and|und|last|surname)\b"
    r"|^nom (et )?prenom|^prenom (et )?nom|nombre (completo|y )"
)
NAME = (
    rf"^({WHO}|(player|participant|attendee)name|names|nom|nombre|nome|naam|navn|namn|jmeno|fio"
    r"|spieler(in|name)?|teilnehmer(in)?|joueur|jugador|giocatore|speler|igrok|mingqian|xingming)$"
    r"|\bname\b"
)
NICKNAME = r"nick ?name|code ?name|call ?sign|gamer ?tag|^(alias|pseudo|user ?name)$"
TEAM = r"\b(team|teamname|squad|mannschaft|equipe|equipo|squadra|ploeg|druzyna|tym|komanda|chimu)\b"
GROUP = r"^(group|side|colou?r|gruppe|groupe|grupo|faction|army|teams)( name)?$"
# Somebody or something other than the player.
OTHER = (
    r"parent|guardian|emergency|contact|event|ticket|package|product|venue|company|school|file"
    r"|middle|buyer|billing|order|booking|booked|organi[sz]er|captain|leader|mail|phone|size|score"
)
ROLES = (
    *(("team", TEAM), ("group", GROUP), ("nickname", NICKNAME), ("name", FULL)),
    *(("first", FIRST), ("last", LAST), ("name", NAME)),
)


def roles_in(cells: list[str]) -> dict[str, int]:
    """The column for each of name, first, last, nickname, team and group that a row heads."""
    found: dict[str, tuple[int, int]] = {}
    for column, cell in enumerate(cells):
        words = _words(cell)
        role = next((role for role, pattern in ROLES if re.search(pattern, words)), None)
        if role and not re.search(OTHER, words):
            # "Player name" beats "Name", which beats a question that mentions a name.
            rank = len(words.split()) - 3 * bool(re.search(rf"{WHO} .*name", words))
            found[role] = min(found.get(role, (rank, column)), (rank, column))
    return {role: column for role, (_, column) in found.items()}


def heads_names(cells: list[str]) -> bool:
    return bool(roles_in(cells).keys() - {"team", "group"})


def _words(heading: str) -> str:
    spaced = re.sub(r"(?<=[a-z])(?=Name)", " ", heading[:120])
    return " ".join(re.findall(r"[a-z0-9]+", anyascii(spaced).lower().replace("'", "")))
