"""msgspec with Structs. A projection goes straight between plain containers and bytes."""

import datetime
from functools import partial
from types import ModuleType
from typing import Any

import msgspec

from serbench import Codec, Facts, Root, Row, Tagged
from serbench.values import timestamp

from .structs import make_annotation, make_struct, make_typed_dict


def describe(value: Any) -> Any:
    if isinstance(value, msgspec.msgpack.Ext):
        return Tagged("ext", [value.code, bytes(value.data)])
    return timestamp(value) if isinstance(value, datetime.datetime) else NotImplemented


def bind(protocol: ModuleType, root: Root) -> Codec:
    encode = protocol.Encoder().encode
    if root.shape is None:
        return Codec(serialize=encode, deserialize=protocol.Decoder().decode, describe=describe)
    message = make_annotation(root.shape, make_struct)
    # Only a type tells Base64 from other text.
    in_base64 = protocol is msgspec.json and root.shape.holds("bytes")
    plain = make_annotation(root.shape, make_typed_dict) if in_base64 else Any
    return Codec(
        serialize=encode,
        deserialize=protocol.Decoder(message).decode,
        to_message=partial(msgspec.convert, type=message),
        to_domain=partial(msgspec.to_builtins, builtin_types=[bytes]),
        serialize_domain=encode,
        deserialize_domain=protocol.Decoder(plain).decode,
        message_is_domain=True,
    )


def make_row(protocol: ModuleType, claims: list[str]) -> Row:
    facts = Facts(
        version=msgspec.__version__,
        claims=claims,
        options=["Struct(gc=False)"],
        writer="Encoder.encode",
        reader="Decoder.decode",
        message="struct",
    )
    return Row(facts, partial(bind, protocol), (msgspec.MsgspecError, ValueError, OverflowError))


ROWS = {
    "msgspec-json": make_row(msgspec.json, ["rfc8259"]),
    "msgspec-msgpack": make_row(msgspec.msgpack, ["2013", "2017"]),
}
