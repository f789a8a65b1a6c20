"""Every Python name of the first release works at its path, with its arguments."""

import inspect
import json
import re
from datetime import UTC, datetime
from importlib import import_module

import pytest

from tests.servers import ROOT
from tests.support import CROSS

NAMES = json.loads((ROOT / "tests/fixtures/release-1/names.json").read_text())


def find(module, path):
    value = import_module(module)
    for name in path.split("."):
        declared = {*getattr(value, "base_fields", ()), *getattr(value, "__annotations__", ())}
        if not hasattr(value, name) and name in declared:
            return None  # A field of a form or of a dataclass.
        value = (
            inspect.getattr_static(value, name, None)
            if name == "__init__"
            else getattr(value, name)
        )
    return value


@pytest.mark.parametrize("module", NAMES)
def test_a_released_module_has_its_names_and_their_arguments(module, db):
    import_module(module)
    for entry in NAMES[module]:
        path, _, arguments = entry.rstrip(")").partition("(")
        value = find(module, path)
        if "(" in entry:
            was = re.findall(r"\w+", arguments)
            now = [*inspect.signature(value).parameters.values()]
            kept = [each.name for each in now if each.name in was]
            added = [each for each in now if each.name not in was]
            assert kept == was, entry
            assert all(each.default is not each.empty for each in added), entry
            assert not added or now[: len(was)] == now[: now.index(added[0])], entry


def test_old_names_work_by_their_old_keywords(db):
    from game.catalogue import listing
    from game.sessions import Shelf
    from game.venues import Venue
    from game.wording import listed

    shelf = Shelf({}, "player")
    save = shelf.get(venue=CROSS)
    shelf.advance(venue=CROSS, save=save, after=save.round.toggle(0), now=datetime.now(UTC))
    assert shelf.get(CROSS).round.load == 1
    row = listing(venue=CROSS)
    assert (row.venue, row.get_game_display()) == (CROSS, "River Cross")
    assert isinstance(CROSS, Venue)
    assert listed(["A", "B"]) == "A and B"
    with pytest.raises(ImportError):
        from game.venues import nonsense  # noqa: F401
