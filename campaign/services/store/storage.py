"""The way of every change: lock the campaign, change it, commit, and only then tell the screens."""

import hashlib
import time
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

import msgspec
from django.db import connection, transaction

from campaign.day.commands import Rewind
from campaign.models import Campaign, Entry
from campaign.models.server import new_id
from campaign.reading import history
from campaign.reading.snapshot import Snapshot, load, snapshot_of
from campaign.rules.commands import Command, TeamCommand
from campaign.rules.refusal import Refusal
from campaign.rules.state import State
from campaign.rules.view import command_basis
from campaign.services.store.transactions import campaign_lock, long_transaction, write_transaction
from campaign.speedups import prepared
from campaign.streaming import live

BATCH_BYTES = 1 << 19  # Of log entries in one transaction, which then takes a few milliseconds.
BATCH_ENTRIES = 100
BATCH_PAUSE = 0.001  # Locks are not fair, so a waiting writer needs this gap to get its turn.


class KeyReused(Refusal):
    pass


class ChangedMeanwhile(Exception):
    """What was worked out from a reserved campaign is out of date."""


@dataclass(frozen=True)
class CommandRequest:
    """A command, who sends it, and their guards against a repeat and a stale screen."""

    command: Command
    by: str
    idempotency_key: str | None = None
    expect: int | None = None
    seat_key: str | None = field(default=None, repr=False)  # It must still be valid.

    @property
    def fingerprint(self) -> str:
        if self.idempotency_key is None:
            return ""
        plain = msgspec.to_builtins(self.command, str_keys=True)  # Only text keys can be sorted.
        return hashlib.sha256(msgspec.json.encode(plain, order="sorted")).hexdigest()

    def version_made(self, campaign: Campaign) -> int:
        """The version that this keyed command made. Others may have followed before a repeat."""
        if self.expect == campaign.version - 1:
            return campaign.version
        return campaign.entries.get(by=self.by, idempotency_key=self.idempotency_key).version


def lock(id: str) -> Snapshot:
    """Call it in a transaction, which holds the campaign until it ends."""
    return snapshot_of(prepared.get(Campaign, id, lock=True))


@contextmanager
def locked(id: str) -> Iterator[Snapshot]:
    with campaign_lock(id), write_transaction():
        yield lock(id)


@contextmanager
def reserved(id: str) -> Iterator[Snapshot]:
    """For long work: only this campaign's commands wait. Write with `write_if_unchanged`."""
    with campaign_lock(id), long_transaction():
        yield load(id) if connection.vendor == "sqlite" else lock(id)


@contextmanager
def write_if_unchanged(campaign: Campaign) -> Iterator[None]:
    """A transaction for a reserved campaign, which an erasure or an outage may have changed."""
    with write_transaction():
        revision = Campaign.objects.values_list("revision", flat=True).get(pk=campaign.pk)
        if revision != campaign.revision:
            raise ChangedMeanwhile
        yield


def add_entries(entries: list[Entry]) -> None:
    """They take the place of any that a crash left past the head of the log."""
    prepared.add(entries, replacing=("campaign", "step"))


def stage(campaign: Campaign, entries: Iterable[Entry]) -> None:
    """Write many entries in short transactions. They count only once the stored head is moved."""
    for batch in batches(entries):
        with write_if_unchanged(campaign):
            add_entries(batch)
        time.sleep(BATCH_PAUSE)


def remove_log(campaign: Campaign) -> None:
    """In short transactions, as SQLite overwrites every byte that it deletes."""
    size = min(BATCH_ENTRIES, 1 + BATCH_BYTES // len(campaign.state))
    for step in reversed(range(0, campaign.head + 1, size)):
        with write_transaction():
            campaign.entries.filter(step__gte=step).delete()
        time.sleep(BATCH_PAUSE)


def batches(entries: Iterable[Entry]) -> Iterator[list[Entry]]:
    batch, size = [], 0
    for entry in entries:
        batch.append(entry)
        size += len(entry.state) + len(entry.events)
        if size >= BATCH_BYTES or len(batch) == BATCH_ENTRIES:
            yield batch
            batch, size = [], 0
    if batch:
        yield batch


def is_repeat(campaign: Campaign, request: CommandRequest) -> bool:
    if request.idempotency_key is None:
        return False
    for (earlier,) in prepared.values(
        Entry,
        "fingerprint",
        campaign=campaign.id,
        by=request.by,
        idempotency_key=request.idempotency_key,
    ):
        if earlier != request.fingerprint:
            raise KeyReused("That idempotency key was already used for another command.")
        return True
    return False


def check_expected(snapshot: Snapshot, request: CommandRequest) -> None:
    """Refuse a command that was given on a board, or for a question, that has changed since."""
    campaign, command = snapshot.campaign, request.command
    if request.expect in (None, campaign.version):
        return
    team = command.team if isinstance(command, TeamCommand) else None

    def basis(state: State) -> object:
        # Another field's scores matter only to a rewind, which would drop them unseen.
        return command_basis(state, team), isinstance(command, Rewind) and state.games

    seen = campaign.log.filter(version=request.expect).order_by("step").last()
    if not seen or basis(history.state_of(campaign, seen)) != basis(snapshot.state):
        raise Refusal("The game has moved on since your screen last heard. Look again, then retry.")


def participants_changed(snapshot: Snapshot) -> None:
    """Call after writing any team, player or seat, so that every process reads them afresh."""
    snapshot.campaign.participants_tag = new_id()


def save_and_announce(snapshot: Snapshot, *fields: str) -> None:
    snapshot.campaign.revision += 1
    prepared.change(snapshot.campaign, "revision", "participants_tag", *fields)
    transaction.on_commit(lambda: live.announce(snapshot), robust=True)
