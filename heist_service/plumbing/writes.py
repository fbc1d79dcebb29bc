"""Inserts and updates that go to the database together, for the one path where the ORM costs too much: a move.

The ORM took longer to build a move's statements than the rules took to play it. Here their SQL is cached, and
PostgreSQL gets them all as one statement.
"""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import Any

from django.db import DEFAULT_DB_ALIAS, connections
from django.db.models import Field, Model

Row = Mapping[str, object]  # by field name


class Writes:
    """No row may be written twice, and no write may depend on another, since PostgreSQL runs them in any order."""

    def __init__(self) -> None:
        self._connection = connections[DEFAULT_DB_ALIAS]
        self._statements: list[tuple[str, list[Any]]] = []

    def __bool__(self) -> bool:
        return bool(self._statements)

    def insert(self, model: type[Model], rows: Sequence[Row]) -> None:
        """Every row names the same fields, in the same order. No default is filled in."""
        if rows:
            values = [value for row in rows for value in self._prepared(model, row)]
            self._statements.append((_insert_sql(model, tuple(rows[0]), len(rows)), values))

    def update(self, model: type[Model], pk: int, changes: Row) -> None:
        self._statements.append((_update_sql(model, tuple(changes)), [*self._prepared(model, changes), pk]))

    def send(self) -> None:
        statements, self._statements = self._statements, []
        if self._connection.vendor == "postgresql" and len(statements) > 1:
            *others, last = (sql for sql, _values in statements)
            together = ", ".join(f"w{number} AS ({sql})" for number, sql in enumerate(others))
            statements = [(f"WITH {together} {last}", [value for _sql, values in statements for value in values])]
        with self._connection.cursor() as cursor:
            for sql, values in statements:
                cursor.execute(sql, values)

    def _prepared(self, model: type[Model], row: Row) -> list[object]:
        return [_field(model, name).get_db_prep_save(value, self._connection) for name, value in row.items()]


def _field(model: type[Model], name: str) -> "Field[Any, Any]":
    field = model._meta.get_field(name)
    assert isinstance(field, Field)
    return field


@lru_cache(maxsize=256)
def _insert_sql(model: type[Model], names: tuple[str, ...], rows: int) -> str:
    columns = ", ".join(f'"{_field(model, name).column}"' for name in names)
    row = f"({', '.join(['%s'] * len(names))})"
    return f'INSERT INTO "{model._meta.db_table}" ({columns}) VALUES {", ".join([row] * rows)}'


@lru_cache(maxsize=256)
def _update_sql(model: type[Model], names: tuple[str, ...]) -> str:
    changes = ", ".join(f'"{_field(model, name).column}" = %s' for name in names)
    return f'UPDATE "{model._meta.db_table}" SET {changes} WHERE "id" = %s'
