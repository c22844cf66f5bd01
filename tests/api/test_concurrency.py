"""Commands that arrive together stand or fall each by itself."""

from concurrent.futures import ThreadPoolExecutor

from tests.campaigns import Campaign


def test_refusals_among_commands_sent_at_once_undo_nothing_but_themselves(server):
    games = [Campaign(server) for _ in range(4)]
    paths = {1: ["alberta"], 2: ["siam"], 3: ["kamchatka"], 4: ["peru"], 5: ["alberta"]}
    orders = [(game, unit, path) for unit, path in paths.items() for game in games]

    def give(order):
        game, unit, path = order
        return game.send("red", "move", unit=unit, path=path).status_code

    with ThreadPoolExecutor(len(orders)) as senders:
        answers = list(senders.map(give, orders))
    assert answers == [status for status in (200, 409, 200, 409, 200) for _ in games]
    for game in games:
        view = game.view()
        at = [unit["territory"] for unit in view["units"] if unit["team"] == "red"]
        assert (view["version"], at) == (4, ["alberta", "alaska", "kamchatka", "alaska", "alberta"])
