"""The WSGI application, for `serve` or any other server."""

import os

import django
from django.core.handlers.wsgi import WSGIHandler
from django.core.signals import request_finished
from django.db.backends.signals import connection_created

from .checkpoints import checkpoint_if_due
from .connections import prepare

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "riverreckoning.settings")
django.setup(set_prefix=False)

from game.management import keys  # noqa: E402  (These need Django's settings.)

from .assets import collect  # noqa: E402

keys.ensure_for_serving()
connection_created.connect(prepare)
request_finished.connect(checkpoint_if_due)
collect()
application = WSGIHandler()
