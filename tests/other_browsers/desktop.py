"""A private X display and session bus, for the programs that cannot run without them."""

import os
import shutil
import signal
import subprocess
import time
from contextlib import ExitStack, suppress

from tests.conftest import missing

PATIENCE = 60


def need(*programs):
    """The path of the first program, if they are all installed."""
    if absent := [program for program in programs if not shutil.which(program)]:
        missing(f"Not on PATH: {', '.join(absent)}. docs/accessibility.md lists the packages.")
    return shutil.which(programs[0])


def until(condition, explain=lambda: ""):
    """The first true value that `condition` gives."""
    deadline = time.monotonic() + PATIENCE
    while not (value := condition()):
        assert time.monotonic() < deadline, explain()
        time.sleep(0.03)
    return value


def _stop(process):
    with suppress(ProcessLookupError):
        os.killpg(process.pid, signal.SIGKILL)
    process.wait()
    process.stdout.close()


class Desktop(ExitStack):
    """Its programs have a home of their own, and stop in the reverse of their order."""

    def __init__(self, home):
        super().__init__()
        self.home = home
        self.env = {
            "PATH": os.environ["PATH"],
            "HOME": str(home),
            "XDG_RUNTIME_DIR": str(home),
            "LANG": "C.UTF-8",
            "GSETTINGS_BACKEND": "memory",
        }

    def open(self):
        need("Xvfb", "dbus-daemon", "openbox", "xdotool")
        screen = self.start("Xvfb", "-displayfd", "1", "-screen", "0", "1280x1024x24")
        self.env["DISPLAY"] = f":{screen.stdout.readline().strip()}"
        bus = self.start("dbus-daemon", "--session", "--print-address")
        self.env["DBUS_SESSION_BUS_ADDRESS"] = bus.stdout.readline().strip()
        self.start("openbox", "--startup", "echo ready").stdout.readline()
        return self

    def start(self, *command):
        with (self.home / "log").open("a") as log:
            process = subprocess.Popen(
                command,
                env=self.env,
                stdout=subprocess.PIPE,
                stderr=log,
                text=True,
                start_new_session=True,
            )
        self.callback(_stop, process)
        return process

    def xdotool(self, *arguments):
        subprocess.run(["xdotool", *arguments], env=self.env, check=True)
