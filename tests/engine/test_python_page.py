import doctest

from tests.servers import ROOT


def test_the_examples_of_the_python_interface_give_what_they_show():
    page = ROOT / "docs/python.md"
    failed, attempted = doctest.testfile(str(page), module_relative=False, encoding="utf-8")
    assert failed == 0
    assert attempted > 40
