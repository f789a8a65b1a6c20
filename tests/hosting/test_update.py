"""deploy/update, run in a scratch folder. Small scripts stand in for systemd and for root."""

import os
import shutil
import subprocess
import sys
import sysconfig

import pytest

from tests.servers import (
    POSTGRES,
    ROOT,
    Server,
    administer,
    environment,
    free_port,
    listening,
    wait_until,
)
from tests.support import CROSS, Page

from .test_real_servers import arrive
from .test_recipe import program

SOURCES = (
    "game",
    "riverreckoning",
    "static",
    "templates",
    "pyproject.toml",
    "README.md",
    "LICENSE",
)
STAND_INS = {
    "systemctl": """
        running() { [ -e "$HERE/pid" ] && ps -o stat= -p "$(cat "$HERE/pid")" | grep -qv Z; }
        if [ "$1" = is-active ]; then running; exit; fi
        if running; then kill "$(cat "$HERE/pid")"; fi
        while running; do sleep 0.1; done
        if [ "$1" = stop ]; then exit; fi
        set -a; . "$HERE/env"
        "$HERE/home/venv/bin/riverreckoning" serve --port "$PORT" >>"$HERE/log" 2>&1 9>&- &
        echo $! >"$HERE/pid"
    """,
    "systemd-run": 'while [[ $1 == -* ]]; do shift; done; set -a; . "$HERE/env"; exec "$@"',
    "setpriv": 'shift 5; exec "$@"',
    "install": 'mkdir -p "${@: -1}"',
    # Each build borrows the suite's libraries, so that pip need not download them again.
    "python3": f"""
        {sys.executable} "$@"
        cd "$3"/lib/python*/site-packages
        mkdir borrowed
        ln -s {sysconfig.get_path("purelib")}/* borrowed
        rm -f borrowed/*riverreckoning*
        echo borrowed >borrowed.pth
    """,
}


class Host:
    def __init__(self, folder):
        self.folder = folder
        self.home = folder / "home"
        self.server = Server(folder)  # For its port and its database. systemctl starts it.
        self.server.port = free_port()
        self.variables = environment(folder / "data") | {
            "PATH": f"{folder}/bin:{os.environ['PATH']}",
            "HERE": str(folder),
            "PORT": str(self.server.port),
            "PIP_LOG": str(folder / "pip.log"),
        }
        self.check_out()
        self.install_scripts()
        settings = {"RIVER_DATA_DIR": folder / "data", "RIVER_CONTACT": "us", "DATABASE_URL": ""}
        settings |= self.server.settings
        (folder / "env").write_text("".join(f"{name}={each}\n" for name, each in settings.items()))

    def check_out(self):
        self.home.mkdir(exist_ok=True)
        for name in SOURCES:
            if (ROOT / name).is_dir():
                shutil.copytree(ROOT / name, self.home / name, dirs_exist_ok=True)
            else:
                shutil.copy(ROOT / name, self.home)

    def install_scripts(self):
        update = (ROOT / "deploy/update").read_text()
        update = update.replace("/opt/riverreckoning", str(self.home))
        update = update.replace("/etc/riverreckoning.env", f"{self.folder}/env")
        update = update.replace("/var/lib", str(self.folder))
        update = update.replace(":8000", f":{self.server.port}")
        (self.folder / "bin").mkdir()
        for name, text in (STAND_INS | {"update": update}).items():
            script = self.folder / "bin" / name
            script.write_text(f"#!/usr/bin/env bash\n{text}")
            script.chmod(0o755)

    def run(self, *command):
        return subprocess.run(
            command, env=self.variables, cwd=self.folder, capture_output=True, text=True
        )

    def spoil(self, path, line):
        self.check_out()
        with (self.home / path).open("a") as file:
            print(line, file=file)

    @property
    def build(self):
        return (self.home / "venv").readlink()


@pytest.fixture
def host(tmp_path):
    for name in ("curl", "flock", "ps"):
        program(name)
    machine = Host(tmp_path)
    yield machine
    machine.run("systemctl", "stop")
    if POSTGRES:
        administer(f"DROP DATABASE {machine.server.database} WITH (FORCE)")


@pytest.mark.timeout(900)
def test_an_update_switches_only_to_a_build_that_works(host):
    (host.home / "venv").mkdir()  # As release 1 had its owner make.
    done = host.run("update", "--release")
    assert done.returncode == 0, done.stderr
    assert ("satisfied: psycopg" in (host.folder / "pip.log").read_text()) == bool(POSTGRES)
    first = host.build
    host.run("systemctl", "restart")
    wait_until(lambda: (host.folder / "log").read_text() and listening(host.server.port))
    visitor = arrive(host.server)
    visitor.press(CROSS.url, "item-A", 0)

    def still_plays():
        return Page(visitor.request(CROSS.url)).place("A") == "ferry"

    host.spoil("game/views/play.py", "raise RuntimeError")
    done = host.run("update", "--release")
    assert (done.returncode, host.build) == (1, first)
    assert "does not start" in done.stderr
    assert still_plays()

    done = host.run("update")  # The weekly one, which leaves the spoilt checkout alone.
    assert done.returncode == 0, done.stderr
    second = host.build
    assert second != first
    assert still_plays()
    assert len(list((host.folder / "riverreckoning-backups").iterdir())) == 1

    host.spoil("game/management/commands/serve.py", "assert not settings.CONTACT")
    done = host.run("update", "--release")
    assert (done.returncode, host.build) == (1, second)
    assert "back on the old one" in done.stderr
    assert still_plays()
    assert {path for path in first.parent.iterdir() if path.is_dir()} == {first, second}
