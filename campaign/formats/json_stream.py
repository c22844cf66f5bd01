"""Reads a JSON object that is too large for memory, one value at a time."""

import io
import json
import re
from collections.abc import Collection, Iterator
from typing import IO

SPACE = re.compile(r"[ \t\r\n]*")


class TooLong(ValueError):
    pass


class Reader:
    def __init__(self, file: IO[bytes], longest: int) -> None:
        self.file, self.longest = io.TextIOWrapper(file, "utf-8", newline=""), longest
        self.text, self.at = "", 0

    def peek(self) -> str:
        """The next character that is not a space. A whole value is then in hand, if it fits."""
        while True:
            if len(self.text) - self.at <= self.longest and (more := self.file.read(self.longest)):
                self.text, self.at = self.text[self.at :] + more, 0
            elif (space := SPACE.match(self.text, self.at)) and space[0]:
                self.at = space.end()
            else:
                return self.text[self.at : self.at + 1]

    def skip(self, mark: str) -> None:
        if self.peek() != mark:
            raise json.JSONDecodeError(f"Expecting {mark!r}", "", 0)
        self.at += 1

    def value(self) -> bytes:
        self.peek()
        start = self.at
        try:
            _, self.at = json.JSONDecoder().raw_decode(self.text, start)
        except ValueError as error:
            if len(self.text) - start > self.longest and self.file.read(1):
                raise TooLong from error
            raise json.JSONDecodeError("Expecting a value", "", 0) from error
        return self.text[start : self.at].encode()

    def each(self, opening: str, closing: str) -> Iterator[None]:
        """Stops before each part of a list or an object, for the caller to read it."""
        self.skip(opening)
        first = True
        while self.peek() != closing:
            if not first:
                self.skip(",")
            first = False
            yield
        self.skip(closing)


def pairs(file: IO[bytes], lists: Collection[str], longest: int) -> Iterator[tuple[str, bytes]]:
    """Each key with its value's JSON. A key in `lists` comes once for each item of its list."""
    reader = Reader(file, longest)
    for _ in reader.each("{", "}"):
        key = str(json.loads(reader.value()))
        reader.skip(":")
        for _ in reader.each("[", "]") if key in lists else [None]:
            yield key, reader.value()
    reader.skip("")
