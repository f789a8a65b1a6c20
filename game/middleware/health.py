"""The health check."""

import logging
import secrets
import shutil
from pathlib import Path

from django.contrib.sessions.models import Session
from django.db import Error, connection, transaction
from django.http import HttpRequest, HttpResponse
from django.utils import timezone

from game.middleware import Handler
from riverreckoning.connections import drop_connection

LEAST_ROOM = 1024 * 1024  # On a full disk, a small write may still fit where a round would not.
logger = logging.getLogger(__name__)


def _fault() -> str:
    """Why an action could not be saved now, if it could not."""
    try:
        with transaction.atomic():
            Session.objects.create(pk=secrets.token_hex(16), expire_date=timezone.now()).delete()
    except Error as error:
        drop_connection()
        return repr(error)
    if connection.vendor == "sqlite":
        folder = Path(connection.settings_dict["NAME"]).parent
        if shutil.disk_usage(folder).free < LEAST_ROOM:
            return f"disk full: {folder}"
    return ""


def health_report(request: HttpRequest) -> HttpResponse:
    """Whether the database takes a write."""
    headers = {"Cache-Control": "no-store"}
    if fault := _fault():
        logger.error("The health check failed: %s", fault)
        return HttpResponse("database unavailable\n", "text/plain", 503, headers=headers)
    return HttpResponse("ok\n", "text/plain", headers=headers)


def health(get_response: Handler) -> Handler:
    """Answer the health check first of all, as a load balancer asks over HTTP and by address."""

    def middleware(request: HttpRequest) -> HttpResponse:
        if request.path_info.strip("/") == "health":
            return health_report(request)
        return get_response(request)

    return middleware
