"""Addresses. A seed may hold any text, so a puzzle's other pages put their word in front."""

from django.contrib import admin
from django.urls import path, re_path

from game.engine.levels import GAMES, LEVELS
from game.puzzles.addresses import SECTIONS
from game.views import daily, offline, pages, play, record, review, worksheet, workshop

GAME = rf"(?P<game>{'|'.join(GAMES)})"
GRADED = rf"(?P<game>{'|'.join(game for game in GAMES if game not in LEVELS)})"
ADDRESS = rf"(?P<address>(?:{SECTIONS})/[\s\S]+)"

urlpatterns = [
    path("", pages.home),
    path("favicon.ico", pages.favicon),
    path("go/", pages.go),
    path("rules/", pages.rules),
    re_path(rf"^rules/{GAME}/\Z", pages.rules),
    re_path(r"^daily/?\W*\Z", daily.today),
    re_path(r"^daily/archive/?\Z", daily.archive),
    path("record/", record.record),
    path("record/erase/", record.erase),
    re_path(r"^workshop/?\W*\Z", workshop.workshop),
    re_path(rf"^{GAME}/?\Z", play.new_puzzle),
    re_path(rf"^{GRADED}/(?P<difficulty>[^/]+)/?\Z", play.new_puzzle),
    re_path(rf"^{ADDRESS}\Z", play.play),
    re_path(rf"^review/{ADDRESS}\Z", review.review),
    re_path(rf"^print/{ADDRESS}\Z", worksheet.worksheet),
    path("manifest.webmanifest", offline.manifest),
    path("worker.js", offline.worker),
    path("offline/", offline.shell),
    path("offline/dailies/", offline.current_dailies),
    path("upload/", offline.upload),
    path("admin/", admin.site.urls),
]

handler400 = "game.views.errors.bad_request"
handler403 = "game.views.errors.forbidden"
handler404 = "game.views.errors.not_found"
handler500 = "game.views.errors.server_error"
