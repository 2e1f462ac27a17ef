"""Rows that fail on a user's data and quote it in their errors, and one correct row."""

import os
import pickle
import sys
from typing import Any

from serbench import Codec, Facts, Mismatch, Rejected, Root, Row, Unsupported


def append_to_strings(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: append_to_strings(member) for key, member in value.items()}
    if isinstance(value, list):
        return [append_to_strings(item) for item in value]
    return value + "?" if isinstance(value, str) else value


def serialize_and_exit(value: Any) -> bytes:
    print(repr(value)[:250], file=sys.stderr, flush=True)
    os._exit(7)


def serialize_unsupported(_: Any) -> bytes:
    raise Unsupported("this format holds no values")


def make_raising_serializer(error_type: type[Exception]) -> Any:
    def serialize(value: Any) -> bytes:
        raise error_type(repr(value))

    return serialize


def bind_first_payload(_: Root) -> Codec:
    payloads: dict[int, bytes] = {}
    return Codec(lambda value: payloads.setdefault(0, pickle.dumps(value)), pickle.loads)


def make_row(serialize: Any) -> Row:
    return Row(FACTS, lambda _: Codec(serialize, pickle.loads), ())


FACTS = Facts(version="1", writer="pickle.dumps", reader="pickle.loads")
ROWS = {
    "correct": make_row(pickle.dumps),
    "changes-text": make_row(lambda value: pickle.dumps(append_to_strings(value))),
    "repeats-first-payload": Row(FACTS, bind_first_payload, ()),
    "quotes-in-rejected": make_row(make_raising_serializer(Rejected)),
    "quotes-in-mismatch": make_row(make_raising_serializer(Mismatch)),
    "quotes-in-unsupported": make_row(make_raising_serializer(Unsupported)),
    "quotes-in-exception": make_row(make_raising_serializer(ValueError)),
    "quotes-on-stderr": make_row(serialize_and_exit),
    "literal-unsupported": make_row(serialize_unsupported),
}
