"""Reviewers who race through one queue on a real server."""

import json
from concurrent.futures import ThreadPoolExecutor

from tests.servers import Visitor, command
from tests.site.admin_support import LIST, Fields

NAMES = ("ann", "bob", "cy")
PUZZLES = 12
SET_UP = f"""
from django.contrib.auth.models import User
from game.engine.levels import LEVELS
from game.puzzles import catalogue
for name in {NAMES}:
    User.objects.create_superuser(name, None, "pw")
list(catalogue.generate(LEVELS["reckoning/easy"], {PUZZLES}))
"""


def test_racing_reviewers_judge_each_puzzle_once(own_server):
    def run(*arguments):
        status, output, errors = command(
            own_server.folder / "data", *arguments, **own_server.settings
        )
        assert status == 0, errors
        return output

    def sign_in(name):
        visitor = Visitor(own_server)
        visitor.request("/admin/login/")
        visitor.request("/admin/login/", {"username": name, "password": "pw"})
        return visitor

    def review(visitor):
        desks = []
        url = visitor.request(f"{LIST}desk/").headers["Location"]
        while url != LIST:
            desks.append(url.partition("?")[0])
            fields = Fields(visitor.request(url).content.decode()).values
            form = {name: values[0] for name, values in fields.items()}
            url = visitor.request(url, form | {"status_and_next": "approved"}).headers["Location"]
        return desks

    run("shell", "-c", SET_UP)
    visitors = [sign_in(name) for name in NAMES]
    with ThreadPoolExecutor() as pool:
        desks = dict(zip(NAMES, pool.map(review, visitors), strict=True))
    assert sum(map(len, desks.values())) == PUZZLES
    for row in json.loads(run("dumpdata", "game.puzzle")):
        assert f"{LIST}{row['pk']}/change/" in desks[row["fields"]["reviewed_by"]]
