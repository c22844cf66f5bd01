"""The outbox by itself, in Chromium, against a server whose every answer the test gives."""

import json
from html import escape

import pytest

from campaign.pages.scripts import SOURCE
from campaign.pages.shell import TRAITS

PAGE = f'<body data-campaign="c" data-seat="referee" data-traits="{escape(json.dumps(TRAITS))}">'
SET_UP = """async () => {
    const { Outbox } = await import("/js/outbox.js");
    Object.assign(window, { calls: [], results: [], refusals: [] });
    window.fetch = (url, sent) => new Promise((answer, fail) => calls.push({ sent, answer, fail }));
    const refused = (text) => refusals.push(text);
    window.outbox = new Outbox({ answered() {}, changed() {}, refused });
    outbox.deliver();
}"""
ANSWER = """async ([status, version]) => {
    const { sent, answer, fail } = calls.shift();
    const ok = status < 400;
    const type = ok ? "application/json" : "application/problem+json";
    const headers = new Headers({ "Content-Type": type, "Laserwar-Applied": version });
    if (status) answer({ status, ok, headers, json: () => ({ detail: "No." }) });
    else fail(new TypeError("Failed to fetch"));
    return { key: sent.headers["Idempotency-Key"], ...JSON.parse(sent.body) };
}"""
NO_ANSWER = 0
MOVE = {"type": "move", "team": "red", "unit": 1, "path": ["alberta"]}
END_TURN = {"type": "end_turn", "team": "red"}
TAG = {"type": "count_tag", "game": 1, "team": "red"}


class Tab:
    def __init__(self, context):
        self.page = context.new_page()
        self.page.goto("http://field.test/")
        self.page.evaluate(SET_UP)

    def post(self, command, expect=None):
        script = "([c, e]) => void outbox.post(c, e ?? undefined).then((ok) => results.push(ok))"
        self.page.evaluate(script, [command, expect])

    def answer(self, status=200, version=0):
        """Answer the call that is waiting, and return what it had sent."""
        sent = self.page.evaluate(ANSWER, [status, version])
        self.page.clock.run_for(1000)  # The pause before another attempt.
        return sent

    def __getitem__(self, expression):
        return self.page.evaluate(expression)


@pytest.fixture
def context(browser):
    with browser.new_context() as context:
        context.clock.install(time=0)
        context.clock.pause_at(1)
        context.route("**/", lambda route: route.fulfill(body=PAGE, content_type="text/html"))
        context.route(
            "**/*.js", lambda route: route.fulfill(path=SOURCE / route.request.url.split("/", 3)[3])
        )
        yield context


@pytest.mark.parametrize(
    ("command", "times"),
    [({"type": "duel", "bout": 1, "winner": "red"}, 3), (TAG, 3), ({"type": "pause"}, 1)],
)
def test_three_taps_count_once_unless_the_command_adds_up(context, command, times):
    tab = Tab(context)
    for _ in range(3):
        tab.post(command)
    assert len({tab.answer()["key"] for _ in range(times)}) == times
    assert (tab["calls"], tab["results"]) == ([], [True] * 3)


def test_a_command_keeps_its_key_through_failures_and_a_closed_tab(context):
    tab = Tab(context)
    tab.post(TAG)
    keys = [tab.answer(status)["key"] for status in (NO_ANSWER, 503, 429, 503, 503)]
    tab.page.close()
    tab = Tab(context)
    assert {*keys} == {tab.answer()["key"]}
    assert tab["outbox.stored.queue"] == []


def test_a_command_that_trips_the_server_is_given_up_for_those_behind_it(context):
    tab = Tab(context)
    tab.post({"type": "pause"})
    tab.post(TAG)
    sent = [tab.answer(status)["type"] for status in (500, 500, 500, 200)]
    assert (sent, tab["results"]) == (["pause"] * 3 + ["count_tag"], [False, True])


def test_each_order_expects_the_version_that_the_one_before_it_made(context):
    tab = Tab(context)
    tab.post({**MOVE, "ordinal": 0}, expect=5)
    tab.post(END_TURN, expect=5)
    first, second = tab.answer(version=8), tab.answer()
    assert (first["expect"], second["expect"]) == (5, 8)
    assert "ordinal" not in first


def test_a_refused_order_drops_the_rest_of_its_own_teams_only(context):
    tab = Tab(context)
    for order in MOVE, {**END_TURN, "team": "blue"}, END_TURN:
        tab.post(order, expect=5)
    tab.answer(409)
    assert tab.answer()["team"] == "blue"
    assert tab["outbox.stored.dropped"] == {"orders": [MOVE, END_TURN], "reason": "No."}


def test_a_refused_count_is_kept_and_any_other_refusal_is_told(context):
    tab = Tab(context)
    for command in TAG, {**TAG, "game": 2}, {"type": "pause"}:
        tab.post(command)
        tab.answer(409)
    tab["outbox.dismissLate(2)"]
    assert (tab["outbox.stored.late"], tab["refusals"]) == ([TAG], ["No."])


def test_a_tab_learns_that_another_has_delivered_its_command(context):
    stuck = Tab(context)
    stuck.post(TAG)
    assert Tab(context).answer()["key"] == stuck["calls[0].sent.headers['Idempotency-Key']"]
    stuck.answer()
    assert (stuck["results"], stuck["outbox.stored.accepted.length"]) == ([True], 1)
