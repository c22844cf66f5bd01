"""WebKit, the engine of every iPhone, driven by WebDriver on a display of its own."""

import base64
import os
import signal
import subprocess
from contextlib import contextmanager, suppress
from pathlib import Path

import httpx

from tests.server import eventually, free_port

PROGRAMS = ("xvfb-run", "WebKitWebDriver")


class Window:
    def __init__(self, client):
        self.client = client

    def call(self, path, **body):
        return self.client.post(path, json=body).raise_for_status().json()["value"]

    def open(self, url, width, height):
        self.call("window/rect", width=width, height=height)
        self.call("url", url=url)

    def run(self, script, *args):
        return self.call("execute/sync", script=script, args=args)

    def find(self, selector, text=""):
        """Waits for a showing, enabled element that holds the text."""
        script = """const [selector, text] = arguments;
            return [...document.querySelectorAll(selector)].find((element) =>
                element.textContent.includes(text) && !element.disabled
                && element.getBoundingClientRect().height)"""
        return eventually(lambda: self.run(script, selector, text))

    def box(self, selector, text=""):
        """Where the element is, once all of it is on the screen."""
        script = """const { x, y, width, height } = arguments[0].getBoundingClientRect();
            const beyond = Math.max(-x, -y, x + width - innerWidth, y + height - innerHeight);
            return beyond < 1 && { x, y, width, height }"""
        return eventually(lambda: self.run(script, self.find(selector, text)))

    def click(self, selector, text=""):
        """It must be on the screen without scrolling, and WebDriver refuses if it is covered."""
        eventually(lambda: not self.run("return document.querySelector('[aria-busy=true]')"))
        self.box(selector, text)
        (id,) = self.find(selector, text).values()
        self.call(f"element/{id}/click")

    def look(self, name):
        if folder := os.environ.get("SCREENSHOTS"):
            picture = self.client.get("screenshot").json()["value"]
            Path(folder, f"webkit-{name}.png").write_bytes(base64.b64decode(picture))


@contextmanager
def webkit(home):
    """A window. `home` is an empty folder for the browser's settings and caches."""
    port = free_port()
    command = [
        "xvfb-run",
        "-a",
        "-s",
        "-screen 0 2000x1300x24",
        "WebKitWebDriver",
        f"--port={port}",
    ]
    environment = {"PATH": os.environ["PATH"], "HOME": str(home), "TMPDIR": str(home)}
    driver = subprocess.Popen(command, env=environment, start_new_session=True)
    client = httpx.Client(base_url=f"http://127.0.0.1:{port}", timeout=60, trust_env=False)

    def ready():
        with suppress(httpx.TransportError):
            return client.get("status").is_success

    try:
        eventually(ready)
        session = Window(client).call("session", capabilities={})["sessionId"]
        client.base_url = client.base_url.join(f"session/{session}/")
        yield Window(client)
    finally:
        client.close()
        os.killpg(driver.pid, signal.SIGTERM)
        driver.wait()
