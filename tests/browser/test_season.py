"""A club's season on its screens: set-up, check-in, orders from home, and the members' table."""

import re
import signal
import time
from collections import Counter
from datetime import UTC, datetime

from playwright.sync_api import expect

from campaign.day.namesakes import name_key
from tests.browser import leader
from tests.browser.devices import button, look, tap
from tests.browser.measure import PHONES, crowd, measure
from tests.browser.organiser import blank_form, fill_form, view_of
from tests.browser.referee import Referee
from tests.campaigns import FOXES, OWLS, Campaign, position
from tests.day.test_namesakes import DIFFERENT, SAME
from tests.server import eventually

SCORED = {"together": True, "game": "scored", "win_points": 1}
FRONT = position({"quebec": "blue"}, red=[("alberta", 4)], blue=[("ontario", 5)])
MEETINGS = [{"starts": f"2040-0{month}-07T13:00:00Z", "minutes": 120} for month in (1, 2, 3)]
GAME_MINUTES = 10


def tick(page, *names):
    for name in names:
        tap(page.get_by_role("checkbox", name=name, exact=True))


def type_name(page, name):
    box = page.get_by_label("Find a name")
    box.fill(name)
    box.press("Enter")
    expect(box).to_have_value("")


def open_meeting(referee, number):
    referee.press(f"Open meeting {number}")
    expect(button(referee.page, "Break: stop every clock")).to_be_visible()


def close_meeting(referee):
    referee.open("Pace")
    referee.press("Close the meeting")
    referee.finish("Close it")
    referee.open("Field")


def play(referee, campaign, foxes, owls):
    """One game, which began more than its length ago."""
    if campaign.view()["planning"]:
        referee.end_plans()
    [game] = eventually(lambda: campaign.view()["games"])
    began = time.time() - 2 * 60 * GAME_MINUTES
    campaign.do("referee", "bout_clock", bout=game["id"], do="start", at=began)
    referee.open("Field")
    referee.type_scores({"Foxes": foxes, "Owls": owls})
    referee.confirm_scores()


def close_orders_soon(campaign):
    """The deadline, which on a slow machine may have to be set again to lie ahead."""

    def moved():
        until = datetime.fromtimestamp(time.time() + 2, UTC).isoformat()
        first, second, third = campaign.view()["season"]["meetings"]
        meetings = [first, {**second, "orders_until": until}, third]
        return campaign.do("organiser", "set_meetings", meetings=meetings)["season"]["orders_due"]

    return eventually(moved)


def table_of(meetings):
    """Each meeting is its Foxes, its Owls, and which of the two won each of its games."""
    came, games, wins = Counter(), Counter(), Counter()
    for foxes, owls, winners in meetings:
        came.update(foxes + owls)
        for winner in winners:
            games.update(foxes + owls)
            wins.update(foxes if winner == "Foxes" else owls)
    merit = {name: (wins[name], wins[name] / games[name], games[name]) for name in came}
    rank = {name: 1 + sum(other > merit[name] for other in merit.values()) for name in came}
    return [
        [rank[n], n, came[n], games[n], wins[n], f"{merit[n][1]:.0%}", GAME_MINUTES * games[n]]
        for n in sorted(came, key=lambda name: (rank[name], name))
    ]


def test_three_meetings_end_on_the_members_table(own_server, open_on):
    meetings = [MEETINGS[0], {**MEETINGS[1], "orders_until": "2040-02-05T20:00:00Z"}, MEETINGS[2]]
    rules = {**SCORED, "units": 1, "bout_minutes": GAME_MINUTES}
    campaign = Campaign(own_server, rules=rules, position=FRONT, meetings=meetings)
    assert own_server.request("PUT", f"records/{campaign.id}/").is_success
    referee = Referee.of(open_on, campaign)
    page = referee.page

    tick(page, "Di", "Hal")  # Everybody is ticked at first, and these two have not come.
    page.reload()
    expect(page.get_by_role("group", name="Check-in")).to_contain_text("6 here")
    look(page, "season-check-in")
    open_meeting(referee, 1)
    play(referee, campaign, 900, 600)
    play(referee, campaign, 700, 500)
    referee.open("Pace")
    expect(page.get_by_text("after 2 more meetings")).to_be_visible()
    look(page, "season-pace")
    close_meeting(referee)

    phone = open_on("phone", campaign.link("red"), timezone_id="Asia/Tokyo", locale="en-GB")
    notice = phone.get_by_role("status", name="Next meeting")
    expect(notice).to_contain_text(
        re.compile("7 Feb 2040, 22:00.*Orders close.*6 Feb 2040, 0?5:00")
    )
    leader.suggest(phone)
    leader.answered(phone)
    look(phone, "season-from-home")
    assert eventually(lambda: campaign.view("red")["plan"])
    deadline = close_orders_soon(campaign)
    own_server.stop(signal.SIGKILL)
    eventually(lambda: time.time() > deadline)
    own_server.start()
    leader.asked(phone, "At the next meeting")
    look(phone, "season-fixtures")
    phone.close()

    referee.open("Timeline")
    tap(button(page.locator(".log-entry", has_text="900"), "Correct"))
    referee.type_scores({"Foxes": 600, "Owls": 900}, referee.dialog)
    referee.finish("Correct the scores")
    referee.open("Field")
    tick(page, "Ana", "Di", "Ed")
    type_name(page, "hal")
    type_name(page, "Zoë")
    page.get_by_role("combobox", name="Zoë").select_option("blue")
    look(page, "season-walk-in")
    open_meeting(referee, 2)
    play(referee, campaign, 200, 900)
    close_meeting(referee)

    referee.press("All of Foxes")
    tick(page, "Flo", "Gus")
    type_name(page, "zoe")
    open_meeting(referee, 3)
    play(referee, campaign, 800, 300)
    referee.open("Pace")
    referee.press("End the season")
    referee.finish("End it")
    assert campaign.view()["status"] == "finished"

    expected = table_of(
        [
            (["Ana", "Ben", "Cy"], ["Ed", "Flo", "Gus"], ["Owls", "Foxes"]),
            (["Ana", "Di"], ["Ed", "Hal", "Zoë"], ["Owls"]),
            (["Ana", "Ben", "Cy", "Di"], ["Flo", "Gus", "Zoë"], ["Foxes"]),
        ]
    )
    link = campaign.link("spectator").replace("/#", "/members/#")
    table = open_on("projector", link).get_by_role("table", name="Members")
    expect(table.locator("tbody tr > *")).to_have_text([str(c) for row in expected for c in row])


def test_a_season_is_set_up_and_its_meetings_changed(server, open_on):
    page = blank_form(open_on, server)
    fill_form(page, "Winter league", [FOXES, OWLS])
    page.get_by_label("Format").select_option("everybody")
    page.get_by_text("Meetings, for a season").click()
    button(page, "Add a meeting").click()
    first = page.get_by_role("group", name="Meeting 1")
    first.get_by_label("Starts").fill("2040-01-07T14:00")
    first.get_by_label("Orders close").fill("2040-01-05T20:00")
    first.get_by_label("Minutes").fill("40")
    for _ in range(2):
        button(page, "Add a meeting").press("Enter")
    page.get_by_role("group", name="Meeting 3").get_by_label("Fields").fill("2")
    expect(page.get_by_role("table", name="Each meeting").get_by_role("row")).to_have_count(4)
    look(page, "season-set-up")
    button(page, "Create campaign").click()
    button(page, "Start the campaign").click()
    expect(button(page, "Open meeting 1")).to_be_visible()
    look(page, "season-desk")
    button(page, "Change the meetings").press("Enter")
    button(page, "Cancel meeting 2").press("Enter")
    measure(page, "season-meetings", sizes=PHONES[2:3])
    button(page, "Save the meetings").press("Enter")
    expect(page.get_by_role("heading", name="Meeting 1 of 2")).to_be_visible()
    kept = view_of(server, page)["season"]["meetings"]
    assert [(m["starts"][:7], m["minutes"], m["fields"]) for m in kept] == [
        ("2040-01", 40, 1),
        ("2040-03", 40, 2),
    ]
    assert all(meeting["orders_until"] for meeting in kept)


def test_a_large_club_fits_the_check_in_and_the_fixtures(server, open_on):
    rules = {**SCORED, "fields": 2}
    meetings = [{**MEETINGS[0], "orders_until": "2040-01-05T20:00:00Z"}]
    campaign = Campaign(
        server, teams=crowd(6, 12), rules=rules, meetings=meetings, opening="fronts"
    )
    phone = open_on("phone", campaign.link("red"))
    expect(phone.get_by_role("status", name="Next meeting")).to_be_visible()
    measure(phone, "season-crowd-phone", sizes=PHONES[:1])
    campaign.do("referee", "end_plans")
    projector = open_on("projector", campaign.link("spectator"))
    expect(projector.get_by_role("region", name="Fixtures")).to_contain_text("Meerkats")
    measure(projector, "season-crowd-projector")
    referee = Referee.of(open_on, campaign)
    referee.press("None of Meerkats")
    expect(referee.page.get_by_text("Play goes on without Meerkats")).to_be_visible()
    measure(referee.page, "season-crowd-check-in", sizes=[(768, 1024), PHONES[2]])
    open_meeting(referee, 1)
    referee.open("People")
    referee.press("Check in")
    referee.press("All of Meerkats")
    expect(referee.page.get_by_text("Meerkats will play from the next round")).to_be_visible()
    measure(referee.page, "season-crowd-latecomers")
    referee.finish("Save the ticks")
    assert campaign.view()["absent"] == []


def test_a_meeting_of_bouts_is_extended_closed_in_mid_battle_and_reopened(server, open_on):
    start = position(red=[("alaska", 4)], blue=[("alberta", 4), ("peru", 2)])
    campaign = Campaign(server, position=start, meetings=MEETINGS, rules={"phones": False})
    referee = Referee.of(open_on, campaign)
    page = referee.page
    expect(button(page, "Open meeting 1")).to_be_visible()
    expect(button(page, "Pass the tablet")).to_have_count(0)  # No team can move yet.
    tick(page, "Di")
    open_meeting(referee, 1)
    campaign.attack("red", 1, "alberta")
    expect(page.locator(".bout")).to_be_visible()
    referee.open("Pace")
    referee.press("Add 15 minutes")
    expect(page.get_by_label("Meeting 1, in minutes")).to_have_value("135")
    expect(button(page, "Add 15 minutes")).to_be_enabled()
    page.context.set_offline(True)
    referee.press("Add 15 minutes")
    expect(button(page, "Add 15 minutes")).to_be_disabled()
    page.context.set_offline(False)
    expect(page.get_by_label("Meeting 1, in minutes")).to_have_value("150")

    close_meeting(referee)
    referee.press("Reopen meeting 1")
    referee.finish("Reopen it")
    expect(referee.side("attacker").locator(".life-name bdi")).to_have_count(4)
    expect(referee.player("Di")).to_have_count(0)
    referee.result(2, 0)
    assert [one["minutes"] for one in campaign.view()["season"]["meetings"]] == [150, 120, 120]


def test_a_season_is_played_through_its_finals(server, open_on):
    rules = {**SCORED, "units": 1, "bout_minutes": GAME_MINUTES, "final": True}
    short = [{**meeting, "minutes": 15} for meeting in MEETINGS[:2]]  # One round, and the Final.
    campaign = Campaign(server, rules=rules, position=FRONT, meetings=short)
    referee = Referee.of(open_on, campaign)
    page, phone = referee.page, open_on("phone", campaign.link("blue"))
    projector = open_on("projector", campaign.link("spectator"))
    open_meeting(referee, 1)
    play(referee, campaign, 900, 600)
    expect(projector.get_by_label("The Final")).to_contain_text("Nobody starts ahead")
    play(referee, campaign, 900, 600)
    expect(phone.get_by_text("Foxes won the Final")).to_be_visible()
    for screen in page, projector:
        expect(screen.get_by_text("Meeting 1 is over, and Foxes won it.")).to_be_visible()
    expect(page.get_by_role("list", name="Winners of the meetings")).to_contain_text("Foxes")
    for name, screen in {"tablet": page, "phone": phone, "projector": projector}.items():
        look(screen, f"season-final-{name}")

    referee.press("All of Foxes")
    referee.press("All of Owls")
    open_meeting(referee, 2)
    play(referee, campaign, 900, 600)
    play(referee, campaign, 300, 900)
    expect(button(page, "Reveal")).to_be_visible()
    expect(projector.locator(".victory")).to_have_count(0)
    referee.press("Reveal")
    referee.finish("Lift the fog")
    expect(projector.locator(".victory")).to_contain_text("Owls won the Final")
    assert [won["winners"] for won in campaign.view()["finals"]] == [["red"], ["blue"]]


def test_two_desks_find_the_same_names_and_lose_nothing(server, open_on):
    foxes = {**FOXES, "players": ["Hana Ito", "Sean O'Neil", "Søren", "Mary-Kate"]}
    campaign = Campaign(server, teams=[foxes, OWLS], rules=SCORED, meetings=MEETINGS)
    campaign.do("referee", "check_in", absent=[*range(1, 9)])
    tablet = Referee.of(open_on, campaign).page
    desk = open_on("laptop", campaign.link("organiser"))
    for name in "Ana", "O’Neil", "soren", "mary kate", "ana":
        type_name(tablet, name)
    type_name(desk, "ANA")
    for page in desk, tablet:
        expect(page.get_by_role("list", name="1 walk-in")).to_be_visible()
    for page in desk, tablet:
        button(page, "Save the ticks").click()
        expect(page.get_by_role("checkbox", name="ANA", exact=True)).to_be_checked()
    expect(desk.get_by_role("group", name="Check-in")).to_contain_text("4 here")
    here = [p["name"] for p in campaign.view()["players"] if p["presence"] == "present"]
    assert here == ["Sean O'Neil", "Søren", "Mary-Kate", "ANA"]

    names = [name for pair in SAME + DIFFERENT for name in pair]
    source = desk.locator("script[type=module][src]").first.get_attribute("src")
    keys = "async ([from, names]) => names.map((await import(from)).nameKey)"
    module = source[: source.index("/js/")] + "/js/ui/names.js"
    assert desk.evaluate(keys, [module, names]) == [*map(name_key, names)]

    for page in desk, tablet:
        button(page, "Change the meetings").click()
    button(desk, "Add a meeting").click()
    button(desk, "Save the meetings").click()
    expect(tablet.get_by_text("Somebody else has just changed the meetings")).to_be_visible()
    tablet.get_by_role("group", name="Meeting 2").get_by_label("Minutes").fill("45")
    look(tablet, "season-two-editors")
    button(tablet, "Save the meetings").click()
    expect(tablet.get_by_role("dialog")).to_have_count(0)
    assert [m["minutes"] for m in campaign.view()["season"]["meetings"]] == [120, 45, 120, 120]
