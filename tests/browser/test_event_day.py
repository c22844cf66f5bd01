"""Three teams and eighteen players, on a day when everything goes a little wrong."""

from playwright.sync_api import expect

from tests.browser import leader
from tests.browser.devices import button, look, tap
from tests.browser.proxy import WiFi
from tests.browser.referee import Referee
from tests.campaigns import BEES, FOXES, OWLS, Campaign, position
from tests.server import eventually

OUTAGE_MS = 120_000
TEAMS = [
    {**FOXES, "players": [*FOXES["players"], "Max", "Nia"]},
    {**OWLS, "players": [*OWLS["players"], "Oz", "Pia"]},
    {**BEES, "players": [*BEES["players"], "Sam", "sam "]},
]
START = position(
    red=[("alaska", 4), ("ontario", 4)],
    blue=[("alberta", 4), ("peru", 4)],
    green=[("quebec", 4), ("egypt", 4)],
)


def server_time(game):
    return float(game.request("referee", "GET").headers["Laserwar-Time"])


def table(section):
    rows = section.locator("tbody tr").all()
    return [
        [" ".join(cell.split()) for cell in row.locator("th, td").all_inner_texts()] for row in rows
    ]


def test_an_event_survives_its_mishaps_and_ends_on_the_right_report(server, open_on):
    game = Campaign(server, teams=TEAMS, position=START, rules={"rounds": 1, "unit_size": 4})
    foxes, owls, bees = (open_on("phone", game.link(team["color"])) for team in TEAMS)
    projector = open_on("projector", game.link("spectator"))
    with WiFi(server) as wifi:
        tablet = open_on("tablet", game.link("referee", wifi.origin))
        tablet.clock.install()  # It runs at the usual rate, but can be put forward.
        referee = Referee(tablet)
        leader.move(foxes, 1, "alberta")
        leader.move(foxes, 2, "quebec")
        leader.end_turn(foxes)
        leader.stand(owls)

        # A paused clock reads the same after a reload. Then the score is mistyped.
        full = referee.clock.inner_text()
        referee.start_clock()
        expect(referee.clock).to_contain_text("9:")
        referee.tag("Ana", "Ben")
        referee.pause_clock()
        paused = referee.clock.inner_text()
        paused_at = server_time(game)
        eventually(lambda: server_time(game) > paused_at + 1)  # A running clock would now differ.
        tablet.reload()
        expect(referee.clock).to_have_text(paused, use_inner_text=True)
        assert paused != full
        look(tablet, "day-paused")
        referee.result(3, 0)

        # Zed arrives late, and the Bees' leader has lost their phone.
        referee.add_player("Zed", "green")
        look(tablet, "day-people")
        link = referee.reissue("green")
        expect(bees.get_by_text("This link no longer works")).to_be_visible()
        look(bees, "day-revoked")
        bees = open_on("phone", link.replace(wifi.origin, server.origin))
        leader.stand(bees)

        # Those who sat out are called first. The tablet is cut off while the result goes in.
        called = projector.locator(".is-attacker .called")
        expect(called).to_contain_text("Max")
        expect(called).to_contain_text("Nia")
        look(projector, "day-call")
        referee.open("Field")
        referee.score(0, 4)
        expect(referee.preview).to_contain_text("Bees")
        wifi.state = "down"
        tap(referee.confirmation)
        expect(tablet.get_by_text("No connection")).to_be_visible()
        look(tablet, "day-outage")
        for _ in range(4):  # Each jump fires the tablet's retries and timeouts.
            tablet.clock.fast_forward(OUTAGE_MS // 4)
        assert game.view()["bout"]
        wifi.state = "good"
        leader.end_turn(owls)

        # The first score is put right, and what came after it stands.
        referee.draft_correction(1, 2, 0)
        look(tablet, "day-correction")
        referee.finish("Correct the result")
        expect(projector.locator(".feed")).to_contain_text("correct")
        leader.move(bees, 2, "congo")
        leader.end_turn(bees)

    assert game.view()["winners"] == ["green"]
    expect(button(bees, "End turn")).to_be_hidden()
    game.do("referee", "reveal")
    look(projector, "day-winner")
    tap(bees.get_by_role("link", name="Report"))
    expect(bees.locator(".report-verdict")).to_contain_text("Bees")
    look(bees, "day-report")
    assert table(bees.locator("#standings")) == [
        ["1 Bees Winner", "4", "8", "1", "1"],
        ["2 Foxes", "3", "2", "1", "1"],
        ["3 Owls", "1", "4", "0", "0"],
    ]
    assert bees.locator(".tally").all_inner_texts() == ["4 → 2", "4 → 0", "4 → 0", "4 → 4"]
    players = {name: record for name, *record in table(bees.locator("#players"))}
    assert len(players) == 19
    assert sorted(players[name][0] for name in TEAMS[0]["players"]) == [*"111122"]
    survivors = {name for name, (_, _, survived, _) in players.items() if survived == "1"}
    assert survivors == {"Cy", "Di", *BEES["players"]}
