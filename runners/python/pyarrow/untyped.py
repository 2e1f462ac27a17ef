"""Tables as lists of row maps, for the compliance cases and the public suites."""

from typing import Any

import pyarrow as pa

from serbench import Pairs, Tagged

UNITS = ("months", "days", "milliseconds", "nanoseconds")
PER_SECOND = {"s": 1, "ms": 10**3, "us": 10**6, "ns": 10**9}


def convert_scalar(scalar: Any) -> Any:
    """Dates, times and durations are the numbers that are stored, and a map is its entries."""
    kind = scalar.type
    if not scalar.is_valid:
        return None
    if pa.types.is_timestamp(kind):
        seconds, rest = divmod(scalar.value, PER_SECOND[kind.unit])
        return Tagged("timestamp", [seconds, rest * 10**9 // PER_SECOND[kind.unit]])
    if pa.types.is_interval(kind):
        parts = {name: getattr(scalar.value, name) for name in UNITS if hasattr(scalar.value, name)}
        return parts if len(parts) > 1 else parts["months"]
    if pa.types.is_temporal(kind):
        return scalar.value
    if pa.types.is_decimal(kind):
        sign, digits, _ = scalar.as_py().as_tuple()
        return Tagged("decimal", ["-" * sign + "".join(map(str, digits)), kind.scale])
    if isinstance(scalar, pa.ListScalar):
        return [convert_scalar(item) for item in scalar.values]
    if isinstance(scalar, pa.StructScalar):
        return Pairs((field.name, convert_scalar(scalar[i])) for i, field in enumerate(kind))
    wrappers = (pa.UnionScalar, pa.DictionaryScalar, pa.RunEndEncodedScalar, pa.ExtensionScalar)
    return convert_scalar(scalar.value) if isinstance(scalar, wrappers) else scalar.as_py()


def list_rows(table: Any) -> list[Pairs]:
    names = table.column_names
    columns = [map(convert_scalar, column) for column in table.columns]
    return [Pairs(zip(names, row, strict=True)) for row in zip(*columns, strict=True)]
