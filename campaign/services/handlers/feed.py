"""The feed after a rewind or a correction."""

import dataclasses
from collections.abc import Sequence

from msgspec.structs import replace

from campaign.day.day import add_to_feed
from campaign.models import Entry
from campaign.play.account import Row, account
from campaign.reading.history import Events
from campaign.services.handlers.change import Change


def retold(change: Change, log: Sequence[Row]) -> Change:
    """Another history stands now, so the feed is taken afresh from its account.

    The command's own events are left for the feed to take in as it does any others.
    """
    rows, parent = list(log), change.parent
    own = Entry(version=change.version, seed=change.seed)
    added = [*((one, Events.decode(one.events)) for one in change.replayed), (own, change.events)]
    for step, (one, events) in enumerate(added, start=change.campaign.head + 1):
        given = one.version, one.by, one.kind, one.command, one.seed, one.at, one.clock
        rows.append(Row(step, parent, *given, events))
        parent = step
    day, new = replace(change.day, feed=()), set(map(id, change.events))
    for told in account(rows, parent, change.state):
        day = add_to_feed(
            day, told.version, tuple(one for one in told.events if id(one) not in new)
        )
    return dataclasses.replace(change, day=day, rewrites=True)
