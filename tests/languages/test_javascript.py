"""The JavaScript rows: fidelity, awkward types, 64-bit integers and compliance."""

import json
import statistics

import pytest

from harness import TYPES, UNOPTIMISED, Json, Serbench
from own_data import write_lines
from rosters import list_rows_with_a_standard, list_suite_rows
from test_own_schema import EVENT, EVENT_TEXT, MODERN, ORDER, ORDERS, encoded_size

pytestmark = [pytest.mark.language, pytest.mark.release_only]

WITH_A_STANDARD = list_rows_with_a_standard("javascript")
ROWS = list_suite_rows("javascript")
PROTOBUF_ROWS = "protobufjs,protobuf-es,google-protobuf"


# Not a lone backslash: having met that key, JSON.parse in V8 13.6 takes "\n" for it.
KEYS = ["", '"', "'", "a\\b", "\n", "`${x}`", "*/", "\u2028", "é😀", "class", "7", "valueOf"]
# Ranges at the edges of an int32, of what avsc's own long holds, and of a Number.
EDGES = {
    f"edge_{sign * 2**bits}": {"type": "i64", "range": [sign * 2**bits - 2, sign * 2**bits + 2]}
    for bits in (31, 32, 52, 53)
    for sign in (1, -1)
}
AWKWARD = EDGES | {
    "sha256sum": "string",
    "keys": {"fields": {key: {"type": "i32", "absent": 0.3} for key in KEYS}},
    "by_key": {"type": "map", "of": {"type": "enum", "symbols": ["x", ""], "nullable": 0.5}},
    "thrice": {"type": "union", "of": ["u64", "bytes"], "nullable": 0.3, "absent": 0.3},
    "shapes": {
        "type": "union",
        "of": [{"type": "tuple", "of": ["f32", "u64"]}, {"type": "map", "of": "bool"}, "u64"],
    },
}


def run_rows(serbench: Serbench, *arguments: object) -> list[Json]:
    command = ("run", "--lang", "javascript", *serbench.config(), "--json")
    return serbench(*command, *map(str, arguments), code=None).rows()


def list_failures(rows: list[Json]) -> dict[str, str]:
    assert {row["serializer"] for row in rows} == ROWS
    return {row["serializer"]: row["reason"] for row in rows if row["status"] != "ok"}


@pytest.mark.exhaustive
def test_every_row_is_ok_on_suite(serbench: Serbench) -> None:
    # Between them, these have the suite's nested records, doubles and 64-bit times.
    assert list_failures(run_rows(serbench, "--type", "document,telemetry", "--n", 1)) == {}


def test_every_row_holds_the_awkward_types(serbench: Serbench) -> None:
    # One record of the three, since each type costs every row its launches.
    lines = [
        f"  {name}: {json.dumps(type_, ensure_ascii=False)}" for name, type_ in AWKWARD.items()
    ]
    for name in ("every_kind", "nulls"):
        fields = (TYPES / f"{name}.yaml").read_text().partition("\nfields:\n")[2]
        lines += [f"  {name}:", "    fields:", *(f"    {line}" for line in fields.splitlines())]
    awkward = serbench.write("awkward.yaml", "\n".join(["n: [1]", "fields:", *lines]))
    assert list_failures(run_rows(serbench, "--type", awkward)) == {}


def test_a_key_named_proto_stays_a_key(serbench: Serbench) -> None:
    fields = {
        "first": {"fields": {"__proto__": {"fields": {"x": "i32"}}}},
        "later": {"fields": {"__proto__": {"type": "i32", "absent": 0.5}}},
        "map": {"type": "map", "keys": ["__proto__", "a"], "of": "i32"},
    }
    file = serbench.write("proto.yaml", json.dumps({"n": [1], "fields": fields}))
    rows = run_rows(serbench, "--type", file, "--serializer", "JSON,bebop")
    assert [row["status"] for row in rows] == ["ok", "ok"]


@pytest.mark.parametrize("seed", [1, 2])
def test_one_integer_beyond_a_number_is_no_breach(serbench: Serbench, seed: int) -> None:
    # Only one of the audit's two pools can hold it.
    ids = [2**60, *range(1, 16)]
    file = write_lines(serbench, "ids.ndjson", ({"id": id_, "name": f"n{id_}"} for id_ in ids))
    rows = run_rows(serbench, "--data", file, "--seed", seed, "--serializer", "JSON,avsc,js-yaml")
    assert [(row["status"], row["reason"]) for row in rows] == [("ok", "")] * 3


def test_msgpackr_records_defines_no_record_in_its_payloads(serbench: Serbench) -> None:
    key = "k" * 200
    item = {"fields": {key: "bool", "7": "bool", "optional": {"type": "bool", "absent": 0.5}}}
    fields = {"items": {"type": "list", "count": 5, "of": item}}
    file = serbench.write("records.yaml", json.dumps({"n": [1, 3], "fields": fields}))
    rows = run_rows(serbench, "--type", file, "--serializer", "msgpackr-records")
    assert [row["status"] for row in rows] == ["ok", "ok"]
    # An id and at most three booleans for each item. One definition would hold the long key.
    assert all(row["size_bytes"] <= row["n"] * (2 + 5 * 4) + 2 for row in rows)


def test_a_row_that_would_round_an_integer_says_so(serbench: Serbench) -> None:
    file = serbench.write("ids.yaml", "n: [1]\nfields: {ids: {type: map, of: u64}}")
    (row,) = run_rows(serbench, "--type", file, "--serializer", "google-protobuf")
    assert row["status"] == "unsupported"
    assert "round beyond 2^53" in row["reason"]


def test_protobuf_rows_write_the_wire_format_of_a_users_proto(serbench: Serbench) -> None:
    # It has fixed32, negative enum numbers, integer and boolean map keys, a oneof and imports.
    data = serbench.write("orders.ndjson", "\n".join(ORDERS))
    schema = ("--schema", ORDER, "--message", "shop.v1.Order")
    rows = run_rows(serbench, "--data", data, *schema, "--serializer", PROTOBUF_ROWS, "--n", 1)
    sizes = [encoded_size(ORDER, "shop.v1.Order", text) for text in ORDERS.values()]
    assert [(row["status"], row["reason"]) for row in rows] == [("ok", "")] * 3
    assert [row["size_bytes"] for row in rows] == [pytest.approx(statistics.mean(sizes))] * 3


def test_protobuf_rows_take_editions_if_their_generator_does(serbench: Serbench) -> None:
    data = serbench.write("event.json", json.dumps(EVENT))
    arguments = ("--data", data, "--schema", MODERN, "--serializer", PROTOBUF_ROWS, "--n", 1)
    rows = run_rows(serbench, *arguments)
    assert {row["serializer"]: row["status"] for row in rows} == {
        "protobufjs": "ok",
        "protobuf-es": "ok",
        "google-protobuf": "unsupported",
    }
    sizes = {row["size_bytes"] for row in rows if row["status"] == "ok"}
    assert sizes == {encoded_size(MODERN, "modern.Event", EVENT_TEXT)}


def test_bebop_refuses_a_record_that_its_compiler_would(serbench: Serbench) -> None:
    fields = {f"k{index}": "i32" for index in range(256)}
    file = serbench.write("wide.yaml", json.dumps({"n": [1], "fields": fields}))
    (row,) = run_rows(serbench, "--type", file, "--serializer", "bebop")
    assert row["status"] == "unsupported"
    assert "at most 255 fields" in row["reason"]


def test_every_row_with_a_standard_is_scored(serbench: Serbench) -> None:
    config = serbench.config(flags=UNOPTIMISED)
    results = serbench("comply", "--lang", "javascript", *config, "--json").json["results"]
    assert {each["serializer"] for each in results if each["outcome"] == "pass"} == WITH_A_STANDARD
    assert [each for each in results if each["outcome"] == "adapter_error"] == []
    bebop = [each for each in results if each["format"] == "bebop" and each["expect"] == "accept"]
    assert {each["outcome"] for each in bebop} == {"pass"}
