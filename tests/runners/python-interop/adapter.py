"""Variations on CBOR, and a JSON reader that accepts NaN."""

import array
import json
import os

import cbor2

from serbench import BASE64, Facts, Row, Tagged, self_describing

FIELDS = ("id", "padding", "digest", "samples")
# RFC 8746: an array of little-endian 64-bit floats.
FLOAT64_ARRAY_TAG = 86


def map_leaves(value, convert):
    if isinstance(value, dict):
        return {key: map_leaves(member, convert) for key, member in value.items()}
    if isinstance(value, list):
        return [map_leaves(item, convert) for item in value]
    return convert(value)


def write_rounded(value):
    return cbor2.dumps(map_leaves(value, lambda x: float(round(x)) if type(x) is float else x))


def read_without_nul(payload):
    def check_leaf(leaf):
        if isinstance(leaf, str) and "\0" in leaf:
            raise ValueError("NUL in a string")
        return leaf

    return map_leaves(cbor2.loads(payload), check_leaf)


def write_positional(record):
    return cbor2.dumps([record[name] for name in FIELDS])


def read_positional(payload):
    items = cbor2.loads(payload)
    if not isinstance(items, list):
        raise ValueError("expected an array")
    return dict(zip(FIELDS, items, strict=True))


def write_shortest(value):
    return cbor2.dumps(value, canonical=True)


def read_shortest(payload):
    value = cbor2.loads(payload)
    if write_shortest(value) != payload:
        raise ValueError("not in canonical form")
    return value


def read_without_tags(payload):
    def reject_tag(*_):
        raise ValueError("unexpected tag")

    return cbor2.loads(payload, tag_hook=reject_tag)


def refuse_write(_):
    raise ValueError("cannot write")


def describe_tag(value):
    is_tag = isinstance(value, cbor2.CBORTag)
    return Tagged("cbor", [value.tag, value.value]) if is_tag else NotImplemented


def make_row(write=cbor2.dumps, read=cbor2.loads, *fallbacks, claims=("compact",), **facts):
    return Row(
        Facts(version="1", writer="write", reader="read", claims=claims, **facts),
        lambda root: self_describing(root, write, read, *fallbacks, describe=describe_tag),
        (ValueError, TypeError, cbor2.CBORError),
    )


def make_field_row(name, encode, decode, **facts):
    """A row that converts the field `name` with `encode` and `decode`."""

    def read(payload):
        record = cbor2.loads(payload)
        return record | {name: decode(record[name])}

    return make_row(
        lambda record: cbor2.dumps(record | {name: encode(record[name])}), read, **facts
    )


def pack_floats(numbers):
    return cbor2.CBORTag(FLOAT64_ARRAY_TAG, array.array("d", numbers).tobytes())


def unpack_floats(item):
    return list(array.array("d", item.value)) if isinstance(item, cbor2.CBORTag) else item


ROWS = {
    "plain": make_row(),
    "rounds-floats": make_row(write_rounded),
    "rejects-nul": make_row(read=read_without_nul),
    "positional": make_row(write_positional, read_positional, fields="positional"),
    "hex-bytes": make_field_row("digest", bytes.hex, bytes.fromhex),
    "text-id": make_field_row("id", str, int),
    "shortest-floats": make_row(write_shortest, read_shortest),
    "other-version": make_row(write_shortest, read_shortest, claims=["fast"]),
    "crashes": make_row(read=lambda _: os._exit(1)),
    "cannot-write": make_row(refuse_write),
    "cbor-plain": make_row(read=read_without_tags, claims=["rfc8949"]),
    "cbor-packed": make_field_row("samples", pack_floats, unpack_floats, claims=["rfc8949"]),
    "json-lenient": make_row(
        lambda value: json.dumps(value).encode(), json.loads, BASE64, claims=["rfc8259"]
    ),
}
