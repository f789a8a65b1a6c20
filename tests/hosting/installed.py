"""Checks the `riverreckoning` command that $INSTALLED names. .ci/run installs one and runs this."""

import os
import re

from tests.servers import Server, Visitor
from tests.support import HARD, Page, presses


def test_the_installed_command_serves_the_whole_game(tmp_path):
    with Server(tmp_path, program=[os.environ["INSTALLED"]]) as server:
        visitor, files = Visitor(server), set()
        for path in ("/", HARD.url, "/workshop/", "/offline/", "/worker.js", "/admin/login/"):
            response = visitor.request(path)
            assert response.status == 200, path
            files |= set(re.findall(r"/static/[\w./-]+", response.content.decode()))
        assert len(files) > 30
        for path in files:
            assert "immutable" in visitor.request(path).headers["Cache-Control"], path
        for revision, action in enumerate(presses(HARD.puzzle)):
            page = Page(visitor.press(HARD.url, action, revision))
        assert (page.outcome, server.log) == ("won", "")
