"""A session's row, in plain SQL. Building these queries with the ORM took a third of an action."""

from datetime import datetime

from django.contrib.sessions.backends.db import SessionStore
from django.db import connection

RENEW = "UPDATE django_session SET expire_date = %s WHERE session_key = %s"
READ = "SELECT session_data FROM django_session WHERE session_key = %s"
WRITE = "UPDATE django_session SET session_data = %s WHERE session_key = %s"


class LockedSession(SessionStore):
    """A database session whose row exists, and is locked until the transaction ends."""

    key_salt = SessionStore().key_salt  # Django's own would follow this class's name.

    def lock(self, expiry: datetime) -> bool:
        """Lock the row by renewing it. Returns whether there is one."""
        with connection.cursor() as cursor:
            cursor.execute(
                RENEW, [connection.ops.adapt_datetimefield_value(expiry), self.session_key]
            )
            if not cursor.rowcount:
                return False
            cursor.execute(READ, [self.session_key])
            self._session_cache = self.decode(cursor.fetchone()[0])
        return True

    def save(self, must_create: bool = False) -> None:
        with connection.cursor() as cursor:
            cursor.execute(WRITE, [self.encode(self._session_cache), self.session_key])
