from typing import Any

from django.core.management import BaseCommand

from game.management.database import delete_expired, migrate
from game.text import say


class Command(BaseCommand):
    help = say("tidy-help")

    def handle(self, *args: Any, **options: Any) -> None:
        migrate()
        delete_expired()
