"""Reads take turns at the server's threads."""

import asyncio
import threading

import httpx
from django.http import HttpResponse

from campaign.speedups.gateway import Gateway
from tests.api.test_speedups import echo


def test_slow_reads_leave_threads_for_commands_and_for_other_reads():
    slow, done = ("members/", "log/", "replay/", "report/"), threading.Event()

    def django(environ, start_response):
        if environ["PATH_INFO"].endswith(slow):
            done.wait(60)
        return echo(environ, start_response)

    async def run():
        gateway = httpx.ASGITransport(Gateway(django, lambda _: 9, HttpResponse()))
        async with httpx.AsyncClient(transport=gateway, base_url="http://a/api/v1/") as client:

            def crowd(path):
                return [asyncio.create_task(client.get(f"campaigns/{n}/{path}")) for n in range(24)]

            def soon(request):
                return asyncio.wait_for(asyncio.create_task(request), 20)

            try:
                waiting = crowd(slow[0])
                assert (await soon(client.get("campaigns/1/"))).is_success
                waiting += [task for path in slow[1:] for task in crowd(path)]
                assert (await soon(client.post("campaigns/1/commands/"))).is_success
                assert not any(task.done() for task in waiting)
            finally:
                done.set()
            assert all(answer.is_success for answer in await asyncio.gather(*waiting))

    asyncio.run(run())
