import pytest


@pytest.fixture(autouse=True)
def _database(db):
    """Every test of the site may use the database."""
