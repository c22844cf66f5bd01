"""What docker-compose.yml runs, started by its own commands on loopback ports."""

import os
import shutil
import signal
import socket
import subprocess
import sys
import tempfile
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

import pytest
import yaml

from tests.server import ROOT, Server, eventually, free_port, new_database

SERVICES = yaml.safe_load((ROOT / "docker-compose.yml").read_text())["services"]
DEBIANS = sorted(map(str, Path("/usr/lib/postgresql").glob("*/bin")), reverse=True)
PATH = os.pathsep.join([str(Path(sys.executable).parent), *DEBIANS, os.environ["PATH"]])


def program(name):
    if not (found := shutil.which(name, path=PATH)):
        stop = pytest.fail if os.environ.get("CI") else pytest.skip
        stop(f"The tests of hosting need PostgreSQL and Redis, and {name} is not installed.")
    return found


def command_of(service):
    name, *arguments = SERVICES[service]["command"]
    if name == "laserwar":  # A checkout is not installed, so it has no such program.
        return [sys.executable, str(ROOT / "manage.py"), *arguments]
    return [program(name), *arguments]


class Daemon:
    """A process, with its children, that a test may stop and start again."""

    ending = signal.SIGTERM

    def __init__(self, log, command, **options):
        self.log, self.command, self.options = Path(log), command, options

    def start(self):
        with self.log.open("a") as log:
            self.process = subprocess.Popen(
                self.command, stdout=log, stderr=log, start_new_session=True, **self.options
            )
        eventually(self.up, 90)
        return self

    def up(self):
        assert self.process.poll() is None, self.log.read_text()
        return self.ready()

    def ready(self):
        return True

    def stop(self):
        self.process.send_signal(self.ending)
        self.process.wait(60)

    def kill(self):
        with suppress(ProcessLookupError):
            os.killpg(self.process.pid, signal.SIGKILL)
        self.process.wait()

    @contextmanager
    def down(self):
        self.stop()
        try:
            yield
        finally:
            self.start()

    __enter__ = start

    def __exit__(self, *_):
        self.kill()


class Redis(Daemon):
    def __init__(self, folder):
        self.port = free_port()
        self.url = f"redis://127.0.0.1:{self.port}"
        where = ["--bind", "127.0.0.1", "--port", str(self.port)]
        super().__init__(folder / "redis.txt", [*command_of("redis"), *where], cwd=folder)

    def ready(self):
        with socket.socket() as probe:
            return not probe.connect_ex(("127.0.0.1", self.port))


class Postgres(Daemon):
    ending = signal.SIGQUIT  # With no checkpoint, so it has to recover as after a crash.

    def __init__(self):
        initdb, postgres = program("initdb"), command_of("postgres")
        self.folder, self.port = Path(tempfile.mkdtemp(prefix="laserwar-postgres-")), free_port()
        self.url = f"postgresql://laserwar@127.0.0.1:{self.port}"
        options = {"cwd": self.folder}
        if os.getuid() == 0:  # It refuses to run as root.
            options["user"] = "nobody"
            shutil.chown(self.folder, "nobody")
        setup = "-D data -U laserwar -A trust -E UTF8 --no-locale --no-sync"
        subprocess.run([initdb, *setup.split()], check=True, capture_output=True, **options)
        where = ["-D", "data", "-h", "127.0.0.1", "-p", str(self.port), "-k", ""]
        super().__init__(self.folder / "postgres.txt", [*postgres, *where], **options)

    def ready(self):
        return not subprocess.call([program("pg_isready"), "-qd", f"{self.url}/postgres"])

    def __exit__(self, *_):
        self.stop()
        shutil.rmtree(self.folder)


class Worker(Daemon):
    def start(self):
        self.log.write_text("")
        return super().start()

    def ready(self):
        return " ready." in self.log.read_text()

    def count(self, task, outcome):
        lines = self.log.read_text().splitlines()
        return sum(f"Task {task}[" in line and outcome in line for line in lines)


class Stack(ExitStack):
    """Redis and a database, with web processes, workers and beat started as they are asked for."""

    def __init__(self, folder, postgres):
        super().__init__()
        self.folder, self.postgres = folder, postgres
        self.redis = self.enter_context(Redis(folder))
        self.settings = {
            "DATABASE_URL": new_database(postgres.url),
            "REDIS_URL": self.redis.url,
            "PATH": PATH,
            "PYTHONPATH": str(ROOT),
        }
        self.environment = Server(folder, **self.settings).environment

    def web(self, *arguments):
        server = Server(self.folder, *arguments, **self.settings)
        server.command = command_of("web")
        return server

    def worker(self, name):
        command = [*command_of("worker"), "--loglevel=INFO", f"--hostname={name}@%h"]
        return Worker(self.folder / f"{name}.txt", command, cwd=self.folder, env=self.environment)

    def beat(self):
        log = self.folder / "beat.txt"
        return Daemon(log, command_of("beat"), cwd=self.folder, env=self.environment)
