"""In the planner's own campaigns, no piece or battle's ribbon hides another, or any name."""

import msgspec
import pytest
from playwright.sync_api import expect

from bench.boards import SHIPPED, shipped
from campaign.planner import drafts
from campaign.planner.booking import Booking
from tests.browser.devices import lasting
from tests.campaigns import Campaign

HIDDEN = """(battles) => {
    const all = (selector) => [...document.querySelectorAll(selector)];
    const said = (mark) => mark.ariaLabel ?? mark.textContent;
    const meet = (a, b) => Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1
        && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
    const marks = all(".map .token, .map-ribbon, .map-label").map((mark) => [
        said(mark), mark.getBoundingClientRect(),
    ]);
    const covered = marks.flatMap(([name, box], at) => marks.slice(at + 1)
        .filter(([, other]) => meet(box, other)).map(([other]) => `${name} meets ${other}`));
    const named = all(".map-ribbon, .map-label").map(({dataset}) => dataset.place ?? dataset.name);
    const unnamed = battles.filter((id) => !named.includes(id)).map((id) => `${id} has no name`);
    return [...covered, ...unnamed];
}"""
OUT_OF_SIGHT = """(battles) => battles.filter((id) => {
    const ribbon = document.querySelector(`.map-ribbon[data-place="${id}"]`);
    const { left, right, top, bottom } = ribbon.getBoundingClientRect();
    const corners = [[left + 3, top + 3], [right - 3, bottom - 3]];
    return !corners.every((corner) => document.elementFromPoint(...corner)?.closest(".map-pieces"));
})"""


def proposed(server, map, teams, draft=drafts.everybody):
    booking = Booking(people=6 * teams, taggers=6 * teams, minutes=120, teams=teams, sides=teams)
    plan = next(draft(booking, {map: shipped(map)})).plan
    return Campaign(server, **msgspec.json.decode(msgspec.json.encode(plan)))


def settle(game):
    for called in game.view()["games"]:
        scores = {team: 10 * n for n, team in enumerate(called["teams"], start=1)}
        game.do("referee", "scores", game=called["id"], scores=scores)


def faults(page, battles, in_sight):
    expect(page.locator(".map-ribbon")).to_have_count(len(battles))
    assert page.locator(".map .token").count()
    return lasting(
        page, lambda: page.evaluate(HIDDEN, battles) + page.evaluate(OUT_OF_SIGHT, in_sight)
    )


@pytest.mark.parametrize("map", SHIPPED)
def test_nothing_hides_a_piece_or_a_battle(server, open_on, map):
    projector, phone = open_on("projector", "about:blank"), open_on("phone", "about:blank")
    for teams in 2, 3, 4:
        game = proposed(server, map, teams)
        game.take_suggestions()
        settle(game)
        battles = [battle["territory"] for battle in game.take_suggestions()["stakes"]]
        assert battles
        projector.goto(game.link("spectator"))
        phone.goto(game.link("red"))
        assert not faults(projector, battles, in_sight=battles), teams
        assert not faults(phone, battles, in_sight=battles[:1]), teams
