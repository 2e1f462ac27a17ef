"""gld-kiln, in pure Python, with one Writer for every call."""

import json
from functools import partial
from pathlib import Path
from typing import Any

import kiln

from serbench import Codec, Facts, Root, Row, Shape
from serbench.positional import Fill, Thin, members

type Schema = tuple[Any, ...]

KINDS = {"string": "str", "enum": "str", "timestamp": "i64", "nullable": "opt", "map": "dict"}


def make_schema(shape: Shape) -> Schema:
    if shape.kind in ("record", "tuple", "union"):
        return ("struct", [(key, make_schema(child)) for key, child in members(shape)])
    return (KINDS.get(shape.kind, shape.kind), *map(make_schema, shape.held))


def list_tensors(directory: dict[str, Any]) -> list[dict[str, Any]]:
    return [
        {key: tensor[key] for key in ("name", "dtype", "shape")} | {"data": bytes(tensor["data"])}
        for tensor in directory["tensors"]
    ]


def bind_case(file: str, name: str) -> Codec:
    """The notes of the cases say which roots are tensors, and which are framed."""
    if name == "tensors":
        decode = partial(kiln.decode, ("tensors",))
        return Codec(serialize=kiln.encode_tensors, deserialize=decode, to_domain=list_tensors)
    document = json.loads(Path(file).read_bytes()) | {"$ref": f"#/$defs/{name}"}
    _, schema = kiln.schema_from_json(json.dumps(document))
    if name == "KilnFramed":
        return Codec(
            serialize=partial(kiln.Writer().encode_framed, schema),
            deserialize=partial(kiln.decode_framed, schema),
        )
    return make_codec(schema)


def make_codec(schema: Schema, shape: Shape | None = None) -> Codec:
    return Codec(
        serialize=partial(kiln.Writer().encode, schema),
        deserialize=partial(kiln.decode, schema),
        to_message=shape and Fill().of(shape),
        to_domain=shape and Thin().of(shape),
    )


def bind(root: Root) -> Codec:
    if root.shape is None:
        return bind_case(root.schema["file"], root.schema["root"])
    return make_codec(make_schema(root.shape), root.shape)


FACTS = Facts(
    version=kiln.__version__,
    claims=["v2"],
    writer="Writer.encode",
    reader="kiln.decode",
    fields="positional",
    reuses_buffer=True,
)
ROWS = {"gld-kiln": Row(FACTS, bind, (kiln.KilnError,))}
