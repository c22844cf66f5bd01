"""The one swap of players that would help most, once a team has lost two lopsided games."""

from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from statistics import fmean
from typing import cast

from msgspec import Struct

from campaign.day.even_teams import best_swap
from campaign.models import Appearance, Game, Side
from campaign.reading import personal_scores, skills
from campaign.reading.snapshot import Snapshot
from campaign.rules.terms import Color

GAMES = 2
LOPSIDED = 2 / 3  # The loser's result is at most this share of the winner's.
FEWEST_POINTS = 3  # A score of 1 to 0 says who won, and not by how much.
RECENT = 24  # Games, which is enough for two of each team's.
RECORDS = 0.01  # The weight of members' records, which only part those whom today's games cannot.


class Swap(Struct, frozen=True):
    teams: dict[int, Color]  # The team that each of the two players would join.
    after: int  # The game that led to it.


def suggested(snapshot: Snapshot, staying: Collection[int] = ()) -> Swap | None:
    state = snapshot.state
    if state.status != "playing" or state.final or snapshot.between_meetings:
        return None
    games = recent_games(snapshot)
    for team in state.teams:
        own = [game for game in games if any(s.team == team for s in game.sides.all())][:GAMES]
        victors = [routed_by(game, team) for game in own]
        victor = victors[0] if len(own) == GAMES and all(victors) else None
        if victor and (swap := between(snapshot, victor, team, games, own, staying)):
            return swap
    return None


def recent_games(snapshot: Snapshot) -> list[Game]:
    """Those that were played on the field today, the latest first."""
    games, season = (
        snapshot.campaign.games.filter(kind__in=("field", "scored")),
        snapshot.day.season,
    )
    today = games.filter(meeting__number=season.held) if season else games
    return list(today.order_by("-number").prefetch_related("sides")[:RECENT])


def result(side: Side) -> float:
    """The score for each player, or in a bout the share of them that was left."""
    return ((side.left or 0) if side.score is None else side.score) / max(side.players, 1)


def routed_by(game: Game, team: Color) -> Color | None:
    """A bout is lopsided only if the loser was wiped out by no more than its own number."""
    own = next(side for side in game.sides.all() if side.team == team)
    if own.won or not (winner := next((side for side in game.sides.all() if side.won), None)):
        return None
    if winner.score is None:
        routed = not own.left and winner.players <= own.players and result(winner) >= LOPSIDED
    else:
        routed = winner.score >= FEWEST_POINTS and result(own) <= LOPSIDED * result(winner)
    return cast(Color, winner.team) if routed else None


def between(
    snapshot: Snapshot,
    stronger: Color,
    weaker: Color,
    games: Sequence[Game],
    lost: Sequence[Game],
    staying: Collection[int],
) -> Swap | None:
    """There is none once somebody has changed teams, until the new teams have played two games."""
    played = Appearance.objects.filter(game__in=lost).values_list("player__number", "own_team")
    people, teams = snapshot.participants.by_id, snapshot.state.teams
    if any(people[id].team != team for id, team in played if id in people):
        return None
    form = form_of(snapshot, games)
    sides = [
        {p.id: form.get(p.id) for p in people.values() if (p.team, p.presence) == (team, "present")}
        for team in (stronger, weaker)
    ]
    if teams[stronger].out or teams[weaker].out or not all(form.keys() & side for side in sides):
        return None
    day = snapshot.day
    on_field = {life.player or 0 for id in day.under_way for life in day.sheets[id].lineup}
    records = records_of(snapshot)
    first, second = (rated(side, records) for side in sides)
    pair = best_swap(first, second, {*staying, *on_field})
    return Swap({pair[0]: weaker, pair[1]: stronger}, lost[0].number) if pair else None


def records_of(snapshot: Snapshot) -> dict[int, float]:
    campaign = snapshot.campaign
    return skills.of_players(campaign.owner_id, campaign.id) if campaign.keeps_records else {}


def rated(form: Mapping[int, float | None], records: Mapping[int, float]) -> dict[int, float]:
    """Somebody who has not played yet is taken to be like the rest of their team."""
    usual = fmean(value for value in form.values() if value is not None)
    return {
        id: (usual if value is None else value) + RECORDS * records.get(id, 0.5)
        for id, value in form.items()
    }


def form_of(snapshot: Snapshot, games: Sequence[Game]) -> dict[int, float]:
    """Each player's average standing in these games, where 0 is a game's worst and 1 its best."""
    cards = skills.by_game(personal_scores.by_player(snapshot.campaign.id))
    standings = defaultdict[int, list[float]](list)
    for game in games:
        card, sides = cards.get(game.number, {}), {s.team: result(s) for s in game.sides.all()}
        done = {
            id: card.get(id, sides[team] if survived is None else survived)
            for id, team, survived in game.appearances.values_list(
                "player__number", "team", "survived"
            )
            if id in card or not card or game.kind == "scored"  # A bout has no team scores.
        }
        low, high = min(done.values(), default=0), max(done.values(), default=0)
        for id, value in done.items():
            standings[id].append((value - low) / (high - low) if high > low else 0.5)
    return {id: fmean(values) for id, values in standings.items()}
