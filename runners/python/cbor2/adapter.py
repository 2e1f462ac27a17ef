"""cbor2, which takes and returns plain containers."""

import datetime
import re
from typing import Any

import cbor2

from serbench import Codec, Facts, Root, Row, Tagged, installed_version, self_describing
from serbench.values import timestamp


def describe(value: Any) -> Any:
    if isinstance(value, cbor2.CBORTag):
        return Tagged("cbor", [value.tag, value.value])
    if isinstance(value, cbor2.CBORSimpleValue):
        return Tagged("simple", value.value)
    if isinstance(value, datetime.datetime):
        return timestamp(value)
    if isinstance(value, re.Pattern):
        return Tagged("cbor", [35, value.pattern])
    return Tagged("undefined", None) if value is cbor2.undefined else NotImplemented


def bind(root: Root) -> Codec:
    return self_describing(root, cbor2.dumps, cbor2.loads, describe=describe)


FACTS = Facts(
    version=installed_version("cbor2"),
    claims=["rfc7049", "rfc8949"],
    writer="cbor2.dumps",
    reader="cbor2.loads",
)
ROWS = {"cbor2": Row(FACTS, bind, (cbor2.CBORError,))}
