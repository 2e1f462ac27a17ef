"""PyArrow. Rows become columns, and columns rows, on the clock."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

import pyarrow as pa

from serbench import Codec, Facts, Root, Row, Shape
from serbench.arrays import dense, packed

from .columns import is_dense, make_dense_column, make_row_converters, make_type, read_dense_value
from .formats import Ipc, Orc, Parquet
from .untyped import list_rows

type Format = Ipc | Parquet | Orc
type NewFormat = Callable[[Any, Sequence[str]], Format]


def write_buffer(file_format: Format, batch: Any) -> Any:
    sink = pa.BufferOutputStream()
    file_format.write(batch, sink)
    return sink.getvalue()


def bind_dense(file_format: Format, struct: Any, view: bool) -> Codec:
    def serialize(instance: Any) -> Any:
        column = make_dense_column(instance, struct)
        return write_buffer(file_format, pa.RecordBatch.from_struct_array(column))

    def deserialize(data: bytes) -> Any:
        return read_dense_value(file_format.read(data).to_batches()[0].to_struct_array(), view)

    return Codec(serialize=serialize, deserialize=deserialize, describe=packed, numbers=dense)


def bind_rows(file_format: Format, root: Root, row: Shape) -> Codec:
    read = [field for field in row.fields if not root.columns or field.name in root.columns]
    to_batch, to_rows = make_row_converters(row, row._replace(fields=read))

    def serialize(value: Any) -> Any:
        return write_buffer(file_format, to_batch(value["items"] if root.batch else [value]))

    def deserialize(data: bytes) -> Any:
        rows = to_rows(file_format.read(data))
        return {"items": rows} if root.batch else rows[0]

    return Codec(serialize=serialize, deserialize=deserialize, deserialize_part=deserialize)


def bind(new_format: NewFormat, root: Root) -> Codec:
    if root.shape is None:
        return Codec(
            serialize=lambda batch: write_buffer(new_format(batch.schema, ()), batch),
            deserialize=new_format(pa.schema([]), ()).read,
            to_message=pa.RecordBatch.from_pylist,
            to_domain=list_rows,
        )
    row = root.shape.fields[0].shape.element if root.batch else root.shape
    struct = make_type(row)
    file_format = new_format(pa.schema(struct), root.columns)
    if is_dense(root.shape) and not root.columns:
        return bind_dense(file_format, struct, root.view)
    return bind_rows(file_format, root, row)


def make_row(new_format: NewFormat, facts: Facts, *options: str) -> Row:
    facts = facts._replace(options=[*facts.options, *options])
    return Row(facts, partial(bind, new_format), (pa.ArrowException, OSError))


IPC = Facts(
    version=pa.__version__,
    claims=["ipc-stream"],
    options=["use_threads=False"],
    writer="pyarrow.array, RecordBatchStreamWriter.write_batch",
    reader="ipc.open_stream, Table.validate(full=True), to_pylist",
    message="struct",
    exceptions={"layout-conversion": "rows become columns, and columns rows, on the clock"},
)
PARQUET = IPC._replace(
    claims=["file-format"],
    options=["use_threads=False", "store_schema=False", "a dictionary only for text"],
    writer="pyarrow.array, ParquetWriter.write_batch",
    reader="ParquetFile.read, to_pylist",
)
ORC = IPC._replace(
    claims=["v1"],
    options=[],
    writer="pyarrow.array, orc.write_table",
    reader="ORCFile.read, to_pylist",
)
ROWS = {
    "pyarrow-ipc": make_row(Ipc, IPC),
    "pyarrow-parquet": make_row(partial(Parquet, "none"), PARQUET, "compression=none"),
    "pyarrow-parquet-zstd": make_row(partial(Parquet, "zstd"), PARQUET, "compression=zstd"),
    "pyarrow-orc": make_row(partial(Orc, "uncompressed"), ORC),
    "pyarrow-orc-zstd": make_row(partial(Orc, "zstd"), ORC, "compression=zstd"),
}
