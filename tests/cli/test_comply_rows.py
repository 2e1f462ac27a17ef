"""The shipped rows on the shipped catalog."""

import pytest

from cases import outcomes
from harness import ROOT, UNOPTIMISED, Finished, NewSerbench, Serbench

pytestmark = [pytest.mark.all_rows, pytest.mark.release_only]


@pytest.fixture(
    scope="module",
    params=[
        pytest.param(UNOPTIMISED, id="unoptimised"),
        pytest.param({}, id="shipped", marks=pytest.mark.exhaustive),
    ],
)
def everything(new_serbench: NewSerbench, request: pytest.FixtureRequest) -> Finished:
    serbench = new_serbench()
    return serbench("comply", "--lang", "cpp", *serbench.config(flags=request.param), "--json")


def test_no_adapter_is_at_fault(everything: Finished) -> None:
    assert [r for r in everything.json["results"] if r["outcome"] == "adapter_error"] == []
    fetched = [r for r in everything.json["rows"] if "is fetched only once" not in r["reason"]]
    assert [r for r in fetched if r["status"] not in ("ok", "unsupported")] == []


def test_every_claim_is_a_version_with_cases(everything: Finished) -> None:
    scored = {(s["serializer"], s["version"]) for s in everything.json["scores"]}
    claimed = {(r["serializer"], claim) for r in everything.json["rows"] for claim in r["claims"]}
    assert claimed - scored == set()


# Each fault was reproduced by calling the library directly. Those that pass have an option that
# mends them, which the row sets.
@pytest.mark.parametrize(
    ("row", "version", "case", "outcome"),
    [
        ("nlohmann-json", "rfc8259", "json-bytes-after-nul", "wrongly_accepted"),
        ("rapidjson", "rfc7159", "json-nearest-double-with-16-digits", "pass"),
        ("glaze-json", "rfc8259", "json-write-bell-character", "pass"),
        ("jsoncons-cbor", "rfc8949", "cbor-negative-beyond-int64", "wrong_value"),
        ("yaml-cpp", "1.2.2", "yaml-write-strings-that-look-like-numbers", "wrong_value"),
        ("yaml-cpp", "1.2.2", "yaml-duplicate-key", "wrongly_accepted"),
        ("toml11", "1.0.0", "toml-offset-minutes-of-60", "wrongly_accepted"),
    ],
)
def test_known_faults(
    everything: Finished, row: str, version: str, case: str, outcome: str
) -> None:
    assert outcomes(everything, row, version)[case] == outcome


@pytest.mark.parametrize(
    ("row", "version", "case", "outcome"),
    [
        # Its own reader and jsoncons take the timestamp that it writes for an integer.
        ("nlohmann-bson", "1.1", "bson-write-above-int64", "wrong_value"),
        ("nlohmann-ubjson", "draft12", "ubjson-high-precision-beyond-double", "wrong_value"),
        ("tomlplusplus", "1.0.0", "toml-write-edge-quotes-keys", "wrong_value"),
        ("toml11", "1.0.0", "toml-write-edge-quotes-keys", "pass"),
        ("yaml-cpp", "1.2.2", "yaml-read-edge-unicode", "wrong_value"),
        ("yaml-cpp", "1.2.2", "yaml-write-edge-notation-like", "wrong_value"),
        ("libfyaml", "1.2.2", "yaml-write-edge-number-like", "pass"),
        # libfyaml accepts a raw DEL, so it cannot confirm one.
        ("yaml-cpp", "1.2.2", "yaml-write-escape-character-and-del", "unscored"),
        # The reference decoders misread these forms themselves, which says nothing of the writer.
        ("jsoncons-cbor", "rfc8949", "cbor-write-negative-beyond-int64", "unscored"),
        ("yaml-cpp", "1.2.2", "yaml-write-null-and-booleans", "unscored"),
        ("libplist-binary", "binary", "plist-write-edge-nul", "unsupported"),
    ],
)
def test_writer_and_edge_value_verdicts(
    everything: Finished, row: str, version: str, case: str, outcome: str
) -> None:
    assert outcomes(everything, row, version)[case] == outcome


def test_toml11_is_judged_with_the_timed_spec_version(everything: Finished) -> None:
    results = [r for r in everything.json["results"] if r["serializer"] == "toml11"]
    unsupported = [r for r in results if "spec::v(1, 1, 0)" in r.get("observed", "")]
    assert {(r["version"], r["outcome"]) for r in unsupported} == {("1.1.0", "unsupported")}


def test_every_standard_with_a_writer_has_edge_values(everything: Finished) -> None:
    written = [r for r in everything.json["results"] if r["expect"] == "roundtrip"]
    assert {r["format"] for r in written if "-edge-" in r["id"]} == {r["format"] for r in written}


@pytest.mark.parametrize(
    ("directory", "row", "outcome", "case_count"),
    [
        ("yaml-unquoted", "yaml-cpp", "wrong_value", 3),
        ("yaml-unquoted", "libfyaml", "pass", 3),
        ("ubjson-overflow", "nlohmann-ubjson", "wrong_value", 1),
        # Nothing else in C++ reads Avro, but the value must read back.
        ("avro-union", "avro-c", "unscored", 1),
    ],
)
def test_a_users_catalog(
    serbench: Serbench, directory: str, row: str, outcome: str, case_count: int
) -> None:
    arguments = ("--catalog", ROOT / "tests/catalogs" / directory, "--serializer", row)
    report = serbench("comply", *arguments, *serbench.config(flags=UNOPTIMISED), "--json").json
    assert [result["outcome"] for result in report["results"]] == [outcome] * case_count


def test_an_allowed_reading_does_not_count_against_a_writer(everything: Finished) -> None:
    (observed,) = (
        r["observed"]
        for r in everything.json["results"]
        if (r["serializer"], r["version"], r["id"])
        == ("glaze-json", "rfc8259", "json-write-minus-zero")
    )
    # A JSON reader may return 0 for -0.
    assert observed.startswith('wrote "[-0]"')
    assert "yyjson" not in observed
