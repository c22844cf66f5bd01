"""A venue's day on Windows' own Python. `.ci/windows` runs this, with `wine python.exe` to call."""

import json
import os
import subprocess
import sys
import tempfile
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from urllib.request import ProxyHandler, Request, build_opener

from tests.hosting.installed import check, fetch

SERVE = "serve", "--host=127.0.0.1", "--port=0", "--no-browser"


def windows_path(path):
    return "Z:" + str(path).replace("/", "\\")


def start(folder, *arguments):
    """Python under Wine can write to a pipe, but not to a file of Linux."""
    environment = {k: v for k, v in os.environ.items() if k not in ("DATABASE_URL", "REDIS_URL")}
    environment |= {"LASERWAR_DATA_DIR": windows_path(folder)}
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
    command = [*sys.argv[1:], "manage.py", *arguments]
    return subprocess.Popen(command, env=environment, text=True, errors="replace", **pipes)


def run(folder, *arguments):
    process = start(folder, *arguments)
    said, _ = process.communicate(timeout=300)
    assert process.returncode == 0, said


@contextmanager
def served(folder):
    """It ends with a kill, as when somebody closes the window."""
    server, said = start(folder, *SERVE), []
    try:
        while "host's link" not in (line := server.stdout.readline()):
            assert line, "".join(said)
            said.append(line)
        yield line.split()[-1].split("/#")
    finally:
        server.kill()
        rest, _ = server.communicate(timeout=60)  # This waits for its workers to end too.
    assert "Traceback" not in rest, rest


def boards(origin, key, ids):
    views = (json.loads(fetch(origin, key, f"/api/v1/campaigns/{id}/")) for id in ids)
    return [(view["owners"], view["units"], view["winners"]) for view in views]


def imported(origin, key, file):
    head = b'--edge\r\nContent-Disposition: form-data; name="file"; filename="day.zip"\r\n\r\n'
    kind = "multipart/form-data; boundary=edge"
    headers = {"Authorization": f"Bearer {key}", "Content-Type": kind}
    request = Request(f"{origin}/api/v1/imports/", head + file + b"\r\n--edge--\r\n", headers)
    with build_opener(ProxyHandler({})).open(request, timeout=120) as response:
        return json.load(response)["id"]


def main(scratch):
    folder, backup = scratch / "Zoë’s games", windows_path(scratch / "backup.sqlite3")
    with served(folder) as link:
        ids = check(partial(fetch, *link))
        played = boards(*link, ids)
        files = [fetch(*link, f"/api/v1/campaigns/{id}/export/") for id in ids]
        assert boards(*link, [imported(*link, file) for file in files]) == played
        run(folder, "backup", backup)
    with served(folder) as link:
        assert boards(*link, ids) == played
    for part in folder.glob("laserwar.sqlite3*"):
        part.write_bytes(b"A damaged file. " * 1000)
    run(folder, "restore", backup)
    with served(folder) as link:
        assert boards(*link, ids) == played
    print("On Windows' Python: both formats, Fit, export, import, a kill, backup and restore.")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(scratch))
