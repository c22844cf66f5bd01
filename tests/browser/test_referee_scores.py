"""The wrong side never wins: scores keep their players, and no tablet's count is lost."""

from playwright.sync_api import expect

from tests.browser.devices import button, look, tap
from tests.browser.referee import Referee
from tests.campaigns import BEES, FOXES, OWLS, Campaign, position
from tests.server import eventually

SCORED = {"together": True, "game": "scored", "win_points": 1}
BATS = {"color": "sky", "name": "Bats", "home": "japan", "players": ["Mo", "Nat", "Oli", "Pat"]}


def awaiting_scores(server, teams=(FOXES, OWLS), **rules):
    campaign = Campaign(server, teams=[*teams], rules={**SCORED, **rules})
    campaign.do("referee", "end_plans")
    return campaign


def last_game(campaign):
    return eventually(lambda: campaign.view()["last_round"])["games"][0]


def test_typed_scores_keep_their_players_and_outlast_the_tab(server, open_on):
    campaign = awaiting_scores(server)
    referee = Referee.of(open_on, campaign)
    expect(referee.clock).to_be_visible()
    context, address = referee.page.context, referee.page.url
    context.set_offline(True)
    referee.type_scores({"Foxes": 4400, "Owls": 4000})
    campaign.do("referee", "add_players", players=[{"name": "Zed", "team": "red"}])
    assert campaign.view()["games"][0]["teams"] == {"red": 5, "blue": 4}
    referee.page.close()

    context.set_offline(False)
    referee = Referee(context.new_page())
    referee.page.goto(address)
    expect(referee.score_box("Foxes")).to_have_value("4400")
    eventually(lambda: campaign.view()["under_way"])
    campaign.do("referee", "change_rules", taggers=3)
    referee.confirm_scores()
    assert last_game(campaign)["teams"] == {"red": 4, "blue": 4}
    assert [team["wins"] for team in campaign.view()["teams"]] == [1, 0]
    referee.page.wait_for_function("() => !Object.values(localStorage).join().includes('4400\"')")


def test_two_tablets_count_tags_and_either_may_be_offline(server, open_on):
    campaign = awaiting_scores(server, count_tags=True)
    one, two = (Referee.of(open_on, campaign) for _ in range(2))

    def count(referee, team, tags):
        for _ in range(tags):
            button(referee.page, f"+1: {team}").tap(force=True)

    count(one, "Foxes", 3)
    count(two, "Owls", 2)
    expect(one.tags("Owls")).to_have_text("2")
    one.page.context.set_offline(True)
    count(two, "Owls", 2)
    eventually(lambda: campaign.view()["calls"][0]["tags"] == {"red": 3, "blue": 4})
    one.press("Confirm scores")
    expect(one.preview).to_contain_text("Sending the result")
    count(one, "Foxes", 1)
    expect(one.tags("Foxes")).to_have_text("3")

    # The second tablet loses its Wi-Fi too, and its last tags come after the result.
    two.page.context.set_offline(True)
    count(two, "Foxes", 2)
    one.page.context.set_offline(False)
    assert last_game(campaign)["scores"] == {"red": 3, "blue": 4}
    two.page.context.set_offline(False)
    notice = two.page.locator(".notice")
    expect(notice).to_contain_text("Its scores lack 2 tags for Foxes.")
    two.page.reload()
    expect(button(notice, "Add them")).to_be_visible()
    look(two.page, "tags-late")
    two.press("Add them")
    two.finish("Correct the scores")
    assert last_game(campaign)["scores"] == {"red": 5, "blue": 4}
    expect(notice).to_have_count(0)


def test_the_lists_of_players_tell_the_truth_in_mid_round(server, open_on):
    campaign = awaiting_scores(server, [FOXES, OWLS, BEES, BATS], fields=2, taggers=12)
    view = campaign.view()
    first, second = view["calls"]
    here, there = ([life["name"] for life in call["lineup"]] for call in view["calls"])
    rest = [one["label"] for one in view["players"] if one["label"] not in here + there]
    campaign.do("referee", "bout_clock", bout=second["game"]["id"], do="start")
    referee = Referee.of(open_on, campaign)
    referee.pick_field(1)
    referee.press(f"Swap: {here[0]}")
    offered = referee.dialog.locator(".people-person bdi")
    expect(offered).to_have_count(len(rest) + 3)
    assert {*offered.all_inner_texts()} == {*rest, *here[3:]}
    referee.finish("Close")
    referee.type_scores(dict.fromkeys(("Foxes", "Owls"), 1))
    referee.confirm_scores()
    expect(referee.page.locator(".sitting-out bdi")).to_have_text(rest)
    campaign.do("referee", "void", game=first["game"]["id"])
    expect(referee.page.locator(".sitting-out bdi")).to_have_text(rest[2:])


def test_the_referee_is_told_before_secrets_are_given_away(server, open_on):
    start = position(red=[("alaska", 4)], blue=[("alberta", 1), ("peru", 0)], green=[("egypt", 4)])
    campaign = Campaign(server, teams=[FOXES, OWLS, BEES], position=start)
    campaign.attack("red", 1, "alberta")
    referee = Referee(page := open_on("tablet", campaign.link("organiser")))
    tap(page.get_by_role("link", name="Referee here"))
    referee.score(4, 0)
    expect(page.get_by_role("alert")).to_contain_text("ghosts")
    expect(referee.confirmation).to_be_in_viewport(ratio=1)
    look(page, "referee-warning")
    with page.expect_response("**/preview/*"):
        referee.pick_game("Knockout")
    referee.press("Won the knockout", referee.side("attacker"))
    expect(referee.dialog).to_contain_text("ghosts")
    referee.finish("Close")
    referee.open("Pace")
    referee.press("End the campaign now")
    expect(referee.dialog).to_contain_text("This lifts the fog")
    assert campaign.view()["bout"]
