"""The Orca screen reader, speaking through eSpeak into a null sink, and what it says."""

import html
import os
import re
import subprocess

from tests.conftest import missing

from .desktop import need, until

CUT = "[cut]"
# Orca runs this as it starts. It logs what goes to the synthesiser, and when that is cut short.
CUSTOMIZATIONS = f"""
import os, orca.settings, speechd
orca.settings.enableKeyEcho = False
log = open(os.path.expanduser("~/speech"), "a", buffering=1)

def tap(method, line):
    def tapped(client, *arguments, **options):
        print(*line(*arguments).split(), file=log)
        return method(client, *arguments, **options)
    return tapped

speechd.SSIPClient.speak = tap(speechd.SSIPClient.speak, str)
speechd.SSIPClient.cancel = tap(speechd.SSIPClient.cancel, lambda *_: "{CUT}")
"""


class Orca:
    def __init__(self, desktop):
        need("orca", "speech-dispatcher", "pulseaudio", "pgrep")
        if subprocess.run(["pgrep", "-xu", str(os.getuid()), "orca"]).returncode == 0:
            missing("Orca is already running, and a user can have only one.")
        self.desktop, self.log = desktop, desktop.home / "speech"
        settings = desktop.home / ".local/share/orca"
        settings.mkdir(parents=True)
        (settings / "orca-customizations.py").write_text(CUSTOMIZATIONS)
        self.log.touch()
        desktop.env["GNOME_ACCESSIBILITY"] = "1"
        desktop.start("/usr/libexec/at-spi-bus-launcher", "--launch-immediately")
        sink = ("-L", "module-null-sink", "-L", "module-native-protocol-unix")
        desktop.start("pulseaudio", "-n", "--exit-idle-time=-1", *sink)
        until((desktop.home / "pulse/native").exists)
        desktop.start("speech-dispatcher", "-s", "-t", "0")
        until((desktop.home / "speech-dispatcher/speechd.sock").exists)
        desktop.start("orca")
        until(lambda: "Screen reader on." in self.said(), (desktop.home / "log").read_text)

    def said(self):
        """Every utterance so far, in order."""
        lines = self.log.read_text().split("\n")[:-1]
        return [html.unescape(re.sub("<.*?>", "", line)).strip() for line in lines]

    def hear(self, action, words):
        """What is said from an action until an utterance that holds `words`, and is not cut."""
        start = len(self.said())
        action()

        def uncut():
            return "\n".join(self.said()[start:]).rpartition(CUT)[2]

        until(lambda: words in uncut(), lambda: self.said()[start:])
        return [line for line in self.said()[start:] if line != CUT]

    def press(self, key, words):
        return self.hear(lambda: self.desktop.xdotool("key", key), words)
