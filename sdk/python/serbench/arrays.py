"""For rows whose lists of numbers are NumPy arrays. Only their environment has NumPy."""

from array import array
from collections.abc import Callable
from typing import Any, NamedTuple

import numpy

from .adapter import FileCodec, Root
from .errors import Unsupported
from .schema import NUMBERS

type Array = numpy.ndarray[Any, Any]
type Arrays = dict[str, Array]


def dense(numbers: "array[Any]") -> Array:
    return numpy.array(numbers)


def packed(value: Any) -> Any:
    if isinstance(value, numpy.ndarray):
        return memoryview(numpy.ascontiguousarray(value).reshape(-1))
    return NotImplemented


def nested(value: Any) -> Any:
    return value.tolist() if isinstance(value, (numpy.ndarray, numpy.generic)) else NotImplemented


class Variable(NamedTuple):
    name: str
    shape: tuple[int, ...]
    # The window that is read: its first index, its slices, and a buffer that every read reuses.
    start: list[int]
    box: tuple[slice, ...]
    room: Array


def variables(root: Root) -> list[Variable]:
    """Returns the variables of a typed root. An untyped root has none."""
    result = []
    for field in root.shape.fields if root.shape else []:
        layout = root.schema.get("arrays", {}).get(field.name)
        if layout is None or field.omittable or root.batch:
            raise Unsupported(f"expected a required array and N=1 for field {field.name}")
        shape = tuple(layout["shape"])
        start, count = layout.get("start", [0] * len(shape)), layout.get("count", shape)
        box = tuple(slice(first, first + n) for first, n in zip(start, count, strict=True))
        buffer = numpy.zeros(count, NUMBERS[field.shape.element.kind])
        result.append(Variable(field.name, shape, start, box, buffer))
    return result


def file_codec(
    root: Root,
    *,
    write: Callable[[str, Arrays], None],
    read: Callable[[str, list[Variable]], Arrays],
    contents: Callable[[str], dict[str, Any]],
    folders: bool = False,
) -> FileCodec:
    """`read` returns each variable's window, and `contents` everything in an untyped file."""
    selected = variables(root)
    shapes = {variable.name: variable.shape for variable in selected}

    def to_message(instance: Any) -> Arrays:
        if not isinstance(instance, dict):
            raise Unsupported(f"expected a map of named arrays, got {type(instance).__name__}")
        return {name: numpy.reshape(v, shapes.get(name, -1)) for name, v in instance.items()}

    return FileCodec(
        write=write,
        read=(lambda path: read(path, selected)) if root.shape else contents,
        to_message=to_message,
        numbers=dense,
        folders=folders,
        describe=packed if root.shape else nested,
    )
