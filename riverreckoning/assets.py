"""Static files: hashed, minified and compressed once for each release, into the data folder."""

import re
from collections.abc import Iterator
from functools import cache
from hashlib import sha256
from importlib.metadata import version
from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management import call_command
from django.utils.encoding import iri_to_uri
from filelock import FileLock
from rcssmin import cssmin
from rjsmin import jsmin
from whitenoise.compress import Compressor
from whitenoise.storage import CompressedManifestStaticFilesStorage

# An import from the same folder, as Django writes it once it has hashed the name.
CSS_IMPORT = re.compile(r'@import url\("([\w.-]+)"\);')
UNUSED = ["htmx-4*", "htmax-*", "hx-*", "i18n"]  # Parts of django-htmx and of Django's admin.


def _with_imports(stylesheet: Path) -> str:
    """A stylesheet with the text of each import in its place, so that it takes one request."""
    text = stylesheet.read_text("utf-8")
    return CSS_IMPORT.sub(lambda found: _with_imports(stylesheet.with_name(found[1])), text)


def _minify(path: Path) -> None:
    """Take the comments and spacing out of a collected stylesheet or script."""
    if path.suffix == ".css":
        path.write_text(cssmin(_with_imports(path)), "utf-8")
    elif path.suffix == ".js":
        path.write_text(jsmin(path.read_text("utf-8")), "utf-8")


class Storage(CompressedManifestStaticFilesStorage):  # type: ignore[misc]
    """Hashes the imports of ES modules too, and gives plain names until files are collected."""

    support_js_module_import_aggregation = True
    max_post_process_passes = 25  # One for each link in the longest chain of imports.

    def url(self, name: str, force: bool = False) -> str:
        unquoted: str = super().url(name, force)  # Django unquotes the site's path.
        return iri_to_uri(unquoted)

    def stored_name(self, name: str) -> str:
        if not self.hashed_files:
            return name
        return str(super().stored_name(name))

    def compress_files(self, paths: set[str]) -> Iterator[tuple[str, str]]:
        """Brotli is slow, so only the files that players' pages name get it as well as gzip."""
        for_players = {path for path in self.hashed_files.values() if not path.startswith("admin")}
        for path in for_players:
            if path.startswith(("css/", "js/")):
                _minify(Path(self.path(path)))
        self.use_brotli = True
        yield from super().compress_files(paths & for_players)
        self.use_brotli = False
        yield from super().compress_files(paths - for_players)

    def create_compressor(self, **options: Any) -> Compressor:
        return Compressor(use_brotli=self.use_brotli, **options)


@cache
def fingerprint() -> str:
    """A short hash of the static files that this release serves."""
    digest = sha256()
    for library in ("django", "django-htmx", "brotli"):
        digest.update(version(library).encode())
    for path in sorted((settings.ASSETS / "static").rglob("*.*")):
        digest.update(path.name.encode() + path.read_bytes())
    return digest.hexdigest()[:16]


def collect() -> None:
    """Collect the static files, unless that is done. Earlier releases' stay, for open pages."""
    stamp = Path(settings.DATA_DIR, "static.stamp")
    manifest = Path(settings.STATIC_ROOT, "staticfiles.json")
    with FileLock(settings.DATA_DIR / "static.lock"):
        if manifest.exists() and stamp.exists() and stamp.read_text() == fingerprint():
            return
        call_command("collectstatic", interactive=False, verbosity=0, ignore_patterns=UNUSED)
        stamp.write_text(fingerprint())
