from django.apps import AppConfig
from django.contrib.auth.signals import user_logged_out


class GameConfig(AppConfig):
    name = "game"

    def ready(self) -> None:
        from .sessions import keep_past_logout

        user_logged_out.connect(keep_past_logout)
