"""French elides its article, which then belongs to the name."""

from game.text.names import in_form, item_names, spellings


def test_each_name_that_begins_with_a_vowel_elides_its_article():
    names = [name for name in item_names("fr").values() if name[0] in "aâeéèiîoôuœ"]
    assert "âne" in names
    for name in names:
        assert in_form("fr", name, "le") == f"l’{name}"


def test_a_portrait_does_not_part_an_elided_article_from_its_name():
    assert spellings("fr", "ours") == {"ours", "l’ours", "L’ours"}
    assert spellings("fr", "loup") == {"loup", "Loup"}
