"""Addresses. A seed may hold any text, so a puzzle's other pages put their word in front."""

from django.contrib import admin
from django.urls import path, re_path

from game.engine.levels import GAMES, LEVELS
from game.middleware.health import health_report
from game.puzzles.addresses import SECTIONS
from game.views import (
    checker,
    classics,
    daily,
    maps,
    moving,
    offline,
    pages,
    play,
    record,
    review,
    sets,
    stages,
    uploading,
    worksheet,
    workshop,
)
from game.views.about import about

GAME = rf"(?P<game>{'|'.join(GAMES)})"
GRADED = rf"(?P<game>{'|'.join(game for game in GAMES if game not in LEVELS)})"
ADDRESS = rf"(?P<address>(?:{SECTIONS})/[\s\S]+)"

# A named route gives the canonical spelling. The unnamed one after it forgives a mangled link.
urlpatterns = [
    path("", pages.home, name="home"),
    path("favicon.ico", pages.favicon, name="favicon"),
    path("health/", health_report, name="health"),
    path("sitemap.xml", pages.sitemap, name="sitemap"),
    path("robots.txt", pages.robots, name="robots"),
    path("about/", about, name="about"),
    path("teachers/", maps.teachers, name="teachers"),
    path("go/", pages.go, name="go"),
    path("rules/", pages.rules, name="rules"),
    re_path(rf"^rules/{GAME}/\Z", pages.rules, name="rules"),
    path("daily/", daily.today, name="daily"),
    re_path(r"^daily/?\W*\Z", daily.today),
    path("daily/archive/", daily.archive, name="archive"),
    path("daily/archive", daily.archive),
    path("classic/", classics.classics, name="classics"),
    path("classic/<slug:name>/solution/", classics.classic_solution, name="solution"),
    path("classic/<slug:name>/solution", classics.classic_solution),
    path("voyage/", stages.voyage, name="voyage"),
    path("set/", sets.new_set, name="new-set"),
    path("set/afresh/<path:token>/", sets.start_afresh, name="set-afresh"),
    path("set/<path:token>", sets.puzzle_set, name="set"),
    path("print/set/<path:token>/", sets.print_set, name="print-set"),
    path("record/move/", moving.move, name="move"),
    path("record/", record.record, name="record"),
    path("record/erase/", record.erase, name="erase"),
    path("record/unlink/", record.unlink, name="unlink"),
    path("workshop/", workshop.workshop, name="workshop"),
    re_path(r"^workshop/?\W*\Z", workshop.workshop),
    re_path(rf"^{GAME}/\Z", play.new_puzzle, name="new-puzzle"),
    re_path(rf"^{GAME}\Z", play.new_puzzle),
    re_path(rf"^{GRADED}/(?P<difficulty>[^/]+)/\Z", play.new_puzzle, name="new-puzzle"),
    re_path(rf"^{GRADED}/(?P<difficulty>[^/]+)\Z", play.new_puzzle),
    re_path(rf"^{ADDRESS}\Z", play.play, name="play"),
    re_path(rf"^review/{ADDRESS}\Z", review.review, name="review"),
    re_path(rf"^map/{ADDRESS}\Z", maps.puzzle_map, name="map"),
    re_path(rf"^check/{ADDRESS}\Z", checker.check, name="check"),
    re_path(rf"^practice/{ADDRESS}\Z", review.practise, name="practice"),
    re_path(rf"^print/{ADDRESS}\Z", worksheet.worksheet, name="worksheet"),
    path("manifest.webmanifest", offline.manifest, name="manifest"),
    path("worker.js", offline.worker, name="worker"),
    path("offline/", offline.shell, name="shell"),
    path("offline/pack/", offline.whole_pack, name="pack"),
    path("offline/dailies/", offline.current_dailies, name="dailies"),
    re_path(rf"^offline/puzzle/{ADDRESS}\Z", offline.kept_puzzle, name="kept-puzzle"),
    path("upload/", uploading.upload, name="upload"),
    path("admin/", admin.site.urls),
]

handler400 = "game.views.errors.bad_request"
handler403 = "game.views.errors.forbidden"
handler404 = "game.views.errors.not_found"
handler500 = "game.views.errors.server_error"
