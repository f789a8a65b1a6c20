"""lynx and w3m, which have no scripts or styles and ignore the `hidden` attribute."""

import subprocess
from itertools import cycle

import pytest

from game.text import say
from tests.support import CROSS, presses

from .desktop import need, until

SCRIPT_ONLY = (
    *(
        "no-answer-heading",
        "carry-on-offline-button",
        "upload-waiting-note",
        "device-on-button",
        "sound",
    ),
    *("intro-keys", "record-upload-waiting-note", "erase-unconfirmed-error"),
)


@pytest.fixture
def terminal(tmp_path):
    """Runs a command in a tmux server of the test's own."""
    program = need("tmux", "lynx")
    env = {"PATH": "/usr/local/bin:/usr/bin:/bin", "HOME": str(tmp_path), "LANG": "C.UTF-8"}

    def tmux(*arguments):
        command = [program, "-S", "tmux", *arguments]
        return subprocess.run(command, cwd=tmp_path, env=env, capture_output=True, text=True).stdout

    yield tmux
    tmux("kill-server")


def test_lynx_wins_with_each_result_on_its_screen(terminal, server):
    def screen():
        return " ".join(terminal("capture-pane", "-p").split())

    def expect(words):
        until(lambda: words in screen(), screen)

    lynx = f"lynx -accept_all_cookies -nopause {server.url}{CROSS.url}"
    terminal("new-session", "-d", "-x", "80", "-y", "24", lynx)
    expect("Ferry all 6 items across")
    terminal("send-keys", "Enter")  # The first link skips to the board.
    expect("Cast off and lose")
    order, cursor = [*(f"item-{name}" for name in CROSS.names), "cast-off"], 0
    banks = cycle(["far", "near"])
    for control in presses(CROSS.puzzle):
        terminal("send-keys", *["Down"] * (order.index(control) - cursor), "Enter")
        crossing = control == "cast-off"
        bank = next(banks) if crossing else ""
        expect(f"Crossed to the {bank}" if crossing else f"Loaded {control[-1]}.")
        cursor = 0 if crossing else order.index(control)
    expect("Across at par!")


@pytest.mark.parametrize("program", ["lynx", "w3m"])
def test_only_what_works_is_shown_and_pairs_match_their_buttons(program, server, tmp_path):
    def dump(path):
        command = [need(program), "-dump", server.url + path]
        text = subprocess.check_output(command, env={"HOME": str(tmp_path)}).decode(errors="ignore")
        return " ".join(text.split())

    board = dump(CROSS.url)
    assert ("A and D" in board, "A, circle on the near bank" in board) == (True, True)
    pages = board + dump("/record/") + dump("/record/erase/")
    assert [key for key in SCRIPT_ONLY if say(key) in pages] == []
