"""Parquet's logical types, as `serbench infer` reads them."""

import pytest

from harness import ROOT, Argument, Serbench
from inferring import Inferred

pytestmark = [pytest.mark.slow, pytest.mark.release_only]


def infer_parquet(serbench: Serbench, name: str, *options: Argument) -> Inferred:
    file = ROOT / "tests/inputs" / name
    return Inferred(serbench("infer", file, "--json", "--show", 2, *options).json)


def test_enum_and_json_columns_are_text(serbench: Serbench) -> None:
    # `state`, the items of `tags` and the keys of `limits` are ENUM, and `body` is JSON.
    result = infer_parquet(serbench, "logical_types.parquet")
    assert result.instances[0] == {
        "id": 1,
        "raw": {"$hex": "6162"},
        "state": "OPEN",
        "tags": ["A", "B"],
        "limits": {"LOW": 1},
        "body": '{"a":1}',
        "price": "10.50",
        "day": 1,
        "at": 0,
    }
    assert result.instances[1]["at"] == 253_402_214_400 * 10**6
    assert sum(note["changes_measurement"] for note in result.json["notes"]) == 3
    assert result.get_noted_fields("days") == ["day"]
    assert result.get_noted_fields("Decimals") == ["price"]
    assert result.get_noted_fields("microseconds") == ["at"]


def test_a_type_file_reads_a_binary_column_as_text(serbench: Serbench) -> None:
    type_text = infer_parquet(serbench, "logical_types.parquet").json["type_file"]
    type_file = serbench.write("t.yaml", type_text.replace("type: bytes", "type: string"))
    result = infer_parquet(serbench, "logical_types.parquet", "--type", type_file)
    assert [instance["raw"] for instance in result.instances] == ["ab", "c"]


def test_int96_holds_the_year_9999(serbench: Serbench) -> None:
    result = infer_parquet(serbench, "int96.parquet")
    assert result.instances[1]["valid_to"] == 253_402_214_400 * 10**6
    assert result.get_noted_fields("microseconds") == ["valid_to"]


def test_int96_keeps_nanoseconds_where_they_fit(serbench: Serbench) -> None:
    result = infer_parquet(serbench, "int96_nanoseconds.parquet")
    assert result.instances == [{"at": 1_500_000_000_123_456_789}, {"at": None}]
    assert result.get_noted_fields("nanoseconds") == ["at"]
