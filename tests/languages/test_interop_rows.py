"""Interop between shipped Python and JavaScript rows."""

import pytest

from harness import Serbench

pytestmark = [pytest.mark.language("javascript", "python"), pytest.mark.release_only]


def test_protojson_is_not_in_the_binary_matrix(serbench: Serbench) -> None:
    report = serbench(
        *("comply", "--interop", "--pair", "python/protobuf,python/protobuf", "--json"),
        *("--case", "protobuf-write-nested,protobuf-json-write-int64-limits"),
    ).json
    assert {each["encoding"]: each["cells"][0]["edge_values"] for each in report["interop"]} == {
        "protobuf": {"passed": 1, "total": 1},
        "ProtoJSON": {"passed": 1, "total": 1},
    }


def test_a_string_that_is_read_as_a_number_is_named(serbench: Serbench) -> None:
    report = serbench(
        *("comply", "--interop", "--pair", "python/pyyaml,javascript/js-yaml", "--json"),
        *("--case", "yaml-write-strings-that-are-numbers-only-in-1-2"),
    ).json
    (failure,) = [each for cell in report["interop"][0]["cells"] for each in cell["failures"]]
    assert "gets a number where the writer meant a string" in failure["cause"]
    assert failure["writer_bytes"]["data"].startswith("- 4e-7")
    assert failure["reader_bytes"]["data"].startswith("- '4e-7'")
