"""PyMongo's bson package."""

import datetime
import re
from typing import Any

import bson

from serbench import SIGNED, Codec, Facts, Root, Row, Tagged, installed_version, self_describing
from serbench.values import timestamp

FLAGS = {"i": re.I, "l": re.L, "m": re.M, "s": re.S, "u": re.U, "x": re.X}


def describe(value: Any) -> Any:
    match value:
        case datetime.datetime():
            return timestamp(value)
        case bson.Binary():
            return Tagged("binary", [value.subtype, bytes(value)])
        case bson.ObjectId():
            return Tagged("objectid", value.binary)
        case bson.Regex():
            options = [option for option, flag in FLAGS.items() if value.flags & flag]
            return Tagged("regex", [value.pattern, "".join(options)])
        case bson.Code(scope=None):
            return Tagged("code", str(value))
        case bson.Code():
            return Tagged("code-with-scope", [str(value), value.scope])
        case bson.DBRef():
            return value.as_doc()
        case bson.Timestamp():
            return Tagged("bson-timestamp", [value.time, value.inc])
        case bson.Decimal128():
            return Tagged("decimal", str(value))
        case bson.MinKey() | bson.MaxKey():
            return Tagged(type(value).__name__.lower(), None)
    return NotImplemented


def bind(root: Root) -> Codec:
    return self_describing(root, bson.encode, bson.decode, SIGNED, describe=describe)


FACTS = Facts(
    version=installed_version("pymongo"),
    claims=["1.1", "1.1-decimal128"],
    writer="bson.encode",
    reader="bson.decode",
)
ROWS = {"pymongo-bson": Row(FACTS, bind, (bson.errors.BSONError, OverflowError))}
