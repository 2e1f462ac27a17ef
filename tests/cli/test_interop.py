"""Interop matrices, and the field, bytes, cause and rerun command of each failure."""

import shlex

import pytest

from cases import case, catalog, edition
from harness import RUNNERS, NewSerbench, Serbench

RUNNER = RUNNERS / "python-interop"
SOURCES = ("--runner", RUNNER, "--catalog", RUNNER / "catalog")
INTEROP = ("--interop", "--type", RUNNER / "measurement.yaml")


def index_failures(report):
    """By writer, reader and id."""
    failures = {}
    for matrix in report["interop"]:
        names = [row["serializer"] for row in matrix["rows"]]
        for cell in matrix["cells"]:
            for failure in cell["failures"]:
                failures[names[cell["writer"]], names[cell["reader"]], failure["id"]] = failure
    return failures


@pytest.fixture(scope="module")
def failures(new_serbench: NewSerbench):
    arguments = ("comply", *SOURCES, "--serializer", "python-interop", *INTEROP, "--json")
    return index_failures(new_serbench()(*arguments).json)


@pytest.mark.parametrize(
    ("writer", "reader", "item", "cause_kind", "field"),
    [
        ("cbor-packed", "cbor-plain", "measurement", "extension", "$.samples"),
        ("positional", "plain", "measurement", "field_layout", "$"),
        ("hex-bytes", "plain", "measurement", "fallback_encoding", "$.digest"),
        ("plain", "hex-bytes", "measurement", "fallback_encoding", "$.digest"),
        ("text-id", "plain", "measurement", "representation", "$.id"),
        ("rounds-floats", "plain", "measurement", "writer_loss", "$.samples[0]"),
        ("rounds-floats", "plain", "write-fraction", "writer_loss", "$.ratio"),
        ("rounds-floats", "rounds-floats", "write-fraction", "no_round_trip", "$.ratio"),
        ("plain", "rejects-nul", "write-nul", "reader_limit", "$[1]"),
        ("plain", "shortest-floats", "write-fraction", "unrecognized_form", "$.ratio"),
        ("plain", "other-version", "write-fraction", "spec_version", "$.ratio"),
        ("plain", "crashes", "measurement", "reader_crash", "$"),
        ("cannot-write", "plain", "measurement", "write_error", "$"),
        # A row's unrelated fault is not taken for the cause.
        ("rounds-floats", "positional", "measurement", "field_layout", "$"),
        ("text-id", "rounds-floats", "measurement", "representation", "$.id"),
    ],
)
def test_a_failure_has_its_cause_and_field(failures, writer, reader, item, cause_kind, field):
    failure = failures[writer, reader, item]
    assert (failure["cause_kind"], failure["field"]) == (cause_kind, field)


def test_typed_arrays_are_recognized_in_the_bytes(failures) -> None:
    failure = failures["cbor-packed", "cbor-plain", "measurement"]
    assert "RFC 8746 typed arrays" in failure["cause"]
    # The excerpts start at the field: its key, then tag 86 or an array of three.
    assert failure["writer_bytes"]["data"].startswith(b"samples".hex() + "d856")
    assert failure["reader_bytes"]["data"].startswith(b"samples".hex() + "83")
    assert failure["writer_bytes"]["offset"] > 300
    assert ("cbor-plain", "cbor-packed", "measurement") not in failures


@pytest.mark.parametrize(
    "key",
    [("cbor-packed", "cbor-plain", "measurement"), ("plain", "rejects-nul", "write-nul")],
    ids=["type", "edge-value"],
)
def test_the_rerun_command_reproduces_only_that_failure(serbench: Serbench, failures, key) -> None:
    arguments = shlex.split(failures[key]["rerun"])[1:]
    assert index_failures(serbench(*arguments, "--json").json) == {key: failures[key]}
    page = serbench(*arguments).words
    for name in ("cause", "field", "observed", "rerun"):
        assert f"{name} {failures[key][name]}" in page
    assert failures[key]["writer_bytes"]["data"] in page


def test_the_terminal_groups_failures_with_one_cause(serbench: Serbench) -> None:
    arguments = ("comply", *SOURCES, "--serializer", "plain,rejects-nul,text-id", *INTEROP)
    page = serbench(*arguments).words
    assert "measurement: text-id to plain cause The writer writes a string" in page
    assert "same in text-id to rejects-nul" in page
    assert "measurement: text-id to rejects-nul" in serbench(*arguments, "--detailed").words


def test_a_version_with_its_own_encoding_has_its_own_matrix(serbench: Serbench) -> None:
    binary = edition([case("binary", "roundtrip", decoded=[1])])
    text = edition([case("text", "roundtrip", decoded=["\0"])], "fast") | {"encoding": "text"}
    report = serbench(
        *("comply", "--runner", RUNNER, *catalog(serbench, binary, text), *INTEROP, "--json"),
        *("--serializer", "plain,rejects-nul,text-id"),
    ).json
    matrices = {matrix["encoding"]: matrix for matrix in report["interop"]}
    assert {name: len(matrix["rows"]) for name, matrix in matrices.items()} == {
        "bond": 3,
        "text": 2,
    }
    for name, type_count, failure_count in (("bond", 1, 0), ("text", 0, 1)):
        plain_to_rejects_nul = matrices[name]["cells"][1]
        assert plain_to_rejects_nul["types"]["total"] == type_count
        assert plain_to_rejects_nul["edge_values"] == {"passed": 1 - failure_count, "total": 1}


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["plain"], "takes 2 rows"),
        (["plain,python/rejects-null"], "python/rejects-nul"),
        (["plain,protobuf"], "ambiguous"),
        (["plain,cbor-plain"], "share no encoding"),
        (["plain,plain", "--case", "truncated"], "roundtrip cases"),
        (["plain,plain", "--serializer", "plain"], "--serializer"),
    ],
)
def test_a_bad_pair_is_refused(serbench: Serbench, arguments, message) -> None:
    assert message in serbench.refuses("comply", *SOURCES, "--interop", "--pair", *arguments)
