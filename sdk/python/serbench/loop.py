"""The timed loop. Checked calls go through it too, so what is checked is what is timed."""

import sys
import types
from itertools import repeat
from time import perf_counter_ns
from typing import Any

from .errors import Errors, Failure, Rejected
from .wire import Call

# Libraries run under the interpreter's default limit. The SDK needs a higher one, since the
# protocol's values nest up to 2,048 deep and each level takes a stack frame or two.
_LIBRARY_RECURSION_LIMIT = sys.getrecursionlimit()
SDK_RECURSION_LIMIT = 2040


def _time_passes(call: Call, inputs: list[Any], passes: int) -> tuple[int, Any]:
    result = None
    start = perf_counter_ns()
    for _ in repeat(None, passes):
        for item in inputs:
            # Free the previous result first, as a program frees what it has finished with.
            result = None
            result = call(item)
    return perf_counter_ns() - start, result


class Operation:
    """One timed function, `call`. `make_input` and `encode_result` run off the clock."""

    def __init__(
        self, call: Call, encode_result: Call, errors: Errors, make_input: Call | None = None
    ) -> None:
        self.call = call
        self.encode_result = encode_result
        self.make_input = make_input
        self.errors: Errors = (*errors, RecursionError)
        self.inputs: list[Any] = []
        self.result: Any = None
        # The interpreter specialises a call site for its callee, so each operation gets a copy.
        self.time_passes = types.FunctionType(_time_passes.__code__.replace(), globals())

    def load(self, inputs: list[Any]) -> None:
        self.inputs = list(map(self.make_input, inputs)) if self.make_input else inputs

    def run(self, inputs: list[Any], passes: int) -> int:
        """Returns the elapsed nanoseconds, and stores the last call's result."""
        self.result = None
        sys.setrecursionlimit(_LIBRARY_RECURSION_LIMIT)
        try:
            nanoseconds, self.result = self.time_passes(self.call, inputs, passes)
        except (Failure, MemoryError):
            raise
        except self.errors as error:
            raise Rejected(f"{type(error).__name__}: {error}") from None
        finally:
            sys.setrecursionlimit(SDK_RECURSION_LIMIT)
        return int(nanoseconds)

    def overwrite(self, inputs: list[Any]) -> None:
        import ctypes

        for payload in inputs:
            # A file's input is its path, and the interpreter shares bytes shorter than 2.
            if type(payload) is bytes and len(payload) > 1:
                ctypes.memset(ctypes.c_char_p(payload), 0xA5, len(payload))
