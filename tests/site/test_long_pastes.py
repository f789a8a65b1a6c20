"""A paste that is far too long for its box is refused there, and kept."""

import pytest

from tests.support import Page

pytestmark = pytest.mark.django_db

BOXES = [
    ("/check/classic/wolf-goat-cabbage/", "answer"),
    ("/workshop/", "items"),
    ("/workshop/", "pairs"),
    ("/set/", "puzzles"),
]


@pytest.mark.parametrize(("url", "box"), BOXES)
def test_a_paste_over_the_usual_size_of_a_request_stays_in_its_box(client, url, box):
    text = "狼 + goat " * 20_000 + "end"
    html = client.post(url, {box: text}).content.decode()
    assert f"{text}</textarea>" in html
    assert 'aria-invalid="true"' in html


@pytest.mark.parametrize(("url", "box"), BOXES)
def test_a_paste_past_every_limit_is_told_how_to_get_it_back(client, url, box):
    response = client.post(url, {box: "x" * 1_100_000})
    assert response.status_code == 413
    assert "KB that this site accepts. Go back" in Page(response)["message"]
