"""Play on an installed `laserwar`, as a new user would. `.ci/wheel` runs this."""

import json
import os
import re
import signal
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from urllib.request import ProxyHandler, Request, build_opener

PAGES = ["/", "/new/", "/maps/", "/tables/", "/organisers/", "/paper/rules/", "/api/v1/docs/"]
PLAN = {
    "teams": [
        {"color": "red", "home": "alaska", "players": ["Ana"]},
        {"color": "blue", "home": "peru", "players": ["Ben"]},
    ],
    "order": ["red", "blue"],
}


def play(origin, key):
    def fetch(path, body=None):
        headers = {"Authorization": f"Bearer {key}", "Content-Type": "application/json"}
        request = Request(origin + path, body and json.dumps(body).encode(), headers)
        with build_opener(ProxyHandler({})).open(request, timeout=120) as response:
            return response.read()

    id = json.loads(fetch("/api/v1/campaigns/", PLAN))["id"]
    api = f"/api/v1/campaigns/{id}/"
    fetch(f"{api}commands/", {"type": "start"})
    move = {"type": "move", "team": "red", "unit": 1, "path": ["alberta"]}
    assert json.loads(fetch(f"{api}commands/", move))["version"] == 2
    assert b"Ana" in fetch(f"{api}report.html")
    screens = [f"/c/{id}/{seat}/" for seat in ("organiser", "referee", "spectator", "red")]
    html = b"".join(map(fetch, [*PAGES, *screens])).decode()
    files = set(re.findall(r'"(/static/[^"]+)"', html))
    assert len(files) > 20
    assert all(map(fetch, files))
    deadline = time.monotonic() + 120
    while json.loads(fetch("/api/v1/planner/forecast/", {"plan": PLAN, "runs": 2}))["done"] < 2:
        assert time.monotonic() < deadline
        time.sleep(0.2)


if __name__ == "__main__":
    command = [Path(sys.executable).with_name("laserwar"), "serve", "--host=127.0.0.1", "--port=0"]
    with tempfile.TemporaryDirectory() as home:
        bare = {"HOME": home, "PATH": os.defpath, "LANG": "C.UTF-8"}
        server = subprocess.Popen(
            [*command, "--no-browser"], cwd=home, env=bare, stdout=subprocess.PIPE, text=True
        )
        try:
            link = next(line for line in server.stdout if "host's link" in line).split()[-1]
            play(*link.split("/#"))
        finally:
            server.send_signal(signal.SIGINT)
            server.communicate(timeout=30)
        assert server.returncode == 0
        [database] = Path(home).rglob("laserwar.sqlite3")
        print(f"Python {sys.version.split()[0]} served from ~/{database.relative_to(home)}")
