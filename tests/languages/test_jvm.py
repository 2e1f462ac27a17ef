"""The Java and Kotlin rows: fidelity, awkward types and compliance."""

import json
from pathlib import Path

import pytest

from harness import ROOT, TYPES, Json, Serbench
from rosters import list_rows_with_a_standard, list_suite_rows

pytestmark = [pytest.mark.language, pytest.mark.release_only]

SCHEMAS = ROOT / "tests/schemas"

SCORED = {
    "java": list_rows_with_a_standard("java"),
    # Its decoder cannot read untyped values.
    "kotlin": list_rows_with_a_standard("kotlin") - {"kotlinx-cbor"},
}
GENERAL = {language: list_suite_rows(language) for language in SCORED}
# What is `unsupported`: the empty key for Jackson, and unions for kotlinx-cbor.
UNSUPPORTED = {
    "java": {(f"jackson-{name}", "jvm_awkward") for name in ("json", "cbor", "smile")},
    "kotlin": {("kotlinx-cbor", "every_kind"), ("kotlinx-cbor", "nulls")},
}


@pytest.fixture(scope="module", params=["java", "kotlin"])
def language(request: pytest.FixtureRequest) -> str:
    return request.param


def list_failures(rows: list[Json]) -> list[tuple[str, str, str]]:
    return [
        (row["serializer"], row["type"], row["reason"]) for row in rows if row["status"] != "ok"
    ]


@pytest.mark.exhaustive
def test_every_row_is_ok_on_suite(serbench: Serbench, language: str) -> None:
    # Between them, these have the suite's nested records, doubles and 64-bit times.
    selection = ("--lang", language, "--type", "document,telemetry", "--n", 1)
    rows = serbench("run", *selection, *serbench.config(), "--json").rows()
    assert list_failures(rows) == []
    assert {row["serializer"] for row in rows} == GENERAL[language]
    assert len(rows) == 2 * len(GENERAL[language])


@pytest.mark.language("java")
@pytest.mark.exhaustive
def test_sbe_is_ok_on_columnar(serbench: Serbench) -> None:
    selection = ("--lang", "java", "--serializer", "sbe", "--data-set", "columnar", "--n", 100)
    rows = serbench("run", *selection, *serbench.config(), "--json").rows()
    assert list_failures(rows) == []
    assert {row["type"] for row in rows} == {"table", "table_project", "nested_table", "signal"}


@pytest.mark.exhaustive
def test_every_row_round_trips_the_edge_case_types(serbench: Serbench, language: str) -> None:
    files = [TYPES / "every_kind.yaml", TYPES / "nulls.yaml"]
    files.append(Path(__file__).with_name("jvm_awkward.yaml"))
    selection = ("--lang", language, "--type", ",".join(map(str, files)), "--n", 1)
    rows = serbench("run", *selection, *serbench.config(), "--json").rows()
    supported = [
        row for row in rows if (row["serializer"], row["type"]) not in UNSUPPORTED[language]
    ]
    assert list_failures(supported) == []
    assert {row["serializer"] for row in supported} == GENERAL[language]
    assert all(row["status"] == "unsupported" for row in rows if row not in supported)


@pytest.mark.exhaustive
def test_every_row_with_a_standard_is_scored(serbench: Serbench, language: str) -> None:
    results = serbench("comply", "--lang", language, "--json").json["results"]
    assert {result["serializer"] for result in results if result["outcome"] == "pass"} == SCORED[
        language
    ]
    assert [result for result in results if result["outcome"] == "adapter_error"] == []


@pytest.mark.language("java", "python")
@pytest.mark.exhaustive
def test_a_weak_reader_in_another_language_fails_no_row(serbench: Serbench) -> None:
    # newsmile cannot read shared keys without shared values, which is Jackson's default.
    rows = ("--lang", "java,python", "--serializer", "jackson-smile,newsmile", "--type", "event")
    results = serbench("audit", *rows, "--n", 1, "--json").json["results"]
    assert [result["status"] for result in results] == ["ok", "ok"]


def run_schema(serbench: Serbench, languages: str, schema: Path, *options: str) -> list[Json]:
    selection = ("--lang", languages, "--format", "protobuf", "--schema", schema, *options)
    return serbench("run", *selection, *serbench.config(), "--json").rows()


@pytest.mark.language("java", "kotlin")
def test_both_protobuf_rows_write_a_files_own_layout(serbench: Serbench) -> None:
    # The file has no package, and its Java class has the name of one of the runner's.
    schema = serbench.write(
        "domain.proto",
        """syntax = "proto2";
        message Layout {
          enum Level { UNSET = 0; LOW = 100; LOST = -1; }
          required fixed32 flags = 2;
          required int32 zero = 3;
          optional Level level = 20;
          optional sint64 delta = 21;
          optional fixed64 id = 22;
          repeated sint32 steps = 23;
          repeated uint32 counts = 24 [packed = true];
        }""",
    )
    record = {"flags": 2**32 - 1, "zero": 0, "level": "LOW", "delta": -1, "id": str(2**64 - 1)}
    record |= {"steps": [-1, 1], "counts": [1, 2**32 - 1]}
    data = serbench.write("layout.json", json.dumps(record))
    rows = run_schema(serbench, "java,kotlin", schema, "--data", str(data), "--n", "1")
    assert list_failures(rows) == []
    # The bytes of each field, with its tag.
    expected = 5 + 2 + 3 + 3 + 10 + 6 + 9
    sizes = {row["serializer"]: row["size_bytes"] for row in rows}
    assert sizes == {"protobuf-java": expected, "kotlinx-protobuf": expected}


@pytest.mark.language("java")
@pytest.mark.parametrize(
    "name",
    [
        "shop/v1/order.proto",
        pytest.param("modern.proto", marks=pytest.mark.exhaustive),
        pytest.param("legacy.proto", marks=pytest.mark.exhaustive),
    ],
)
def test_protobuf_java_compiles_a_file_unchanged(serbench: Serbench, name: str) -> None:
    rows = run_schema(serbench, "java", SCHEMAS / name, "--n", "1,3")
    assert [row["status"] for row in rows] == ["ok", "ok"]


@pytest.mark.language("kotlin")
@pytest.mark.exhaustive
def test_kotlinx_protobuf_reports_what_annotations_cannot_express(serbench: Serbench) -> None:
    rows = run_schema(serbench, "kotlin", SCHEMAS / "shop/v1/order.proto", "--n", "1")
    assert {row["status"] for row in rows} == {"unsupported"}
