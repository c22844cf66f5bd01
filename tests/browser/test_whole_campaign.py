"""Four against four on the world map, from the set-up form to the winner, by taps alone."""

import re
import signal
from urllib.parse import urlsplit

from playwright.sync_api import expect

from tests.browser import leader, organiser
from tests.browser.devices import button, look, tap
from tests.browser.referee import Referee
from tests.campaigns import FOXES, OWLS

RULES = {"Units a team": 3, "Ghosts a team": 1, "Rounds": 3}


def numbers(view, team):
    """A team's real units, and then its ghost, whose number was drawn in secret."""
    units = [unit for unit in view["units"] if unit["team"] == team]
    return [unit["number"] for unit in sorted(units, key=lambda unit: not unit["strength"])]


def test_a_campaign_is_played_to_its_end_on_four_screens(own_server, open_on):
    server = own_server
    laptop = organiser.first_page(open_on, server)
    teams = [{**FOXES, "home": "peru"}, {**OWLS, "home": "egypt"}]
    organiser.create(laptop, "Saturday", teams, "World", **RULES)

    def join(device, seat):
        link = urlsplit(organiser.link(laptop, seat))
        return open_on(device, f"{server.origin}{link.path}#{link.fragment}")

    def view():
        return server.request("GET", f"campaigns/{laptop.url.split('/')[4]}/").json()

    def units():
        return {(u["team"], u["number"]): (u["territory"], u["strength"]) for u in view()["units"]}

    foxes, owls = join("phone", "red"), join("phone", "blue")
    referee, projector = Referee(join("tablet", "referee")), join("projector", "spectator")
    feed = projector.locator(".feed")
    organiser.start(laptop, ["Foxes", "Owls"])
    scout, guard, rider, ghost = numbers(view(), "red")
    first, second, third, _ = numbers(view(), "blue")

    # Round 1: the Foxes spread over South America, and the Owls gather across the sea.
    for unit, to in {
        scout: "argentina",
        guard: "brazil",
        rider: "venezuela",
        ghost: "brazil",
    }.items():
        leader.move(foxes, unit, to)
    leader.end_turn(foxes)
    expect(projector.locator(".standings")).to_contain_text("South America")
    for unit, to in {first: "north-africa", second: "north-africa", third: "east-africa"}.items():
        leader.move(owls, unit, to)
    leader.end_turn(owls)

    # Round 2: the continent's bonus raises a unit, and a stack attacks a stack.
    leader.reinforce(foxes)
    assert units()["red", 5] == ("peru", 2)
    leader.defend(foxes, guard)
    leader.move(foxes, rider, "brazil")
    leader.pick(foxes, scout)
    look(foxes, "campaign-orders")
    leader.press(foxes, "Put the unit down")
    leader.end_turn(foxes)
    leader.move(owls, first, "brazil")
    leader.move(owls, second, "brazil")
    leader.end_turn(owls)
    leader.asked(foxes, "Attacked")
    look(foxes, "campaign-stance")
    leader.stand(foxes)
    expect(feed).to_contain_text("ghost")
    assert ("red", ghost) not in units()
    leader.send(foxes, guard)
    leader.send(owls, first)

    # The server is killed in mid-bout, and every screen carries on.
    referee.start_clock()
    referee.tag("Ed", "Ana", "Ben")
    expect(projector.locator(".is-defender .fight-count")).to_have_text("2 left")
    look(referee.page, "campaign-referee")
    look(projector, "campaign-projector")
    server.stop(signal.SIGKILL)
    server.start()
    referee.result(3, 2, "time")  # The guard has lasted, though outnumbered.
    expect(projector.locator(".is-attacker .fight-count")).to_contain_text("4")
    referee.result(0, 1)
    leader.regroup(foxes, {guard: 2, rider: 3})
    assert units()["blue", first] == ("north-africa", 3)
    assert ("blue", second) not in units()
    assert view()["owners"]["brazil"] == "red"

    # Round 3: the Foxes strike back, and the Owls give way.
    leader.reinforce(foxes, {guard: 1, rider: 1})
    leader.move(foxes, rider, "north-africa")
    leader.end_turn(foxes)
    leader.retreat(owls, first, "egypt")
    assert (units()["blue", first], view()["owners"]["north-africa"]) == (("egypt", 3), "red")
    leader.end_turn(owls)

    tap(button(referee.page, "Reveal"))
    tap(button(referee.page, "Lift the fog"))
    for name, page in {"phone": owls, "referee": referee.page, "projector": projector}.items():
        expect(page.get_by_text(re.compile(r"Foxes\s+w[io]n")).first).to_be_visible()
        look(page, f"campaign-end-{name}")
    assert (view()["status"], view()["winners"]) == ("finished", ["red"])
