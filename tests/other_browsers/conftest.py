import tempfile
from pathlib import Path

import pytest

from .desktop import Desktop


@pytest.fixture(scope="module")
def desktop():
    # The home holds sockets, whose paths must be short.
    with (
        tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as home,
        Desktop(Path(home)) as programs,
    ):
        yield programs.open()
