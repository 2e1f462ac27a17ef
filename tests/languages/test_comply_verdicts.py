"""Compliance verdicts on Python and JavaScript rows: timed options, edge values, reference rows."""

import pytest

from harness import ROOT, UNOPTIMISED, Argument, Json, Serbench

pytestmark = [pytest.mark.language("javascript", "python"), pytest.mark.release_only]


def judge_row(serbench: Serbench, qualified_row: str, *arguments: Argument) -> list[Json]:
    """The results in the versions that the row claims."""
    language, row = qualified_row.split("/")
    selection = ("--lang", language, "--serializer", row, *serbench.config(flags=UNOPTIMISED))
    report = serbench("comply", *selection, *arguments, "--json").json
    (claims,) = (each["claims"] for each in report["rows"] if each["serializer"] == row)
    return [r for r in report["results"] if r["serializer"] == row and r["version"] in claims]


@pytest.mark.parametrize(
    ("directory", "row", "outcome"),
    [
        ("msgpack-proto-key", "javascript/msgpackr", "wrong_value"),
        # No reference row claims the catalog's version, but the value reads back.
        ("avro-union", "javascript/avsc", "unscored"),
        ("hocon-quote", "python/pyhocon", "wrong_value"),
        ("yaml-unquoted", "javascript/js-yaml", "pass"),
    ],
)
def test_a_users_catalog(serbench: Serbench, directory: str, row: str, outcome: str) -> None:
    results = judge_row(serbench, row, "--catalog", ROOT / "tests/catalogs" / directory)
    assert {result["outcome"] for result in results} == {outcome}


@pytest.mark.parametrize(
    ("row", "case", "option"),
    [
        ("msgpackr", "msgpack-fixext1", "addExtension"),
        ("cbor-x", "cbor-map-integer-keys", "mapsAsObjects: false"),
        ("bson", "bson-regex", "bsonRegExp"),
        ("js-yaml", "yaml-keys-are-resolved-too", "realMapTag"),
        ("js-yaml", "yaml-leading-zero-is-octal", "YAML11_SCHEMA"),
    ],
)
def test_an_option_that_is_not_timed_is_named(
    serbench: Serbench, row: str, case: str, option: str
) -> None:
    results = judge_row(serbench, f"javascript/{row}", "--case", case)
    assert {(r["outcome"], option in r["observed"]) for r in results} == {("unsupported", True)}


@pytest.mark.parametrize(
    ("row", "case", "outcome"),
    [
        ("python/pyhocon", "hocon-escaped-quote-in-key", "wrong_value"),
        ("python/pyhocon", "hocon-read-edge-c0-controls", "wrong_value"),
        ("javascript/cbor-x", "cbor-read-edge-special-names-keys", "wrong_value"),
        ("javascript/ion-js-text", "ion-write-edge-special-names-keys", "wrongly_rejected"),
        ("javascript/avsc", "avro-write-union-of-numbers", "pass"),
        # libfyaml takes the valid float 5.e-324 for a string.
        ("javascript/js-yaml", "yaml-write-extreme-doubles", "pass"),
    ],
)
def test_shipped_cases(serbench: Serbench, row: str, case: str, outcome: str) -> None:
    assert {result["outcome"] for result in judge_row(serbench, row, "--case", case)} == {outcome}
