"""The admin: reviewing puzzles and planning dailies."""

from django.contrib import admin

from game.models import Daily, Listing
from game.text import lazy_say

from .dailies import DailyAdmin
from .puzzles import PuzzleAdmin

admin.site.site_header = admin.site.site_title = lazy_say("admin-site")
admin.site.enable_nav_sidebar = False  # The list of puzzles needs the width.
admin.site.register(Listing, PuzzleAdmin)
admin.site.register(Daily, DailyAdmin)
