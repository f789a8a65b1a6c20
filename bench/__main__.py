"""`make bench`, or `make bench ARGS="solver dealing"` for some parts."""

import os
import sys

import django

os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
django.setup()

from . import actions, admin, crowd, engine, judging, languages, load, presses, workshop, worst_case  # noqa: E402

PARTS = {
    "solver": engine.solver,
    "dealing": engine.dealing,
    "worst-case": worst_case.worst_case,
    "actions": actions.actions,
    "presses": presses.presses,
    "languages": languages.languages,
    "admin": admin.admin,
    "crowd": crowd.crowds,
    "workshop": workshop.reading,
    "judging": judging.judging,
    "load": load.load,
    "visits": load.visits,
    "overload": load.overload,
}

if __name__ == "__main__":
    names = sys.argv[1:] or list(PARTS)
    missed = 0
    if not set(names) <= PARTS.keys():
        sys.exit(f"The parts are: {', '.join(PARTS)}.")
    for name in names:
        for met, line in PARTS[name]():
            print(f"{'ok  ' if met else 'MISS'} {line}", flush=True)
            missed += not met
    sys.exit(bool(missed))
