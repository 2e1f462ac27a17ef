"""Answers the requests of docs/protocol.md for one row of the build directory's adapter."""

import gc
import importlib
import os
import sys
from array import array
from itertools import batched
from typing import Any, BinaryIO

from . import wire
from .adapter import Row
from .binding import Binding
from .errors import Failure
from .loop import SDK_RECURSION_LIMIT, Operation
from .schema import Json


def _run_windows(operation: Operation, request: Json) -> Json:
    inputs = [operation.inputs[index] for index in request["order"]]
    times, results = array("q"), []
    try:
        for start, end, passes in batched(request["windows"], 3, strict=True):
            times.append(operation.run(inputs[start:end], passes))
            if request["overwrite"]:
                operation.overwrite(inputs[start:end])
            if len(times) > request["results_from"]:
                results.append(operation.encode_result(operation.result))
    finally:
        operation.result = None
    return {"times": memoryview(times), "results": results}


def _handle_request(binding: Binding, frame: bytes) -> Json:
    try:
        match request := wire.decode(frame):
            case {"op": "bind"}:
                binding.bind(request)
                return {"operations": list(binding.operations)}
            case {"op": "load", "instances": instances}:
                binding.load_instances(instances)
            case {"op": "load"}:
                binding.operations[request["operation"]].load(request["payloads"])
            case {"op": "run"}:
                return _run_windows(binding.operations[request["operation"]], request)
            case _:
                raise ValueError(f"expected op to be bind, load or run, got {request['op']}")
    except Failure as error:
        return {"error": error.kind, "reason": str(error)}
    except Exception as error:
        kind = "memory" if isinstance(error, MemoryError) else "adapter"
        return {"error": kind, "reason": f"{type(error).__name__}: {error}"}
    return {}


def _send_frame(replies: BinaryIO, reply: Any) -> None:
    frame = wire.encode(reply)
    replies.write(len(frame).to_bytes(4, "little") + frame)
    replies.flush()


def _serve_row(row: Row) -> None:
    sys.setrecursionlimit(SDK_RECURSION_LIMIT)
    binding = Binding(row)
    facts = row.facts._asdict() | {"protocol": 2, "stream_mode": ""}
    facts["exceptions"] = [{"kind": k, "reason": r} for k, r in row.facts.exceptions.items()]
    # The audit would mistake a frame in an I/O buffer for a cache, so the buffers hold 4 bytes.
    with os.fdopen(3, "rb", 4) as requests, os.fdopen(4, "wb", 4) as replies:
        _send_frame(replies, facts)
        while length := requests.read(4):
            reply = _handle_request(binding, requests.read(int.from_bytes(length, "little")))
            # The same goes for garbage in reference cycles. Timed launches never set this.
            if "SERBENCH_SCRUBBED" in os.environ:
                gc.collect()
            _send_frame(replies, reply)
            del reply


if __name__ == "__main__":
    rows = importlib.import_module("source.adapter").ROWS
    if sys.argv[-1] not in rows:
        sys.exit(f"expected a row name in ROWS ({', '.join(rows)}), got '{sys.argv[-1]}'")
    _serve_row(rows[sys.argv[-1]])
