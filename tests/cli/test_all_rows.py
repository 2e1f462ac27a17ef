"""Every shipped row holds every shipped type exactly, or says what its format cannot hold."""

import re
from pathlib import Path

import pytest

from harness import ROOT, SHIPPED_FLAGS, TYPES, Argument, Finished, Json, NewSerbench, Serbench
from rosters import list_suite_rows

pytestmark = [pytest.mark.all_rows, pytest.mark.release_only]

ROWS = list_suite_rows("cpp")
SUITE = sorted((ROOT / "types/suite").glob("*.yaml"))
REALISTIC = sorted((ROOT / "types/realistic").glob("*.yaml"))


def with_small_batches(file: Path) -> str:
    text = file.read_text()
    return text if "\nn: " in text else f"n: {[1, 3] if file in SUITE else [1]}\n{text}"


def check(serbench: Serbench, files: list[Path], *more: Argument, **sections: object) -> Finished:
    """On copies of the types, since one build serves all types that are given as files."""
    copies = [serbench.write(f"my_{file.name}", with_small_batches(file)) for file in files]
    options = (*(f"--type={copy}" for copy in copies), *more, *serbench.config(**sections))
    run = serbench("run", *options, "--io", "all", "--json", code=None)
    for file in files:
        rows = run.rows(type=f"my_{file.stem}")
        held = {row["serializer"] for row in rows if row["status"] == "ok"}
        if file in SUITE:
            assert problems(rows) == []
            assert len(rows) == 2 * len(held) == 2 * len(ROWS)
        else:
            assert problems(rows, "unsupported") == []
            assert len(held) >= 5 / 6 * len(ROWS)
    return run


def problems(rows: list[dict], *tolerated: str) -> list[str]:
    return [
        "{serializer} on {type} at N = {n}: {status}: {reason}".format(**row)
        for row in rows
        if row["status"] != "ok" and not (row["status"] in tolerated and row["reason"])
    ]


@pytest.fixture(scope="module")
def document_rows(new_serbench: NewSerbench) -> dict[str, Json]:
    files = [ROOT / "types/suite/document.yaml", TYPES / "every_kind.yaml"]
    rows = check(new_serbench(), files).rows(type="my_document", n=1)
    return {row["serializer"]: row for row in rows}


def test_a_batch_and_every_kind_of_value(document_rows: dict[str, Json]) -> None:
    assert document_rows.keys() == ROWS


def test_rows_validate_strings_as_their_libraries_do_by_default(
    document_rows: dict[str, Json],
) -> None:
    expected = dict.fromkeys(["protobuf", "simdjson", "yyjson"], True)
    expected |= dict.fromkeys(["rapidjson", "libbson", "protozero", "capnproto-packed"], False)
    assert {name: document_rows[name]["validates_utf8"] for name in expected} == expected


def test_a_row_that_declares_validation_rejects_a_truncated_payload(
    document_rows: dict[str, Json],
) -> None:
    contradicted = [
        name
        for name, row in document_rows.items()
        if not row["rejects_truncated"] and "does not validate its input" not in row["notes"]
    ]
    # A prefix of a YAML document is often a valid document.
    assert set(contradicted) <= {"libfyaml", "yaml-cpp"}


def test_the_protobuf_rows_differ_in_allocations(document_rows: dict[str, Json]) -> None:
    reused, fresh, arena = (
        document_rows[name]["children"][0]["deser"]["allocations"]
        for name in ("protobuf", "protobuf-fresh", "protobuf-arena")
    )
    assert fresh > max(reused, arena)


def test_simdjson_is_labelled_by_what_it_writes_from(document_rows: dict[str, Json]) -> None:
    assert document_rows["simdjson"]["message"] == "struct"


def test_versions_are_those_of_the_packages(document_rows: dict[str, Json]) -> None:
    pins = dict(re.findall(r"- ([\w-]+)=(\S+)", (ROOT / "environment.yml").read_text()))
    packages = {name: name for name in pins.keys() & document_rows.keys()}
    packages |= {"protobuf": "libprotobuf", "nlohmann-json": "nlohmann_json"}
    assert "rapidjson" in packages
    versions = {name: document_rows[name]["version"] for name in packages}
    assert versions == {name: pins[package] for name, package in packages.items()}


@pytest.mark.exhaustive
def test_the_suite_with_the_shipped_flags(serbench: Serbench) -> None:
    check(serbench, SUITE, flags=SHIPPED_FLAGS)


@pytest.mark.exhaustive
def test_the_realistic_types_and_nulls(serbench: Serbench) -> None:
    # Unoptimised, the slowest rows would take minutes over the usual sizes.
    small = ("--set", "my_geometry.polygons.of.of.count=[2, 5]")
    check(serbench, [*REALISTIC, TYPES / "nulls.yaml"], *small)
