"""The Python rows: fidelity, data sets and compliance."""

import importlib
import random
import sys

import pytest

from harness import ROOT, TYPES, Finished, Json, NewSerbench, Serbench
from rosters import list_suite_rows

pytestmark = [pytest.mark.language, pytest.mark.release_only]

PYTHON = ("--lang", "python", "--json")


def list_failures(run: Finished) -> dict[tuple[str, str], str]:
    return {(r["serializer"], r["type"]): r["status"] for r in run.rows() if r["status"] != "ok"}


def test_every_general_row_keeps_a_message(serbench: Serbench) -> None:
    run = serbench("run", *PYTHON, *serbench.config(), "--type", "message", "--n", 1)
    assert {row["serializer"] for row in run.rows()} == list_suite_rows("python")
    assert list_failures(run) == {}
    # A binary property list has strings in ASCII or UTF-16.
    unvalidated = {
        r["serializer"]: r["validates_utf8"] for r in run.rows() if not r["validates_utf8"]
    }
    assert unvalidated == {"plistlib-binary": None}
    assert [r["serializer"] for r in run.rows() if not r["rejects_truncated"]] == ["pyyaml"]


def test_smoke_mode_runs_the_suite(serbench: Serbench) -> None:
    run = serbench("run", *PYTHON, "--mode", "smoke", "--serializer", "orjson")
    assert len(run.rows()) == 5
    assert list_failures(run) == {}


def test_msgspec_takes_a_quote_beside_a_non_ascii_field_name(serbench: Serbench) -> None:
    data = ("--data", ROOT / "tests/inputs/quote_umlaut.ndjson", "--n", 1)
    rows = ("--serializer", "msgspec-json,msgspec-msgpack")
    run = serbench("run", *PYTHON, *serbench.config(), *data, *rows)
    assert [row["status"] for row in run.rows()] == ["ok", "ok"]


def test_awkward_types(serbench: Serbench) -> None:
    # One row for each way in which plain containers are converted.
    rows = "orjson,msgspec-json,pymongo-bson,protobuf,fastavro,gld-kiln,flexbuffers,plistlib-xml"
    types = f"{TYPES / 'every_kind.yaml'},{TYPES / 'nulls.yaml'}"
    selection = ("--serializer", rows, "--type", types, "--n", 1)
    run = serbench("run", *PYTHON, *serbench.config(), *selection, code=None)
    assert len(run.rows()) == 16
    assert list_failures(run) == {
        # XML has no way to write a bell.
        ("plistlib-xml", "every_kind"): "lossy",
        ("plistlib-xml", "nulls"): "unsupported",
    }


@pytest.mark.parametrize(
    ("rows", "data_type", "check"),
    [
        ("pickle", "graph", "fidelity"),
        ("pickle,pyarrow-ipc", "table_project", "unread part"),
        ("pyarrow-ipc", "tensor_view", "view"),
        ("safetensors", "request", "borrowing"),
        ("h5py,adios2-bp5", "grid_window", "window"),
    ],
)
@pytest.mark.exhaustive
def test_data_sets(serbench: Serbench, rows: str, data_type: str, check: str) -> None:
    audit = serbench("audit", *PYTHON, "--serializer", rows, "--type", data_type)
    verdicts = {
        (result["serializer"], result["status"], each["verdict"])
        for result in audit.json["results"]
        for each in result["checks"]
        if each["check"] == check
    }
    assert verdicts == {(row, "ok", "passed") for row in rows.split(",")}


@pytest.fixture(scope="module")
def compliance(new_serbench: NewSerbench) -> Json:
    serbench = new_serbench()
    # Naming a format fetches the environment of the rows that have their own.
    serbench("comply", *PYTHON, "--format", "safetensors")
    return serbench("comply", *PYTHON).json


@pytest.mark.exhaustive
def test_every_row_with_a_standard_is_scored(compliance: Json) -> None:
    rows = compliance["rows"]
    assert [row for row in rows if row["status"] != "ok" or row["score"]["passed"] == 0] == []
    assert {"ion", "smile", "hocon", "kiln", "safetensors"} <= {row["format"] for row in rows}
    assert [r for r in compliance["results"] if r["outcome"] in ("adapter_error", "crash")] == []


@pytest.mark.parametrize(
    ("row", "case", "outcome"),
    [
        ("gld-kiln", "kiln-dict-duplicate", "wrongly_accepted"),
        ("gld-kiln", "kiln-frame-other-name", "pass"),
        ("ion-text", "ion-two-annotations", "pass"),
        ("msgspec-msgpack", "msgpack-timestamp64-nanoseconds", "wrong_value"),
        ("msgpack", "msgpack-timestamp64-nanoseconds", "pass"),
        ("newsmile", "smile-shared-name", "wrongly_rejected"),
        ("plistlib-binary", "plist-array-that-contains-itself", "unscored"),
        # The row is not scored on another library's writer.
        ("tomllib", "toml-write-minus-zero", "unsupported"),
    ],
)
@pytest.mark.exhaustive
def test_known_verdicts(compliance: Json, row: str, case: str, outcome: str) -> None:
    found = [r for r in compliance["results"] if (r["serializer"], r["id"]) == (row, case)]
    assert {result["outcome"] for result in found} == {outcome}


def generate_value(rng: random.Random, depth: int) -> object:
    text = "".join(chr(rng.choice([0, 65, 0xF8, 0x1F989])) for _ in range(rng.randrange(4)))
    count = rng.randrange(4) if depth else 0
    bits = rng.choice([0, 31, 63, 64, 90])
    makers = [
        lambda: rng.choice([None, True, False, text, text.encode(), -0.0, rng.random()]),
        lambda: rng.choice([1, -1]) * 2**bits - rng.randrange(2),
        lambda: [generate_value(rng, depth - 1) for _ in range(count)],
        lambda: {rng.choice([text, n]): generate_value(rng, depth - 1) for n in range(count)},
    ]
    return rng.choice(makers)()


def test_the_wire_encoding_round_trips(monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.syspath_prepend(ROOT / "sdk/python")
    monkeypatch.setattr(sys, "dont_write_bytecode", True)
    wire = importlib.import_module("serbench.wire")
    assert wire.encode({"a": [2**63]}).hex(" ", -5) == (
        "6d01000000 7301000000 616c010000 0075000000 0000000080"
    )
    rng = random.Random(1)
    for _ in range(500):
        value = generate_value(rng, 4)
        assert repr(wire.decode(wire.encode(value))) == repr(value)


def test_a_msgspec_struct_is_a_domain_object_and_a_protobuf_message_is_not(serbench: Serbench):
    selection = ("--serializer", "msgspec-json,protobuf", "--type", "message", "--n", 1)
    rows = serbench("run", "--lang", "python", *selection, *serbench.config(), "--json").rows()
    coincide = {row["serializer"]: row["total_ns"] == row["other_scope_ns"] for row in rows}
    assert coincide == {"msgspec-json": True, "protobuf": False}
