import socket

import pytest

from tests.servers import command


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
        ("DEBUG", "maybe"),
        ("RIVER_RATE_LIMIT", "of"),
        ("RIVER_RATELIMIT", "off"),
        ("RIVER_PROXY_COUNT", "one"),
        ("RIVER_PUBLIC_URL", "river.example"),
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
