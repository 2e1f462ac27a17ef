"""Converts what a library read to the protocol's values. None of this is on the clock."""

import datetime
import struct
from collections.abc import Iterator, Mapping
from typing import Any

from . import wire
from .convert import Converter
from .errors import Mismatch, Unsupported
from .schema import Shape
from .wire import Call, Pairs, Tagged

_PLAIN_TYPES: list[Any] = [int, float, str, bytes, list, tuple]
_F32 = struct.Struct("f")
_EPOCH = datetime.datetime(1970, 1, 1, tzinfo=datetime.UTC)


def timestamp(moment: datetime.datetime) -> Tagged:
    """A datetime with no time zone is taken as UTC."""
    elapsed = moment.replace(tzinfo=moment.tzinfo or datetime.UTC) - _EPOCH
    seconds = elapsed.days * 86400 + elapsed.seconds
    return Tagged("timestamp", [seconds, elapsed.microseconds * 1000])


def _format_iso(moment: datetime.datetime | datetime.time) -> str:
    whole, point, rest = moment.isoformat().partition(".")
    return (whole + point + rest[:6].rstrip("0") + rest[6:]).replace("+00:00", "Z")


def _describe_builtin(value: Any) -> Any:
    """Converts the standard library's classes, and subclasses of the plain containers."""
    from decimal import Decimal

    if isinstance(value, datetime.datetime):
        return Tagged("datetime" if value.tzinfo else "local-datetime", _format_iso(value))
    if isinstance(value, datetime.date):
        return Tagged("local-date", value.isoformat())
    if isinstance(value, datetime.time):
        return Tagged("local-time", _format_iso(value))
    if isinstance(value, Decimal):
        return Tagged("decimal", str(value))
    if isinstance(value, Mapping):
        return Pairs(value.items())
    if isinstance(value, (set, frozenset)):
        return Tagged("set", list(value))
    if isinstance(value, bytearray):
        return bytes(value)
    for plain in _PLAIN_TYPES:
        if isinstance(value, plain):
            return plain(value)
    return wire.reject_value(value)


def _is_circular(value: Any) -> bool:
    ancestors: dict[int, Iterator[Any]] = {0: iter([value])}
    while ancestors:
        for item in ancestors[next(reversed(ancestors))]:
            if id(item) in ancestors:
                return True
            if isinstance(item, (list, dict)):
                ancestors[id(item)] = iter(item.values() if isinstance(item, dict) else item)
                break
        else:
            ancestors.popitem()
    return False


def _to_f64(number: Any) -> Any:
    return float(number) if type(number) is int else number


def _to_f32(number: Any) -> Any:
    return _F32.unpack(_F32.pack(number))[0] if type(number) in (int, float) else number


class _Normalizer(Converter):
    """Gives floats their declared width, since Python has one, and tags shared records."""

    def __init__(self) -> None:
        super().__init__({"f64": _to_f64, "f32": _to_f32})
        self.record_numbers: dict[int, int] = {}
        self.enclosing_shared: list[Call] = []

    def of_list(self, shape: Shape) -> Call | None:
        convert = super().of_list(shape)
        # Anything but a list is an array, whose numbers have their width.
        return convert and (lambda items: convert(items) if isinstance(items, list) else items)

    def of_shared(self, shape: Shape) -> Call:
        def convert(record: Any) -> Tagged:
            if id(record) in self.record_numbers:
                return Tagged("ref", self.record_numbers[id(record)])
            self.record_numbers[id(record)] = len(self.record_numbers)
            return Tagged("shared", inner(record) if inner else record)

        self.enclosing_shared.append(convert)
        inner = self.of(shape.element)
        return self.enclosing_shared.pop()

    def of_link(self, _: Shape) -> Call:
        return self.enclosing_shared[-1]


def make_result_encoder(shape: Shape | None, to_domain: Call | None, describe: Call | None) -> Call:
    """Returns a function from a read's result to its encoded value."""
    normalizer = _Normalizer()
    normalize = shape and normalizer.of(shape)

    def describe_any(value: Any) -> Any:
        described = describe(value) if describe else NotImplemented
        return _describe_builtin(value) if described is NotImplemented else described

    def encode_result(result: Any) -> bytes:
        normalizer.record_numbers.clear()
        try:
            value = to_domain(result) if to_domain else result
            return wire.encode(normalize(value) if normalize else value, describe_any)
        except RecursionError:
            if _is_circular(result):
                return wire.encode(Tagged("circular", None))
            raise Unsupported("the value nests deeper than the protocol allows") from None
        except (AttributeError, LookupError, OverflowError, TypeError, ValueError) as error:
            if shape is None:
                raise
            raise Mismatch(f"{type(error).__name__}: {error}") from None

    return encode_result
