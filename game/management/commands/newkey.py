from typing import Any

from django.core.management import BaseCommand, CommandError

from game.management import keys
from game.management.database import migrate
from game.text import say


class Command(BaseCommand):
    help = say("newkey-help")

    def handle(self, *args: Any, **options: Any) -> None:
        migrate()
        if not keys.replace():
            raise CommandError(say("newkey-needless"))
        self.stdout.write(say("newkey-done"))
