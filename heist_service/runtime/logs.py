"""Logs that say where something broke without saying what it was holding."""

import copy
import logging
import traceback
from typing import Any

# These describe the machine or the code. Any other message may quote a token, a row or a hidden card.
HARMLESS = {"OSError", "OperationalError", "RedisError", "ImportError", "NameError", "AttributeError", "TypeError"}


def describe(error: BaseException) -> str:
    kind = type(error)
    harmless = any(parent.__name__ in HARMLESS for parent in kind.__mro__)
    return f"{kind.__name__}: {error}" if harmless else kind.__name__


class DiscreetFormatter(logging.Formatter):
    """Keeps every frame of a traceback, and withholds exceptions' messages. HEIST_DEBUG=on shows them."""

    def format(self, record: logging.LogRecord) -> str:
        record = copy.copy(record)
        record.exc_text = None
        if isinstance(record.args, tuple):
            record.args = tuple(describe(it) if isinstance(it, BaseException) else it for it in record.args)
        elif record.args and "exc" in record.args:  # Celery's report of a failed task.
            record.args = {**record.args, "exc": "see below"}
        return super().format(record)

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
