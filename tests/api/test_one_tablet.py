"""Teams that share the referee's tablet."""

from campaign import models
from tests.campaigns import Campaign


def test_the_decision_clock_runs_only_while_leaders_have_phones(api):
    game = Campaign(api, rules={"decision_seconds": 60, "phones": False})

    def clock():
        due = models.Campaign.objects.get(pk=game.id).due
        return bool(game.view("red")["clocks"]["decision"]), bool(due)

    assert clock() == (False, False)
    game.do("referee", "change_rules", phones=True)
    assert clock() == (True, True)
    game.do("referee", "change_rules", phones=False)
    assert clock() == (False, False)
