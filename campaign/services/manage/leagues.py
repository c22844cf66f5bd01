"""Drawing up a league of the naval game, and opening its fixtures as tables."""

from contextlib import suppress
from random import Random

import msgspec

from campaign.day.plan import Level
from campaign.models import Fixture, League, Organiser
from campaign.reading.snapshot import as_json
from campaign.rules.refusal import Refusal
from campaign.rules.terms import Color
from campaign.services import commands
from campaign.services.manage.tables import TablePlan, open_table
from campaign.services.store.requests import CommandRequest
from campaign.services.store.transactions import write_transaction
from campaign.tabletop import frame
from campaign.tabletop.naval.league import LeaguePlan, check, options_for, schedule
from campaign.tabletop.standalone import CallOff, GiveUp


def plan_of(league: League) -> LeaguePlan:
    return msgspec.json.decode(league.plan, type=LeaguePlan)


def draw_up(plan: LeaguePlan, owner: Organiser | None) -> League:
    check(plan)
    frame.game("naval").on_its_own(plan.options, Random())  # Bad fleets are refused now, not later.
    with write_transaction():
        league = League.objects.create(name=plan.name.strip(), owner=owner, plan=as_json(plan))
        Fixture.objects.bulk_create(
            Fixture(league=league, number=number, round=round, red=red, blue=blue)
            for number, (round, red, blue) in enumerate(schedule(len(plan.players)), start=1)
        )
    return league


def open_fixture(league: League, number: int) -> Fixture:
    """Safe to ask twice: a fixture has one table."""
    plan = plan_of(league)
    with write_transaction():
        fixture = league.fixtures.select_for_update().get(number=number)
        if fixture.table_id is None:
            fixture.table = open_table(table_plan(plan, fixture), league.owner, once=True)
            fixture.save(update_fields=["table"])
    return fixture


def forfeit(league: League, number: int, loser: Color) -> None:
    """That player gives up at the fixture's table, so the result is stored like any other."""
    table = open_fixture(league, number).table_id
    assert table
    commands.submit(table, CommandRequest(GiveUp(loser), "organiser"))


def redo(league: League, number: int) -> None:
    """The fixture is to be played afresh. Its table stays, but nobody plays on at it."""
    if table := league.fixtures.get(number=number).table_id:
        with suppress(Refusal):  # It was over.
            commands.submit(table, CommandRequest(CallOff(), "organiser"))
        with write_transaction():
            league.fixtures.filter(table=table).update(table=None)


def table_plan(plan: LeaguePlan, fixture: Fixture) -> TablePlan:
    red, blue = plan.players[fixture.red], plan.players[fixture.blue]
    names: dict[Color, str] = {"red": red.name.strip(), "blue": blue.name.strip()}
    levels: dict[Color, Level] = {
        color: "strong" for color, player in zip(names, (red, blue), strict=True) if player.computer
    }
    options = msgspec.to_builtins(options_for(plan, red, blue))
    return TablePlan("naval", f"{plan.name[:68]}, game {fixture.number}", options, names, levels)


def delete(league: League) -> None:
    """Its tables stay, as ordinary ones."""
    with write_transaction():
        league.delete()
