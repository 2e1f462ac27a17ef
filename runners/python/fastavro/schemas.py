"""The shared Avro schema with the data's own names, so that plain containers need no renaming.

Avro's bytes hold no names, so they are the same either way.
"""

import json
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from serbench import Shape, Unsupported
from serbench.positional import Fill, Thin, members
from serbench.wire import Call

NAME = re.compile(r"[A-Za-z_][A-Za-z0-9_]*")


def keeps_symbols(enum: Shape) -> bool:
    return all(NAME.fullmatch(symbol) for symbol in enum.symbols)


class ToAvro(Fill):
    def of_enum(self, shape: Shape) -> Call | None:
        return None if keeps_symbols(shape) else shape.symbols.__getitem__


class FromAvro(Thin):
    def of_enum(self, shape: Shape) -> Call | None:
        symbols = {ident: symbol for symbol, ident in shape.symbols.items()}
        return None if keeps_symbols(shape) else symbols.__getitem__


def walk_shapes(shape: Shape) -> Iterator[Shape]:
    yield shape
    for inner in shape.held + [field.shape for field in shape.fields]:
        yield from walk_shapes(inner)


def make_schema(root: Shape) -> Any:
    definitions = {entry["name"]: entry for entry in json.loads(Path("schema.avsc").read_bytes())}
    for shape in walk_shapes(root):
        kinds = {field.shape.kind for field in shape.fields}
        if shape.kind == "union" and "tuple" in kinds and kinds & {"record", "map"}:
            raise Unsupported("a tuple is read as a dict, which a union cannot tell from a record")
        if shape.kind == "enum" and keeps_symbols(shape):
            definitions[shape.name]["symbols"] = list(shape.symbols)
        if shape.kind in ("record", "tuple"):
            fields = definitions[shape.name]["fields"]
            for field, (key, _) in zip(fields, members(shape), strict=True):
                field["name"] = key

    def inline(schema: Any) -> Any:
        if isinstance(schema, str):
            return inline(definitions.pop(schema)) if schema in definitions else schema
        if isinstance(schema, list):
            return [inline(branch) for branch in schema]
        nested = ("type", "items", "values", "fields")
        return {key: inline(child) if key in nested else child for key, child in schema.items()}

    return inline(root.name)
