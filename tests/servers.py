"""Real server processes, and a client for them. The benchmarks use these too."""

import os
import re
import shutil
import signal
import socket
import subprocess
import sys
import time
import uuid
from http.client import HTTPConnection
from http.cookies import SimpleCookie
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.parse import urlencode, urlsplit

ROOT = Path(__file__).resolve().parent.parent
MANAGE = (sys.executable, ROOT / "manage.py")
POSTGRES = os.environ.get("TEST_DATABASE_URL", "")
COLLECTED = TemporaryDirectory()  # The first server's static files, which spare the rest the work.


def environment(folder, **settings):
    ours = {"RIVER_DATA_DIR": str(folder), "DATABASE_URL": "", **settings}
    return os.environ | {"DJANGO_SETTINGS_MODULE": "riverreckoning.settings"} | ours


def command(folder, *arguments, stdin=b"", **settings):
    """Run `riverreckoning` to its end."""
    done = subprocess.run(
        [*MANAGE, *arguments],
        input=stdin,
        capture_output=True,
        env=environment(folder, **settings),
        timeout=120,
    )
    return done.returncode, done.stdout.decode(), done.stderr.decode()


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


def listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


def wait_until(condition):
    """Wait for what another process is about to do."""
    for _ in range(1500):
        if condition():
            return
        time.sleep(0.02)
    raise TimeoutError(condition)


def administer(*statements):
    import psycopg

    with psycopg.connect(POSTGRES, autocommit=True) as connection:
        for statement in statements:
            connection.execute(statement)


def copy_static(source, target):
    if (source / "static.stamp").exists() and not (target / "static.stamp").exists():
        shutil.copytree(source / "static", target / "static", dirs_exist_ok=True)
        shutil.copy(source / "static.stamp", target)


class Server:
    """`serve` on a free port, with a new PostgreSQL database if the suite runs on one."""

    def __init__(self, folder, *arguments, program=MANAGE, **settings):
        self.folder, self.arguments, self.program, self.port = Path(folder), arguments, program, 0
        self.settings, self.database = {"RIVER_RATE_LIMIT": "off", **settings}, None
        if POSTGRES and "DATABASE_URL" not in settings:
            self.database = f"river_{uuid.uuid4().hex}"
            administer(f"CREATE DATABASE {self.database}")
            url = urlsplit(POSTGRES)._replace(path=f"/{self.database}")
            self.settings["DATABASE_URL"] = url.geturl()

    def start(self):
        self.folder.mkdir(exist_ok=True)
        if self.program == MANAGE:
            copy_static(Path(COLLECTED.name), self.folder / "data")
        serve = [*self.program, "serve", "--port", str(self.port), *self.arguments]
        with (self.folder / "log").open("a") as log:
            self.process = subprocess.Popen(
                serve,
                cwd=self.folder,
                env=environment(self.folder / "data", **self.settings),
                stdout=subprocess.PIPE,
                stderr=log,
                text=True,
                start_new_session=True,
            )
        printed = re.search(r"http://[^/]+:(\d+)", self.process.stdout.readline())
        assert printed, self.log
        self.url, self.port = f"http://127.0.0.1:{printed[1]}", int(printed[1])
        if self.program == MANAGE:
            copy_static(self.folder / "data", Path(COLLECTED.name))
        return self

    def kill(self):
        if self.process.poll() is None:
            os.killpg(self.process.pid, signal.SIGKILL)
        self.process.wait()
        wait_until(lambda: not listening(self.port))  # The workers may outlast it by a moment.
        self.process.stdout.close()

    @property
    def log(self):
        return (self.folder / "log").read_text()

    __enter__ = start

    def __exit__(self, *details):
        self.kill()
        if self.database:
            administer(f"DROP DATABASE {self.database} WITH (FORCE)")


class Visitor:
    """A browser's cookies, over plain HTTP."""

    def __init__(self, server, cookies=None):
        self.server, self.cookies = server, dict(cookies or {})

    def connect(self):
        return HTTPConnection("127.0.0.1", self.server.port, timeout=30)

    def request(self, path, form=None, headers=None):
        sent = {"Cookie": "; ".join(map("=".join, list(self.cookies.items()))), **(headers or {})}
        if form:
            sent["Content-Type"] = "application/x-www-form-urlencoded"
            form = urlencode(form | {"csrfmiddlewaretoken": self.cookies.get("csrftoken", "")})
        connection = self.connect()
        try:
            connection.request("POST" if form else "GET", path, form, sent)
            response = connection.getresponse()
            response.content = response.read()
        finally:
            connection.close()
        for header in response.headers.get_all("Set-Cookie", []):
            self.cookies |= {name: morsel.value for name, morsel in SimpleCookie(header).items()}
        return response

    def press(self, path, action, revision):
        return self.request(path, {"action": action, "revision": revision}, {"HX-Request": "true"})
