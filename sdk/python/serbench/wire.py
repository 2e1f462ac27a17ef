"""The protocol's encoding of values, to and from plain containers."""

import struct
import sys
from array import array
from collections.abc import Callable
from typing import Any, NamedTuple

from .errors import Unsupported

type Call = Callable[[Any], Any]

_TEXT, _MAP, _LIST, _BYTES, _PACKED, _DIGITS = b"smlbaz"
_CONSTANTS = {ord("n"): None, ord("t"): True, ord("f"): False}
# From a numeric tag to the typecode that `array` and `struct` use for it.
_TYPECODES = {ord("j"): "i", ord("i"): "q", ord("u"): "Q", ord("e"): "f", ord("d"): "d"}
_PACKED_TAGS = {"i": b"j", "l": b"i", "q": b"i", "L": b"u", "Q": b"u", "f": b"e", "d": b"d"}
_UNPACK_NUMBER = {tag: struct.Struct("<" + _TYPECODES[tag]).unpack_from for tag in b"iud"}
_unpack_count = struct.Struct("<I").unpack_from
_pack_header = struct.Struct("<cI").pack


class Tagged(NamedTuple):
    name: str
    value: Any


class Pairs(list[tuple[Any, Any]]):
    """A map whose keys may repeat, or be unhashable."""


def decode(data: bytes, convert_numbers: Call = array.tolist) -> Any:
    """`convert_numbers` gets each packed list as an array. Shared records keep their identity."""
    offset = 0
    shared_records: list[dict[Any, Any]] = []

    def read_value(record: dict[Any, Any] | None = None) -> Any:
        nonlocal offset
        tag = data[offset]
        offset += 1
        if tag in _UNPACK_NUMBER:
            offset += 8
            return _UNPACK_NUMBER[tag](data, offset - 8)[0]
        if tag in _CONSTANTS:
            return _CONSTANTS[tag]
        if tag == _PACKED:
            typecode, start = _TYPECODES[data[offset]], offset + 5
            offset = start + _unpack_count(data, offset + 1)[0]
            return convert_numbers(array(typecode, data[start:offset]))
        (count,) = _unpack_count(data, offset)
        offset += 4
        if tag == _MAP:
            members = {} if record is None else record
            for _ in range(count):
                # Keys are interned, as the literals of a program are.
                key = read_value()
                members[sys.intern(key) if type(key) is str else key] = read_value()
            return members
        if tag == _LIST:
            return [read_value() for _ in range(count)]
        content = data[offset : offset + count]
        offset += count
        if tag == _TEXT:
            return content.decode()
        if tag == _BYTES:
            return content
        return int(content) if tag == _DIGITS else read_tagged(content.decode())

    def read_tagged(name: str) -> Any:
        if name == "shared":
            shared_records.append({})
            return read_value(shared_records[-1])
        return shared_records[read_value()] if name == "ref" else Tagged(name, read_value())

    try:
        return read_value()
    finally:
        # The closures form a reference cycle, which would keep `data` until the next collection.
        data = b""
        shared_records.clear()


def reject_value(value: Any) -> Any:
    raise Unsupported(f"the protocol has no value for an instance of {type(value).__name__}")


def encode(value: Any, describe: Call = reject_value) -> bytes:
    """`describe` converts an object of any other class to a value. A memoryview is packed."""
    parts: list[bytes] = []
    _write_value(value, parts.append, describe)
    return b"".join(parts)


def _write_value(value: Any, append: Callable[[bytes], None], describe: Call) -> None:
    kind = type(value)
    if kind is str:
        text = value.encode("utf-8", "surrogatepass")
        append(_pack_header(b"s", len(text)) + text)
    elif kind is int:
        append(_encode_integer(value))
    elif kind is float:
        append(struct.pack("<cd", b"d", value))
    elif kind is dict or kind is Pairs:
        append(_pack_header(b"m", len(value)))
        for key, member in value.items() if kind is dict else value:
            _write_value(key, append, describe)
            _write_value(member, append, describe)
    elif kind is list or kind is tuple:
        append(_pack_header(b"l", len(value)))
        for item in value:
            _write_value(item, append, describe)
    elif kind is bool:
        append(b"t" if value else b"f")
    elif value is None:
        append(b"n")
    elif kind is bytes:
        append(_pack_header(b"b", len(value)))
        append(value)
    elif kind is memoryview:
        append(b"a" + _pack_header(_PACKED_TAGS[value.format.lstrip("<=@")], value.nbytes))
        append(value.tobytes())
    elif kind is Tagged:
        append(_pack_header(b"g", len(value.name)) + value.name.encode("ascii"))
        _write_value(value.value, append, describe)
    else:
        _write_value(describe(value), append, describe)


def _encode_integer(value: int) -> bytes:
    if -(2**63) <= value < 2**63:
        return struct.pack("<cq", b"i", value)
    if 0 <= value < 2**64:
        return struct.pack("<cQ", b"u", value)
    # str() refuses over 4,300 digits, and that limit must stay in force for the libraries.
    from decimal import Decimal

    digits = str(Decimal(value)).encode()
    return _pack_header(b"z", len(digits)) + digits
