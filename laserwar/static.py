"""Our static files, compressed once and served from an address that changes whenever they do.

The version is a folder, as in /static/0123456789ab/js/live.js. So relative imports carry it along,
and browsers may keep every file for good.
"""

import hashlib
import os
import posixpath
import re
import shutil
from collections.abc import Callable, Iterator
from functools import lru_cache
from pathlib import Path

from django.conf import settings
from django.contrib.staticfiles.storage import StaticFilesStorage
from django.http import HttpRequest, HttpResponseBase
from filelock import FileLock
from whitenoise.compress import Compressor
from whitenoise.middleware import WhiteNoiseMiddleware

from campaign.pages import scripts
from campaign.pages.scripts import JOINED, SOURCE, joined
from laserwar import data

KEPT_VERSIONS = 3  # During an upgrade, older processes may share the data folder.
CSS_URL = re.compile(r'url\("([\w./-]+)"\)')
CSS_IMPORT = re.compile(rf"@import {CSS_URL.pattern};")


@lru_cache(maxsize=1)
def version() -> str:
    """A digest of the files as they were when a page was last asked for."""
    return digest(listing())


def listing() -> tuple[tuple[str, int, int], ...]:
    """Each file's path, size and time of change. Editors' hidden files are left out."""
    paths = sorted(
        f"{folder}/{name}"
        for folder, _, names in os.walk(SOURCE)
        for name in names
        if not name.startswith(".")
    )
    stats = map(os.stat, paths)
    return tuple((path, s.st_size, s.st_mtime_ns) for path, s in zip(paths, stats, strict=True))


@lru_cache(maxsize=1)
def digest(files: tuple[tuple[str, int, int], ...]) -> str:
    """It depends on names, contents and how they are joined, so every machine agrees."""
    found = hashlib.sha256(Path(scripts.__file__).read_bytes())
    for path, size, _ in files:
        found.update(f"{Path(path).relative_to(SOURCE)} {size}\n".encode())
        found.update(Path(path).read_bytes())
    return found.hexdigest()[:12]


def with_imports_inlined(folder: Path, name: str) -> str:
    """A style sheet that takes one request, with all its addresses relative to that folder."""

    def rebased(url: re.Match[str]) -> str:
        return f'url("{posixpath.normpath(posixpath.join(posixpath.dirname(name), url[1]))}")'

    text = CSS_URL.sub(rebased, (folder / name).read_text(encoding="utf-8"))
    return CSS_IMPORT.sub(lambda imported: with_imports_inlined(folder, imported[1]), text)


def served_files() -> Iterator[tuple[str, bytes]]:
    for path in (Path(path) for path, *_ in listing()):
        name = path.relative_to(SOURCE).as_posix()
        if path.suffix == ".css":
            yield name, with_imports_inlined(path.parent, path.name).encode()
        else:
            yield name, path.read_bytes()
    for name, text in joined():
        yield JOINED + name, text.encode()


def collect(folder: Path) -> None:
    """Copy the files there with a gzipped twin of each, unless that has been done.

    A mark says that the copy is whole. Renaming a draft would fail while a virus scanner holds it.
    """
    folder.parent.mkdir(exist_ok=True)
    with FileLock(folder.parent.with_suffix(".lock")):
        if (done := folder / ".complete").exists():
            return
        for old in sorted(folder.parent.iterdir(), key=os.path.getmtime)[: 1 - KEPT_VERSIONS]:
            shutil.rmtree(old, ignore_errors=True)
        compressor = Compressor(use_brotli=False, quiet=True)
        for name, content in served_files():
            copy = folder / name
            copy.parent.mkdir(parents=True, exist_ok=True)
            copy.write_bytes(content)
            if compressor.should_compress(copy.name):
                compressor.compress(str(copy))
        done.touch()


class VersionedStorage(StaticFilesStorage):
    """What `{% static %}` asks. The admin's and the API reference's files keep plain addresses."""

    def url(self, name: str | None) -> str:
        ours = Path(f"{SOURCE}/{str(name).removeprefix(JOINED)}").exists()
        return super().url(f"{version()}/{name}" if ours else name)


class StaticFilesMiddleware:
    """WhiteNoise, set up afresh when a page is asked for and a file has been edited since."""

    def __init__(self, get_response: Callable[[HttpRequest], HttpResponseBase]) -> None:
        self.get_response = get_response
        try:
            self.load()
        except OSError as error:
            raise data.unwritable(error) from None

    def __call__(self, request: HttpRequest) -> HttpResponseBase:
        if not request.path.startswith(("/api/", self.prefix)):
            version.cache_clear()
            if self.folder.name != version() or not self.folder.exists():
                self.load()
        return self.whitenoise(request)

    def load(self) -> None:
        folder = settings.DATA_DIR / "static" / version()
        prefix = f"{settings.STATIC_URL}{folder.name}/"
        collect(folder)
        whitenoise = WhiteNoiseMiddleware(self.get_response)
        whitenoise.add_files(folder, prefix + JOINED)  # The joined files then replace some.
        whitenoise.add_files(folder, prefix)
        whitenoise.add_files(folder, settings.STATIC_URL)
        self.whitenoise: Callable[[HttpRequest], HttpResponseBase] = whitenoise
        self.folder: Path = folder
        self.prefix: str = prefix
