import shutil
import socket
import subprocess
import sys
from importlib.resources import files

import pytest
from django.core.exceptions import ImproperlyConfigured

from riverreckoning import environment
from tests.servers import ROOT, command


def test_createsuperuser_and_generate_work_on_a_fresh_install(tmp_path):
    account = ["createsuperuser", "--noinput", "--username", "admin", "--email", ""]
    assert command(tmp_path / "a", *account)[:2] == (0, "Superuser created successfully.\n")
    code, out, progress = command(tmp_path / "b", "generate", "reckoning", "--count", "200")
    assert (code, "exhausted: all 114" in out, "114/200" in progress) == (0, True, True)


def test_the_models_match_their_migrations(tmp_path):
    assert command(tmp_path, "makemigrations", "--check")[0] == 0


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("TIME_ZONE", "Mars/Olympus"),
        ("RIVER_RATE_LIMIT", "of"),
        ("RIVER_RATELIMIT", "off"),
        ("RIVER_PROXY_COUNT", "one"),
        ("RIVER_PUBLIC_URL", "river.example"),
        ("RIVER_FRAME_ANCESTORS", "school.example"),
        ("ALLOWED_HOSTS", "https://river.example"),
        ("DATABASE_URL", "oracle-ish"),
        ("DATABASE_URL", "sqlite://"),
        ("RIVER_DATA_DIR", f"{__file__}/data"),
    ],
)
def test_a_wrong_setting_gets_one_line_that_names_it(tmp_path, name, value):
    code, _, error = command(tmp_path, "serve", "--port", "0", **{name: value})
    assert (code, error.count("\n"), name in error) == (1, 1, True)


def test_a_busy_port_gets_one_line(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as busy:
        port = str(busy.getsockname()[1])
        code, _, error = command(tmp_path, "serve", "--port", port)
    assert (code, error.count("\n"), port in error, "in use" in error) == (1, 1, True, True)


def test_the_documented_https_settings_pass_the_deploy_check(tmp_path):
    settings = {"RIVER_PUBLIC_URL": "https://river.example", "RIVER_HSTS": "on"}
    _, out, error = command(tmp_path, "check", "--deploy", **settings)
    assert (out, error) == ("System check identified no issues (0 silenced).\n", "")


@pytest.mark.parametrize(
    ("given", "meant"),
    [
        ("HTTPS://River.Example:443/", "https://river.example"),
        ("https://Straße.example:8443", "https://xn--strae-oqa.example:8443"),
        ("http://[::1]:8000", "http://[::1]:8000"),
        ("https://school.example/Maths/rivière/", "https://school.example/Maths/rivi%C3%A8re"),
        ("https://school.example/rivi%C3%A8re", "https://school.example/rivi%C3%A8re"),
    ],
)
def test_a_public_url_is_spelled_as_a_browser_spells_it(monkeypatch, given, meant):
    monkeypatch.setenv("RIVER_PUBLIC_URL", given)
    assert environment.public_url() == meant


@pytest.mark.parametrize("name", ["RIVER_PUBLIC_URL", "RIVER_FRAME_ANCESTORS"])
@pytest.mark.parametrize(
    "rest",
    ["", "*", "me@a.example", "a.example:x", "a.example;b", "a/../b", "a//b", "a/b?c", "é..a"],
)
def test_a_senseless_address_is_refused(monkeypatch, name, rest):
    monkeypatch.setenv(name, f"https://{rest}")
    with pytest.raises(ImproperlyConfigured, match=name):
        environment.public_url(), environment.frame_ancestors()


def test_allowed_hosts_may_have_any_letters(monkeypatch):
    monkeypatch.setenv("ALLOWED_HOSTS", ".école.example, *")
    assert environment.hosts() == [".xn--cole-9oa.example", "*"]


def test_a_zone_that_the_system_lacks_is_used_and_another_tools_debug_is_ignored(tmp_path):
    (tmp_path / "Atlantis").write_bytes((files("tzdata") / "zoneinfo/Asia/Tokyo").read_bytes())
    settings = {"PYTHONTZPATH": str(tmp_path), "TIME_ZONE": "Atlantis", "DEBUG": "express:*"}
    script = "from django.utils import timezone; print(timezone.localtime().utcoffset())"
    assert command(tmp_path, "shell", "-v0", "-c", script, **settings) == (0, "9:00:00\n", "")


@pytest.mark.slow
@pytest.mark.skipif(not shutil.which("make"), reason="There is no make.")
def test_make_refuses_an_old_python_and_replaces_its_environment(tmp_path):
    def make(python):
        target = ["make", "-f", ROOT / "Makefile", ".venv/pyvenv.cfg", f"PYTHON={python}"]
        return subprocess.run(target, cwd=tmp_path, capture_output=True, text=True)

    (tmp_path / ".venv/bin").mkdir(parents=True)
    for name in ("bin/python", "bin/pip"):
        (tmp_path / ".venv" / name).symlink_to(shutil.which("false"))
    assert "3.11 or later" in make("false").stderr
    assert make(sys.executable).returncode == 0
    assert subprocess.run([tmp_path / ".venv/bin/python", "-V"]).returncode == 0
