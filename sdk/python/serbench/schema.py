"""The data types of a build, from the data_types.py that the core rendered."""

import functools
import importlib
from typing import Any, NamedTuple

type Json = dict[str, Any]

# The typecodes of `array`, which NumPy reads too.
NUMBERS = {"i32": "i", "i64": "q", "u64": "Q", "f32": "f", "f64": "d", "timestamp": "q"}


class Field(NamedTuple):
    name: str
    # Its name in the shared IDL files.
    ident: str
    shape: "Shape"
    omittable: bool = False


class Shape(NamedTuple):
    """A kind of docs/data.md, or `nullable`. An array is a list."""

    kind: str
    # Of a record, a tuple, a union or an enum: a unique identifier.
    name: str = ""
    # A record's fields, a tuple's items or a union's alternatives.
    fields: list[Field] = []
    # The single element shape of a list, map, nullable or shared.
    held: list["Shape"] = []
    # From each symbol of an enum to its name in the shared IDL files.
    symbols: dict[str, str] = {}

    @property
    def element(self) -> "Shape":
        return self.held[0]

    def holds(self, kind: str) -> bool:
        inner = self.held + [field.shape for field in self.fields]
        return self.kind == kind or any(shape.holds(kind) for shape in inner)


@functools.cache
def _load_types() -> tuple[dict[str, Json], dict[str, Shape]]:
    context = importlib.import_module("data_types")
    shapes = {
        enum["name"]: Shape(
            "enum", enum["name"], symbols={s["name"]: s["ident"] for s in enum["symbols"]}
        )
        for enum in context.ENUMS
    }

    def make_field(entry: Json, in_union: bool) -> Field:
        kind, name = entry["element"]["kind"], entry["element"]["name"]
        shape = shapes[name] if kind in ("enum", "message", "shared") else Shape(kind)
        if kind == "shared":
            shape = Shape(kind, held=[shape])
        if entry["shape"] != "single" and not entry["omittable"] and not in_union:
            shape = Shape(entry["shape"].replace("optional", "nullable"), held=[shape])
        return Field(entry["name"], entry["ident"], shape, entry["omittable"])

    for message in context.MESSAGES:
        kind, name = message["kind"], message["name"]
        fields = [make_field(entry, kind == "union") for entry in message["fields"]]
        shapes[name] = fields[0].shape if kind == "wrapper" else Shape(kind, name, fields)
    return {root["id"]: root for root in context.ROOTS}, shapes


def find_root(type_id: str) -> tuple[Json, Shape]:
    """Returns a root's entry in ROOTS, and its shape."""
    roots, shapes = _load_types()
    return roots[type_id], shapes[roots[type_id]["name"]]
