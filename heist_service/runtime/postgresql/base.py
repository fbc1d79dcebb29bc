"""A frozen server keeps its connections open, so as it comes every thread would wait on it for ever."""

import threading
import time
from functools import partial
from typing import Any

import psycopg
from django.db.backends.postgresql import base
from psycopg.errors import ConnectionTimeout

PATIENCE = 5  # seconds, which is less than a phone has
REST = 1


class DatabaseWrapper(base.DatabaseWrapper):
    _retry_at = 0.0  # shared by all threads, so that a queue of calls is refused at once and not one by one

    def get_new_connection(self, conn_params: dict[str, Any]) -> Any:
        if time.monotonic() < DatabaseWrapper._retry_at:
            raise psycopg.OperationalError("PostgreSQL is not answering")
        try:
            connection = super().get_new_connection(conn_params)
        except ConnectionTimeout:
            DatabaseWrapper._retry_at = time.monotonic() + REST
            raise
        # Migrations and management commands run on the main thread, and may take as long as they need.
        if threading.current_thread() is not threading.main_thread():
            connection.wait = partial(_wait, connection)
        return connection


def _wait(connection: psycopg.Connection[Any], *args: Any, **options: Any) -> Any:
    try:
        return psycopg.Connection.wait(connection, *args, **{"timeout": PATIENCE, **options})
    except psycopg.errors._WaitTimeout:
        connection.pgconn.finish()
        raise psycopg.OperationalError(f"PostgreSQL did not answer within {PATIENCE} s") from None
