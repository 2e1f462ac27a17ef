"""For libraries whose records are dicts with every field, in which None means absent.

A tuple is a record keyed "1", "2" and so on. A field that can be both absent and null is held in a
record of one field, "value". A union is a record with one field set, unless `bare_unions`.
"""

from collections.abc import Mapping
from typing import Any

from .convert import Converter, family_of, family_of_kind
from .schema import Field, Shape
from .wire import Call


def _identity(value: Any) -> Any:
    return value


def _is_twice_optional(field: Field) -> bool:
    return field.omittable and field.shape.kind == "nullable"


def members(shape: Shape) -> list[tuple[str, Shape]]:
    """Returns the key and shape of each member that represents a record, tuple or union."""
    result = []
    for number, field in enumerate(shape.fields, 1):
        held = field.shape
        if _is_twice_optional(field):
            held = Shape("record", f"{shape.name}_{number}", [Field("value", "value", held)])
        if field.omittable or shape.kind == "union":
            held = Shape("nullable", held=[held])
        result.append((field.name if shape.kind == "record" else str(number), held))
    return result


class _Positional(Converter):
    def __init__(self, leaves: Mapping[str, Call] | None = None, bare_unions: bool = False) -> None:
        super().__init__(leaves)
        self.bare_unions = bare_unions

    def list_converters(self, shape: Shape) -> list[tuple[str, Call]]:
        return [(str(n), self.of(f.shape) or _identity) for n, f in enumerate(shape.fields, 1)]


class Fill(_Positional):
    """Converts from plain containers."""

    def of_record(self, shape: Shape) -> Call | None:
        inner = super().of_record(shape)
        defaults = dict.fromkeys(field.name for field in shape.fields if field.omittable)
        boxed = [field.name for field in shape.fields if _is_twice_optional(field)]

        def convert(record: dict[str, Any]) -> dict[str, Any]:
            filled = defaults | (inner(record) if inner else record)
            for name in boxed:
                if name in record:
                    filled[name] = {"value": filled[name]}
            return filled

        return convert if defaults else inner

    def of_tuple(self, shape: Shape) -> Call:
        converters = self.list_converters(shape)
        return lambda items: {k: c(i) for (k, c), i in zip(converters, items, strict=True)}

    def of_union(self, shape: Shape) -> Call | None:
        if self.bare_unions:
            return super().of_union(shape)
        families = [family_of_kind(field.shape.kind) for field in shape.fields]
        converters = dict(zip(families, self.list_converters(shape), strict=True))
        defaults = dict.fromkeys(key for key, _ in converters.values())

        def convert(value: Any) -> dict[str, Any]:
            key, call = converters[family_of(value)]
            return defaults | {key: call(value)}

        return convert


class Thin(_Positional):
    """Converts back to plain containers."""

    def of_record(self, shape: Shape) -> Call | None:
        inner = super().of_record(shape)
        omittable = [(f.name, _is_twice_optional(f)) for f in shape.fields if f.omittable]

        def convert(record: dict[str, Any]) -> Any:
            record = record.copy()
            for name, boxed in omittable:
                if record[name] is None:
                    del record[name]
                elif boxed:
                    record[name] = record[name]["value"]
            return inner(record) if inner else record

        return convert if omittable else inner

    def of_tuple(self, shape: Shape) -> Call:
        converters = self.list_converters(shape)
        return lambda record: [call(record[key]) for key, call in converters]

    def of_union(self, shape: Shape) -> Call | None:
        if self.bare_unions:
            return super().of_union(shape)
        converters = self.list_converters(shape)
        return lambda record: next(c(record[k]) for k, c in converters if record[k] is not None)

    def family(self, shape: Shape) -> type:
        return dict if shape.kind == "tuple" else super().family(shape)
