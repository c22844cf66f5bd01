"""The player's actions."""

from math import dist
from random import Random
from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

from campaign.rules.refusal import Refusal
from campaign.rules.terms import Color, Id
from campaign.tabletop.contract import Note
from campaign.tabletop.geometry import Point, within
from campaign.tabletop.tigers import combat, ending, ground, scenarios, setup, turn
from campaign.tabletop.tigers import numbers as n
from campaign.tabletop.tigers.play import Play
from campaign.tabletop.tigers.position import Formation, Phase, Position


class Decision(Struct, frozen=True, forbid_unknown_fields=True, tag_field="type", tag=str.lower):
    pass


class Place(Decision, frozen=True):
    """Any formation while deploying, or the commander before the cards go down."""

    formation: Id
    to: Point


class Ready(Decision, frozen=True):
    """End the deployment or the recovery, or go on to the next battle."""


class Assign(Decision, frozen=True):
    """How many action cards go on each unit. The rest join the reserve."""

    cards: Annotated[dict[int, Id], Meta(max_length=n.MOST_FORMATIONS)]


class Move(Decision, frozen=True):
    to: Point


class Shoot(Decision, frozen=True):
    pass


class Hold(Decision, frozen=True):
    pass


class Leave(Decision, frozen=True):
    """Make for the player's own edge, and off the table if the move reaches it."""


class Recover(Decision, frozen=True):
    piece: Id


Action = Place | Ready | Assign | Move | Shoot | Hold | Leave | Recover
NOW: dict[Phase, str] = {
    "deploy": "Deploy your force first.",
    "cards": "Place your cards first.",
    "orders": "Play the card in hand first.",
    "recover": "Use your reserve, or end the turn.",
    "between": "This battle is over. Go on to the next.",
}


def act(
    position: Position, _: Color, action: Action, chance: Random
) -> tuple[Position, list[Note]]:
    if position.phase == "between" and isinstance(action, Ready):
        return next_battle(position, chance), []
    play = Play(replace(position), chance)
    match position.phase, action:
        case "deploy" | "cards", Place():
            place(play, action)
        case "deploy", Ready():
            turn.begin(play)
        case "cards", Assign():
            assign(play, action.cards)
        case "orders", Move() | Shoot() | Hold() | Leave():
            obey(play, action)
        case "recover", Recover():
            recover(play, action.piece)
        case "recover", Ready():
            turn.end(play)
        case _:
            raise Refusal(NOW[position.phase])
    teams = {"player": position.player, "enemy": position.enemy}
    return play.position, [
        Note(" ".join((step.text, *step.losses)), teams.get(step.kind))
        for step in play.position.steps
    ]


def next_battle(position: Position, chance: Random) -> Position:
    kept = ("player", "enemy", "turns", "battles", "verdicts", "journal")
    terms = {name: getattr(position, name) for name in kept} | {"serial": position.serial + 1}
    corps = ending.veterans(position.corps)
    return setup.laid_out(scenarios.random_scenario(chance), corps, chance, **terms)


def own(position: Position, id: int) -> Formation:
    if not (formation := position.formation(id)) or formation.enemy:
        raise Refusal("That is not one of your formations.")
    return formation


def place(play: Play, action: Place) -> None:
    position, formation = play.position, own(play.position, action.formation)
    there = ground.shifted(formation, ground.on_table(formation, action.to))
    if formation.kind == "commander":
        if not combat.in_command(position, there.at):
            raise Refusal(f"{formation.name} must stay within {n.COMMAND} in of one of your units.")
    elif position.phase != "deploy":
        raise Refusal("A unit moves only with a card.")
    elif not within(n.DEPTH - there.at[1], n.DEPLOYMENT):
        raise Refusal(f"Deploy within {n.DEPLOYMENT} in of your own edge.")
    if not ground.has_room(position, there):
        raise Refusal("Another piece is in the way there.")
    play.put(there)
    combat.keep_up(play)


def assign(play: Play, cards: dict[int, int]) -> None:
    if any(own(play.position, id).kind == "commander" for id in cards):
        raise Refusal("Cards go only on platoons and vehicles.")
    if max(cards.values(), default=0) > n.CARDS_EACH:
        raise Refusal(f"A unit takes {n.CARDS_EACH} cards at most.")
    if sum(cards.values()) > len(play.position.hand):
        raise Refusal(f"You have only {len(play.position.hand)} to place.")
    turn.place(play, cards)
    turn.go_on(play)


def way_home(unit: Formation) -> float:
    return n.DEPTH - max(piece.at[1] for piece in unit.pieces)


def can_leave(unit: Formation) -> bool:
    return within(way_home(unit), combat.allowance(unit))


def obey(play: Play, action: Move | Shoot | Hold | Leave) -> None:
    unit, card = turn.spend(play.position)
    match action:
        case Shoot():
            if not combat.shots(play.position, unit):
                raise Refusal(f"{unit.name} has no valid target in range and in sight.")
            combat.shoot(play, unit, card)
            text = f"{unit.name} shoots."
        case Move():
            if not (reach := combat.allowance(unit)):
                raise Refusal("A damaged vehicle cannot move.")
            if not within(dist(unit.at, action.to), reach):
                raise Refusal(f"{unit.name} can move {reach:g} in at most.")
            text = combat.march(play, unit, action.to, combat.roll_to_move(play, unit, card))
        case Leave():
            if not can_leave(unit):
                raise Refusal(f"{unit.name} cannot reach your edge with one move.")
            text = leave(play, unit, combat.roll_to_move(play, unit, card))
        case Hold():
            text = f"{unit.name} holds its ground."
    play.tell("player", text, card=card, formation=unit.id)
    turn.go_on(play)


def leave(play: Play, unit: Formation, length: float) -> str:
    if not within(way_home(unit), length):
        return combat.march(play, unit, (unit.at[0], n.DEPTH), length)
    play.remove(unit)
    play.position.withdrawn += 1
    combat.keep_up(play)
    return f"{unit.name} leaves the table."


def recover(play: Play, id: int) -> None:
    position = play.position
    if not (
        piece := next((p for p in turn.damaged(position.pieces(enemy=False)) if p.id == id), None)
    ):
        raise Refusal("A reserve card can only repair a damaged piece of your own.")
    card, position.reserve = position.reserve[0], position.reserve[1:]
    turn.recover(play, piece, card, enemy=False)
    turn.go_on(play)
