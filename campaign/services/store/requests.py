"""A command as it was sent, and the guards against a repeat and against a stale screen."""

import hashlib
from dataclasses import dataclass, field

import msgspec

from campaign.day.commands import DealTeams, Rewind
from campaign.models import Campaign, Receipt
from campaign.reading import history
from campaign.reading.snapshot import Snapshot
from campaign.rules.commands import Command, TeamCommand
from campaign.rules.refusal import Refusal
from campaign.rules.state import State
from campaign.rules.view import command_basis
from campaign.services.handlers.change import kind_of
from campaign.speedups import prepared


class KeyReused(Refusal):
    pass


@dataclass(frozen=True)
class CommandRequest:
    command: Command
    by: str
    idempotency_key: str | None = None
    expect: int | None = None
    seat_key: str | None = field(default=None, repr=False)  # It must still be valid.

    @property
    def fingerprint(self) -> str:
        plain = msgspec.to_builtins(self.command, str_keys=True)  # Only text keys can be sorted.
        if isinstance(self.command, DealTeams):
            plain.pop("skills", None)  # Ages are few enough to be guessed from their hash.
        return hashlib.sha256(msgspec.json.encode(plain, order="sorted")).hexdigest()

    def version_made(self, campaign: Campaign) -> int:
        """The version that this keyed command made. Others may have followed before a repeat."""
        if self.expect == campaign.version - 1:
            return campaign.version
        return campaign.receipts.get(by=self.by, key=self.idempotency_key).version


def add_receipt(campaign: Campaign, request: CommandRequest) -> None:
    if key := request.idempotency_key:
        sent = {"by": request.by, "kind": kind_of(request.command), "key": key}
        made = {"campaign_id": campaign.id, "version": campaign.version}
        prepared.add([Receipt(fingerprint=request.fingerprint, **sent, **made)])


def is_repeat(campaign: Campaign, request: CommandRequest) -> bool:
    """Erasing names blanks a fingerprint, and then the kind of command is all that is known."""
    if not (key := request.idempotency_key):
        return False
    found = prepared.values(
        Receipt, "kind", "fingerprint", campaign=campaign.id, by=request.by, key=key
    )
    for kind, earlier in found:
        if earlier != request.fingerprint and (earlier or kind != kind_of(request.command)):
            raise KeyReused("That idempotency key was already used for another command.")
    return bool(found)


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
