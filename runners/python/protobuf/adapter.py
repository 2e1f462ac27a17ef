"""protobuf's generated classes, on upb."""

import importlib
from typing import Any

from google import protobuf
from google.protobuf import json_format, message

from serbench import Codec, Facts, Root, Row


def to_known_bytes(parsed: Any) -> Any:
    parsed.DiscardUnknownFields()
    return parsed.SerializePartialToString()


def bind(root: Root) -> Codec:
    convert = importlib.import_module("convert")
    name = root.schema["root"] if root.shape is None else root.shape.name
    cls = convert.CLASSES[name]
    codec = Codec(serialize=cls.SerializeToString, deserialize=cls.FromString)
    if root.shape is not None:
        fields_of = getattr(convert, "to_" + name)
        return codec._replace(
            to_message=lambda value: cls(**fields_of(value)),
            to_domain=getattr(convert, "from_" + name),
        )
    # A compliance case's domain value is a binary message.
    codec = codec._replace(to_message=cls.FromString, to_domain=to_known_bytes)
    if root.schema["version"] != "proto3-json":
        return codec
    return codec._replace(
        serialize=lambda value: json_format.MessageToJson(value, indent=None).encode(),
        deserialize=lambda data: json_format.Parse(data, cls()),
    )


FACTS = Facts(
    version=protobuf.__version__,
    claims=["proto2", "proto3", "proto3-json"],
    writer="Message.SerializeToString",
    reader="Message.FromString",
    message="generated",
    fields="positional",
    exceptions={
        "other": "FromString parses everything into upb's own structs; Python objects are made "
        "only as fields are read, which the end-to-end scope includes"
    },
)
ROWS = {"protobuf": Row(FACTS, bind, (message.Error, json_format.Error, UnicodeDecodeError))}
