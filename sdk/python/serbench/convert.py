"""Conversions between plain containers and what a library takes, made once for each type."""

import binascii
from collections.abc import Mapping
from typing import Any, NamedTuple

from .adapter import Codec, Root
from .errors import Unsupported
from .schema import Shape
from .wire import Call

# A union has at most one alternative of each family. Kinds not listed are numbers.
_FAMILIES = {"bool": bool, "string": str, "bytes": str, "enum": str, "list": list, "tuple": list}
_FAMILIES |= dict.fromkeys(["record", "map", "shared", "link"], dict)


def family_of_kind(kind: str) -> type:
    return _FAMILIES.get(kind, float)


def family_of(value: Any) -> type:
    if isinstance(value, (str, bytes)):
        return str
    if isinstance(value, (list, tuple)):
        return list
    if isinstance(value, dict):
        return dict
    return bool if isinstance(value, bool) else float


class Converter:
    """Builds a conversion for a shape, or None if none is needed. Unchanged parts are not copied.

    A subclass converts a kind by defining `of_<kind>`; `leaves` does the same for scalars.
    """

    def __init__(self, leaves: Mapping[str, Call] | None = None) -> None:
        self.leaves = leaves or {}

    def of(self, shape: Shape) -> Call | None:
        method = getattr(self, "of_" + shape.kind, None)
        return method(shape) if method else self.leaves.get(shape.kind)

    def of_list(self, shape: Shape) -> Call | None:
        convert = self.of(shape.element)
        return convert and (lambda items: [convert(item) for item in items])

    def of_map(self, shape: Shape) -> Call | None:
        convert = self.of(shape.element)
        return convert and (lambda members: {key: convert(item) for key, item in members.items()})

    def of_nullable(self, shape: Shape) -> Call | None:
        convert = self.of(shape.element)
        return convert and (lambda value: None if value is None else convert(value))

    def of_record(self, shape: Shape) -> Call | None:
        converters = [(f.name, call) for f in shape.fields if (call := self.of(f.shape))]

        def convert(record: dict[str, Any]) -> dict[str, Any]:
            record = record.copy()
            for name, call in converters:
                if name in record:
                    record[name] = call(record[name])
            return record

        return convert if converters else None

    def of_tuple(self, shape: Shape) -> Call | None:
        converters = [self.of(field.shape) for field in shape.fields]
        if not any(converters):
            return None
        return lambda items: [c(i) if c else i for c, i in zip(converters, items, strict=True)]

    def of_union(self, shape: Shape) -> Call | None:
        converters = {self.family(field.shape): self.of(field.shape) for field in shape.fields}
        if not any(converters.values()):
            return None
        return lambda value: call(value) if (call := converters.get(family_of(value))) else value

    def family(self, shape: Shape) -> type:
        """Returns the family of this converter's inputs for a union's alternative."""
        return family_of_kind(shape.kind)


class StandIn(NamedTuple):
    """A fallback encoding of a kind that a format lacks: `there` encodes, and `back` decodes."""

    kind: str
    there: Call
    back: Call


BASE64 = StandIn(
    "bytes", lambda data: binascii.b2a_base64(data, newline=False).decode(), binascii.a2b_base64
)
SIGNED = StandIn("u64", lambda n: n if n < 2**63 else n - 2**64, lambda n: n % 2**64)


def self_describing(
    root: Root,
    serialize: Call,
    deserialize: Call,
    *stand_ins: StandIn,
    describe: Call | None = None,
) -> Codec:
    """For a library that writes and reads plain containers."""
    to_message = Converter({stand_in.kind: stand_in.there for stand_in in stand_ins})
    to_domain = Converter({stand_in.kind: stand_in.back for stand_in in stand_ins})
    return Codec(
        serialize=serialize,
        deserialize=deserialize,
        to_message=root.shape and to_message.of(root.shape),
        to_domain=root.shape and to_domain.of(root.shape),
        describe=describe,
    )


def stand_in_writer(root: Root, write: Call) -> Call:
    """Wraps another library's writer, so that compliance does not score a parse-only row on it."""

    def reject_write(_: Any) -> None:
        raise Unsupported("the library has no writer")

    return write if root.shape else reject_write
