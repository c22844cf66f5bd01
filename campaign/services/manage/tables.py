"""Opening a table game outside any campaign."""

from typing import Annotated, Any, Literal

from msgspec import Meta
from msgspec.structs import replace

from campaign.day.plan import Level, TeamPlan
from campaign.models import Campaign, Organiser
from campaign.reading.snapshot import board
from campaign.rules.refusal import Refusal
from campaign.rules.terms import Color, Name, Strict, TableGame
from campaign.services import deadlines
from campaign.services.dice import chance_for
from campaign.services.manage import campaigns
from campaign.tabletop import frame, standalone


class TablePlan(Strict, frozen=True):
    game: TableGame
    name: Name | None = None
    options: Annotated[dict[str, Any], Meta(description="See the game's own Options.")] = {}
    names: dict[Color, Name] = {}
    computer: Annotated[
        Literal["all"] | dict[Color, Level] | None,
        Meta(
            description="The seats that the computer plays. With “all” it plays to the end at once."
        ),
    ] = None


def open_table(plan: TablePlan, owner: Organiser | None, *, once: bool = False) -> Campaign:
    """With `once`, its players cannot play it again, so its result stands."""
    table = standalone.fresh_table(plan.game, plan.options, chance_for("table", plan.name or ""))
    table = replace(table, options=None) if once else table
    state = standalone.opening(table, plan.names, board(None))
    levels: dict[Color, Level] = (
        dict.fromkeys(state.teams, "strong") if plan.computer == "all" else plan.computer or {}
    )
    if frame.game(plan.game).opponent:
        levels = {state.order[-1]: "strong", **levels}
    if strangers := {*levels, *plan.names} - {*state.teams}:
        raise Refusal(f"This game has no {min(strangers)} seat, only {' and '.join(state.teams)}.")
    teams = [TeamPlan(c, team.name, computer=levels.get(c)) for c, team in state.teams.items()]
    name = plan.name or frame.game(plan.game).title
    campaign = campaigns.store(state, teams, name=name, owner=owner, game=plan.game)
    while plan.computer == "all" and deadlines.settle(campaign.id, early=True):
        pass
    return campaign
