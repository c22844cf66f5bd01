"""Play both formats on a fresh installation, as a new user would. `.ci/wheel` runs this.

The arguments are the README's command without `serve`, such as `laserwar` or `uv run manage.py`.
"""

import json
import os
import re
import signal
import subprocess
import sys
import tempfile
import time
from functools import partial
from pathlib import Path
from urllib.request import ProxyHandler, Request, build_opener

PAGES = ["/", "/new/", "/maps/", "/tables/", "/organisers/", "/paper/rules/", "/api/v1/docs/"]
PLAN = {
    "teams": [
        {"color": "red", "home": "alaska", "players": ["Ana"]},
        {"color": "blue", "home": "alberta", "players": ["Ben"]},
    ],
    "order": ["red", "blue"],
    "rules": {"units": 1},
}
PLAYERS = {"Ana": "red", "Ben": "blue"}


def fetch(origin, key, path, body=None):
    headers = {"Authorization": f"Bearer {key}", "Content-Type": "application/json"}
    request = Request(origin + path, body and json.dumps(body).encode(), headers)
    with build_opener(ProxyHandler({})).open(request, timeout=120) as response:
        return response.read()


def finished(call, path, body):
    """The result of a long answer."""
    deadline = time.monotonic() + 120
    while (answer := call(path, body))["done"] < answer["total"]:
        assert time.monotonic() < deadline
        time.sleep(0.2)
    return answer["result"]


def play_classic(call):
    id = call("campaigns/", PLAN)["id"]
    send = partial(call, f"campaigns/{id}/commands/")
    send({"type": "start"})
    send({"type": "move", "team": "red", "unit": 1, "path": ["alberta"]})
    send({"type": "end_turn", "team": "red"})
    send({"type": "stand", "team": "blue"})
    view = send({"type": "result", "bout": 1, "attacker_left": 1, "defender_left": 0})
    assert view["owners"]["alberta"] == "red"
    return id


def play_everybody(call):
    """The party that the planner proposes for a booking, through its missions and its Final."""
    booking = {"format": "everybody", "people": 8, "taggers": 8, "minutes": 50}
    id = call("campaigns/", finished(call, "planner/fit/", booking)["plan"])["id"]
    send = partial(call, f"campaigns/{id}/commands/")
    send({"type": "add_players", "players": [{"name": n, "team": t} for n, t in PLAYERS.items()]})
    view, missions = send({"type": "start"}), []
    while not view["final"]:
        for team in view["order"]:
            for order in call(f"campaigns/{id}/suggestion/?team={team}")["commands"]:
                send({**order, "team": team})
        [game] = send({"type": "end_plans"})["games"]
        missions.append(game["mission"])
        view = send({"type": "scores", "game": game["id"], "scores": {"red": 84, "blue": 48}})
    assert len({*missions} - {None}) == len(missions) > 2
    [game] = view["games"]
    view = send({"type": "scores", "game": game["id"], "scores": {"red": 10, "blue": 16}})
    assert view["winners"] == ["blue"]
    return id


def check(get):
    def call(path, body=None):
        return json.loads(get(f"/api/v1/{path}", body))

    ids = play_classic(call), play_everybody(call)
    for id in ids:
        assert b"Ana" in get(f"/api/v1/campaigns/{id}/report.html")
        screens = [f"/c/{id}/{seat}/" for seat in ("organiser", "referee", "spectator", "red")]
        html = b"".join(map(get, [*PAGES, *screens])).decode()
        files = set(re.findall(r'"(/static/[^"]+)"', html))
        assert len(files) > 20
        assert all(map(get, files))
    return ids


if __name__ == "__main__":
    command = [*sys.argv[1:], "serve", "--host=127.0.0.1", "--port=0", "--no-browser"]
    with tempfile.TemporaryDirectory() as home:
        bare = {"HOME": home, "PATH": os.environ["PATH"], "LANG": "C.UTF-8", "UV_OFFLINE": "1"}
        server = subprocess.Popen(
            command, env=bare, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, text=True
        )
        try:
            link = next(line for line in server.stdout if "host's link" in line).split()[-1]
            check(partial(fetch, *link.split("/#")))
        finally:
            server.send_signal(signal.SIGINT)  # uv passes it on, since its input is no terminal.
            server.communicate(timeout=30)
        assert server.returncode == 0
        [database] = Path(home).rglob("laserwar.sqlite3")
        print(f"Both formats were played, and kept in ~/{database.relative_to(home)}")
