"""`serve`: everything that an afternoon needs, in one process."""

import asyncio
import contextlib
import socket
import sys
import webbrowser
from argparse import ArgumentParser
from threading import Thread
from typing import Any
from urllib.parse import urljoin

import segno
import uvicorn
from django.conf import settings
from django.core.management import BaseCommand, call_command
from filelock import FileLock, Timeout

from api import stream
from campaign import network, tasks
from campaign.services import demos
from laserwar import data


class Server(uvicorn.Server):
    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        stream.end_all()  # Or open streams would hold up Ctrl-C.
        await asyncio.sleep(0)
        await super().shutdown(sockets)


class Command(BaseCommand):
    help = "Prepare the database, then serve everything."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument(
            "--host", default="0.0.0.0", help="where to listen (default: everywhere)"
        )
        parser.add_argument("--port", type=int, default=8000)
        parser.add_argument("--no-browser", action="store_true", help="do not open the browser")
        parser.add_argument("--demo", action="store_true", help="open a demo of computer teams")

    def handle(self, *, host: str, port: int, no_browser: bool, demo: bool, **_: Any) -> None:
        with only_server(), listen(host, port) as listener, contextlib.suppress(KeyboardInterrupt):
            call_command("migrate", verbosity=0)
            tasks.start_in_process()
            config = uvicorn.Config(
                "laserwar.asgi:application",
                log_level="warning",
                access_log=False,
                server_header=False,
                ws="none",
                timeout_graceful_shutdown=1,
                timeout_keep_alive=30,
            )
            config.load()
            link = self.announce(host, listener.getsockname()[1])
            if demo:
                link = urljoin(link, demos.open_demo("demo", owner=None).link)
                self.stdout.write(f"Watch the demo at {link}")
                self.stdout.flush()
            if not no_browser:
                Thread(target=webbrowser.open, args=[link], daemon=True).start()
            Server(config).run([listener])

    def announce(self, host: str, port: int) -> str:
        """Print the way in, and return the host's link for this machine's own browser."""
        network.listening, everywhere = host, host in network.EVERYWHERE
        here = "127.0.0.1" if everywhere else f"[{host}]" if ":" in host else host
        address = next(iter(network.addresses()), here) if everywhere else here
        self.stdout.write(f"\nLaser/WAR is at http://{address}:{port}/")
        link = f"http://{address}:{port}/#{settings.HOST_KEY}"
        self.stdout.write(f"The host's link (keep it to yourself): {link}\n\n")
        with contextlib.suppress(UnicodeError):  # Not every console has block characters.
            segno.make(link).terminal(out=sys.stdout, compact=True, border=2)
        self.stdout.write(f"\nGames are kept in {data.FOLDER}. Press Ctrl-C to stop.")
        self.stdout.flush()
        return f"http://{here}:{port}/#{settings.HOST_KEY}"


def only_server() -> contextlib.AbstractContextManager[object]:
    try:
        return FileLock(data.FOLDER / "serve.lock").acquire(timeout=0)
    except Timeout:
        raise SystemExit(f"Laser/WAR is already serving the games in {data.FOLDER}.") from None


def listen(host: str, port: int) -> socket.socket:
    allow_many_sockets()
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        return socket.create_server((host, port), family=family, backlog=4096)
    except (OSError, OverflowError) as error:
        reason = str(getattr(error, "strerror", error)).partition(" (")[0]
        raise SystemExit(
            f"Laser/WAR cannot listen on port {port} of {host} ({reason}), so try another --port."
        ) from None


def allow_many_sockets() -> None:
    """The usual limit of 256 or 1,024 open files is less than one hall of watchers."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = 10_000 if hard == resource.RLIM_INFINITY else min(hard, 65_536)
        resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))
