"""Events in words. The past tense suits any team's name, singular or plural."""

from collections.abc import Mapping

from msgspec import Struct

from campaign.rules.state import Bout, Event, State, bidi_isolated
from campaign.rules.terms import Color

LINES = {
    "rolled": "{team} rolled a {count}.",
    "order": "The order of turns: {note}.",
    "started": "The campaign began.",
    "round": "Round {count} began.",
    "turn": "The turn passed to {team}.",
    "earned": "{team} earned replacements: {count}.",
    "reinforced": "{team} took on replacements.",
    "strength": "Unit {unit} of {team} now has strength {count}.",
    "raised": "{team} raised unit {unit} in {territory}.",
    "replacements_lost": "{team} could raise no more units. Replacements lost: {count}.",
    "moved": "{team} moved unit {unit} to {territory}{via}.",
    "continent": "{team} took all of {note} (+{count}).",
    "defended": "Unit {unit} of {team} turned Defending in {territory}.",
    "merged": "{team} merged unit {unit} into unit {count} in {territory}.",
    "took_back": "{team} took back an order.",
    "turn_ended": "{team} ended their turn.",
    "table": "{note}",
    "battle": "{team} attacked {rival} in {territory}.",
    "retreated": "Unit {unit} of {team} retreated to {territory}.",
    "surrendered": "Unit {unit} of {team} surrendered in {territory}.",
    "stood": "{team} stood to fight in {territory}.",
    "unmasked": "Unit {unit} of {team} was a ghost!",
    "sent": "{team} sent unit {unit}.",
    "bout": "Bout in {territory}: {sides}.",
    "game": "The bout in {territory} was set to {note}.",
    "duel": "{team} won a game: {score}.",
    "thrown": "{team} threw {dice[0]}, {rival} {dice[1]}: {score}.",
    "result": "{team} beat {rival} in {territory}, {score}{ending}.",
    "draw": "{team} and {rival} drew in {territory}, {score}{ending}.",
    "wiped_out": "Unit {unit} of {team} was wiped out.",
    "taken": "{team} won the battle for {territory}.",
    "held": "{team} held {territory}.",
    "no_winner": "Nobody won the battle for {territory}.",
    "stalemate": "Stalemate in {territory}: {team} and {rival} both stayed.",
    "fell_back": "Unit {unit} of {team} fell back to {territory}.",
    "trapped": "Unit {unit} of {team} had no refuge, and was destroyed.",
    "regrouped": "{team} regrouped in {territory}.",
    "emptied": "Unit {unit} of {team} gave all its players to the others, and left the board.",
    "sighted": "{team} sighted unit {unit} of {rival} in {territory}: strength {count}.",
    "out": "{team} went out of the campaign.",
    "ended": "The organiser ended the campaign.",
    "won": "{team} won {note}.",
    "shared": "{note} shared the win.",
    "rules": "From now on: {note}.",
    "corrected": "The referee made a correction.",
    "reason": "The reason: {note}",
    "removed": "Unit {unit} of {team} was taken off the board.",
    "placed": "Unit {unit} of {team} was placed in {territory}.",
    "given": "{territory} was given to {team}.",
    "unowned": "{territory} was left unowned.",
    "rewound": "The referee rewound the campaign to round {count}.",
    "table_rewound": "The game was rewound.",
    "reset": "The referee rewound the campaign to before its start.",
    "rescored": "Result corrected in {territory}: {team} against {rival}, {score}{ending}.",
    "dropped": "Later commands that no longer fitted were dropped: {count}.",
    "paused": "The campaign was paused.",
    "resumed": "The campaign went on.",
    "aborted": "The bout in {territory} was aborted, and will be played again.",
    "overdue": "{team} ran out of time to decide.",
    "arrived": "{player} joined {team}.",
    "resting": "{player} took a rest.",
    "left": "{player} left for the day.",
    "present": "{player} came back.",
    "dealt": "The players were dealt into even teams.",
    "computer": "The computer took command of {team}.",
    "human": "A leader took command of {team}.",
}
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
    kind: str
    text: str
    team: Color | None = None
    rival: Color | None = None
    territory: str | None = None
    unit: int | None = None
    path: tuple[str, ...] = ()
    bout: Bout | None = None
    dice: tuple[tuple[int, ...], ...] = ()
    secret: bool = False


def line(state: State, version: int, e: Event, players: Mapping[int, str]) -> Line:
    text = narrate(state, e, players)
    return Line(
        version,
        e.kind,
        text,
        e.team,
        e.rival,
        e.territory,
        e.unit,
        e.path,
        e.bout,
        e.dice,
        e.secret,
    )


def narrate(state: State, event: Event, players: Mapping[int, str]) -> str:
    places = state.board.names
    return LINES[event.kind].format(
        team=event.team and state.teams[event.team],
        rival=event.rival and state.teams[event.rival],
        territory=event.territory and bidi_isolated(places[event.territory]),
        via="".join(f" through {bidi_isolated(places[t])}" for t in event.path[:-1]),
        player=event.player and bidi_isolated(players.get(event.player, "A player")),
        unit=event.unit,
        count=event.count,
        note=event.note,
        dice=["-".join(map(str, throw)) for throw in event.dice],
        score=event.bout and score(event.bout, event.team),
        sides=event.bout and sides(state, event.bout),
        ending=event.bout and ending(event.bout),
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
