"""The scene's arithmetic is CSS, which each engine does for itself."""

import pytest

from tests.browser.test_fit import MISFITS

from .engines import firefox, webkit

BOARDS = ("/deep/hard/heron/", "/company/hard/t1/", "/classic/four-couples-and-an-island/")


@pytest.mark.parametrize("engine", [firefox, webkit])
def test_nothing_overlaps_or_is_clipped(desktop, server, engine):
    with engine(desktop, script=True) as driver:
        for width in (520, 1100):
            driver.set_window_size(width, 800)
            for path in BOARDS:
                driver.get(server.url + path)
                script = f"const misfits =\n{MISFITS}\nreturn misfits();"
                assert driver.execute_script(script) == [], (width, path)
