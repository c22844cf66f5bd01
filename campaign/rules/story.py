"""Events in words."""

from collections.abc import Mapping

from msgspec import Struct
from msgspec.structs import asdict

from campaign.rules.credits import credit
from campaign.rules.events import Earned, Kind
from campaign.rules.scored.sums import BattleSum, see_battle
from campaign.rules.state import Bout, Event, ScoredBattle, ScoredGame, State, bidi_isolated
from campaign.rules.terms import Color
from campaign.rules.words import counted, teams_in_words

ENDINGS = {
    None: "",
    "attacker_withdrew": " (the attacker withdrew)",
    "defender_withdrew": " (the defender withdrew)",
    "time": " at the horn",
    "draw": "",
}


class Line(Struct, frozen=True, omit_defaults=True):
    """An event, as told to those who may hear it."""

    version: int
    kind: Kind
    text: str
    team: Color | None = None
    rival: Color | None = None
    territory: str | None = None
    unit: int | None = None
    path: tuple[str, ...] = ()
    bout: Bout | None = None
    dice: tuple[tuple[int, ...], ...] = ()
    game: ScoredGame | None = None
    battle: BattleSum | None = None
    teams: tuple[Color, ...] = ()
    secret: bool = False
    credit: str | None = None  # As in “Ruby takes Italia.”


def line(state: State, version: int, event: Event, players: Mapping[int, str]) -> Line:
    shown = {name: value for name, value in asdict(event).items() if name in Line.__struct_fields__}
    shown |= {"secret": event.secret, "credit": credit(state, event, players)}
    if battle := shown.get("battle"):
        shown["battle"] = see_battle(state, battle)
    return Line(version, event.kind, narrate(state, event, players), **shown)


def narrate(state: State, event: Event, players: Mapping[int, str]) -> str:
    """The event's sentence, with names in place of the ids that it holds."""
    fields, places = asdict(event), state.board.names
    words = {name: state.teams[fields[name]] for name in ("team", "rival") if fields.get(name)}
    if "path" in fields:
        fields["via"] = "".join(f" through {bidi_isolated(places[t])}" for t in fields["path"][:-1])
    if "territory" in fields:
        fields["territory"] = bidi_isolated(places[fields["territory"]])
    if "player" in fields:
        fields["player"] = bidi_isolated(players.get(fields["player"], "A player"))
    if isinstance(event, Earned):
        fields["earned"] = counted(event.replacements, "replacement")
    if "dice" in fields:
        fields["dice"] = ["-".join(map(str, throw)) for throw in fields["dice"]]
    if bout := fields.get("bout"):
        fields.update(
            score=score(bout, fields["team"]), sides=sides(state, bout), ending=ending(bout)
        )
    if "teams" in fields:
        fields["names"] = teams_in_words(state, fields["teams"])
        fields["versus"] = (
            " v ".join(str(state.teams[team]) for team in fields["teams"]) or "nobody"
        )
    if game := fields.get("game"):
        fields.update(teams=" and ".join(str(state.teams[team]) for team in game.teams))
        fields.update(scores=listed(state, game.scores))
    if battle := fields.get("battle"):
        fields.update(forces=forces(state, battle), sum=see_battle(state, battle).text)
    return event.says.format_map(fields | words)


def listed(state: State, numbers: Mapping[Color, int]) -> str:
    return ", ".join(f"{state.teams[team]} {number:,}" for team, number in numbers.items())


def forces(state: State, battle: ScoredBattle) -> str:
    """The strongest comes first, as in "Bees 7 v Foxes 4 (Defending)"."""
    return " v ".join(
        f"{state.teams[force.team]} {force.strength}{' (Defending)' * bool(force.defending)}"
        for force in sorted(battle.forces, key=lambda force: -force.strength)
    )


def sides(state: State, bout: Bout) -> str:
    """The strengths at the start, which must not read like a score."""
    attacker, defender = bout.attacker, bout.defender
    players = "player" if attacker.strength == 1 else "players"
    return (
        f"{attacker.strength} {players} of {state.teams[attacker.team]} "
        f"against {defender.strength} of {state.teams[defender.team]}"
    )


def score(bout: Bout, first: Color | None) -> str:
    left = (bout.attacker_left, bout.defender_left)
    return "{} to {}".format(*(left[::-1] if first == bout.defender.team else left))


def ending(bout: Bout) -> str:
    held_off = bout.game == "dice" and bout.ending == "time"
    return " after three throws" if held_off else ENDINGS[bout.ending]
