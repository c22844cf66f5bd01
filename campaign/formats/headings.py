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
    r"|^team ?(member|mate|player)s?( names?)?$|^imie i nazwisko|^jmeno a prijmeni|^adi? soyadi?$"
)
NAME = (
    rf"^({WHO}|(player|participant|attendee)name|names|nom|nombre|nome|naam|navn|namn|jmeno|fio"
    r"|spieler(in|name)?|teilnehmer(in)?|joueur|jugador|giocatore|speler|igrok|mingqian|xingming"
    r"|isim|nev|vardas)$"
    r"|\bname\b"
)
NICKNAME = r"nick ?name|code ?name|call ?sign|gamer ?tag|^(alias|pseudo|user ?name)$"
TEAM = (
    r"\b(team|teamname|squad|mannschaft|equipe|equipo|squadra|ploeg|druzyna|tym|komanda|chimu"
    r"|takim)\b"
)
GROUP = (
    r"^(group|side|colou?r|gruppe|groupe|grupo|faction|army|teams|patrol|tribe|crew|clan|platoon)"
    r"( name)?$"
)
# Somebody or something other than the player.
OTHER = (
    r"parent|guardian|emergency|contact|event|package|product|venue|company|school|file"
    r"|middle|buyer|billing|order|booking|booked|organi[sz]er|mail|phone|size|score"
    r"|ticket(?! (full|first|last|holder))|registration|purchaser|note|comment|address|allerg|diet"
)
# One of several players in a team's row, such as "Player 2 name".
NUMBERED = rf"^(team )?({WHO}|name|mate) ?\d+\b"
CAPTAIN = r"captain|leader"
STATUS = r"status|attend(ing|ance)|rsvp|coming|going|playing$|response"
ROLES = (
    *(("other", OTHER), ("captain", CAPTAIN), ("name", FULL), ("first", FIRST), ("last", LAST)),
    *(("nickname", NICKNAME), ("name", NUMBERED), ("team", TEAM), ("group", GROUP)),
    *(("name", NAME), ("status", STATUS)),
)
NAMING = ("name", "first", "nickname", "last")  # The likeliest source of names first.
PLAIN = {"name", "names", "full name", "player name", "first name"}


def role_of(heading: str) -> str | None:
    words = _words(heading)
    return next((role for role, pattern in ROLES if re.search(pattern, words)), None)


def roles_in(cells: list[str]) -> dict[str, int]:
    """The column for each of name, first, last, nickname, team and group that a row heads."""
    found: dict[str, int] = {}
    for column in sorted(range(len(cells)), key=lambda column: _rank(cells[column])):
        if (role := role_of(cells[column])) in (*NAMING, "team", "group"):
            found.setdefault(str(role), column)
    return found


def heads_names(cells: list[str]) -> bool:
    return any(role in NAMING for role in roles_in(cells))


def is_plain(cells: list[str]) -> bool:
    """Whether a row has a heading that could be nobody's name, as "Guest" could."""
    return any(_words(cell) in PLAIN for cell in cells)


def is_numbered(heading: str) -> bool:
    return bool(re.search(NUMBERED, _words(heading)))


def _rank(heading: str) -> int:
    """“Player name” beats “Name”, which beats a question that mentions a name."""
    words = _words(heading)
    return len(words.split()) - 3 * bool(re.search(rf"{WHO} .*name", words))


def _words(heading: str) -> str:
    spaced = re.sub(r"(?<=[a-z])(?=Name)", " ", heading[:120])
    return " ".join(re.findall(r"[a-z0-9]+", anyascii(spaced).lower().replace("'", "")))
