"""The installed command."""

import io
import os
import sys
from importlib.metadata import version

from django.core.exceptions import ImproperlyConfigured
from django.core.management import execute_from_command_line
from django.db import DatabaseError

USAGE = """usage: riverreckoning COMMAND [--help]

  serve            run the site
  deal             print the puzzles that seeds give
  solve            find par and a route for puzzles in a JSON file
  verify           judge the routes in a JSON file
  generate         list new puzzles for review
  createsuperuser  make an account for /admin/
  tidy             delete expired sessions and lapsed records
  backup           copy the database and the key to a folder
  newkey           go on without a lost secret key
  help             list Django's own commands as well"""


def main() -> None:
    """Run a management command. A fault in the set-up gets one line, not a traceback."""
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "riverreckoning.settings")
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")  # Seeds come in any script.
    if sys.argv[1:] in ([], ["-h"], ["--help"]):
        print(USAGE)
        return
    if sys.argv[1:] == ["--version"]:
        print(version("riverreckoning"))
        return
    try:
        from django.conf import settings

        settings.INSTALLED_APPS  # noqa: B018  (Django would hide the error as "unknown command".)
        execute_from_command_line(sys.argv)
    except ImproperlyConfigured as error:
        sys.exit(f"riverreckoning: {_first_line(error)}")
    except DatabaseError as error:
        sys.exit(f"riverreckoning: cannot use the database: {_first_line(error)}")
    except BrokenPipeError:  # As in `riverreckoning deal ... | head`.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    except KeyboardInterrupt:
        sys.exit(130)


def _first_line(error: Exception) -> str:
    return str(error).strip().partition("\n")[0]
