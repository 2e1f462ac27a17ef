"""PyArrow's writers and readers of its own stream, of Parquet and of ORC, in memory."""

from collections.abc import Iterator, Sequence
from typing import Any

import pyarrow as pa
from pyarrow import ipc, orc, parquet


class Ipc:
    def __init__(self, schema: Any, columns: Sequence[str]) -> None:
        self.writing = ipc.IpcWriteOptions(use_threads=False)
        included = sorted(schema.get_field_index(name) for name in columns)
        self.reading = ipc.IpcReadOptions(use_threads=False, included_fields=included or None)

    def write(self, batch: Any, sink: Any) -> None:
        with ipc.new_stream(sink, batch.schema, options=self.writing) as writer:
            writer.write_batch(batch)

    def read(self, data: bytes) -> Any:
        table = ipc.open_stream(data, options=self.reading).read_all()
        # The reader trusts the offsets in its input, so Arrow's docs advise this.
        table.validate(full=True)
        return table


def list_text_paths(field: Any, path: str) -> Iterator[str]:
    """Parquet's paths to the columns of text and bytes."""
    kind = field.type
    if kind in (pa.string(), pa.binary()):
        yield path
    elif pa.types.is_list(kind):
        yield from list_text_paths(kind.value_field, path + ".list.element")
    elif pa.types.is_struct(kind):
        for inner in kind:
            yield from list_text_paths(inner, f"{path}.{inner.name}")


class Parquet:
    def __init__(self, compression: str, schema: Any, columns: Sequence[str]) -> None:
        self.compression = compression
        self.columns = list(columns) or None
        # A dictionary only slows down and enlarges a column of distinct numbers.
        self.dictionaries = [
            path for field in schema for path in list_text_paths(field, field.name)
        ]

    def write(self, batch: Any, sink: Any) -> None:
        with parquet.ParquetWriter(
            sink,
            batch.schema,
            compression=self.compression,
            use_dictionary=self.dictionaries,
            store_schema=False,
        ) as writer:
            writer.write_batch(batch)

    def read(self, data: bytes) -> Any:
        file = parquet.ParquetFile(pa.BufferReader(data), pre_buffer=False)
        return file.read(self.columns, use_threads=False)


class Orc:
    def __init__(self, compression: str, _: Any, columns: Sequence[str]) -> None:
        self.compression = compression
        self.columns = list(columns) or None

    def write(self, batch: Any, sink: Any) -> None:
        orc.write_table(pa.Table.from_batches([batch]), sink, compression=self.compression)

    def read(self, data: bytes) -> Any:
        return orc.ORCFile(pa.BufferReader(data)).read(self.columns)
