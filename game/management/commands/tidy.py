from typing import Any

from django.core.management import BaseCommand

from game.management.database import delete_expired, migrate


class Command(BaseCommand):
    help = "Delete expired sessions and lapsed records. `serve` does this by itself."

    def handle(self, *args: Any, **options: Any) -> None:
        migrate()
        delete_expired()
