"""A scored battle as a sum that a child can do. Every screen and page shows these."""

from typing import Literal

from msgspec import Struct

from campaign.rules import fog
from campaign.rules.scored import battles
from campaign.rules.state import Decider, Force, ScoredBattle, State, bidi_isolated
from campaign.rules.terms import Color

TermKind = Literal["units", "land", "defending", "rally", "bonus"]
LABELS: dict[TermKind, str] = {
    "units": "strength",
    "land": "own land",
    "defending": "Defending",
    "rally": "catch-up",
    "bonus": "bonus",
}


class Term(Struct, frozen=True):
    kind: TermKind
    label: str
    value: int | None  # Null while it is secret, or not yet known.


class Sum(Struct, frozen=True):
    """One side's power. A battle that 0.2.0 settled by other rules has no terms."""

    team: Color
    strength: int | None
    left: int | None
    power: int | None  # Null until every term is known.
    known: int  # The terms that are known, added up.
    terms: list[Term]  # Without those that are 0.
    text: str
    seen: int | None = None  # A secret strength, as this viewer last sighted all its units.


class BattleSum(Struct, frozen=True):
    territory: str
    owner: Color | None
    game: int | None  # The game whose main battle this is.
    winner: Color | None
    by: Decider | None
    forces: list[Sum]  # The owner first, then in the order of their arrival.
    text: str
    why: str


def see_sum(force: Force, secret: bool = False, seen: int | None = None) -> Sum:
    strength = None if secret else force.strength
    values = strength, force.land, force.defending, force.rally, force.bonus
    terms = [Term(k, LABELS[k], n) for k, n in zip(LABELS, values, strict=True) if n != 0]
    known = sum(term.value or 0 for term in terms)
    power = None if None in values else known
    said = [f"{'?' if term.value is None else term.value} {term.label}" for term in terms]
    text = " + ".join(said).replace(" strength", "") or "0"
    total = f" = {power}" if power is not None and len(terms) > 1 else ""
    return Sum(force.team, strength, force.left, power, known, terms, text + total, seen)


def see_battle(state: State, battle: ScoredBattle) -> BattleSum:
    """A settled battle, whose strengths all may know."""
    if not battle.by:
        sums = [
            Sum(f.team, f.strength, f.left, None, 0, [], f"{f.strength}") for f in battle.forces
        ]
        return told(state, battle, sums)
    return told(state, battle, [see_sum(force) for force in battle.forces])


def see_open_battle(state: State, battle: ScoredBattle, viewer: fog.Viewer) -> BattleSum:
    """Only a main battle's strengths are known to all (12.6)."""

    def side(force: Force) -> Sum:
        units = state.units_at(battle.territory, force.team)
        if battle.game or not units or fog.knows_strength(state, viewer, force.team):
            return see_sum(force)
        seen = [last.strength for unit in units if (last := fog.last_sighting(unit, viewer))]
        return see_sum(force, secret=True, seen=sum(seen) if len(seen) == len(units) else None)

    return told(state, battle, [side(force) for force in battle.forces])


def stakes(state: State, viewer: fog.Viewer = "public") -> list[BattleSum]:
    """The battles that await scores, the main ones first.

    An official's screen is read out and shown to the teams, so it gets what the public knows.
    """
    if state.phase != "scores" or state.final:
        return []
    found = sorted(battles.battles(state), key=lambda battle: (not battle.game, battle.game))
    return [see_open_battle(state, b, "public" if viewer == "officials" else viewer) for b in found]


def told(state: State, battle: ScoredBattle, sums: list[Sum]) -> BattleSum:
    place, why = bidi_isolated(state.board.names[battle.territory]), reason(state, battle)
    if battle.winner and battle.by:
        verb = "held" if battle.winner == battle.owner else "took"
        text = f"{state.teams[battle.winner]} {verb} {place}. {why}"
    else:
        sides = " v ".join(f"{state.teams[side.team]} {side.text}" for side in sums)
        text = f"{place}: {sides}. {why}".rstrip()
    return BattleSum(
        battle.territory, battle.owner, battle.game, battle.winner, battle.by, sums, text, why
    )


def reason(state: State, battle: ScoredBattle) -> str:
    if not battle.winner:
        return "The game decides it." if battle.game else ""
    winner = state.teams[battle.winner]
    [own] = (force.power for force in battle.forces if force.team == battle.winner)
    beaten = (f.power for f in battle.forces if f.team != battle.winner and f.power <= own)
    level = "The game did not decide it, and " if battle.game else ""
    match battle.by:
        case "game" if any(force.power > own for force in battle.forces):
            return f"{winner} won the game, which beats any total."
        case "game":
            return f"{winner} won the game, and so this battle."
        case "power":
            return f"{level}{own} beats {max(beaten)}."
        case "owner":
            return f"{level}{own} all: a tie goes to the owner."
        case "arrival":
            return f"{level}{own} all: a tie goes to the side that arrived first."
    return f"{winner} won."
