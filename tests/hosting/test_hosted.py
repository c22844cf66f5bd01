"""Web processes, workers, beat, PostgreSQL and Redis, by the commands in docker-compose.yml."""

import copy
import json
import signal
import subprocess
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor

import kombu
import kombu.common
import psycopg
import pytest
from django.conf import settings

from tests.api.test_stream import watching
from tests.browser.measure import TEAMS
from tests.campaigns import FOXES, OWLS, Campaign
from tests.formats.large import geojson
from tests.hosting.load import Counted, connect, manage, reaches, stream_request
from tests.hosting.stack import SERVICES, Redis, Stack
from tests.server import eventually

COMPUTERS = [{"color": color, "computer": "easy"} for color in ("red", "blue")]


@pytest.fixture(scope="module")
def stack(tmp_path_factory, postgres):
    with Stack(tmp_path_factory.mktemp("hosted"), postgres) as stack:
        stack.webs = [stack.web(), stack.web("--processes=1")]
        with ThreadPoolExecutor() as pool:  # At once, so that both try to migrate.
            list(pool.map(stack.enter_context, stack.webs))
            stack.workers, stack.timer = [stack.worker("celery"), stack.worker("two")], stack.beat()
            list(pool.map(stack.enter_context, [*stack.workers, stack.timer]))
        yield stack
    assert "Exception in ASGI" not in stack.webs[0].log.read_text()
    assert "Internal Server Error" not in stack.webs[0].log.read_text()
    for log in (*stack.folder.glob("*.txt"), postgres.log):
        assert settings.HOST_KEY not in log.read_text()


def through(web, campaign):
    """The same campaign, reached through another process."""
    other = copy.copy(campaign)
    other.api = web
    return other


def settled_by_workers(stack):
    return sum(worker.count("settle", ": True") for worker in stack.workers)


@pytest.mark.parametrize("service", ["web", "worker", "beat"])
def test_the_health_checks_pass(stack, service):
    kind, *test = SERVICES[service]["healthcheck"]["test"]
    test = [word.replace("$$", "$").replace("8000", str(stack.webs[0].port)) for word in test]
    options = {"env": stack.environment | {"no_proxy": "*"}, "shell": kind == "CMD-SHELL"}
    eventually(lambda: subprocess.run(test, cwd=stack.folder, **options).returncode == 0)


def test_redis_wakes_the_watchers_of_another_process(stack):
    one, two = stack.webs
    game = Counted(one)
    with connect(two, stream_request(game, "blue")) as blue:
        lines = blue.makefile("rb")
        assert b"id: 1\n" in lines
        beats = 0
        for _ in range(10):
            version = b"id: %d\n" % game.next()
            beats += sum(line.startswith(b": ") for line in iter(lines.readline, version))
    assert beats < 9  # With no wakes, each change would have come behind a heartbeat.


def test_a_reissue_and_a_deletion_end_the_streams_of_another_process(stack):
    one, two = stack.webs
    game = Campaign(one)
    with watching(through(two, game), "red") as red, watching(through(two, game), "blue") as blue:
        next(red), next(blue)
        game.request("referee", "POST", "seats/red/reissue/")
        assert list(red) == []
        game.request("organiser", "DELETE")
        assert list(blue) == []


def test_two_devices_sending_at_once_through_different_processes_make_one_history(stack):
    game = Counted(stack.webs[0])
    devices = [through(web, game) for web in stack.webs * 2]
    with ThreadPoolExecutor(4) as pool:
        for number in range(1, 21):
            # Rivals for one version, and then repeats of one command.
            guard = (
                {"expect": number} if number % 2 else {"headers": {"Idempotency-Key": f"{number}"}}
            )
            sent = [
                pool.submit(d.send, "referee", **game.command(number), **guard) for d in devices
            ]
            statuses = sorted(answer.result().status_code for answer in sent)
            assert statuses == ([200, 409, 409, 409] if number % 2 else [200] * 4)
    game.confirmed = 20
    game.check_log()


def test_workers_play_a_campaign_to_its_end(stack):
    before = settled_by_workers(stack)
    game = Campaign(stack.webs[0], teams=COMPUTERS, rules={"rounds": 1, "units": 1})
    with watching(through(stack.webs[1], game), "spectator") as public:
        assert next(view for _, view in public if view["status"] == "finished")["winners"]
    eventually(lambda: settled_by_workers(stack) > before)


def test_a_forecast_is_spread_over_both_workers_and_gives_the_same_answer(stack, tmp_path):
    plan, file = {"teams": [FOXES, OWLS], "rules": {"rounds": 3}}, tmp_path / "plan.json"
    file.write_text(json.dumps(plan))
    web, wanted = stack.webs[1], {"plan": plan, "runs": 200}

    def finished():
        progress = web.request("POST", "planner/forecast/", json=wanted).json()
        return progress["done"] == 200 and progress["result"]

    forecast = eventually(finished, 120)
    assert all(worker.count("play_batch", "succeeded") for worker in stack.workers)
    assert forecast == json.loads(manage(web, "forecast", file, "--json", REDIS_URL="").stdout)


def test_the_largest_forecast_is_answered_in_slices_and_holds_up_no_other(stack):
    def ask(plan, runs):
        answer = web.request("POST", "planner/forecast/", json={"plan": plan, "runs": runs})
        assert answer.status_code == 200, answer.text
        return answer.json()["done"]

    def slices():
        return sum(worker.count("play_batch", "succeeded") for worker in stack.workers)

    web, before = stack.webs[1], slices()
    map = web.request("POST", "maps/", files={"file": ("a.geojson", geojson(1000, 4))}).json()
    assert len(map["territories"]) == 1000
    teams = [{"color": color, "computer": "strong"} for color in TEAMS]
    large = {"teams": teams, "map": map["id"], "rules": {"units": 20, "minutes": 1440}}
    eventually(lambda: ask(large, 200) < 200 and slices() > before + 20, 120)
    eventually(lambda: ask({"teams": COMPUTERS, "rules": {"rounds": 1}}, 20) == 20, 120)


def test_a_worker_draws_the_report(stack):
    game = Campaign(stack.webs[1])

    def drawn_by_a_worker():
        assert "Foxes" in game.request("referee", "GET", "report.html").text
        return any(worker.count("report", "succeeded") for worker in stack.workers)

    eventually(drawn_by_a_worker)
    assert "Ana" in game.request("referee", "GET", "report/players.csv").text


def test_play_goes_on_while_redis_is_down_and_the_workers_come_back_with_it(stack):
    one, two = stack.webs
    game = Counted(one)
    with watching(through(two, game), "blue") as blue:
        with stack.redis.down():
            computers = Campaign(one, teams=COMPUTERS)
            reaches(blue, game.next())
            eventually(lambda: computers.view()["version"] > 1)
            assert "Foxes" in game.request("referee", "GET", "report.html").text
            wanted = {"plan": {"teams": COMPUTERS}}
            eventually(
                lambda: two.request("POST", "planner/forecast/", json=wanted).status_code == 503
            )
        before = settled_by_workers(stack)
        eventually(lambda: settled_by_workers(stack) > before, 60)
        reaches(blue, game.next())
    computers.request("organiser", "DELETE")
    game.check_log()


def test_play_goes_on_while_redis_hangs(stack):
    one, two = stack.webs
    game = Counted(one)
    with watching(through(two, game), "blue") as blue:
        stack.redis.process.send_signal(signal.SIGSTOP)
        try:
            reaches(blue, max(game.next() for _ in range(5)))
        finally:
            stack.redis.process.send_signal(signal.SIGCONT)


def test_commands_are_refused_while_postgres_is_down_and_nothing_is_lost(stack):
    one, two = stack.webs
    game = Counted(one)
    with watching(through(two, game), "blue") as blue:
        game.next()
        with stack.postgres.down():
            refused = game.try_next()
            assert refused.status_code == 503
            assert "cannot use its database" in refused.json()["detail"]
            assert one.client.get("/healthz").status_code == 503
            assert "cannot use its database" in one.client.get(f"/c/{game.id}/red/").text
        for web in stack.webs * 10:  # No thread is left with a dead connection.
            version = game.next(web)
        reaches(blue, version)
    game.check_log()


def test_a_worker_killed_in_mid_task_loses_nothing(stack):
    game = Campaign(stack.webs[0], start=False, teams=COMPUTERS)
    with psycopg.connect(stack.settings["DATABASE_URL"]) as holder:
        game.do("organiser", "start")
        # Whoever takes the computer's turn gets as far as writing its entry, and waits there.
        holder.execute("LOCK campaign_entry IN SHARE MODE")
        version = game.view()["version"]

        def unfinished():
            return sum(
                w.count("settle", "received") - w.count("settle", "succ") for w in stack.workers
            )

        waiting = "SELECT 1 FROM pg_locks WHERE NOT granted"
        eventually(lambda: holder.execute(waiting).fetchone() and unfinished() > 0)
        for worker in stack.workers:
            worker.kill()
        assert game.view()["version"] == version
    eventually(lambda: game.view()["version"] > version)  # With no worker at all.
    for worker in stack.workers:
        worker.start()
    eventually(lambda: settled_by_workers(stack), 60)
    game.do("referee", "pause")
    versions = [told["version"] for told in game.get("referee", "log/")]
    assert versions == sorted(set(versions))
    assert versions[-1] == game.view()["version"]
    game.request("organiser", "DELETE")


def test_workers_close_the_orders_from_home_with_no_web_process_up(stack):
    meeting = {"starts": "2040-01-07T13:00:00Z", "orders_until": "2040-01-05T20:00:00Z"}
    game = Campaign(stack.webs[0], rules={"together": True, "game": "scored"}, meetings=[meeting])
    for web in stack.webs:
        web.stop()
    try:
        with psycopg.connect(stack.settings["DATABASE_URL"], autocommit=True) as database:
            # The deadline is brought forward in its row, since years cannot be waited for.
            passed = "UPDATE campaign_campaign SET orders_due = %s WHERE id = %s"
            database.execute(passed, [time.time(), game.id])
            closed = "SELECT 1 FROM campaign_entry WHERE campaign_id = %s AND kind = 'end_plans'"
            eventually(lambda: database.execute(closed, [game.id]).fetchone(), 60)
    finally:
        for web in stack.webs:
            web.start()
    view = game.view()
    assert (view["version"], len(view["games"]), view["season"]["orders_due"]) == (2, 1, None)


def test_workers_do_not_run_the_clocks_while_no_web_process_is_up(stack):
    def server_time():
        return float(game.request("red", "GET").headers["Laserwar-Time"])

    game = Campaign(stack.webs[1])
    lag = time.time() - server_time()
    for web in stack.webs:
        web.stop()
    time.sleep(5)
    stack.webs[1].start()
    assert time.time() - server_time() > lag + 5


def test_a_connection_that_holds_a_task_closes_cleanly_once_redis_is_gone(tmp_path, monkeypatch):
    """These are the steps of a worker that loses its broker. An unexpected error would end it."""
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))  # Kombu writes down what it lost.
    with Redis(tmp_path) as redis:
        options = settings.CELERY_BROKER_TRANSPORT_OPTIONS
        connection = kombu.Connection(redis.url, transport_options=options)
        control = kombu.Queue("control", kombu.Exchange("control", "fanout"), auto_delete=True)
        kombu.Consumer(connection.default_channel, [control], no_ack=True).consume()
        queue = connection.SimpleQueue("tasks")
        queue.put("settle")
        assert queue.get(timeout=10).payload == "settle"
        with pytest.raises(queue.Empty):  # It is now waiting for the next.
            queue.get(timeout=0.05)
    kombu.common.ignore_errors(connection, connection.collect)
    kombu.common.ignore_errors(connection, connection.close)
    assert not connection.connected
