"""Between rows of plain containers and Arrow's columns."""

from typing import Any

import pyarrow as pa

from serbench import Shape
from serbench.positional import Fill, Thin, members
from serbench.schema import NUMBERS
from serbench.wire import Call

SCALARS = {"bool": pa.bool_(), "string": pa.string(), "enum": pa.string(), "bytes": pa.binary()}
SCALARS |= {kind: pa.from_numpy_dtype(code) for kind, code in NUMBERS.items()}


def make_field(name: str, shape: Shape) -> Any:
    nullable = shape.kind == "nullable"
    return pa.field(name, make_type(shape.element if nullable else shape), nullable)


def make_type(shape: Shape) -> Any:
    if shape.kind == "list":
        return pa.list_(make_field("item", shape.element))
    if shape.kind == "map":
        return pa.map_(pa.string(), make_field("value", shape.element))
    return SCALARS.get(shape.kind) or pa.struct([make_field(*member) for member in members(shape)])


class FromArrow(Thin):
    def of_map(self, shape: Shape) -> Call:
        convert = super().of_map(shape)
        return (lambda pairs: convert(dict(pairs))) if convert else dict


def make_row_converters(row: Shape, part: Shape) -> tuple[Call, Call]:
    """From a list of rows to a batch, and from a table to a list of each row's `part`."""
    struct, fill, thin = make_type(row), Fill().of(row), FromArrow().of(part)

    def to_batch(rows: list[Any]) -> Any:
        array = pa.array(list(map(fill, rows)) if fill else rows, struct)
        return pa.RecordBatch.from_struct_array(array)

    def to_rows(table: Any) -> list[Any]:
        rows: list[Any] = table.to_struct_array().to_pylist()
        return list(map(thin, rows)) if thin else rows

    return to_batch, to_rows


def is_dense(record: Shape) -> bool:
    """Whether it is arrays of numbers, among scalars and records that are always present."""

    def is_plain(shape: Shape) -> bool:
        if shape.kind == "record":
            return all(is_plain(field.shape) and not field.omittable for field in shape.fields)
        return shape.element.kind in NUMBERS if shape.kind == "list" else shape.kind in SCALARS

    return record.holds("list") and is_plain(record)


def make_dense_column(value: Any, kind: Any) -> Any:
    """A column of one row, which borrows the NumPy arrays in `value`."""
    if pa.types.is_list(kind):
        offsets = pa.array([0, len(value)], pa.int32())
        return pa.ListArray.from_arrays(offsets, pa.array(value, kind.value_type), kind)
    if pa.types.is_struct(kind):
        columns = [make_dense_column(value[field.name], field.type) for field in kind]
        return pa.StructArray.from_arrays(columns, fields=list(kind))
    return pa.array([value], kind)


def read_dense_value(column: Any, view: bool) -> Any:
    kind = column.type
    if pa.types.is_list(kind):
        return column.values.to_numpy(zero_copy_only=view, writable=not view)
    if pa.types.is_struct(kind):
        return {f.name: read_dense_value(column.field(i), view) for i, f in enumerate(kind)}
    return column[0].as_py()
