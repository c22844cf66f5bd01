"""The game as one viewer may know it, built up from what is allowed."""

from collections.abc import Iterator, Mapping

from msgspec import Struct, field

from campaign.rules import fog, ownership, victory
from campaign.rules.choices import Choices, Clash, choices
from campaign.rules.classic.aftermath import ways_back
from campaign.rules.classic.stance import engaged
from campaign.rules.decisions import Asked, Decision, asked, decisions
from campaign.rules.fog import Viewer
from campaign.rules.formats import FormatView
from campaign.rules.scored import battles, final, final_view
from campaign.rules.scored.final_view import FinalView, MeetingWon
from campaign.rules.scored.game_view import GameResult, LastRound, see_games, see_last_round
from campaign.rules.scored.sums import BattleSum, stakes
from campaign.rules.state import Bout, HeldUp, Question, Sighting, State, Status, Team, Unit
from campaign.rules.terms import Color, Rules
from campaign.rules.together.plan_view import Pick, PlannedOrder, see_picks, see_plan, see_targets
from campaign.rules.together.plans import private
from campaign.rules.undo import UndoView, see_undo
from campaign.rules.waiting import waiting_in_words


class UnitView(Struct, frozen=True):
    team: Color
    number: int
    territory: str
    defending: bool
    strength: int | None  # Null where it is secret; `seen` is then the last sighting, if any.
    seen: Sighting | None
    steps: int


class TeamView(Struct, frozen=True):
    color: Color
    name: str
    home: str
    full: int
    rolls: tuple[int, ...]
    out: bool
    wins: int
    banked: int  # Those of the wins that no longer count as points.
    meetings: int  # Won or shared.
    rally: int  # What it gets in this round's scored battles for being behind.
    territories: int
    continents: list[str]
    bonus: int
    replacements: int | None


class Waiting(Struct, frozen=True):
    on: Asked
    for_: Question = field(name="for")


class Engaged(Struct, frozen=True):
    team: Color
    unit: int
    spent: bool  # Beaten or drawn: it fights no more in this battle.
    trapped: bool  # It has nowhere to fall back to, so losing the battle would destroy it.


class BattleView(Struct, frozen=True):
    territory: str
    attacker: Color
    defender: Color
    units: list[Engaged]
    sent: dict[Color, int]  # Only the viewer's own choice, until the bout is called.
    winner: Color | None
    next: list[Clash]


class GameView(Struct, frozen=True):
    status: Status
    round: int
    turn: Color | None
    order: tuple[Color, ...]  # With orders together, this round's.
    waiting: list[Waiting]
    waiting_text: str
    decisions: list[Decision]
    rules: Rules
    format: FormatView
    teams: list[TeamView]  # In the order of turns, once that is settled.
    owners: dict[str, Color]
    units: list[UnitView]
    battle: BattleView | None
    bout: Bout | None
    choices: dict[Color, Choices]  # For each team that is asked and that the viewer may act for.
    planning: bool  # The teams are making their plans, all at once.
    plan: list[PlannedOrder]  # The viewer's own, which its `owners` and `units` follow.
    held_up: list[HeldUp]  # The viewer's own, as they tell where its plan was going.
    undo: list[UndoView]  # For each order that the viewer could take back, oldest first.
    games: list[GameResult]  # While scores are awaited.
    picks: list[Pick]  # While the teams plan.
    targets: dict[str, BattleSum]  # For a team that plans, wherever it attacks or could.
    stakes: list[BattleSum]  # The battles that await scores.
    last_round: LastRound | None
    missions: Mapping[str, str]  # By continent.
    final: FinalView | None
    may_call_final: bool
    last_final: FinalView | None
    finals: list[MeetingWon]
    points: dict[Color, int]
    places: list[victory.Placing]
    winners: tuple[Color, ...]
    revealed: bool


def see(state: State, viewer: Viewer, sums: bool = True) -> GameView:
    """The battles' `sums` are the dearest part of a view, and only people read them."""
    you = next((color for color in state.teams if color == viewer), None)
    planner = you if you in state.plans else None
    board = private(state, planner) if planner else state
    offers = {team: offer for team in acts_for(state, viewer) if (offer := choices(board, team))}
    rally = battles.rallies(state) if state.plans and state.games else state.rally
    return GameView(
        status=state.status,
        round=state.round,
        turn=state.turn if state.status == "playing" and not state.rules.format.together else None,
        order=state.round_order,
        waiting=waiting(state),
        waiting_text=waiting_in_words(state, you),
        decisions=decisions(state),
        rules=state.rules,
        format=state.rules.format.view(),
        teams=[
            see_team(state, viewer, board.teams[c], rally.get(c, 0))
            for c in state.order or state.teams
        ],
        owners=dict(sorted(board.owners.items())),
        units=see_units(board, viewer),
        battle=see_battle(state, viewer) if state.battle else None,
        bout=state.bout,
        choices=offers,
        planning=bool(state.plans),
        plan=see_plan(state, board, planner) if planner else [],
        held_up=[unit for unit in state.held_up if unit.team == you],
        undo=[see_undo(u) for u in board.undo if fog.knows(state, viewer, u.team.color)],
        games=see_games(state),
        picks=see_picks(state),
        targets=see_targets(state, board, planner, reach(offers[planner]))
        if planner and sums
        else {},
        stakes=stakes(state, viewer) if sums else [],
        last_round=see_last_round(state) if sums else None,
        missions=state.missions,
        final=final_view.see_current(state),
        may_call_final=not final.why_not_call(state),
        last_final=final_view.see_last(state),
        finals=final_view.see_meetings(state),
        points={color: victory.points(state, color) for color in state.teams},
        places=victory.places(state),
        winners=state.winners,
        revealed=state.revealed,
    )


def reach(offer: Choices) -> Iterator[str]:
    for unit in offer.orders.units if offer.orders else ():
        yield from unit.moves


def acts_for(state: State, viewer: Viewer) -> list[Color]:
    """A plan's choices would show the plan, so even an official must look as that team."""
    if state.plans:
        return [team for team in state.plans if team == viewer]
    return [team for team in asked(state) if fog.knows(state, viewer, team)]


def waiting(state: State) -> list[Waiting]:
    """The campaign's own questions. While a bout is played at a table, that is its result."""
    if state.bout:
        return [Waiting("referee", "result")]
    return [
        Waiting(d.on, d.for_) for d in decisions(state) if d.for_ != "roll" and d.for_ != "play"
    ]


def see_units(state: State, viewer: Viewer) -> list[UnitView]:
    units = sorted(state.units.values(), key=lambda unit: (unit.team, unit.number))
    return [see_unit(state, viewer, unit) for unit in units]


def see_unit(state: State, viewer: Viewer, unit: Unit) -> UnitView:
    known = fog.knows_strength(state, viewer, unit.team)
    return UnitView(
        unit.team,
        unit.number,
        unit.territory,
        unit.defending,
        strength=unit.strength if known else None,
        seen=None if known else fog.last_sighting(unit, viewer),
        steps=unit.steps,
    )


def see_team(state: State, viewer: Viewer, team: Team, rally: int = 0) -> TeamView:
    return TeamView(
        team.color,
        team.name,
        team.home,
        team.full,
        team.rolls,
        team.out,
        team.wins,
        team.banked,
        team.meetings,
        rally,
        territories=ownership.territories_of(state, team.color),
        continents=ownership.continents_of(state, team.color),
        bonus=ownership.bonus(state, team.color),
        replacements=team.replacements if fog.knows_strength(state, viewer, team.color) else None,
    )


def see_battle(state: State, viewer: Viewer) -> BattleView:
    battle = state.fight
    spent = battle.beaten + battle.drawn
    return BattleView(
        battle.territory,
        battle.attacker,
        battle.defender,
        units=[
            Engaged(team, unit.number, unit.id in spent, trapped=not ways_back(state, unit))
            for team in battle.sides
            for unit in engaged(state, team)
        ],
        sent={
            team: battle.sent[team]
            for team in battle.sides
            if team in battle.sent and (state.bout or fog.knows(state, viewer, team))
        },
        winner=battle.winner,
        next=[Clash(later.territory, later.defender) for later in state.queue],
    )


def command_basis(state: State, team: Color | None) -> object:
    """The board and the question that a command of this team, or of the referee, relies on.

    It holds no rival's secret, so a refusal for being out of date betrays none.
    """
    view = see(state, team or "officials", sums=False)
    own = [decision for decision in view.decisions if decision.on == (team or "referee")]
    return view.status, view.owners, view.units, view.plan, view.bout, state.table, own
