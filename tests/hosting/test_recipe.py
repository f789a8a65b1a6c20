"""The files in deploy/, with a scratch folder in place of the system's."""

import re
import shutil
import ssl
import subprocess
import sys
from http.client import HTTPSConnection

import pytest

from tests.conftest import missing
from tests.servers import (
    ROOT,
    Server,
    Visitor,
    command,
    environment,
    free_port,
    listening,
    wait_until,
)
from tests.support import CROSS, HTMX, Page

PROGRAM = "/opt/riverreckoning/venv/bin/riverreckoning "
# A certificate from Caddy's own authority, which nothing else is told to trust.
LOCALLY = """{
admin off
local_certs
skip_install_trust
auto_https disable_redirects
default_bind 127.0.0.1
}
"""


def program(name):
    return shutil.which(name) or missing(f"No {name} on PATH.")


def arguments(unit, folder):
    text = (ROOT / "deploy" / unit).read_text().replace("/var/lib", str(folder))
    return [line.split() for line in re.findall(f"ExecStart={PROGRAM}(.*)", text)]


def test_systemd_accepts_the_units(tmp_path):
    units = [*(ROOT / "deploy").glob("*.service"), *(ROOT / "deploy").glob("*.timer")]
    for unit in units:
        text = unit.read_text().replace("/opt/riverreckoning/venv", sys.prefix)
        text = text.replace("/usr/local/sbin/riverreckoning-update", f"{ROOT}/deploy/update")
        (tmp_path / unit.name).write_text(text)
    verify = [program("systemd-analyze"), "verify", "--recursive-errors=no", *tmp_path.iterdir()]
    done = subprocess.run(verify, capture_output=True, text=True)
    assert (len(units), done.returncode, done.stderr) == (5, 0, "")


@pytest.fixture
def behind_caddy(tmp_path):
    """The site, its public address, and a visitor who checks the certificate."""
    caddy, port = program("caddy"), free_port()
    text = (ROOT / "deploy/riverreckoning.env").read_text()
    settings = dict(re.findall(r"(?m)^(\w+)=(.*)", text))
    del settings["RIVER_DATA_DIR"]
    public = settings["RIVER_PUBLIC_URL"] = f"https://localhost:{port}"
    ((_, *options),) = arguments("riverreckoning.service", tmp_path)
    with (
        Server(tmp_path, *options, **settings) as server,
        (tmp_path / "caddy.log").open("w") as log,
    ):
        site = (ROOT / "deploy/Caddyfile").read_text().replace(":8000", f":{server.port}")
        (tmp_path / "Caddyfile").write_text(LOCALLY + site.replace("river.example", public))
        homes = environment(tmp_path, XDG_DATA_HOME=str(tmp_path), XDG_CONFIG_HOME=str(tmp_path))
        with subprocess.Popen([caddy, "run"], cwd=tmp_path, env=homes, stderr=log) as proxy:
            try:
                wait_until(lambda: listening(port) and shakes_hands(tmp_path, port))
                visitor = Visitor(server)
                visitor.connect = lambda: secure(tmp_path, port)
                yield server, public, visitor
            finally:
                proxy.kill()


def secure(folder, port):
    trusting = ssl.create_default_context(cafile=folder / "caddy/pki/authorities/local/root.crt")
    return HTTPSConnection("localhost", port, timeout=30, context=trusting)


def shakes_hands(folder, port):
    try:
        connection = secure(folder, port)
        connection.connect()
    except OSError:
        return False
    connection.close()
    return True


def test_a_round_played_through_caddy_comes_back_from_the_nightly_backup(behind_caddy, tmp_path):
    server, public, visitor = behind_caddy
    assert Page(visitor.request("/about/"))["contact"] == "owner@river.example"
    assert public + CROSS.url in Page(visitor.request(CROSS.url)).html
    form = {"action": "item-A", "revision": 0}
    page = Page(visitor.request(CROSS.url, form, HTMX | {"Origin": public}))
    assert (page.place("A"), server.log) == ("ferry", "")
    for step in arguments("riverreckoning-nightly.service", tmp_path):
        assert command(tmp_path / "data", *step, **server.settings)[::2] == (0, "")

    (backup,) = (tmp_path / "riverreckoning-backups").iterdir()
    restored = Server(tmp_path / "restored")
    shutil.copytree(backup, restored.folder / "data")
    if restored.database:
        target = f"--dbname={restored.settings['DATABASE_URL']}"
        subprocess.run(["pg_restore", "--no-owner", target, backup / "db.dump"], check=True)
    with restored:
        assert Page(Visitor(restored, visitor.cookies).request(CROSS.url)).place("A") == "ferry"
