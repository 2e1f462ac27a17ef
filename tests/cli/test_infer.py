"""The types that `serbench infer` finds, and the options that steer it."""

import json
from pathlib import Path

import pytest

from harness import Serbench
from inferring import Inferred, format_ndjson, get_infer_error, infer

ORDERS = {
    "shop": "north",
    "orders": [
        {"id": 1, "unit price": 2.5, "lines": [{"sku": "a", "qty": 1}]},
        {"id": 2, "unit price": 3.5, "lines": [{"sku": "b", "qty": 2}]},
    ],
}


@pytest.mark.parametrize(
    ("values", "expected"),
    [
        ([1, -2], "i32"),
        ([1, 2**31], "i64"),
        ([1, 2**64 - 1], "u64"),
        ([1, 2.5], "f64"),
        ([10**20, 0.5], "f64"),
        (["", None], "{type: string, nullable}"),
        ([None, None], "{type: i32, nullable}"),
        ([[], []], "{type: list, of: i32}"),
        ([{}, {}], "{fields: {}}"),
        ([True, 1, "x"], "type: union of: - bool - i32 - string"),
        ([{"b": 1}, [1]], "type: union of: - {type: list, of: i32} - fields: b: i32"),
        ([[1], [[1]]], "type: list of: type: union of: - i32 - {type: list, of: i32}"),
        ([["x", 1], ["y", 2]], "type: tuple of: - string - i32"),
        ([[1.5, 2.5], [3, 4.5]], "{type: list, of: f64}"),
    ],
)
def test_values_get_the_narrowest_type_and_keep_their_meaning(
    serbench: Serbench, values: list[object], expected: str
) -> None:
    records = [{"a": value} for value in values]
    inferred = infer(serbench, "a.ndjson", format_ndjson(*records))
    assert inferred.shape == f"a: {expected}"
    assert inferred.instances == records


def test_absent_null_and_empty_stay_distinct(serbench: Serbench) -> None:
    records = [{"z": 1}, {"a": None, "z": 1}, {"a": "", "z": 1}]
    inferred = infer(serbench, "a.json", json.dumps(records))
    assert inferred.shape == "a: {type: string, absent, nullable} z: i32"
    assert inferred.instances == records


@pytest.mark.parametrize(
    ("values", "expected"),
    [
        ([2**53 + 1, 0.5], [str(2**53 + 1), 0.5]),
        ([2**64 - 1, -1], [str(2**64 - 1), -1]),
        ([10**30 + 1, 10**30 + 3], [str(10**30 + 1), str(10**30 + 3)]),
    ],
)
def test_integers_that_no_number_holds_keep_their_digits(
    serbench: Serbench, values: list[object], expected: list[object]
) -> None:
    inferred = infer(serbench, "a.ndjson", format_ndjson(*({"a": value} for value in values)))
    assert [instance["a"] for instance in inferred.instances] == expected
    assert inferred.get_noted_fields("decimal text") == ["a"]


@pytest.mark.parametrize(
    ("field_name", "keys"),
    [
        ("index", ["138586341", "138586345"]),
        ("tree", ["src/secret.c", "docs/secret.md"]),
        ("seen", ["https://secret.example/a"]),
        ("owner", ["secret@example.org", "other"]),
        ("devDependencies", ["secretive", "left-pad"]),
        ("scores", ["secretary", "bob"]),
        ("tally", [f"secret{first}{second}" for first in "abcdef" for second in "abcdef"]),
    ],
)
def test_keys_that_are_data_stay_out_of_the_schema(
    serbench: Serbench, field_name: str, keys: list[str]
) -> None:
    document = {"id": 1, field_name: dict.fromkeys(keys, "confidential")}
    inferred = infer(serbench, "a.json", json.dumps(document))
    assert inferred.shape == f"id: i32 {field_name}: {{type: map, of: string}}"
    assert inferred.instances == [document]
    printed = serbench("infer", "a.json").stdout
    assert [word for word in [*keys, "confidential"] if word in printed] == []


def test_keys_that_recur_are_fields_and_keys_that_do_not_are_a_map(serbench: Serbench) -> None:
    names = ["ann", "bob", "cy", "di", "ed", "flo"]
    records = [{"sizes": {"small": 1, "large": 2}, "voted": {name: True}} for name in names]
    inferred = infer(serbench, "a.ndjson", format_ndjson(*records))
    assert inferred.shape == "sizes: fields: small: i32 large: i32 voted: {type: map, of: bool}"


def test_a_header_line_names_the_items_of_the_others(serbench: Serbench) -> None:
    text = format_ndjson(["name", "2024"], ["a", 1], ["b", 2])
    inferred = infer(serbench, "a.ndjson", text)
    assert inferred.instances == [{"name": "a", "2024": 1}, {"name": "b", "2024": 2}]
    assert (inferred.json["records_seen"], inferred.json["flat_table"]) == (2, True)
    pair = serbench.write("pair.yaml", "{type: tuple, of: [string, i32]}")
    assert infer(serbench, "a.ndjson", text, "--type", pair).instances == [["a", 1], ["b", 2]]


def test_a_duplicate_key_keeps_its_last_value_and_is_reported(serbench: Serbench) -> None:
    inferred = infer(serbench, "a.ndjson", '{"a": 1}\n{"a": "x", "a": 2}\n')
    assert inferred.instances == [{"a": 1}, {"a": 2}]
    note = inferred.find_note("duplicate key")
    assert note["changes_measurement"]
    assert "line 2" in note["text"]


@pytest.mark.parametrize(
    "text",
    [
        "[1, 2]",
        '{"1000001": {"a": 1}}',
        '{"a": 1}\nnull\n',
        format_ndjson(
            dict.fromkeys(["", "a\nb", '"', "*/", "class", "A", "a", "null", "é", "\x00"], 1)
        ),
    ],
)
def test_the_printed_type_gives_the_same_instances(serbench: Serbench, text: str) -> None:
    inferred = infer(serbench, "a.json", text)
    saved = serbench.write("saved.yaml", serbench("infer", "a.json").stdout)
    assert infer(serbench, "a.json", text, "--type", saved).result == inferred.result


def test_the_suggested_path_gives_records(serbench: Serbench) -> None:
    whole = infer(serbench, "My Orders (2).json", json.dumps(ORDERS))
    assert (whole.json["name"], whole.json["replayed"]) == ("my_orders_2", True)
    assert whole.find_note("--records orders")
    for path in ["orders", "$.orders[]", '["orders"]']:
        inferred = infer(serbench, "a.json", json.dumps(ORDERS), "--records", path)
        assert inferred.instances == ORDERS["orders"]
    inferred = infer(
        serbench, "a.ndjson", format_ndjson(ORDERS, ORDERS), "--records", "orders[].lines"
    )
    assert [line["sku"] for line in inferred.instances] == ["a", "b", "a", "b"]


def test_exclude_drops_paths_from_the_type_and_the_instances(serbench: Serbench) -> None:
    paths = ["--exclude", '"unit price"', "--exclude", "lines[].qty"]
    inferred = infer(serbench, "a.json", json.dumps(ORDERS), "--records", "orders", *paths)
    assert inferred.shape == "id: i32 lines: type: list of: fields: sku: string"
    assert inferred.instances[0] == {"id": 1, "lines": [{"sku": "a"}]}
    rows = format_ndjson([1, "a", True, 0.5], [2, "b", False, 1.5])
    inferred = infer(serbench, "a.ndjson", rows, "--exclude", "[0]", "--exclude", "[2]")
    assert inferred.instances == [["a", 0.5], ["b", 1.5]]


@pytest.mark.parametrize(
    ("option", "path", "message"),
    [
        ("--records", "order", "'orders'?"),
        ("--records", "shop", "--records shop: expected a list or a map"),
        ("--exclude", "orders.id", "'orders[].id'?"),
        ("--exclude", "orders[].unit_price", "'\"unit price\"'?"),
        ("--exclude", "orders[", "expected a path"),
        ("--exclude", ".", "cannot remove the root"),
    ],
)
def test_an_invalid_path_gets_a_suggestion(
    serbench: Serbench, option: str, path: str, message: str
) -> None:
    assert message in get_infer_error(serbench, "a.json", json.dumps(ORDERS), option, path)


@pytest.mark.parametrize(
    ("record", "message"),
    [
        ({"id": 1, "tags": [1, "x"]}, "at tags[1]: expected i32, got text"),
        ({"id": 2**40, "tags": []}, "at id: expected i32, got a number"),
        ({"tags": []}, "the field id is missing"),
        ({"id": 1, "tagz": []}, "unknown field 'tagz'; did you mean 'tags'?"),
    ],
)
def test_a_type_mismatch_names_line_and_path(
    serbench: Serbench, record: object, message: str
) -> None:
    type_file = serbench.write("t.yaml", "fields: {id: i32, tags: {type: list, of: i32}}")
    text = format_ndjson({"tags": [], "id": 1}) + "\n" + format_ndjson(record)
    assert f"a.ndjson:3: record 2: {message}" in get_infer_error(
        serbench, "a.ndjson", text, "--type", type_file
    )


@pytest.mark.slow
@pytest.mark.release_only
def test_every_corpus_has_a_type_that_holds_it(serbench: Serbench, shared: Path) -> None:
    files = [file for file in (shared / "corpora").glob("*/*") if file.suffix]
    assert files
    for file in files:
        inferred = Inferred(serbench("infer", file, "--json").json)
        saved = serbench.write("saved.yaml", inferred.json["type_file"])
        assert (
            Inferred(serbench("infer", file, "--json", "--type", saved).json).result
            == inferred.result
        )
        assert "138586341" not in inferred.json["type_file"]


def test_a_note_has_a_redacted_form_and_an_effect(serbench: Serbench) -> None:
    text = format_ndjson({"zq_id": 2**64 - 1, "zq_a": 1, "zq_b": 1}, {"zq_id": -1})
    notes = infer(serbench, "a.ndjson", text).json["notes"]
    assert "zq_" not in "".join(note["redacted_text"] for note in notes)
    assert {
        "text": "Sometimes absent: zq_a, zq_b.",
        "redacted_text": "Sometimes absent: 2 fields.",
        "changes_measurement": False,
    } in notes
    [changing_note] = [note for note in notes if note["changes_measurement"]]
    assert changing_note["text"].endswith("decimal text: zq_id.")
