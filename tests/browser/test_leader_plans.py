"""The leader's phone when all teams plan at once."""

from playwright.sync_api import expect

from tests.browser import leader
from tests.browser.devices import button, look, tap
from tests.browser.measure import PHONES, crowd, measure
from tests.browser.referee import Referee
from tests.campaigns import Campaign, position

SCORED = {"together": True, "game": "scored", "win_points": 1}
AUSTRALIA = dict.fromkeys(
    ["indonesia", "new-guinea", "western-australia", "eastern-australia"], "red"
)
FRONT = position(
    {**AUSTRALIA, "quebec": "blue"},
    red=[("alberta", 4), ("alaska", 4), ("indonesia", 4)],
    blue=[("ontario", 4), ("peru", 4), ("brazil", 4)],
)


def plan(game, team="red"):
    orders = [planned["order"] for planned in game.view(team)["plan"]]
    return [(order["unit"], *order.get("path", ())[-1:]) for order in orders if "unit" in order]


def last_round(page):
    return page.get_by_label("The last round", exact=True)


def arrows(page):
    return page.locator(".plan-arrows .plan-number")


def test_a_scored_round_from_its_plan_to_its_points(server, open_on):
    rules = {**SCORED, "units": 3, "unit_size": 4, "decision_seconds": 600}
    game = Campaign(server, rules=rules, position=FRONT)
    phone = open_on("phone", game.link("red"))
    sheet = leader.sheet(phone)
    leader.asked(phone, "Your plan")  # Australia's replacements have no room, and need no tap.
    expect(sheet).to_contain_text("Owls pick the main battle")
    expect(sheet).to_contain_text("You move first")
    expect(button(sheet, "Take back")).to_be_disabled()
    look(phone, "plan-opening")

    leader.suggest(phone)
    look(phone, "plan-suggested")
    for unit in {order[0] for order in plan(game)}:
        leader.cancel_orders(phone, unit)
    assert plan(game) == []
    leader.move(phone, 3, "siam")
    phone.context.set_offline(True)
    leader.pick(phone, 1)
    leader.touch(phone.locator('button[data-territory="ontario"]'))
    expect(arrows(phone)).to_have_text(["1", "2"])
    phone.context.set_offline(False)
    leader.answered(phone)
    leader.pick(phone, 1)
    measure(phone, "plan-revising", PHONES)
    leader.go_first(phone, 1)
    leader.move(phone, 2, "kamchatka")
    assert plan(game) == [(1, "ontario"), (3, "siam"), (2, "kamchatka")]

    game.do("referee", "adjust_unit", team="red", unit=2, strength=0, reason="Lost")
    expect(phone.get_by_role("alert")).to_contain_text("taken out of their plan: 1")
    look(phone, "plan-cut")
    tap(button(phone, "Dismiss the notice"))
    leader.press(phone, "End plan")
    look(phone, "plan-ending")
    leader.decide(phone, "We are ready")
    phone.reload()
    leader.asked(phone, "Ready")
    expect(arrows(phone)).to_have_text(["1", "2"])
    look(phone, "plan-ready")
    leader.reopen(phone)

    player = open_on("phone", game.link("red-players"))
    expect(leader.sheet(player)).to_contain_text("Unit 1 to Ontario")
    expect(leader.sheet(player).get_by_role("button")).to_have_count(0)
    tap(button(player, "Who are you?"))
    tap(button(player, "Ben"))
    player.reload()
    day = player.get_by_label("Your day")
    expect(day).to_contain_text("BenNot you?Next game: against Owls")
    game.do("blue", "reinforce", units={})
    game.do("blue", "move", unit=1, path=["quebec"])
    game.do("blue", "end_turn")
    expect(sheet).to_contain_text("Owls: ready")
    rival = open_on("phone", game.link("blue"))
    leader.pick(phone, 1)
    game.do("referee", "end_plans")
    expect(phone.get_by_role("alert")).to_contain_text("Planning was over")
    expect(rival.get_by_label("Units held up", exact=True)).to_contain_text("pinned in Ontario")
    expect(rival.get_by_role("alert")).to_have_count(0)
    for page in (phone, player):
        leader.asked(page, "To the field")
        expect(leader.sheet(page)).to_contain_text("Ana")
        expect(leader.sheet(page)).to_contain_text("This game is for Ontario.")
    look(rival, "plan-game")

    game.do("referee", "scores", game=1, scores={"red": 8400, "blue": 4800})
    for page in (phone, player):
        expect(last_round(page)).to_contain_text("Foxes won: 8,400 against 4,800.")
        expect(last_round(page)).to_contain_text("Foxes won the game, and so this battle.")
    expect(day).to_contain_text("You have played 1 game.")
    look(player, "plan-own-day")
    expect(button(phone, "Dismiss the notice")).to_have_count(0)  # It has gone with its round.
    look(phone, "plan-result")
    tab = phone.context.new_page()
    tab.goto(game.link("red"))
    leader.asked(tab, "replacements")
    game.do("referee", "correct", game=1, scores={"red": 480, "blue": 8400})
    expect(last_round(phone)).to_contain_text("Owls won the game, and so this battle.")
    look(phone, "plan-corrected")
    leader.reinforce(tab)
    for page in (phone, tab):
        leader.asked(page, "Your plan")
        expect(page.locator(".post-dropped, .toast")).to_have_count(0)
    leader.move(tab, 3, "india")
    expect(arrows(phone)).to_have_text(["1"])


def test_six_long_names_fit_a_small_phone(server, open_on):
    rules = {**SCORED, "fields": 2, "decision_seconds": 600}
    teams = crowd(6, 12)
    game = Campaign(server, start=False, order=None, rules=rules, teams=teams, opening="fronts")
    phone = open_on("phone", game.link("blue"))
    leader.asked(phone, "Waiting for the start")  # Nobody rolls for first turn.
    expect(phone.locator(".post.is-asked")).to_have_count(0)
    game.do("organiser", "set_order", order=[team["color"] for team in teams])
    game.do("organiser", "start")
    leader.asked(phone, "replacements")
    measure(phone, "crowd-replacements", PHONES)
    for team in teams:
        for order in game.get(team["color"], "suggestion/")["commands"]:
            game.do(team["color"], **order)
    game.do("referee", "end_plans")
    expect(leader.sheet(phone)).to_contain_text("At stake")
    tap(button(phone, "Dismiss the notice"))
    measure(phone, "crowd-game", PHONES)
    for played in game.view()["games"]:
        scores = {team: 1000 * n for n, team in enumerate(played["teams"], start=10)}
        game.do("referee", "scores", game=played["id"], scores=scores)
    expect(last_round(phone)).to_be_visible()
    measure(phone, "crowd-result", PHONES)
    leader.plan_by_suggestion(phone)
    measure(phone, "crowd-ready", PHONES)
    leader.reopen(phone)
    measure(phone, "crowd-plan", PHONES)


def test_the_referee_plans_for_a_team_and_its_bouts_follow(server, open_on):
    short = position(AUSTRALIA, red=[("alberta", 1), ("alaska", 2)], blue=[("ontario", 4)])
    game = Campaign(server, rules={"together": True}, position=short)
    game.do("blue", "defend", unit=1)
    referee = Referee.of(open_on, game)
    page = referee.page
    referee.give_orders_for("Foxes")
    expect(leader.sheet(page).locator("output")).to_have_text(["1", "2"])
    leader.reinforce(page, {1: 2})
    leader.move(page, 1, "ontario")
    expect(arrows(page)).to_have_text(["1"])
    expect(page.get_by_role("img", name="blue unit 1, strength secret in Ontario")).to_be_visible()
    look(page, "referee-plan")
    leader.end_plan(page)
    leader.asked(page, "Ready")
    phone = open_on("phone", game.link("blue"))
    leader.end_plan(phone)
    leader.stand(phone)
    leader.asked(phone, "To the field")


def test_suggested_orders_in_classic_play_can_be_taken_back(server, open_on):
    game = Campaign(server, rules={"units": 1})
    phone = open_on("phone", game.link("red"))
    leader.suggest(phone)
    moved = game.view()["owners"]
    leader.take_back(phone)
    assert game.view()["owners"].items() < moved.items()
    leader.asked(phone, "Your turn")


def test_a_late_change_of_plan_is_refused_whole_and_the_moves_stand(server, open_on):
    game = Campaign(server, rules={**SCORED, "units": 3, "unit_size": 4}, position=FRONT)
    phone = open_on("phone", game.link("red"))
    leader.move(phone, 3, "siam")
    leader.move(phone, 2, "kamchatka")
    phone.context.set_offline(True)
    leader.pick(phone, 3)
    leader.press(phone, "Cancel orders")
    game.do("referee", "end_plans")
    phone.context.set_offline(False)
    expect(phone.locator(".post-dropped b")).to_have_text(
        "Not carried out: Your change to the plan."
    )
    assert {"siam", "kamchatka"} <= {unit["territory"] for unit in game.view()["units"]}
