"""`serve`: everything that an afternoon needs, in one process; or a hosted server's web."""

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
from django.core.management import BaseCommand
from uvicorn.supervisors import Multiprocess

from campaign.hosting import network
from campaign.management import database
from campaign.services import uptime
from campaign.services.manage import campaigns, demos
from campaign.speedups.protocol import Protocol
from laserwar import data

ADDRESS = data.FOLDER / "address.txt"  # Of the server that was started last.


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
        parser.add_argument("--processes", type=int, default=1, help="more need REDIS_URL")

    def handle(
        self, *, host: str, port: int, no_browser: bool, demo: bool, processes: int, **_: Any
    ) -> None:
        shared = bool(settings.REDIS_URL)
        if processes > 1 and not shared:
            raise SystemExit("Several processes need DATABASE_URL and REDIS_URL to be set.")
        if not (shared or no_browser) and database.is_served():
            self.open_running_server()
            return
        with (
            contextlib.nullcontext()
            if shared
            else database.exclusive_lock("use that one or stop it"),
            listen(host, port) as listener,
            contextlib.suppress(KeyboardInterrupt),
        ):
            ADDRESS.write_text(local_origin(host, listener.getsockname()[1]), encoding="utf-8")
            database.prepare()
            campaigns.delete_unfinished()
            uptime.beat(grace=3 * uptime.BEAT if shared else 0)
            config = configured(processes)
            link = self.announce(host, listener.getsockname()[1])
            if demo:
                link = urljoin(link, demos.open_demo("demo", owner=None).link)
                self.stdout.write(f"Watch the demo at {link}")
            self.stdout.flush()
            if not no_browser:
                Thread(target=webbrowser.open, args=[link], daemon=True).start()
            if processes > 1:
                Multiprocess(config, sockets=[listener]).run()
            else:
                uvicorn.Server(config).run([listener])

    def open_running_server(self) -> None:
        """A second double click leads to the server that the first one started."""
        self.stdout.write("Laser/WAR is already running in another window. Opening its page.")
        with contextlib.suppress(FileNotFoundError):  # It is only starting, and will open its own.
            webbrowser.open(f"{ADDRESS.read_text(encoding='utf-8')}/#{settings.HOST_KEY}")

    def announce(self, host: str, port: int) -> str:
        """Print the way in, and return the host's link for this machine's own browser."""
        network.listening, everywhere = host, host in network.EVERYWHERE
        addresses = network.addresses() if everywhere and not settings.PUBLIC_URL else []
        origin = f"http://{addresses[0]}:{port}" if addresses else local_origin(host, port)
        self.stdout.write(f"\nLaser/WAR is at {origin}/")
        if (settings.PUBLIC_URL or settings.DATABASE_URL) and not sys.stdout.isatty():
            self.stdout.write("This may be a log, so `laserwar invite` prints the host's link.")
        else:
            link = f"{origin}/#{settings.HOST_KEY}"
            self.stdout.write(f"The host's link (keep it to yourself): {link}\n\n")
            with contextlib.suppress(UnicodeError):  # Not every console has block characters.
                segno.make(link).terminal(out=sys.stdout, compact=True, border=2)
        if len(settings.HOST_KEY) < 20:
            self.stdout.write("\nLASERWAR_HOST_KEY is short enough to guess. Use 20 characters.")
        if settings.SEED:
            self.stdout.write("\nLASERWAR_SEED makes the dice foreseeable. Unset it to play.")
        where = "PostgreSQL" if settings.DATABASE_URL else data.FOLDER
        self.stdout.write(f"\nGames are kept in {where}.")
        self.stdout.write("Keep this window open: closing it stops the game. Press Ctrl-C to stop.")
        return f"{local_origin(host, port)}/#{settings.HOST_KEY}"


def local_origin(host: str, port: int) -> str:
    """Where this machine's own browser finds the server."""
    here = "127.0.0.1" if host in network.EVERYWHERE else f"[{host}]" if ":" in host else host
    return str(settings.PUBLIC_URL or f"http://{here}:{port}")


def configured(processes: int) -> uvicorn.Config:
    config = uvicorn.Config(
        "laserwar.asgi:application",
        workers=processes,
        http=Protocol,
        ws="none",
        # Windows' own loop stops listening for good when a phone drops out at the wrong moment.
        loop="asyncio:SelectorEventLoop" if sys.platform == "win32" else "uvloop",
        log_level="warning",
        access_log=False,
        server_header=False,
        backlog=4096,
        timeout_graceful_shutdown=1,
        timeout_keep_alive=30,
        timeout_worker_healthcheck=60,
    )
    if processes <= 1:
        config.load()  # Before the browser opens.
    return config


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
