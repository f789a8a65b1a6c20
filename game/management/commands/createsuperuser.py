from typing import Any

from django.contrib.auth.management.commands import createsuperuser

from game.management.database import migrate


class Command(createsuperuser.Command):
    """Django's command, made to work before the first `serve`."""

    def execute(self, *args: Any, **options: Any) -> Any:
        migrate()
        return super().execute(*args, **options)
