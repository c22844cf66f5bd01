"""States as stored. The board is frozen with the campaign, so it is left out."""

import msgspec

from campaign.rules.board import Board
from campaign.rules.state import State
from campaign.rules.upgrade import upgraded

FORMAT = 2  # Raise it when a stored state needs a change to play on, and make that in upgrade.py.


class Stored(msgspec.Struct):
    format: int
    state: State


_encoder = msgspec.json.Encoder(enc_hook=lambda board: None)


def encode(state: State) -> bytes:
    return _encoder.encode(Stored(FORMAT, state))


def decode(data: bytes | str, board: Board) -> State:
    stored = msgspec.json.decode(data, type=Stored, dec_hook=lambda *_: board)
    if stored.format > FORMAT:
        raise msgspec.ValidationError(f"A state of format {stored.format} needs a newer Laser/WAR.")
    return stored.state if stored.format == FORMAT else upgraded(stored.state)
