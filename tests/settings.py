"""The real settings, kept away from the developer's own data."""

import atexit
import os
import shutil
import tempfile

for name in list(os.environ):
    if name.startswith("RIVER_") or name in ("SECRET_KEY", "ALLOWED_HOSTS", "TIME_ZONE", "DEBUG"):
        del os.environ[name]
os.environ["DATABASE_URL"] = os.environ.get("TEST_DATABASE_URL", "")
os.environ["RIVER_DATA_DIR"] = tempfile.mkdtemp(prefix="river-tests-")
atexit.register(shutil.rmtree, os.environ["RIVER_DATA_DIR"], ignore_errors=True)

from riverreckoning.settings import *  # noqa: E402, F403

PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
