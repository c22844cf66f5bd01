"""Each part of campaign/speedups does what its library's public way does."""

import asyncio
import selectors
import socket
import zlib
from contextlib import asynccontextmanager
from random import Random

import httpx
import pytest
import uvicorn
from a2wsgi import WSGIMiddleware
from django.db import transaction
from django.http import HttpResponse

from campaign import models
from campaign.speedups import compression, prepared, protocol
from campaign.speedups.broadcast import Channel
from campaign.speedups.gateway import Gateway
from tests.campaigns import Campaign

GET = b"GET / HTTP/1.1\r\nHost: localhost\r\n\r\n"
START = {"type": "http.response.start", "status": 200}


def fields(rows):
    return [{f.attname: getattr(row, f.attname) for f in row._meta.fields} for row in rows]


def test_prepared_reads_equal_the_orms(api):
    game = Campaign(api)
    game.do("red", "end_turn", headers={"Idempotency-Key": "k"})
    for model, equal in {
        models.Campaign: {"pk": game.id},
        models.Seat: {"key": game.keys["red"]},
        models.Receipt: {"key": "k", "campaign": game.id, "by": "red"},
    }.items():
        for lock in False, True:
            found = prepared.find(model, lock=lock, **equal)
            assert fields(found) == fields([model.objects.get(**equal)])
    for model, names in (models.Entry, ("at", "by")), (models.Player, ("number", "id")):
        found = map(tuple, prepared.values(model, *names, campaign=game.id))
        assert sorted(found) == sorted(model.objects.values_list(*names))
    with pytest.raises(models.Campaign.DoesNotExist):
        prepared.get(models.Campaign, "' OR 1=1 --")


def test_prepared_writes_equal_the_orms(api):
    id, unique = Campaign(api).id, ("campaign", "team", "number")

    def after(upsert, add, change):
        with transaction.atomic():
            place = {"campaign_id": id, "team": "red", "territory": "siam", "defending": True}
            upsert([models.Unit(number=number, strength=2, **place) for number in (1, 9)])
            entry = models.Entry.objects.latest("step")
            entry.pk, entry.step, entry.seed, entry.by = None, 9, 1 << 62, "%s’"
            add([entry])
            campaign = models.Campaign.objects.get()
            campaign.due, campaign.version, campaign.name = 1.5, 9, "Not to be saved"
            change(campaign, "version", "due")
            tables = models.Unit.objects.order_by("team", "number"), models.Entry.objects.all()
            rows = [row | {"id": 0} for table in tables for row in fields(table)]
            rows += fields(models.Campaign.objects.all())
            transaction.set_rollback(True)
        return rows

    rest = "territory", "strength", "defending"
    assert after(
        lambda rows: prepared.add(rows, replacing=unique), prepared.add, prepared.change
    ) == after(
        lambda rows: models.Unit.objects.bulk_create(
            rows, update_conflicts=True, unique_fields=unique, update_fields=rest
        ),
        models.Entry.objects.bulk_create,
        lambda row, *names: row.save(update_fields=names),
    )


def echo(environ, start_response):
    told = sorted(item for item in environ.items() if item[0].isupper())
    response = HttpResponse(repr((told, environ["wsgi.input"].read())), status=201)
    start_response("201 Created", [("Set-Cookie", "a=1"), ("Set-Cookie", " b=2")])
    return response


@pytest.mark.parametrize("body", [b"", b"{}", b"\xff" * 100_000], ids=["none", "small", "large"])
def test_the_gateway_equals_a2wsgis_middleware(body):
    async def answer(app):
        async with httpx.AsyncClient(transport=httpx.ASGITransport(app)) as client:
            cookies = [("Cookie", "a=1"), ("Cookie", "b=2")]
            got = await client.post("http://field.test/é/?a=%20&b", content=body, headers=cookies)
            return got.status_code, got.headers.multi_items(), got.content

    gateway = Gateway(echo, lambda _: len(body), HttpResponse())
    assert asyncio.run(answer(gateway)) == asyncio.run(answer(WSGIMiddleware(echo)))


@asynccontextmanager
async def serving(app, http):
    """uvicorn on the running loop. It gives a function that connects and sends a request."""
    config = uvicorn.Config(
        app, http=http, ws="none", lifespan="off", date_header=False, log_config=None
    )
    server, listener = uvicorn.Server(config), socket.create_server(("127.0.0.1", 0))
    running, opened = asyncio.create_task(server.serve([listener])), []

    def connect(request=GET):
        opened.append(socket.create_connection(listener.getsockname(), timeout=30))
        opened[-1].sendall(request)
        return opened[-1]

    try:
        yield connect
    finally:
        for connection in opened:
            connection.close()
        server.should_exit = True
        await running


def test_a_broadcast_is_the_same_bytes_as_asgi_sends():
    frames = [b"id: 1\ndata: {}\n\n", b": 12.5\n\n", "data: é\r\n".encode() * 900]

    async def public(scope, receive, send):
        await send(START)
        for frame in frames:
            await send({"type": "http.response.body", "body": frame, "more_body": True})
        await send({"type": "http.response.body"})

    async def direct(scope, receive, send):
        await send(START)
        channel = Channel()
        channel.admit(scope["transport"])
        for revision, frame in enumerate([*frames, None]):
            channel.offer(revision, frame)
        while (await receive())["type"] != "http.disconnect":
            pass

    async def heard(app, http):
        async with serving(app, http) as connect:
            connection = connect(GET.replace(b"Host", b"Connection: close\r\nHost"))
            with connection.makefile("rb") as answer:
                return await asyncio.to_thread(answer.read)

    assert asyncio.run(heard(direct, protocol.Protocol)) == asyncio.run(heard(public, "httptools"))


class Phone:
    """A transport that reads gzip, and whose link can stall."""

    def __init__(self):
        self.gzip, self.read, self.sizes, self.unsent = zlib.decompressobj(31), [], [], 0
        self.gzip.decompress(compression.HEADER)

    def write(self, chunk):
        self.sizes.append(len(chunk))
        self.read.append(self.gzip.decompress(chunk.partition(b"\r\n")[2][:-2]))

    def get_write_buffer_size(self):
        return self.unsent

    def is_closing(self):
        return False


def test_a_view_in_gzip_costs_only_its_change_and_a_stalled_phone_can_still_read_the_next():
    views = [b"%d %b" % (version, Random(1).randbytes(5000)) for version in range(6)]
    channel, steady, stalled = Channel(), Phone(), Phone()
    for phone in steady, stalled:
        channel.admit(phone, gzip=True)

    async def play():
        for version, view in enumerate(views):
            stalled.unsent = 1 << 20 if version in (1, 2) else 0
            channel.offer(version, view)
            channel.send(b"beat")
        channel.nudge_after()

    asyncio.run(play())
    assert steady.read == [message for view in views for message in (view, b"beat")]
    assert stalled.read == steady.read[:2] + steady.read[6:]
    assert steady.sizes[0] > 5000 > 100 > max(steady.sizes[2], steady.sizes[-2])


class SmallSelector(selectors.SelectSelector):
    """As on Windows, but with room for 8 sockets instead of 512."""

    def select(self, timeout=None):
        if len(self.get_map()) > 8:
            raise ValueError("too many file descriptors in select()")
        return super().select(timeout)


def test_past_the_limit_idle_connections_make_room_and_the_surplus_is_refused(monkeypatch):
    monkeypatch.setattr(protocol, "MAX_CONNECTIONS", 5)

    async def app(scope, receive, send):
        await send(START)
        await send({"type": "http.response.body", "more_body": scope["path"] == "/stream"})
        while (await receive())["type"] != "http.disconnect":
            pass

    async def statuses(connections):
        return [int((await asyncio.to_thread(each.recv, 999))[9:12]) for each in connections]

    async def crowd():
        stream = GET.replace(b"/ ", b"/stream ")
        async with serving(app, protocol.Protocol) as connect:
            assert await statuses([connect() for _ in range(5)]) == [200] * 5
            streams = [connect(stream) for _ in range(5)]
            assert await statuses(streams) == [200] * 5
            assert await statuses([connect(b"") for _ in range(30)]) == [503] * 30
            streams[0].shutdown(socket.SHUT_WR)
            while await asyncio.to_thread(streams[0].recv, 999):
                pass
            assert await statuses([connect()]) == [200]

    with asyncio.Runner(loop_factory=lambda: asyncio.SelectorEventLoop(SmallSelector())) as runner:
        runner.run(crowd())
