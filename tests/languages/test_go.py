"""The Go rows: fidelity, awkward types and compliance."""

import json

import pytest

from harness import TYPES, Json, Serbench
from rosters import list_rows_with_a_standard, list_suite_rows

pytestmark = [pytest.mark.language, pytest.mark.exhaustive, pytest.mark.release_only]

WITH_A_STANDARD = list_rows_with_a_standard("go")
ROWS = list_suite_rows("go")


# Each key has a record to itself, since one that no tag can spell takes its whole record off tags.
KEYS = [
    "",
    "-",
    "a,b",
    "a:b",
    "it's",
    "`",
    '"',
    "\\",
    "\n",
    " x",
    "é😀",
    "<&>",
    "type",
    "a2b",
    "\0",
]
KEYED = {f"k{i}": {"fields": {key: "i32"}} for i, key in enumerate(KEYS)}
AWKWARD = KEYED | {
    "cases": {"fields": {"a": {"type": "i32", "absent": 0.5}, "A": {"type": "i32", "absent": 0.5}}},
    "omitted": {"fields": {"-": {"type": "string", "length": [0, 1], "absent": 0.5}}},
    "point": {"type": "tuple", "of": ["f64", "f64"], "absent": 0.5},
    "by_key": {"type": "map", "of": {"type": "enum", "symbols": ["x2y", ""], "nullable": 0.5}},
    "thrice": {"type": "union", "of": ["u64", "bytes"], "nullable": 0.3, "absent": 0.3},
    "unions": {
        "type": "list",
        "of": {"type": "union", "of": ["f32", {"type": "map", "of": "bool"}]},
    },
}


def assert_all_ok(rows: list[Json], type_count: int) -> None:
    assert [(row["serializer"], row["reason"]) for row in rows if row["status"] != "ok"] == []
    assert len({(row["serializer"], row["type"]) for row in rows}) == len(ROWS) * type_count


def test_every_row_is_ok_on_suite(serbench: Serbench) -> None:
    run = serbench("run", "--lang", "go", "--n", 1, *serbench.config(), "--json")
    assert_all_ok(run.rows(), type_count=5)
    assert {row["serializer"] for row in run.rows()} == ROWS


def test_every_row_holds_the_awkward_types(serbench: Serbench) -> None:
    keys = serbench.write(
        "keys.yaml", json.dumps({"n": [1], "fields": AWKWARD}, ensure_ascii=False)
    )
    types = f"{TYPES / 'every_kind.yaml'},{TYPES / 'nulls.yaml'},{keys}"
    run = serbench("run", "--lang", "go", "--type", types, *serbench.config(), "--json")
    assert_all_ok(run.rows(), type_count=3)


def test_sonic_does_not_run_without_its_jit(serbench: Serbench) -> None:
    serbench.environment["SONIC_ENCODER_USE_VM"] = "1"
    audit = serbench(
        "audit", "--lang", "go", "--serializer", "sonic", "--type", "message", "--json", code=1
    )
    (result,) = audit.json["results"]
    assert "turns sonic's JIT off" in result["reason"]


def test_every_row_with_a_standard_is_scored(serbench: Serbench) -> None:
    results = serbench("comply", "--lang", "go", "--json").json["results"]
    assert {each["serializer"] for each in results if each["outcome"] == "pass"} == WITH_A_STANDARD
    assert [each for each in results if each["outcome"] == "adapter_error"] == []
    reasons = {(each["serializer"], each["id"]): each.get("observed") for each in results}
    assert "UseNumber" in reasons["encoding-json", "json-signed-64-bit-limits"]
    assert "RegisterExt" in reasons["vmihailenco-msgpack", "msgpack-fixext1"]
