"""The statements that every command runs, each built once from its model.

The ORM takes ten times as long to build one of these as the database takes to run it.
"""

from collections.abc import Callable, Sequence
from functools import cache
from typing import Any, TypeVar

from django.db import DEFAULT_DB_ALIAS, connections
from django.db.models import Field, Model

Row = TypeVar("Row", bound=Model)
PLAIN = {str, int, float, bool, type(None)}  # Our models store these as they are.


def find(model: type[Row], *, lock: bool = False, **equal: str) -> list[Row]:
    """As `filter(**equal)`, with `select_for_update()` if it is to lock."""
    return [model.from_db(DEFAULT_DB_ALIAS, (), row) for row in values(model, lock=lock, **equal)]


def values(model: type[Model], *fields: str, lock: bool = False, **equal: str) -> list[Any]:
    """As `filter(**equal).values_list(*fields)`."""
    names = tuple(sorted(equal))  # The order in which the ORM lists them.
    sql, convert = _select(model, fields, names, lock)
    with connections[DEFAULT_DB_ALIAS].cursor() as cursor:
        cursor.execute(sql, [equal[name] for name in names])
        return list(convert(cursor.fetchall()))


def get(model: type[Row], id: str, *, lock: bool = False) -> Row:
    for row in find(model, lock=lock, pk=id):
        return row
    raise model.DoesNotExist  # type: ignore[attr-defined]


def add(rows: Sequence[Model], *, replacing: tuple[str, ...] = ()) -> None:
    """As `bulk_create(rows)`, writing over any row that is the same in the `replacing` fields."""
    if rows:
        _run(*_insert(type(rows[0]), replacing), rows)


def change(row: Model, *names: str) -> None:
    """As `save(update_fields=names)`."""
    _run(*_update(type(row), names), [row])


def _run(sql: str, fields: Sequence["Field[Any, Any]"], rows: Sequence[Model]) -> None:
    connection = connections[DEFAULT_DB_ALIAS]
    params = [
        [
            value
            if type(value := getattr(row, field.attname)) in PLAIN
            else field.get_db_prep_save(value, connection)
            for field in fields
        ]
        for row in rows
    ]
    with connection.cursor() as cursor:
        if len(params) == 1:
            cursor.execute(sql, params[0])
        else:
            cursor.executemany(sql, params)


@cache
def _select(
    model: type[Model], fields: tuple[str, ...], names: tuple[str, ...], lock: bool
) -> tuple[str, Callable[..., Any]]:
    rows = model._default_manager.filter(**dict.fromkeys(names, "0")).values_list(*fields)
    compiler: Any = (rows.select_for_update() if lock else rows).query.get_compiler(
        DEFAULT_DB_ALIAS
    )
    sql = compiler.as_sql()[0]
    converters = compiler.get_converters([column for column, *_ in compiler.select])
    return sql, lambda found: compiler.apply_converters(found, converters)


@cache
def _insert(model: type[Model], replacing: tuple[str, ...]) -> tuple[str, list["Field[Any, Any]"]]:
    fields = [field for field in model._meta.fields if not field.primary_key]
    columns, blanks = ", ".join(map(_column, fields)), ", ".join(["%s"] * len(fields))
    sql = f'INSERT INTO "{model._meta.db_table}" ({columns}) VALUES ({blanks})'
    if replacing:
        same = ", ".join(_column(field) for field in fields if field.name in replacing)
        rest = [_column(field) for field in fields if field.name not in replacing]
        sql += f" ON CONFLICT ({same}) DO UPDATE SET "
        sql += ", ".join(f"{column} = EXCLUDED.{column}" for column in rest)
    return sql, fields


@cache
def _update(model: type[Model], names: tuple[str, ...]) -> tuple[str, list["Field[Any, Any]"]]:
    fields, key = [field for field in model._meta.fields if field.name in names], model._meta.pk
    assert len(fields) == len(set(names)), names
    changes = ", ".join(f"{_column(field)} = %s" for field in fields)
    return f'UPDATE "{model._meta.db_table}" SET {changes} WHERE {_column(key)} = %s', [
        *fields,
        key,
    ]


def _column(field: "Field[Any, Any]") -> str:
    return f'"{field.column}"'
