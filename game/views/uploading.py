"""Taking rounds that were played on a device."""

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.views.decorators.cache import never_cache
from django.views.decorators.csrf import ensure_csrf_cookie
from django.views.decorators.http import require_http_methods

from game import limits
from game.offline.release import from_another_release
from game.players import following, identity, sessions, uploads
from game.players.saves import DamagedError
from game.players.sessions import RoundStore
from game.text import say


@require_http_methods(["GET", "POST"])
@never_cache
@ensure_csrf_cookie
def upload(request: HttpRequest) -> HttpResponse:
    """Take one puzzle's rounds from a device. A GET only sets the cookies that the POST needs."""
    if request.method == "GET":
        response = HttpResponse(status=204)
        identity.remember(response, identity.identify(request))
        return response
    if from_another_release(request):  # It might not be able to read the round in the answer.
        return JsonResponse({"event": "outdated"}, status=409)
    limits.count(request, "uploads")
    try:
        sent = uploads.read(request.body, identity.now(request))
    except DamagedError:
        return JsonResponse({"event": "damaged", "error": say("upload-refused")}, status=400)
    heeded = sent.erased
    if heeded is None:
        heeded = following.last_erasure(request)
    with sessions.locked(request) as store:
        if following.last_erasure(request) in ("", heeded):
            response = _merged(store, sent)
        else:  # The device deletes its copies of the erased record, and sends what is left.
            response = JsonResponse({"event": "erased", "error": say("upload-erased")}, status=409)
    sessions.renew(response, store)
    return response


def _merged(store: RoundStore, sent: uploads.Upload) -> HttpResponse:
    save, same_attempt = uploads.merge(store, sent)
    event = "uploaded" if same_attempt else "upload-conflict"
    return JsonResponse({"event": event, "save": save.for_device()})
