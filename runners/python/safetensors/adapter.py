"""safetensors through NumPy. A scalar is a tensor with no extents, and nested names have dots."""

from collections.abc import Iterator
from typing import Any

import numpy
import safetensors
from safetensors.numpy import load, save

from serbench import Codec, Facts, Root, Row, Shape, Unsupported
from serbench.arrays import Arrays, dense, nested, packed
from serbench.schema import NUMBERS

type Leaf = tuple[tuple[str, ...], Shape]

DTYPES = NUMBERS | {"bool": "?"}


def list_leaves(record: Shape, path: tuple[str, ...] = ()) -> Iterator[Leaf]:
    if record.kind != "record" or not record.fields or any(f.omittable for f in record.fields):
        raise Unsupported("safetensors holds only required numbers, strings and arrays of numbers")
    for field in record.fields:
        shape = field.shape
        is_array = shape.kind == "list" and shape.element.kind in NUMBERS
        if is_array or shape.kind in DTYPES or shape.kind == "string":
            yield (*path, field.name), shape
        else:
            yield from list_leaves(shape, (*path, field.name))


def make_arrays(lists: dict[str, Any]) -> Arrays:
    return {name: numpy.asarray(numbers) for name, numbers in lists.items()}


def bind(root: Root) -> Codec:
    if root.shape is None:
        return Codec(serialize=save, deserialize=load, to_message=make_arrays, describe=nested)
    leaves = list(list_leaves(root.shape))
    named = {".".join(path): (path, shape.kind) for path, shape in leaves}
    if len(named) < len(leaves) or "__metadata__" in named:
        raise Unsupported("dotted field paths must be distinct, and none may be __metadata__")
    extents = {name: layout["shape"] for name, layout in root.schema.get("arrays", {}).items()}
    dtypes = {".".join(p): DTYPES.get((s.held or [s])[0].kind) for p, s in leaves}

    def to_message(instance: Any) -> Arrays:
        tensors: Arrays = {}
        for name, (path, kind) in named.items():
            value = instance
            for key in path:
                value = value[key]
            if kind == "string":
                tensors[name] = numpy.frombuffer(value.encode(), "B")
            else:
                tensor = numpy.asarray(value, dtypes[name])
                tensors[name] = tensor.reshape(extents.get(name, tensor.shape))
        return tensors

    def to_domain(tensors: Arrays) -> Any:
        instance: dict[str, Any] = {}
        for name, (path, kind) in named.items():
            record, tensor = instance, tensors[name]
            for key in path[:-1]:
                record = record.setdefault(key, {})
            if kind == "string":
                record[path[-1]] = tensor.tobytes().decode()
            else:
                record[path[-1]] = tensor if kind == "list" else tensor.item()
        return instance

    return Codec(
        serialize=save,
        deserialize=load,
        to_message=to_message,
        to_domain=to_domain,
        describe=packed,
        numbers=dense,
    )


FACTS = Facts(
    version=safetensors.__version__,
    claims=["1"],
    writer="safetensors.numpy.save",
    reader="safetensors.numpy.load",
)
ROWS = {"safetensors": Row(FACTS, bind, (safetensors.SafetensorError,))}
