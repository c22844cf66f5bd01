"""A stream in gzip, of which many watchers can be sent the same bytes whenever they joined.

A view is mostly the same as the one before, so it shrinks to little more than what changed.
"""

import zlib

HEADER = b"\x1f\x8b\x08\0\0\0\0\0\0\xff"  # With no name or date. The stream has no end to mark.
WINDOW = 1 << zlib.MAX_WBITS  # How far back deflate can refer.


def deflated(message: bytes, earlier: bytes = b"") -> bytes:
    """It can be read at once, by anybody whose stream so far ends in the `earlier` bytes."""
    compressor = zlib.compressobj(wbits=-zlib.MAX_WBITS, zdict=earlier)
    return compressor.compress(message) + compressor.flush(zlib.Z_SYNC_FLUSH)
