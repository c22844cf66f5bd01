"""The way of every change: lock the campaign, change it, commit, and only then tell the screens."""

import hashlib
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

import msgspec
from django.db import transaction

from campaign.day.commands import Rewind
from campaign.models import Campaign, Entry
from campaign.models.server import new_id
from campaign.reading import history
from campaign.reading.snapshot import Snapshot, snapshot_of
from campaign.rules.commands import Command, TeamCommand
from campaign.rules.refusal import Refusal
from campaign.rules.state import State
from campaign.rules.view import grounds
from campaign.services.transactions import write_transaction
from campaign.speedups import prepared
from campaign.streaming import live


class KeyReused(Refusal):
    pass


@dataclass(frozen=True)
class CommandRequest:
    """A command, who sends it, and their guards against a repeat and a stale screen."""

    command: Command
    by: str
    idempotency_key: str | None = None
    expect: int | None = None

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
    with write_transaction():
        yield lock(id)


def is_repeat(campaign: Campaign, request: CommandRequest) -> bool:
    if request.idempotency_key is None:
        return False
    key = request.idempotency_key
    for earlier in prepared.find(Entry, campaign=campaign.id, by=request.by, idempotency_key=key):
        if earlier.fingerprint != request.fingerprint:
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
        return grounds(state, team), isinstance(command, Rewind) and state.games

    seen = campaign.entries.filter(version=request.expect).order_by("step").last()
    if not seen or basis(history.state_of(campaign, seen)) != basis(snapshot.state):
        raise Refusal("The game has moved on since your screen last heard. Look again, then retry.")


def participants_changed(snapshot: Snapshot) -> None:
    """Call after writing any team, player or seat, so that every process reads them afresh."""
    snapshot.campaign.participants_tag = new_id()


def save(snapshot: Snapshot, *fields: str) -> None:
    snapshot.campaign.revision += 1
    prepared.change(snapshot.campaign, "revision", "participants_tag", *fields)
    transaction.on_commit(lambda: live.announce(snapshot), robust=True)
