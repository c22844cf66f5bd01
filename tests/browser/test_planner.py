"""Trying the game alone, and the planner on its three screens."""

import re

from django.conf import settings
from playwright.sync_api import expect

from tests.browser import leader
from tests.browser.devices import button, look
from tests.browser.organiser import blank_form
from tests.campaigns import Campaign, position
from tests.server import eventually

PATIENT = {"timeout": 180_000}


def as_host(open_on, server, path="/", device="laptop"):
    return open_on(device, f"{server.origin}{path}#{settings.HOST_KEY}")


def test_the_forecast_follows_a_preset_and_a_fit(server, open_on):
    page = blank_form(open_on, server)
    button(page, "1 hour").click()
    expect(page.get_by_role("group", name="Finishes after")).to_contain_text(
        "close to 1 h", **PATIENT
    )
    expect(page.get_by_text("200 campaigns played")).to_be_visible(**PATIENT)
    expect(button(page, "1 hour")).to_have_attribute("aria-pressed", "true")
    look(page, "planner-forecast")

    button(page, "Fit my booking").click()
    for label, value in ("People", "14"), ("Taggers", "10"), ("Minutes", "45"):
        page.get_by_role("dialog").get_by_label(label, exact=True).fill(value)
    expect(page.get_by_text("Two sides share 10 taggers")).to_be_visible(**PATIENT)
    expect(button(page, "Everybody plays Recommended")).to_have_attribute("aria-pressed", "false")
    expect(page.get_by_text("People would mostly sit")).to_be_visible()
    look(page, "planner-fit")
    button(page, "Use these settings").click()

    page.get_by_text("Assumptions").click()
    page.get_by_label("changeover").fill("6")
    expect(page.get_by_text("counts as 7 people")).to_be_visible()
    look(page, "planner-assumptions")
    button(page, "Create campaign").click()
    page.wait_for_url(re.compile("/organiser/"))
    view = server.request("GET", f"campaigns/{page.url.split('/')[4]}/").json()
    assert (view["rules"]["unit_size"], view["rules"]["minutes"]) == (5, 45)
    assert len(view["owners"]) > 2


def test_fixed_slots_are_fitted_and_the_forecast_leads_with_field_time(server, open_on):
    page = blank_form(open_on, server)
    button(page, "Fit my booking").click()
    page.get_by_label("We have fixed slots").check()
    button(page, "Everybody plays").click(**PATIENT)
    expect(page.get_by_text("5 games of 12 minutes")).to_be_visible(**PATIENT)
    look(page, "planner-slots")
    button(page, "Use these settings").click()
    expect(page.get_by_role("group", name="On the field")).to_contain_text("80% with", **PATIENT)
    expect(page.get_by_text("200 campaigns played")).to_be_visible(**PATIENT)
    chances = page.get_by_role("group", name="Chance of winning").inner_text()
    assert sum(map(int, re.findall(r"(\d+)%", chances))) == 100
    look(page, "planner-scored")


def test_the_organisers_own_map_is_never_replaced(server, open_on):
    page = blank_form(open_on, server, query="?map=europe")
    europe = page.get_by_role("radio", name="Europe")
    button(page, "1 hour").click()
    expect(page.get_by_label("Minutes in all")).to_have_value("60")
    expect(europe).to_be_checked()

    button(page, "Fit my booking").click()
    page.get_by_role("dialog").get_by_label("Minutes", exact=True).fill("30")
    expect(page.get_by_text("The map that you chose")).to_be_visible(**PATIENT)
    look(page, "planner-own-map")
    button(page, "Use these settings").click()
    expect(europe).to_be_checked()


def test_a_refusal_names_its_field_and_goes_once_the_form_changes(server, open_on):
    page = blank_form(open_on, server)
    button(page, "Create campaign").click()
    refusal = page.get_by_text("or set “Players a side”")
    expect(refusal).to_be_visible()
    page.get_by_label("Players a side").fill("4")
    expect(refusal).to_have_count(0)


def test_a_demo_takes_one_click_and_shows_a_fight_and_the_chances(server, open_on):
    page = as_host(open_on, server, device="projector")
    button(page, "Classic demo").click()
    expect(page.get_by_role("region", name="Chances of winning")).to_contain_text("%", **PATIENT)
    campaign = f"campaigns/{page.url.split('/')[4]}/"
    eventually(lambda: server.request("GET", campaign).json()["battle"], 120)
    look(page, "demo")
    expect(page.get_by_role("link", name="First page")).to_have_attribute("href", "/")
    server.request("DELETE", campaign)


def test_practice_takes_one_click_and_the_computer_answers(server, open_on):
    page = as_host(open_on, server)
    button(page, "Classic practice").click()
    leader.asked(page, "Your turn")
    look(page, "practice")
    leader.pick(page, 1)
    page.locator("button[data-territory]").first.click()
    leader.answered(page)
    leader.end_turn(page)
    expect(page.get_by_text(re.compile("^Owls (moved|turned)")).first).to_be_visible(**PATIENT)
    page.get_by_role("link", name="First page").click()
    expect(button(page, "Practise")).to_be_visible()


def test_the_referee_takes_a_remedy_with_one_tap(server, open_on):
    units = position(red=[("alberta", 4)], blue=[("ontario", 4)])
    campaign = Campaign(server, position=units, rules={"minutes": 5})
    page = open_on("tablet", campaign.link("referee"))
    button(page, "Pace", exact=True).click()
    expect(page.get_by_role("region", name="Expected finish")).to_contain_text("late")
    look(page, "pace")
    button(page, "Dice for all further bouts").click()
    eventually(lambda: campaign.view()["rules"]["dice_up_to"] == 4)
