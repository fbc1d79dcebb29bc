"""Logs that say where something broke and why, without saying what it was holding."""

import copy
import json
import logging
import traceback
from datetime import UTC, datetime
from typing import Any

# These and their subclasses describe the machine or the code. Other messages may quote a token, a row or a hidden card.
HARMLESS = {"OSError", "OperationalError", "RedisError", "ImportError", "NameError", "AttributeError", "TypeError"}
# A damaged or outdated database. Some subclasses of these do quote rows.
HARMLESS_ALONE = {"DatabaseError", "InterfaceError", "InternalError", "ProgrammingError", "ImproperlyConfigured"}


def describe(error: BaseException) -> str:
    kind = type(error)
    harmless = kind.__name__ in HARMLESS_ALONE or any(parent.__name__ in HARMLESS for parent in kind.__mro__)
    return f"{kind.__name__}: {error}" if harmless else f"{kind.__name__} (HEIST_DEBUG=on shows its message)"


class DiscreetFormatter(logging.Formatter):
    """Keeps every frame of a traceback, and withholds the exceptions' messages that could hold a secret."""

    def format(self, record: logging.LogRecord) -> str:
        return super().format(_without_secrets(record))

    def formatException(self, ei: Any) -> str:
        chain: list[BaseException] = []
        error = ei[1]
        while error is not None and error not in chain:
            chain.append(error)
            error = error.__cause__ or error.__context__
        return "\n".join(
            f"Traceback (most recent call last):\n{''.join(traceback.format_tb(it.__traceback__))}{describe(it)}"
            for it in reversed(chain)
        )


class JsonFormatter(DiscreetFormatter):
    """One object on each line."""

    def format(self, record: logging.LogRecord) -> str:
        line = {
            "time": datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds"),
            "level": record.levelname,
            "logger": record.name,
            "message": _without_secrets(record).getMessage(),
        }
        if record.exc_info and record.exc_info[1]:
            line |= {"cause": describe(record.exc_info[1]), "traceback": self.formatException(record.exc_info)}
        return json.dumps(line)


def _without_secrets(record: logging.LogRecord) -> logging.LogRecord:
    record = copy.copy(record)
    record.exc_text = None
    if isinstance(record.args, tuple):
        record.args = tuple(describe(it) if isinstance(it, BaseException) else it for it in record.args)
    elif record.args and "exc" in record.args:  # Celery's report of a failed task.
        record.args = {**record.args, "exc": "see below"}
    return record
