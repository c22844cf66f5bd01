"""Giving commands, and previewing them."""

from functools import reduce
from operator import or_

from django.db import Error
from django.http import HttpResponse
from drf_spectacular.utils import extend_schema
from msgspec import Struct
from msgspec.structs import asdict
from rest_framework.exceptions import ParseError, PermissionDenied
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from api import keys
from api.campaigns import view_response
from api.repeats import IDEMPOTENCY_KEY, idempotency_key
from api.shapes import Shape
from campaign.day.commands import ConfirmTags, Correct, CorrectGame, Rewind
from campaign.models import Seat
from campaign.play.effects import Effects, warnings
from campaign.reading.access import Holder, KeyRevoked, is_revoked
from campaign.reading.view import View, waiting_text
from campaign.rules.commands import (
    Command,
    EnterScores,
    OrganiserCommand,
    Result,
    TeamCommand,
    Void,
)
from campaign.rules.events import BattleSettled, GameEnded
from campaign.rules.scored import results
from campaign.rules.scored.final_view import FinalView, see_current, see_last
from campaign.rules.scored.game_view import GameResult, see_game
from campaign.rules.scored.sums import BattleSum, see_battle, stakes
from campaign.rules.story import Line, line
from campaign.rules.terms import Color, Id
from campaign.services import commands
from campaign.services.store.requests import CommandRequest
from campaign.streaming import live
from campaign.validation.shapes import validated

KINDS = {kind.__struct_config__.tag: kind for kind in commands.API_COMMANDS}


class Envelope(Struct):
    """The fields that every command has, read before its own."""

    type: str
    expect: Id | None = None


class Preview(Effects, frozen=True):
    lines: list[Line]  # Public events only, so that the tablet can be read over a shoulder.
    waiting_text: str
    warnings: list[str]  # Teams that would go out, and plans that would lose orders.
    game_winners: list[Color]  # The teams that would win the scored game.
    battles: list[BattleSum]  # Those that the scores would settle.
    stakes: list[BattleSum]  # How they would stand, while other games are still to be played.
    games: list[GameResult]  # Those that the scores would end, each with who won and why.
    final: FinalView | None


def command_request(request: Request, seat: Seat) -> CommandRequest:
    if seat.role in (Seat.Role.SPECTATOR, Seat.Role.PLAYER):
        raise PermissionDenied("This key can watch, but not give orders.")
    envelope: Envelope = validated(request.data, Envelope)
    of_a_game = envelope.type == "correct" and "game" in request.data
    if not (kind := CorrectGame if of_a_game else KINDS.get(envelope.type)):
        raise ParseError(f"There is no command “{envelope.type[:80]}”.")
    check_allowed(kind, seat)
    body = {name: value for name, value in request.data.items() if name != "expect"}
    body["type"] = kind.__struct_config__.tag
    if issubclass(kind, TeamCommand) and body.get("team") is None:
        if not seat.team:
            raise ParseError("Say which team this is for, as in “team”: “red”.")
        body["team"] = seat.team
    command: Command = validated(body, kind)
    if seat.team and body["team"] != seat.team:
        raise PermissionDenied("You can give orders only for your own team.")
    return CommandRequest(command, seat.name, idempotency_key(request), envelope.expect, seat.key)


def check_allowed(kind: type[Command], seat: Seat) -> None:
    if issubclass(kind, OrganiserCommand) and seat.role != Seat.Role.ORGANISER:
        raise PermissionDenied("Only the organiser can do that.")
    if not (issubclass(kind, TeamCommand) or seat.official):
        raise PermissionDenied("Only the referee can do that.")


class Commands(APIView):
    holder: Holder | None = None

    def perform_authentication(self, request: Request) -> None:
        """`submit` checks the key against the campaign that it reads, which saves a query."""
        request._request.rechecks_key = True  # type: ignore[attr-defined]
        self.holder = keys.holder(request)

    def handle_exception(self, exc: Exception) -> Response:
        """A revoked key is told so, whatever else is wrong with its command."""
        refused = not isinstance(exc, Error)  # A failing database cannot be asked.
        revoked = refused and self.holder and self.holder.seat and is_revoked(self.holder.key)
        return super().handle_exception(KeyRevoked() if revoked else exc)

    @extend_schema(
        request=Shape(reduce(or_, KINDS.values())),
        responses=Shape(View),
        parameters=[IDEMPOTENCY_KEY],
    )
    def post(self, request: Request, id: str) -> HttpResponse:
        """Give a command. It is on disk before the answer, which is the sender's new view."""
        seat = keys.require_seat(request, id)
        sent = command_request(request, seat)
        snapshot = commands.submit(id, sent)
        live.wait_until_sent(id)
        response = view_response(snapshot, seat)
        if sent.idempotency_key and sent.expect is not None:
            response["Laserwar-Applied"] = sent.version_made(snapshot.campaign)
        return response


class Previews(APIView):
    @extend_schema(
        request=Shape(Result | Rewind | Correct | EnterScores | ConfirmTags | Void | CorrectGame),
        responses=Shape(Preview),
    )
    def post(self, request: Request, id: str) -> Response:
        """What a result, scores, a rewind or a correction would do. Nothing is changed."""
        sent = command_request(request, keys.require_official(request, id))
        if not isinstance(sent.command, Result | Rewind | EnterScores | ConfirmTags | Void):
            raise ParseError("Only a result, scores, a rewind or a correction can be previewed.")
        change = commands.preview(id, CommandRequest(sent.command, sent.by))
        state, events, names = change.state, change.events, change.participants.names
        ended = [event.game for event in events if isinstance(event, GameEnded)]
        settled = [event.battle for event in events if isinstance(event, BattleSettled)]
        return Response(
            Preview(
                **asdict(change.effects),
                lines=[line(state, change.version, one, names) for one in events if not one.secret],
                waiting_text=waiting_text(change),
                warnings=list(warnings(change.before.state, state, events)),
                game_winners=[team for game in ended for team in results.winners(game)],
                battles=[see_battle(state, battle) for battle in settled],
                stakes=stakes(state),
                games=[see_game(state, game) for game in ended],
                final=see_current(state) or see_last(state),
            )
        )
