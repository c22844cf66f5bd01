"""All that one seat's screen needs: the game as that seat may know it, and the day around it."""

from collections import Counter
from collections.abc import Mapping
from typing import Literal, cast

from msgspec import Struct
from msgspec.structs import astuple, replace

from campaign.day.clocks import Clock
from campaign.day.holds import Holds
from campaign.day.lineups import Lineup, Mark
from campaign.day.missions.briefing import Briefing, brief, tools
from campaign.day.missions.mission import Tool
from campaign.day.people import Person
from campaign.day.plan import Level
from campaign.day.substitutes import barred
from campaign.models import Seat
from campaign.planner.field_time import FieldTime, field_time
from campaign.reading.parts import Parts, see_parts
from campaign.reading.season import SeasonView, see_season
from campaign.reading.snapshot import Snapshot
from campaign.rules.classic.bouts import game_for
from campaign.rules.decisions import on_the_clock
from campaign.rules.fog import Viewer
from campaign.rules.scored import schedule
from campaign.rules.scored.game_view import GameResult
from campaign.rules.state import Bout, ScoredGame
from campaign.rules.story import Line, line
from campaign.rules.terms import Color
from campaign.rules.view import GameView, UnitView, see, see_units
from campaign.rules.waiting import bout_in_words, waiting_in_words
from campaign.tabletop import frame

Role = Literal["organiser", "referee", "spectator", "leader", "player"]


class You(Struct, frozen=True):
    seat: str
    role: Role
    team: Color | None


class ClockView(Struct, frozen=True):
    """It has run `used` seconds, plus the server time `since` it was set going, if it runs."""

    limit: float | None
    used: float
    since: float | None


class Clocks(Struct, frozen=True):
    paused: bool
    campaign: ClockView
    bout: ClockView | None
    decision: ClockView | None


class Place(Struct, frozen=True):
    """One life in the bout. A player's second is `life` 2; a guest plays for another team."""

    team: Color
    player: int | None
    name: str | None
    mark: Mark
    life: int
    guest: bool


class Call(Struct, frozen=True):
    """One of the round's scored games, from the moment that it is dealt."""

    game: ScoredGame
    sides: Mapping[Color, int]  # How many each team fields.
    lineup: list[Place]  # Empty once the game is over.
    clock: ClockView | None
    tags: Mapping[Color, int]
    holds: Holds
    briefing: Briefing | None  # Of its mission, until the game is over.


class View(GameView, frozen=True):
    id: str
    version: int
    name: str
    demo: bool  # A demo or a practice game, opened from the first page.
    you: You
    chart: str  # The address of the map's drawing.
    clocks: Clocks
    lineup: list[Place]
    calls: list[Call]
    deck: dict[str, Tool]  # Each mission's tool, by its name; told to the officials.
    under_way: list[int]  # The bouts or scored games that have begun.
    sitting_out: list[int]  # The players who are here, and in none of this round's games.
    substitutes: dict[int, dict[Color, list[int]]]  # By game and side; told to the officials.
    table: frame.TableView | None
    players: list[Person]
    parts: Parts
    keeps_records: bool  # Its games go on the records of its owner's members.
    erasures: int  # Rises when names are erased, so that a screen drops those it has fetched.
    computers: dict[Color, Level]
    joined: list[str]  # The seats that have been taken; told to the officials.
    feed: list[Line]
    field_time: list[FieldTime]  # For each battle that ending the turn would start.
    absent: list[Color]  # The teams of which nobody is checked in.
    season: SeasonView | None


def viewer(seat: Seat) -> Viewer:
    return "officials" if seat.official else cast(Viewer, seat.team or "public")


def chart_address(digest: str | None) -> str:
    return f"/api/v1/charts/{digest}/" if digest else ""


def waiting_text(snapshot: Snapshot, who: Viewer | None = None) -> str:
    state = snapshot.state
    if snapshot.between_meetings and not snapshot.planning_from_home:
        return "Waiting for the next meeting."
    if state.bout and not state.table and snapshot.day.bout_clock(state.bout) != Clock():
        return bout_in_words(state, "is being fought")
    return waiting_in_words(state, next((team for team in state.teams if team == who), None))


def view(snapshot: Snapshot, seat: Seat, team: Color | None = None) -> View:
    """An official may look as a `team`, and is then shown just what that team knows."""
    campaign, participants = snapshot.campaign, snapshot.participants
    who, names = team or viewer(seat), participants.names
    game, table = see(snapshot.state, who), snapshot.state.table
    # A player watches, and is asked nothing. Nor is anybody, until the next meeting.
    watching = seat.role == Seat.Role.PLAYER
    resting = snapshot.between_meetings and not snapshot.planning_from_home
    game = replace(
        game,
        choices={} if watching or resting else game.choices,
        waiting_text=waiting_text(snapshot, None if watching else who),
        may_call_final=game.may_call_final and not snapshot.between_meetings,
    )
    return View(  # type: ignore[misc]  # The game's fields come first, by position.
        *astuple(game),
        id=campaign.id,
        version=campaign.version,
        name=campaign.name,
        demo=campaign.demo,
        you=You(seat.name, cast(Role, seat.role), cast(Color, seat.team) or None),
        chart=chart_address(campaign.edition_id),
        clocks=clocks(snapshot),
        lineup=places(snapshot, snapshot.day.lineup(game.bout)),
        calls=calls(snapshot, game.games, seat.official),
        deck=tools(participants.missions, game.rules) if seat.official else {},
        under_way=snapshot.day.under_way,
        sitting_out=sitting_out(snapshot),
        substitutes=substitutes(snapshot) if seat.official else {},
        table=frame.see(table, who, participants.computers) if table else None,
        players=participants.people,
        parts=see_parts(snapshot, seat.official),
        keeps_records=campaign.keeps_records,
        erasures=campaign.erasures,
        computers=participants.computers,
        joined=[s.name for s in participants.seats.values() if s.joined and seat.official],
        feed=[line(snapshot.state, version, event, names) for version, event in snapshot.day.feed],
        field_time=field_times(snapshot, game, seat),
        absent=snapshot.absent,
        season=see_season(snapshot, seat.official),
    )


def field_times(snapshot: Snapshot, game: GameView, seat: Seat) -> list[FieldTime]:
    turn = snapshot.state.turn
    orders = game.choices[turn].orders if turn in game.choices else None
    if not (orders and orders.battles):
        return []
    # An official's screen is shown to the leaders, so its figures must not betray a ghost.
    units = game.units if seat.team else see_units(snapshot.state, "public")

    games = {unit.number: game_for(snapshot.state, unit) for unit in snapshot.state.units_of(turn)}

    def side(team: Color, territory: str) -> list[UnitView]:
        return [unit for unit in units if (unit.team, unit.territory) == (team, territory)]

    return [
        FieldTime(0, 0)
        if snapshot.participants.unmanned(turn) or snapshot.participants.unmanned(clash.defender)
        else field_time(
            game.rules, side(turn, clash.territory), side(clash.defender, clash.territory), games
        )
        for clash in orders.battles
    ]


def clocks(snapshot: Snapshot) -> Clocks:
    def shown(clock: Clock, limit: float | None) -> ClockView:
        return ClockView(limit, clock.used, clock.since)

    day, rules, bout = snapshot.day, snapshot.state.rules, snapshot.state.bout
    deciding = (
        rules.decision_seconds and not snapshot.between_meetings and on_the_clock(snapshot.state)
    )
    return Clocks(
        day.paused,
        campaign=shown(day.day_clock, rules.minutes and rules.minutes * 60),
        bout=shown(day.bout_clock(bout), bout.seconds) if bout else None,
        decision=shown(day.decision_clock, rules.decision_seconds) if deciding else None,
    )


def calls(snapshot: Snapshot, awaited: list[GameResult], official: bool) -> list[Call]:
    state, day = snapshot.state, snapshot.day
    called = {game.id: game.teams for game in awaited} or schedule.called(state)

    def call(game: ScoredGame) -> Call:
        if not (sheet := day.sheets.get(game.id)):
            return Call(game, game.players, [], None, {}, (), None)
        clock = ClockView(state.rules.game_seconds, *astuple(day.bout_clock(game)))
        lineup = places(snapshot, sheet.lineup)
        briefing = brief(state, game, snapshot.participants.missions, official, sheet.roles)
        return Call(game, called[game.id], lineup, clock, sheet.tags, sheet.holds, briefing)

    return [call(game) for game in state.games]


def sitting_out(snapshot: Snapshot) -> list[int]:
    games = {game.id for game in snapshot.state.games}
    called = {life.player for sheet in snapshot.day.sheets.values() for life in sheet.lineup}
    people = snapshot.participants.people if games and called - {None} else ()
    # A void game is in nobody's record, so there is no telling who sat it out.
    void = {team for game in snapshot.state.games if game.scores == {} for team in game.teams}
    idle = (p for p in people if p.id not in called and p.last_bout not in games)
    return [p.id for p in idle if p.presence == "present" and p.team not in void]


def substitutes(snapshot: Snapshot) -> dict[int, dict[Color, list[int]]]:
    state, day = snapshot.state, snapshot.day
    present = [person.id for person in snapshot.participants.people if person.presence == "present"]

    def for_side(game: Bout | ScoredGame, team: Color) -> list[int]:
        left_out = barred(state, day.sheets, game, team)
        return [id for id in present if id not in left_out]

    return {
        game.id: {team: for_side(game, team) for team in sorted({p.team for p in day.lineup(game)})}
        for game in (state.bout, *state.games)
        if game and game.id in day.sheets
    }


def places(snapshot: Snapshot, lineup: Lineup) -> list[Place]:
    lives, places = Counter[int | None](), []
    for life in lineup:
        lives[life.player] += 1
        if person := snapshot.participants.find(life.player):
            guest, number = (life.own_team or person.team) != life.team, lives[life.player]
            places.append(Place(life.team, life.player, person.label, life.mark, number, guest))
        else:
            places.append(Place(life.team, life.player, None, life.mark, 1, False))
    return places
