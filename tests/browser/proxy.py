"""Bad Wi-Fi on loopback: a proxy between a browser and the test's own server."""

import asyncio
import threading
from contextlib import suppress

from tests.server import free_port


class WiFi:
    """`state` is what it does to traffic from now on.

    good       passes it
    stalled    holds it, both ways, and closes nothing
    down       cuts every connection
    buffering  holds back streams only, as some proxies and virus scanners do
    deaf       delivers commands, then cuts the line in place of the answer
    """

    def __init__(self, server):
        self.server, self.port, self.state = server, free_port(), "good"
        self.origin = f"http://field.test:{self.port}"
        self.commands = 0  # How many have reached the server, repeats included.
        self.answered = False  # Whether the answer to one has got back.

    def __enter__(self):
        self.ready, self.over = threading.Event(), False
        self.thread = threading.Thread(target=asyncio.run, args=[self.serve()])
        self.thread.start()
        self.ready.wait()
        return self

    def __exit__(self, *_):
        self.over = True
        self.thread.join()

    async def serve(self):
        await asyncio.start_server(self.connect, "127.0.0.1", self.port)
        self.ready.set()
        await self.until(lambda: self.over)

    async def until(self, check):
        while not check():
            await asyncio.sleep(0.02)

    async def connect(self, from_device, to_device):
        request = b""

        async def up(to_server):
            nonlocal request
            while data := await from_device.read(65536):
                await self.until(lambda: self.state != "stalled")
                if data.startswith((b"GET ", b"POST ")):
                    request = data.partition(b"\r\n")[0]
                    self.commands += b"/commands/" in request
                to_server.write(data)

        async def down(from_server):
            def held():
                return self.state == "stalled" or (
                    self.state == "buffering" and b"/stream/" in request
                )

            while data := await from_server.read(65536):
                await self.until(lambda: not held())
                if self.state == "deaf" and b"/commands/" in request:
                    return
                self.answered |= b"/commands/" in request
                to_device.write(data)

        with suppress(OSError, asyncio.CancelledError):
            if self.state != "down":
                from_server, to_server = await asyncio.open_connection(
                    "127.0.0.1", self.server.port
                )
                jobs = [up(to_server), down(from_server), self.until(lambda: self.state == "down")]
                tasks = [asyncio.create_task(job) for job in jobs]
                await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
                for task in tasks:
                    task.cancel()
                await asyncio.gather(*tasks, return_exceptions=True)
                to_server.close()
        to_device.close()
