"""The admin: reviewing puzzles, planning dailies, and seeing how the site is doing."""

from functools import partial
from typing import Any

from django.contrib import admin
from django.contrib.auth.signals import user_logged_in, user_logged_out
from django.dispatch import receiver
from django.http import HttpRequest

from game.models import Daily, Puzzle
from game.players import identity, records
from game.text import lazy_say

from . import claims, overview
from .dailies import DailyAdmin
from .puzzles import PuzzleAdmin

admin.site.site_header = lazy_say("admin-site")
admin.site.site_title = lazy_say("admin-site")
admin.site.enable_nav_sidebar = False  # The list of puzzles needs the width.
admin.site.index_template = "admin/game/front.html"
front_page = partial(admin.site.index, extra_context={"overview": overview})
admin.site.index = front_page  # type: ignore[method-assign]
admin.site.register(Puzzle, PuzzleAdmin)
admin.site.register(Daily, DailyAdmin)


@receiver(user_logged_in)
def discount_own_plays(request: HttpRequest, user: Any, **details: object) -> None:
    """What this browser played while signed out was played by staff too."""
    if user.is_staff and (player := identity.known(request)):
        records.discount(player)


@receiver(user_logged_out)
def release_open_puzzle(request: HttpRequest, **details: object) -> None:
    """Let the queue give others the puzzle that this reviewer had open."""
    claims.release(request)
