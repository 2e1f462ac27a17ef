"""Builds the type annotations from which msgspec derives its decoders."""

import functools
import operator
import re
import typing
from collections.abc import Callable
from typing import Any

import msgspec

from serbench import Shape

type RecordFactory = Callable[[Shape], Any]

SCALARS = {"bool": bool, "f32": float, "f64": float, "string": str, "bytes": bytes}
# No field of a Struct can be renamed to a name that has one of these.
ESCAPED = re.compile(r'["\\\x00-\x1f]')


def make_annotation(shape: Shape, make_record: RecordFactory) -> Any:
    if shape.kind == "record":
        return make_record(shape)
    if shape.kind == "enum":
        return typing.Literal[tuple(shape.symbols)]
    children = shape.held + [field.shape for field in shape.fields]
    annotations = [make_annotation(child, make_record) for child in children]
    match shape.kind:
        case "list":
            return list.__class_getitem__(annotations[0])
        case "map":
            return dict.__class_getitem__((str, annotations[0]))
        case "tuple":
            return tuple.__class_getitem__(tuple(annotations))
        case "nullable":
            return annotations[0] | None
        case "union":
            return functools.reduce(operator.or_, annotations)
    return SCALARS.get(shape.kind, int)


def make_typed_dict(shape: Shape, make_record: RecordFactory | None = None) -> Any:
    # The names are known only at run time.
    typed_dict: Any = typing.TypedDict
    optional: Any = typing.NotRequired
    fields = {}
    for field in shape.fields:
        annotation = make_annotation(field.shape, make_record or make_typed_dict)
        # msgspec 0.23 matches a non-ASCII key only once its str has cached UTF-8, as encoding does.
        msgspec.json.encode(field.name)
        fields[field.name] = optional[annotation] if field.omittable else annotation
    return typed_dict(shape.name, fields)


def make_struct(shape: Shape) -> Any:
    if any(ESCAPED.search(field.name) for field in shape.fields):
        return make_typed_dict(shape, make_struct)
    fields: list[Any] = []
    for field in shape.fields:
        annotation = make_annotation(field.shape, make_struct)
        absent = (field.ident, annotation | msgspec.UnsetType, msgspec.UNSET)
        fields.append(absent if field.omittable else (field.ident, annotation))
    names = {field.ident: field.name for field in shape.fields}
    return msgspec.defstruct(shape.name, fields, rename=names, kw_only=True, gc=False)
