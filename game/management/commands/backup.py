import sqlite3
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError, CommandParser

from game.management import backups
from game.text import say


class Command(BaseCommand):
    help = say("backup-help")
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("folder", type=Path, help=say("backup-help-folder"))
        parser.add_argument("--keep", type=int, metavar="N", help=say("backup-help-keep"))

    def handle(self, *args: Any, **options: Any) -> None:
        folder = options["folder"].expanduser()
        keep = options["keep"]
        if keep is not None and keep < 1:
            raise CommandError(say("backup-keep-range"))
        try:
            backup = backups.make(folder)
            self.stdout.write(str(backup))
            if keep:
                backups.prune(backup, keep)
        except (OSError, sqlite3.Error) as error:
            cause = " ".join(str(error).split())
            raise CommandError(say("backup-failed", folder=folder, cause=cause)) from None
