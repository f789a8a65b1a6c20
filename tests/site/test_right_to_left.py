"""Stylesheets name the start and the end of a line, so that each serves both directions."""

import re

from tests.servers import ROOT

PHYSICAL = r"[\s{;-](?:left|right)(?:-\w+)?:|(?:float|text-align): (?:left|right)|content:.*[→←]"


def test_no_stylesheet_of_the_site_names_left_or_right():
    sheets = [path for path in (ROOT / "static/css").glob("*.css") if "admin" not in path.name]
    found = {path.name: re.findall(PHYSICAL, path.read_text()) for path in sheets}
    assert len(found) > 30
    assert {name: uses for name, uses in found.items() if uses} == {}
