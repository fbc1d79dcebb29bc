"""Django's PostgreSQL backend, with a timeout on queries and a health check that makes none.

psycopg has no client-side timeout, so a frozen server would block every thread.
"""

import selectors
import threading
from functools import partial
from typing import Any

import psycopg
from django.db.backends.postgresql import base
from psycopg.pq import TransactionStatus

from heist_service.plumbing.runtime.outage import POSTGRESQL

QUERY_TIMEOUT = 5  # seconds, which is less than a phone waits


class DatabaseWrapper(base.DatabaseWrapper):
    def get_new_connection(self, conn_params: dict[str, Any]) -> Any:
        # Migrations and commands run on the main thread. They may take as long as they need, and report for themselves.
        if threading.current_thread() is threading.main_thread():
            return super().get_new_connection(conn_params)
        if not POSTGRESQL.worth_trying():  # A queue of calls is then refused at once, and not one timeout at a time.
            raise psycopg.OperationalError("PostgreSQL is not answering")
        try:
            connection = super().get_new_connection(conn_params)
        except psycopg.OperationalError as error:
            POSTGRESQL.failed(error, wait=isinstance(error, psycopg.errors.ConnectionTimeout))
            raise
        POSTGRESQL.over()
        connection.wait = partial(_wait, connection)
        return connection

    def is_usable(self) -> bool:
        """An idle connection has nothing to read unless the server has hung up, so this needs no round trip."""
        if self.connection is None or self.connection.closed:
            return False
        with selectors.DefaultSelector() as selector:
            selector.register(self.connection.fileno(), selectors.EVENT_READ)
            return not selector.select(timeout=0)


def _wait(connection: psycopg.Connection[Any], *args: Any, **options: Any) -> Any:
    try:
        return psycopg.Connection.wait(connection, *args, **{"timeout": QUERY_TIMEOUT, **options})
    except psycopg.OperationalError:
        if connection.info.transaction_status != TransactionStatus.ACTIVE:  # The server answered, with an error.
            raise
        connection.close()
        error = psycopg.OperationalError(f"PostgreSQL did not answer within {QUERY_TIMEOUT} s")
        POSTGRESQL.failed(error)
        raise error from None
