"""Notes that were typed, and that no verdict has stored yet.

Every form with a note carries a signed ticket, which names its reviewer and its page. So the note
can be kept even when the form itself is refused, because its reviewer has to sign in again.
"""

from collections.abc import Callable
from datetime import timedelta
from functools import wraps
from http import HTTPStatus
from typing import Any, NamedTuple

from django.contrib import admin, messages
from django.core import signing
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.csrf import csrf_exempt

from game.models import Draft
from game.text import say

LIST = "list"  # The place of the list's note. That of a desk's is its puzzle's id.
TICKET_LIFETIME = timedelta(days=30)
SALT = "game.admin.drafts"

View = Callable[..., HttpResponse]


class Ticket(NamedTuple):
    """Whose note a form holds, for which place, and the address of the form's page."""

    reviewer: str
    place: str
    url: str


def ticket(request: HttpRequest, place: str) -> str:
    """The value of the `ticket` field, for a form on the page that is being drawn."""
    issued = Ticket(request.user.get_username(), place, request.get_full_path())
    return signing.dumps(issued, salt=SALT)


def read(request: HttpRequest, place: str) -> str:
    """The reviewer's draft for a place, if they have one."""
    draft = Draft.objects.filter(reviewer=request.user.get_username(), place=place).first()
    return draft.note if draft else ""


def write(reviewer: str, place: str, note: str) -> None:
    """Replace a draft. A blank note removes it."""
    text = note.replace("\0", "").strip()  # PostgreSQL cannot store that character.
    if text:
        Draft.objects.update_or_create(reviewer=reviewer, place=place, defaults={"note": text})
    else:
        Draft.objects.filter(reviewer=reviewer, place=place).delete()


def discard(request: HttpRequest, place: str) -> None:
    """Remove the reviewer's draft, now that a verdict holds it."""
    write(request.user.get_username(), place, "")


def keeping_notes(admin_view: View) -> View:
    """Keep a posted note as a draft, before the admin checks the sign-in and the CSRF token.

    The view must come from `AdminSite.admin_view`, which makes both checks itself.
    """

    @csrf_exempt
    @wraps(admin_view)
    def view(request: HttpRequest, *args: Any, **options: Any) -> HttpResponse:
        sent = _posted_ticket(request)
        if not sent:
            return admin_view(request, *args, **options)
        if "note" in request.POST:
            write(sent.reviewer, sent.place, request.POST["note"])
        if admin.site.has_permission(request):
            response = admin_view(request, *args, **options)
            if response.status_code != HTTPStatus.FORBIDDEN:  # Signing in changes the CSRF token.
                return response
        messages.warning(request, say("admin-sign-in-changed"))
        return redirect(sent.url)

    return view


def _posted_ticket(request: HttpRequest) -> Ticket | None:
    try:
        fields = signing.loads(request.POST.get("ticket", ""), salt=SALT, max_age=TICKET_LIFETIME)
    except signing.BadSignature:
        return None
    return Ticket(*fields)
