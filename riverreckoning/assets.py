"""Static files: hashed, minified and compressed once for each release, into the data folder."""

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


def _squeeze(path: Path) -> None:
    """Take the comments and spacing out of a collected stylesheet or script."""
    if minify := {".css": cssmin, ".js": jsmin}.get(path.suffix):
        path.write_text(minify(path.read_text("utf-8")), "utf-8")


class Storage(CompressedManifestStaticFilesStorage):  # type: ignore[misc]
    """Hashes the imports of ES modules too, and gives plain names until files are collected."""

    support_js_module_import_aggregation = True
    max_post_process_passes = 15  # One for each link in the longest chain of imports.

    def __init__(self, *args: Any, **options: Any) -> None:
        super().__init__(*args, **options)
        self.urls: dict[str, str] = {}

    def url(self, name: str, force: bool = False) -> str:
        """Remembered once the files are collected, since every action needs one."""
        if name not in self.urls or not self.hashed_files or force or settings.DEBUG:
            self.urls[name] = iri_to_uri(super().url(name, force))  # Django unquotes our path.
        return self.urls[name]

    def save_manifest(self) -> None:
        self.urls.clear()
        super().save_manifest()

    def stored_name(self, name: str) -> str:
        return str(super().stored_name(name)) if self.hashed_files else name

    def compress_files(self, paths: set[str]) -> Iterator[tuple[str, str]]:
        """Brotli is slow, so only the files that players' pages name get it as well as gzip."""
        named = {path for path in self.hashed_files.values() if not path.startswith("admin")}
        for path in named:
            if path.startswith(("css/", "js/")):
                _squeeze(Path(self.path(path)))
        self.use_brotli = True
        yield from super().compress_files(paths & named)
        self.use_brotli = False
        yield from super().compress_files(paths - named)

    def create_compressor(self, **options: object) -> Compressor:
        return Compressor(use_brotli=self.use_brotli, **options)


@cache
def fingerprint() -> str:
    """A short hash of the static files that this release serves."""
    digest = sha256(" ".join(map(version, ("django", "django-htmx", "brotli"))).encode())
    for path in sorted((settings.ASSETS / "static").rglob("*.*")):
        digest.update(path.name.encode() + path.read_bytes())
    return digest.hexdigest()[:16]


def collect() -> None:
    """Collect the static files, unless that is done. Earlier releases' stay, for open pages."""
    stamp = Path(settings.DATA_DIR, "static.stamp")
    manifest = Path(settings.STATIC_ROOT, "staticfiles.json")
    with FileLock(settings.DATA_DIR / "static.lock"):
        if not (manifest.exists() and stamp.exists() and stamp.read_text() == fingerprint()):
            unused = ["htmx-4*", "htmax-*", "hx-*", "i18n"]
            call_command("collectstatic", interactive=False, verbosity=0, ignore_patterns=unused)
            stamp.write_text(fingerprint())
