"""orjson, msgspec and protobuf on the `document` pool, called plainly and timed by pyperf."""

import json
import sys
from pathlib import Path
from typing import Any

import pyperf

type Subject = tuple[list[Any], Any, Any]


def load_orjson(pool: list[Any]) -> Subject:
    import orjson

    return pool, orjson.dumps, orjson.loads


def load_msgspec(pool: list[Any]) -> Subject:
    import msgspec

    class Meta(msgspec.Struct, gc=False):
        region: str
        version: int

    class Item(msgspec.Struct, gc=False):
        sku: str
        qty: int
        price_minor: int

    class Document(msgspec.Struct, gc=False):
        id: str
        status: int
        meta: Meta
        items: list[Item]

    messages = msgspec.convert(pool, list[Document])
    return messages, msgspec.msgpack.Encoder().encode, msgspec.msgpack.Decoder(Document).decode


def load_protobuf(pool: list[Any]) -> Subject:
    from document_pb2 import Document

    return [Document(**fields) for fields in pool], Document.SerializeToString, Document.FromString


SUBJECTS = {"orjson": load_orjson, "msgspec-msgpack": load_msgspec, "protobuf": load_protobuf}
# pyperf's 20 processes for each of the six would take two minutes.
PROCESSES = 12


def time_passes(loops: int, row: str, direction: str, pool_file: str) -> float:
    """pyperf calls this only in a worker, so each worker loads one library."""
    if not loaded:
        messages, write, read = SUBJECTS[row](json.loads(Path(pool_file).read_bytes()))
        reading = direction == "deser_ns"
        loaded.extend([read, list(map(write, messages))] if reading else [write, messages])
    call, inputs = loaded
    start = pyperf.perf_counter()
    for _ in range(loops):
        for item in inputs:
            call(item)
    return float(pyperf.perf_counter() - start)


loaded: list[Any] = []


def main() -> None:
    def add_pool_argument(command: list[str], arguments: Any) -> None:
        command.append(arguments.pool)

    runner = pyperf.Runner(processes=PROCESSES, add_cmdline_args=add_pool_argument)
    runner.argparser.add_argument("pool")
    arguments = runner.parse_args()
    count = len(json.loads(Path(arguments.pool).read_bytes()))
    # pyperf prints its own results, and standard output is for ours.
    out, sys.stdout = sys.stdout, sys.stderr
    rows: dict[str, dict[str, float]] = {}
    for row in SUBJECTS:
        for direction in ("ser_ns", "deser_ns"):
            name = f"{row} {direction}"
            task = (time_passes, row, direction, arguments.pool)
            benchmark = runner.bench_time_func(name, *task, inner_loops=count)
            if not arguments.worker:
                rows.setdefault(row, {})[direction] = benchmark.median() * 1e9
    if not arguments.worker:
        settings = (
            f"the median of {arguments.processes} processes (the default is 20) of "
            f"{arguments.values} values; pyperf leaves the collector on, unlike timeit"
        )
        report = {"harness": f"pyperf {pyperf.__version__}", "settings": settings, "rows": rows}
        print(json.dumps(report), file=out)


if __name__ == "__main__":
    main()
