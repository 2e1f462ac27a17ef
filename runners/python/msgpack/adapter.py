"""msgpack, with one Packer for every call."""

from typing import Any

import msgpack

from serbench import Codec, Facts, Root, Row, Tagged, self_describing


def describe(value: Any) -> Any:
    if isinstance(value, msgpack.Timestamp):
        return Tagged("timestamp", [value.seconds, value.nanoseconds])
    return Tagged("ext", list(value)) if isinstance(value, msgpack.ExtType) else NotImplemented


def bind(root: Root) -> Codec:
    return self_describing(root, msgpack.Packer().pack, msgpack.unpackb, describe=describe)


FACTS = Facts(
    version=msgpack.__version__,
    claims=["2013", "2017"],
    writer="Packer.pack",
    reader="msgpack.unpackb",
)
ROWS = {"msgpack": Row(FACTS, bind, (msgpack.UnpackException, ValueError, OverflowError))}
