"""The main battle, the sums and the Final on a team's phone, and Practise, which teaches them."""

import re

from playwright.sync_api import expect

from tests.browser import leader
from tests.browser.devices import button, look, tap
from tests.browser.measure import PHONES, measure, measure_print
from tests.browser.test_leader_plans import SCORED, last_round
from tests.campaigns import Campaign, position

BEHIND = position(
    dict.fromkeys(["quebec", "greenland", "brazil"], "blue"),
    red=[("alberta", 2), ("eastern-united-states", 4)],
    blue=[("ontario", 6), ("peru", 6)],
)


def side(place, team):
    return place.locator(f".sum-side.team-{team}")


def test_the_team_behind_picks_its_battle_and_plays_on_to_a_hidden_winner(server, open_on):
    rules = {**SCORED, "units": 2, "final": True, "rounds": 2}
    game = Campaign(server, rules=rules, position=BEHIND)
    phone = open_on("phone", game.link("red"))
    sheet = leader.sheet(phone)
    leader.asked(phone, "3 replacements")
    look(phone, "final-replacements")
    leader.decide(phone, "Reinforce")
    assert [unit["strength"] for unit in game.view("red")["units"][2:]] == [5, 4]
    expect(sheet).to_contain_text("Your first attack picks the main battle")
    look(phone, "final-picking")

    leader.move(phone, 2, "quebec")
    expect(sheet).to_contain_text("Quebec: your pick")
    expect(side(sheet, "red")).to_contain_text("4 strength + 1 catch-up = 5")
    expect(side(sheet, "blue")).to_have_text(re.compile(r"Owls\s+2 own land$"))
    leader.move(phone, 1, "ontario")
    expect(side(sheet, "blue")).to_contain_text("? strength + 2 own land")
    measure(phone, "final-attack", PHONES)
    leader.go_first(phone, 1)
    expect(sheet).to_contain_text("Your pick is Ontario.")
    phone.locator('[data-territory="quebec"]').dispatch_event("click")
    expect(side(phone.get_by_label("Territory", exact=True), "red")).to_contain_text("= 5")
    look(phone, "final-scouted")
    leader.end_plan(phone)
    game.do("blue", "reinforce", units={})
    game.do("blue", "end_turn")
    expect(sheet).to_contain_text("This game is for Ontario. The winner also gets +3 in 1 other")
    look(phone, "final-stakes")

    game.do("referee", "scores", game=1, scores={"red": 30, "blue": 40})
    quebec = last_round(phone).locator('[data-battle="quebec"]')
    expect(side(quebec, "blue")).to_contain_text("2 own land + 3 bonus = 5")
    expect(quebec).to_contain_text("5 all: a tie goes to the owner.")
    leader.asked(phone, "The Final")
    expect(sheet).to_contain_text("If Owls score 50, Foxes need 61.")
    measure(phone, "final-target", PHONES)
    desk = open_on("laptop", game.link("referee"))
    expect(desk.get_by_role("navigation", name="Panels")).to_be_visible()
    for kind, words in ("rules", "The last game is the Final"), ("scores", "Foxes need 61"):
        desk.goto(f"{server.origin}/paper/{game.id}/{kind}/?as=referee")
        expect(desk.get_by_role("main")).to_contain_text(words)
        measure_print(desk, f"final-{kind}", 1)
    [final] = game.view()["final"]["games"]
    for _ in range(5):
        game.do("referee", "count_tag", game=final, team="blue", by=1)
    expect(sheet).to_contain_text("Foxes need 7 to Owls’ 5.")

    game.do("referee", "scores", game=final, scores={"red": 61, "blue": 50})
    expect(sheet).to_contain_text("will then reveal the winner")
    expect(sheet.get_by_role("rowheader")).to_have_count(0)  # Points would pass for the places.
    tap(button(phone, "Standings, story and help"))
    tap(button(phone, "Story", exact=True))
    expect(phone.get_by_role("dialog")).to_contain_text("Secret")  # The log has come.
    expect(phone.locator("body")).not_to_contain_text("Foxes won")
    look(phone, "final-story")
    tap(button(phone.get_by_role("dialog"), "Close"))
    game.do("referee", "reveal")
    leader.asked(phone, "Victory!")
    expect(sheet).to_contain_text("Foxes won the Final: 61 against 60")
    expect(sheet.get_by_role("rowheader")).to_have_text(["Foxes", "Owls"])
    look(phone, "final-victory")


def test_practice_explains_each_result_up_to_its_final(server, open_on):
    wanted = {"kind": "practice", "format": "everybody_plays"}
    link = server.request("POST", "demos/", json=wanted).json()["link"]
    phone = open_on("phone", server.origin + link[link.index("/c/") :])
    expect(phone.get_by_label("How to win")).to_contain_text("dice stand in for the game")
    look(phone, "practice-opening")
    for round in range(1, 5):
        leader.plan_by_suggestion(phone)
        expect(last_round(phone)).to_contain_text(f"Round {round}")
        expect(last_round(phone)).to_contain_text("Dice stood in for the game.")
        if round == 2:
            look(phone, "practice-result")
    expect(leader.sheet(phone)).to_contain_text(re.compile("Dice stood in for the Final. .+ Final"))
    look(phone, "practice-ending")


def test_a_pick_names_its_mission_and_the_phone_then_briefs_it(server, open_on):
    deck = [one for one in server.request("GET", "missions/").json() if one["name"] == "Escort"]
    game = Campaign(server, rules={**SCORED, "units": 2}, position=BEHIND, missions=deck)
    phone = open_on("phone", game.link("red"))
    leader.open_plan(phone)
    leader.move(phone, 2, "quebec")
    expect(leader.sheet(phone)).to_contain_text("Quebec: your pick. Escort decides it.")
    look(phone, "mission-pick")
    game.do("referee", "end_plans")
    [call] = game.view("red")["calls"]
    expect(phone.get_by_label("The mission")).to_contain_text(call["briefing"]["text"])
    tap(button(phone, "Dismiss the notice"))
    measure(phone, "mission-briefing", PHONES[:1])
