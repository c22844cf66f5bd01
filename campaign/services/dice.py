"""The server's one source of chance for games. Keys and ids never come from here."""

from random import Random, SystemRandom

from django.conf import settings


def chance_for(*occasion: str | int) -> Random:
    """The operating system's randomness, unless a test has set LASERWAR_SEED.

    With a seed, the draws depend on it and on the occasion alone. No state is kept, so it does not
    matter what was drawn before, or in which process.
    """
    return Random(repr((settings.SEED, *occasion))) if settings.SEED else SystemRandom()
