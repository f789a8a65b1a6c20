"""What collecting does to the static files."""

from django.contrib.staticfiles.storage import staticfiles_storage
from django.core.management import call_command


def test_a_stylesheet_is_served_with_its_imports_inside(settings, tmp_path):
    source = tmp_path / "source/css"
    source.mkdir(parents=True)
    (source / "all.css").write_text('@import "one.css";\n@import "two.css";\nb { top: 0 }')
    (source / "one.css").write_text('@import "three.css";\ni { top: 1px }')
    (source / "two.css").write_text("u { top: 2px } /* Why. */")
    (source / "three.css").write_text("s { top: 3px }")
    settings.STATICFILES_FINDERS = ["django.contrib.staticfiles.finders.FileSystemFinder"]
    settings.STATICFILES_DIRS = [source.parent]
    settings.STATIC_ROOT = tmp_path / "collected"
    call_command("collectstatic", interactive=False, verbosity=0)
    served = settings.STATIC_ROOT / staticfiles_storage.stored_name("css/all.css")
    assert served.read_text() == "s{top:3px}i{top:1px}u{top:2px}b{top:0}"
