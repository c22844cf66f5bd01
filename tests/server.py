"""A real `manage.py serve` on loopback, and a client for its API."""

import os
import signal
import socket
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path

import httpx
from django.conf import settings

ROOT = Path(__file__).resolve().parent.parent
POSTGRES = os.environ.get("LASERWAR_TEST_POSTGRES")  # Set by tests/hosting/on_postgres.py.


def new_database(postgres):
    import psycopg

    name = f"laserwar_{os.urandom(4).hex()}"
    with psycopg.connect(f"{postgres}/postgres", autocommit=True) as connection:
        connection.execute(f"CREATE DATABASE {name}")
    return f"{postgres}/{name}"


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


def eventually(check, seconds=30):
    """The first truthy answer of `check`."""
    deadline = time.monotonic() + seconds
    while not (answer := check()):
        assert time.monotonic() < deadline, "It never came true."
        time.sleep(0.05)
    return answer


class Server:
    command = (sys.executable, "manage.py", "serve", "--no-browser")

    def __init__(self, folder, *arguments, **environment):
        self.folder, self.port, self.arguments = Path(folder), free_port(), arguments
        inherited = {
            name: value
            for name, value in os.environ.items()
            if name not in ("DATABASE_URL", "REDIS_URL", "DJANGO_SETTINGS_MODULE")
        }
        self.environment = {**inherited, "LASERWAR_DATA_DIR": str(folder), **environment}
        if POSTGRES and "DATABASE_URL" not in environment:
            self.environment["DATABASE_URL"] = new_database(POSTGRES)
        self.url = f"http://127.0.0.1:{self.port}"
        # Browsers reach it by a name that is not localhost, so it is no secure context.
        self.origin = f"http://field.test:{self.port}"
        self.client = httpx.Client(base_url=self.url, timeout=30, trust_env=False)
        self.log = self.folder / "output.txt"

    def start(self):
        self.folder.mkdir(exist_ok=True)
        with self.log.open("a") as log:
            self.process = subprocess.Popen(
                [*self.command, "--host=127.0.0.1", f"--port={self.port}", *self.arguments],
                cwd=ROOT,
                env=self.environment,
                stdout=log,
                stderr=log,
            )
        eventually(self.healthy, 90)
        return self

    def healthy(self):
        assert self.process.poll() is None, self.log.read_text()
        with suppress(httpx.TransportError):
            return self.client.get("/healthz").status_code == 200

    def stop(self, how=signal.SIGTERM):
        self.process.send_signal(how)
        return self.process.wait(30)

    def restart(self):
        self.stop()
        self.start()

    def request(self, method, path, key=None, **options):
        headers = {
            "Authorization": f"Bearer {key or settings.HOST_KEY}",
            **options.pop("headers", {}),
        }
        return self.client.request(method, f"/api/v1/{path}", headers=headers, **options)

    __enter__ = start

    def __exit__(self, *_):
        self.stop()
        self.client.close()
