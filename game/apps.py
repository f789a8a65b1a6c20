from django.apps import AppConfig
from django.conf import settings
from django.utils import timezone


class GameConfig(AppConfig):
    name = "game"

    def ready(self) -> None:
        if settings.TIME_ZONE == "UTC":  # It may stand in for a zone that the system lacks.
            settings.TIME_ZONE = settings.SITE_ZONE
            timezone.get_default_timezone.cache_clear()  # type: ignore[attr-defined]
