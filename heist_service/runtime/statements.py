"""The queries of a move, turned into SQL once.

Django builds a query's SQL afresh each time, which takes several times as long as the database takes to run it.
"""

from collections.abc import Iterator, Mapping, Sequence
from functools import cache, cached_property
from typing import Any, Generic, TypeVar

from django.db import DEFAULT_DB_ALIAS, connection, connections
from django.db.models import Expression, Field, Model, QuerySet

ROWS_AT_ONCE = 100

Row = TypeVar("Row", bound=Model)


class Blank(Expression):
    """A gap in a query, for a value that is given each time it runs."""

    def __init__(self, name: str, kind: "Field[Any, Any]") -> None:
        super().__init__(output_field=kind)
        self.name = name

    def as_sql(self, compiler: Any, connection: Any) -> tuple[str, tuple[Any, ...]]:
        return "%s", (self,)


class Statement(Generic[Row]):
    """A queryset with blanks in it."""

    def __init__(self, queryset: QuerySet[Row, Any]) -> None:
        self._queryset = queryset

    @cached_property
    def _compiled(self) -> tuple[str, Sequence[Any], list[Any]]:
        compiler = self._queryset.query.chain().get_compiler(DEFAULT_DB_ALIAS)
        sql, parameters = compiler.as_sql()
        columns = [column for column, *_ in compiler.select]
        return sql, parameters, list(compiler.get_converters(columns).items())

    def rows(self, **blanks: object) -> list[list[Any]]:
        database = connections[DEFAULT_DB_ALIAS]
        sql, parameters, conversions = self._compiled
        filled = [
            it.output_field.get_db_prep_value(blanks[it.name], database) if isinstance(it, Blank) else it
            for it in parameters
        ]
        with database.cursor() as cursor:
            cursor.execute(sql, filled)
            rows = [list(row) for row in cursor.fetchall()]
        for place, (converters, column) in conversions:
            for row in rows:
                for convert in converters:
                    row[place] = convert(row[place], column, database)
        return rows

    def objects(self, **blanks: object) -> Iterator[Row]:
        """With the queryset's annotations as attributes, as Django gives them."""
        model, annotations = self._queryset.model, self._queryset.query.annotation_select
        names = [field.attname for field in model._meta.concrete_fields]
        for row in self.rows(**blanks):
            found = model.from_db(DEFAULT_DB_ALIAS, names, row[: len(names)])
            vars(found).update(zip(annotations, row[len(names) :], strict=True))
            yield found


def insert(model: type[Model], rows: Sequence[Mapping[str, object]]) -> None:
    """Each row gives the same fields in the same order. No default is filled in."""
    for first in range(0, len(rows), ROWS_AT_ONCE):
        batch = rows[first : first + ROWS_AT_ONCE]
        table, fields, columns = _quoted(model, tuple(batch[0]))
        values = ", ".join([f"({', '.join(['%s'] * len(fields))})"] * len(batch))
        _write(
            f"INSERT INTO {table} ({', '.join(columns)}) VALUES {values}",
            [pair for row in batch for pair in zip(fields, row.values(), strict=True)],
        )


def update(row: Model, changes: Mapping[str, object]) -> None:
    table, fields, (*columns, key) = _quoted(type(row), (*changes, row._meta.pk.attname))
    _write(
        f"UPDATE {table} SET {', '.join(f'{column} = %s' for column in columns)} WHERE {key} = %s",
        list(zip(fields, [*changes.values(), row.pk], strict=True)),
    )


@cache
def _quoted(model: type[Model], names: tuple[str, ...]) -> tuple[str, list[Any], list[str]]:
    quote, fields = connection.ops.quote_name, list[Any](map(model._meta.get_field, names))
    return quote(model._meta.db_table), fields, [quote(field.column) for field in fields]


def _write(sql: str, values: Sequence[tuple[Any, object]]) -> None:
    database = connections[DEFAULT_DB_ALIAS]
    with database.cursor() as cursor:
        cursor.execute(sql, [field.get_db_prep_save(value, database) for field, value in values])
