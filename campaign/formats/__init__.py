"""Readers for the files that people bring: bytes in, and a result or a `BadFile` out."""


class BadFile(Exception):
    """A refusal whose message names the cause and, where there is one, the line."""

    def __init__(self, cause: str, line: int | None = None) -> None:
        super().__init__(f"Line {line}: {cause}" if line else cause)
        self.line = line
