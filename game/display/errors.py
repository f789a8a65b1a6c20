"""The page that says what went wrong."""

from django.template.loader import render_to_string

PASSING = (429, 500, 503)  # Statuses after which the same request may well succeed.


def error_page(status: int, heading: str, message: str, posted: bool) -> str:
    """The page's HTML. It names no address, so that it can be made before the request comes."""
    context = {
        "heading": heading,
        "message": message,
        "passing": status in PASSING,
        "posted": posted,
    }
    return render_to_string("pages/error.html", context)
