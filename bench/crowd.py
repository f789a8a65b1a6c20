"""A daily's crowd at a million results, against the same at a thousand."""

from django.conf import settings
from django.db import connection

from game.players.crowd import SAMPLE, crowd
from game.puzzles import dailies

from .timing import Report, interleaved

RESULTS = 1_000_000
TARGET = 1.5
REPEATS = 51
# Multiplying by a large odd number scatters the ids, as real ones are.
FILL = """
WITH RECURSIVE numbers(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM numbers WHERE n < %s)
INSERT INTO game_result (player, address, layout, attempts, found, first_outcome, first_trips,
    first_at_par, won_at_par, win_trips, counted, history)
SELECT CAST(CAST(n AS bigint) * 2654435761 %% 4294967296 AS text), %s, '', 1, false, 'won', 7,
    n %% 7 = 0, false, 7 + n %% 7 * 2, true, '[]'
FROM numbers
"""


def crowds() -> Report:
    if connection.vendor == "sqlite":  # On disk, as in use.
        connection.settings_dict["TEST"]["NAME"] = str(settings.DATA_DIR / "bench.sqlite3")
    name = connection.settings_dict["NAME"]
    connection.creation.create_test_db(verbosity=0, autoclobber=True, serialize=False)
    try:
        quiet = dailies.opened("2026-12-01")
        busy = dailies.opened("2026-12-02")
        with connection.cursor() as cursor:
            cursor.execute(FILL, [SAMPLE, quiet.address])
            cursor.execute(FILL, [RESULTS, busy.address])
            if connection.vendor == "postgresql":
                cursor.execute("VACUUM ANALYZE")  # As autovacuum would have.
        few, many = interleaved(REPEATS, lambda: crowd(quiet), lambda: crowd(busy))
        figures = f"{many:.2f} ms against {few:.2f} ms: {many / few:.2f}x (target {TARGET}x)"
        line = f"crowd, {RESULTS:,} results against {SAMPLE:,}, {connection.vendor}: {figures}"
        yield many <= TARGET * few, line
    finally:
        connection.creation.destroy_test_db(name, verbosity=0)
