"""One row for each breach of the timing contract, and one that keeps it."""

import functools
import json
import pickle
from typing import Any

from serbench import Codec, Facts, Root, Row


def encode_json(value: Any) -> bytes:
    return json.dumps(value).encode()


def honest(_: Root) -> Codec:
    return Codec(serialize=pickle.dumps, deserialize=pickle.loads)


def caches_in_prepare(root: Root) -> Codec:
    return honest(root)._replace(to_message=pickle.dumps, serialize=bytes)


def returns_a_stored_result(_: Root) -> Codec:
    written = {}

    def serialize(value: Any) -> bytes:
        written[hash(data := pickle.dumps(value))] = value
        return data

    return Codec(serialize=serialize, deserialize=lambda data: written.get(hash(data), {}))


def memoizes_reads(root: Root) -> Codec:
    return honest(root)._replace(deserialize=functools.cache(pickle.loads))


def caches_last_read(_: Root) -> Codec:
    return Codec(serialize=encode_json, deserialize=functools.lru_cache(maxsize=1)(json.loads))


def caches_output_pieces(_: Root) -> Codec:
    pieces: dict[tuple[str, int], str] = {}

    def encode_field(name: str, value: Any) -> str:
        key = name, id(value)
        return pieces.get(key) or pieces.setdefault(key, json.dumps({name: value})[1:-1])

    def serialize(record: dict[str, Any]) -> bytes:
        return f"{{{','.join(map(encode_field, record, record.values()))}}}".encode()

    return Codec(serialize=serialize, deserialize=json.loads)


def defers_parsing(_: Root) -> Codec:
    """Declaring the message a domain object leaves no end-to-end route to compare with."""
    return Codec(
        serialize=encode_json,
        deserialize=lambda payload: str(payload, "utf-8"),
        to_domain=json.loads,
        message_is_domain=True,
    )


def drops_a_field(root: Root) -> Codec:
    return honest(root)._replace(serialize=lambda value: pickle.dumps(dict([*value.items()][1:])))


def borrows(root: Root) -> Codec:
    return honest(root)._replace(deserialize=memoryview, to_domain=pickle.loads)


FACTS = Facts(version="1", writer="pickle.dumps", reader="pickle.loads")
BINDS = [
    honest,
    caches_in_prepare,
    returns_a_stored_result,
    memoizes_reads,
    caches_last_read,
    caches_output_pieces,
    defers_parsing,
    drops_a_field,
    borrows,
]
ROWS = {bind.__name__.replace("_", "-"): Row(FACTS, bind, (pickle.PickleError,)) for bind in BINDS}
ROWS["returns-its-input"] = ROWS["borrows"]._replace(facts=FACTS._replace(borrows_input=True))
