"""The installed command."""

import io
import os
import sys

from django.core.exceptions import ImproperlyConfigured
from django.core.management import execute_from_command_line
from django.db import OperationalError


def main() -> None:
    """Run a management command. A fault in the set-up gets one line, not a traceback."""
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "riverreckoning.settings")
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")  # Seeds come in any script.
    try:
        from django.conf import settings

        settings.INSTALLED_APPS  # noqa: B018  (Django would hide the error as "unknown command".)
        execute_from_command_line(sys.argv)
    except ImproperlyConfigured as error:
        sys.exit(f"riverreckoning: {_first_line(error)}")
    except OperationalError as error:
        sys.exit(f"riverreckoning: cannot use the database: {_first_line(error)}")
    except BrokenPipeError:  # As in `riverreckoning deal ... | head`.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    except KeyboardInterrupt:
        sys.exit(130)


def _first_line(error: Exception) -> str:
    return str(error).strip().partition("\n")[0]
