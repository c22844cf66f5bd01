"""Schemathesis over the whole schema, on a real server: whatever is sent, there is no 5xx.

It is seeded and quick. For a longer look, set EXAMPLES and SEED.
"""

import os
import re
import subprocess
import sys

from django.conf import settings

from tests.campaigns import Campaign, position

EXAMPLES = int(os.environ.get("EXAMPLES", 8))
CHECKS = "not_a_server_error,status_code_conformance,response_schema_conformance"


def configuration(server):
    """Real ids, or nearly every call would end at a 404. What is deleted is a spare."""
    game = Campaign(server, position=position(red=[("alberta", 4)], blue=[("ontario", 4)]))
    game.attack("red", 1, "ontario")
    table = server.request("POST", "tables/", json={"game": "naval"}).json()["id"]
    entrants = {"players": [{"name": "A"}, {"name": "B"}]}
    league = server.request("POST", "leagues/", json=entrants).json()["id"]
    return f"""
        [[operations]]
        include-method = "DELETE"
        parameters = {{ "path.id" = "{Campaign(server).id}" }}
        [[operations]]
        include-path-regex = "/stream/"  # A real one would never end.
        parameters = {{ "path.id" = "none" }}
        [[operations]]
        include-path-regex = "/campaigns/.*/commands/"
        parameters = {{ "path.id" = "{Campaign(server).id}" }}
        generation.max-examples = {20 * EXAMPLES}
        [[operations]]
        include-path-regex = "/tables/"
        parameters = {{ "path.id" = "{table}" }}
        [[operations]]
        include-path-regex = "/campaigns/|/leagues/|/maps/"
        parameters = {{ "path.id" = "{game.id}", "path.league" = "{league}", "path.map" = "world" }}
    """


def test_no_request_that_the_schema_suggests_breaks_the_server(own_server, tmp_path):
    (tmp_path / "schemathesis.toml").write_text(configuration(own_server))
    options = {
        "header": f"Authorization: Bearer {settings.HOST_KEY}",
        "checks": CHECKS,
        "phases": "fuzzing",
        "max-examples": EXAMPLES,
        "seed": os.environ.get("SEED", 1),
        "suppress-health-check": "all",
        "request-timeout": 120,
        "generation-database": "none",
    }
    command = [sys.executable, "-m", "schemathesis.cli", "run", f"{own_server.url}/api/v1/schema/"]
    done = subprocess.run(
        [*command, "--no-shrink", *(f"--{name}={value}" for name, value in options.items())],
        cwd=tmp_path,
        env=os.environ | {"no_proxy": "*"},
        capture_output=True,
        text=True,
    )
    print(done.stdout, done.stderr)
    assert done.returncode == 0
    assert "Traceback" not in own_server.log.read_text()
    paths = own_server.client.get("/api/v1/schema/").json()["paths"]
    assert int(re.search(r"Tested: (\d+)", done.stdout)[1]) == sum(map(len, paths.values()))
