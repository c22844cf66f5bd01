"""Telling the other processes that a campaign has changed.

Redis only wakes them. They read the change from the database, and look again at each heartbeat,
so a message that is lost costs a few seconds and nothing else.
"""

import asyncio
import logging
import time
from collections.abc import AsyncIterator
from functools import cache

import redis
import redis.asyncio
from django.conf import settings

CHANNEL = "laserwar-changes"
TIMEOUT_SECONDS = 0.5
RETRY_SECONDS = 2.0  # So that commands do not each wait for a Redis that hangs.

logger = logging.getLogger(__name__)
_failed = -RETRY_SECONDS


@cache
def client() -> redis.Redis:
    return redis.Redis.from_url(
        settings.REDIS_URL, socket_timeout=TIMEOUT_SECONDS, socket_connect_timeout=TIMEOUT_SECONDS
    )


def send(campaign: str, revision: int) -> None:
    global _failed
    if time.monotonic() - _failed >= RETRY_SECONDS:
        try:
            client().publish(CHANNEL, f"{campaign} {revision}")
        except redis.RedisError as error:
            _failed = time.monotonic()
            logger.warning("Other processes' screens will lag until Redis answers: %s", error)


async def subscribe() -> AsyncIterator[tuple[str, int]]:
    """Every campaign and revision that any process sends, through restarts of Redis."""
    connection = redis.asyncio.Redis.from_url(
        settings.REDIS_URL, socket_keepalive=True, decode_responses=True
    )
    while True:
        try:
            async with connection.pubsub(ignore_subscribe_messages=True) as news:
                await news.subscribe(CHANNEL)
                async for message in news.listen():
                    campaign, revision = message["data"].split()
                    yield campaign, int(revision)
        except redis.RedisError:
            await asyncio.sleep(TIMEOUT_SECONDS)
