"""An arena's file, read for its scores or for the bout in hand. Nothing of the file is kept."""

from drf_spectacular.utils import extend_schema
from msgspec import UNSET, Struct
from msgspec.structs import replace
from rest_framework.exceptions import ParseError
from rest_framework.request import Request
from rest_framework.response import Response

from api import keys
from api.shapes import Shape
from api.uploads import TakesFiles, form, one_file_at_a_time, uploaded
from campaign.day.personal_scores import Alias, recognise
from campaign.formats.arena import ArenaTeam, Scores
from campaign.formats.scores import Side, flag_repeat, read_scores, survivors
from campaign.reading import history, personal_scores
from campaign.reading.snapshot import Snapshot, load
from campaign.rules.classic.bouts import in_hand
from campaign.rules.state import ScoredGame

UNMATCHED = -1
USUAL_BYTES = 1 << 20
MATCH = "Which of the file's `teams` was the {}, counted from 0."


class Reading(Struct):
    format: str
    teams: tuple[ArenaTeam, ...]
    attacker_left: int | None  # Null where the referee has to say.
    defender_left: int | None
    questions: tuple[str, ...]
    notes: tuple[str, ...]


def read(request: Request) -> Scores:
    """A file of the usual size takes little memory, so the referee waits behind no other upload."""
    data, _ = uploaded(request)
    if len(data) <= USUAL_BYTES:
        return read_scores(data)
    return one_file_at_a_time(read_scores)(data)


def matched(request: Request, role: str, scores: Scores) -> int:
    places = [str(place) for place in range(len(scores.teams))]
    if (given := request.POST.get(role)) is None:
        return UNMATCHED
    if given not in places:
        raise ParseError(f"“{role}” must be one of the file's teams, from 0 to {places[-1]}.")
    return int(given)


def with_players(scores: Scores, snapshot: Snapshot) -> Scores:
    in_file = [Alias(one.name, one.vest or "") for team in scores.teams for one in team.players]
    names = {one.id: one.name for one in snapshot.participants.people if not one.erased}
    ids = iter(recognise(in_file, personal_scores.aliases(snapshot.campaign.id), names))
    teams = (
        replace(team, players=tuple(replace(p, player=next(ids) or UNSET) for p in team.players))
        for team in scores.teams
    )
    return replace(scores, teams=tuple(teams))


class TeamScores(TakesFiles):
    @extend_schema(request=form("file"), responses=Shape(Scores))
    def post(self, request: Request, id: str) -> Response:
        """The teams' and players' scores in a Laserforce or LaserMaxx file. None is entered."""
        keys.require_official(request, id)
        snapshot = load(id)
        campaign = snapshot.campaign
        played = {
            game.id: game.scores.values()
            for game, _ in history.games(campaign, campaign.head).values()
            if isinstance(game, ScoredGame) and game.scores
        }
        return Response(with_players(flag_repeat(read(request), played), snapshot))


class ArenaScores(TakesFiles):
    @extend_schema(
        request=form("file", attacker=MATCH.format("attacker"), defender=MATCH.format("defender")),
        responses=Shape(Reading),
    )
    def post(self, request: Request, id: str, bout: int) -> Response:
        """Who is left by a Laserforce or LaserMaxx file, or what to ask. No result is entered."""
        keys.require_official(request, id)
        fought = in_hand(load(id).state, bout)
        scores = read(request)
        found = survivors(
            scores,
            Side(fought.attacker.strength, matched(request, "attacker", scores)),
            Side(fought.defender.strength, matched(request, "defender", scores)),
        )
        left = found.attacker_left, found.defender_left
        teams = tuple(ArenaTeam(t.name, t.entered, t.left, t.score, t.color) for t in scores.teams)
        return Response(Reading(scores.format, teams, *left, found.questions, scores.notes))
