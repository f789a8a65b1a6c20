"""The admin: reviewing puzzles and planning dailies."""

from django.contrib import admin

from game.models import Daily, Listing

from .dailies import DailyAdmin
from .puzzles import PuzzleAdmin

admin.site.site_header = admin.site.site_title = "River Reckoning admin"
admin.site.enable_nav_sidebar = False  # The list of puzzles needs the width.
admin.site.register(Listing, PuzzleAdmin)
admin.site.register(Daily, DailyAdmin)
