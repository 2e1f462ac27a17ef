"""JSON dialects, MongoDB Extended JSON and long decimals, as `serbench infer` reads them."""

import json
import random

import pytest

from harness import ROOT, Argument, Serbench
from inferring import Inferred, format_ndjson, get_infer_error, infer

INPUTS = ROOT / "tests/inputs"
NAN = {"$float": "nan"}
OBJECT_ID = "65aa000000000000000000ff"


def infer_input(serbench: Serbench, name: str, *options: Argument) -> Inferred:
    return infer(serbench, name, (INPUTS / name).read_bytes(), *options)


def get_measurement_notes(result: Inferred) -> str:
    return "\n".join(note["text"] for note in result.json["notes"] if note["changes_measurement"])


def test_a_jsonc_file_is_read(serbench: Serbench) -> None:
    assert infer_input(serbench, "comments.jsonc").instances == [{"a": 1, "b": "x"}]


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.json", '// "[\n[ /* ] */ {"a": [1,], "b": "//,]"}, // }\n{"a": [], "b": "/*",},\n] //'),
        ("a.ndjson", '{"a": [1,], "b": "//,]"} // x\n/* y\nz */\n{"a": [/**/], "b": "/*",}\n'),
        ("a.ndjson", '{"a": [1], "b": "//,]"},\n{"a": [], "b": "/*"},\n'),
        ("a.jsonc", '{\r\n"a": [1], // "}\r\n"b": "//,]"\r\n}\r\n{"a": [], "b": "/*"}'),
        ("no-extension", '/* x */\n// y\n[{"a": [1], "b": "//,]"}, {"a": [], "b": "/*"}]'),
    ],
)
def test_comments_and_trailing_commas_are_ignored(serbench: Serbench, name: str, text: str) -> None:
    expected = [{"a": [1], "b": "//,]"}, {"a": [], "b": "/*"}]
    assert infer(serbench, name, text).instances == expected


def test_nan_json_has_floats(serbench: Serbench) -> None:
    result = infer_input(serbench, "nan.json")
    assert (result.shape, result.instances) == ("x: f64", [{"x": NAN}, {"x": 1.5}])


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.json", '{"s": "NaN", "x": [1, NaN, Infinity, -Infinity, 0.0]}'),
        ("a.ndjson", '{"s": "NaN", "x": [1,NaN,Infinity,-Infinity,0.0]}\n' * 3),
        ("a.yaml", "s: NaN\nx: [1, .nan, .inf, -.inf, 0.0]\n"),
        ("a.toml", 's = "NaN"\nx = [1, nan, inf, -inf, 0.0]\n'),
    ],
)
def test_non_finite_numbers_are_floats(serbench: Serbench, name: str, text: str) -> None:
    expected = {"s": "NaN", "x": [1.0, NAN, {"$float": "inf"}, {"$float": "-inf"}, 0.0]}
    assert infer(serbench, name, text).instances[-1] == expected


def test_extended_json_export_has_its_types(serbench: Serbench) -> None:
    result = infer_input(serbench, "extended_json.json")
    assert result.shape == "_id: {type: bytes} seats: i32 rating: f64 opened: timestamp"
    assert result.instances[1] == {
        "_id": {"$hex": "65aa00000000000000000001"},
        "seats": 101,
        "rating": 4.25,
        "opened": 1_500_000_000_001,
    }
    assert result.get_noted_fields("ObjectId") == ["_id"]
    assert result.get_noted_fields("milliseconds") == ["opened"]
    assert result.find_note("ObjectId")["changes_measurement"]
    assert result.find_note("milliseconds")["changes_measurement"]


@pytest.mark.parametrize(
    ("values", "expected_type", "expected_values"),
    [
        ([{"$numberLong": "1"}, 2], "i64", [1, 2]),
        ([{"$numberInt": "1"}, {"$numberDouble": "NaN"}], "f64", [1.0, NAN]),
        ([{"$numberDouble": "-Infinity"}, 0.5], "f64", [{"$float": "-inf"}, 0.5]),
        ([[{"$numberDouble": "1.0E+2"}]], "{type: list, of: f64}", [[100.0]]),
        ([{"$numberDecimal": "10.50"}], "string", ["10.50"]),
        (
            [{"$date": "1970-01-02T00:00:00.5Z"}, {"$date": "1970-01-01T01:00:00+0100"}],
            "timestamp",
            [86_400_500, 0],
        ),
        ([{"$date": {"$numberLong": "-1"}}, {"$date": 7}], "timestamp", [-1, 7]),
        ([{"$date": "9999-12-31T00:00:00Z"}], "timestamp", [253_402_214_400_000]),
        (
            [{"$binary": {"subType": "00", "base64": "AQI="}}, {"$binary": "/w==", "$type": "80"}],
            "{type: bytes}",
            [{"$hex": "0102"}, {"$hex": "ff"}],
        ),
        (
            [{"$uuid": "00112233-4455-6677-8899-aabbccddeeff"}],
            "{type: bytes}",
            [{"$hex": "00112233445566778899aabbccddeeff"}],
        ),
        ([{"$oid": OBJECT_ID}, "admin"], "string", [OBJECT_ID, "admin"]),
        ([{"$timestamp": {"t": 3, "i": 1}}], "i64", [3 * 2**32 + 1]),
        ([{"$regularExpression": {"pattern": "^a", "options": "i"}}], "string", ["/^a/i"]),
        ([{"$code": "f()"}, {"$symbol": "s"}], "string", ["f()", "s"]),
        ([{"$undefined": True}, {"$minKey": 1}, 1], "{type: i32, nullable}", [None, None, 1]),
        ([{"$numberInt": "1"}, {"b": 2}], "type: union of: - i32 - fields: b: i32", [1, {"b": 2}]),
    ],
)
def test_each_wrapper_is_read_as_its_value(
    serbench: Serbench, values: list[object], expected_type: str, expected_values: list[object]
) -> None:
    text = format_ndjson(*({"a": value} for value in values))
    result = infer(serbench, "a.ndjson", text)
    assert result.shape == f"a: {expected_type}"
    assert [instance["a"] for instance in result.instances] == expected_values
    assert ": a" in get_measurement_notes(result)
    type_file = serbench.write("saved.yaml", result.json["type_file"])
    assert infer(serbench, "a.ndjson", text, "--type", type_file).result == result.result


@pytest.mark.parametrize(
    "value",
    [{"$oid": "65aa"}, {"$numberInt": "2147483648"}, {"$date": "today"}, {"$code": "a", "b": "c"}],
)
def test_a_malformed_wrapper_stays_a_record(serbench: Serbench, value: object) -> None:
    assert infer(serbench, "a.json", json.dumps({"a": value})).shape.startswith("a: fields: ")


def test_a_type_file_overrides_extended_json(serbench: Serbench) -> None:
    wrapper = {"$oid": OBJECT_ID}
    text = format_ndjson({"a": wrapper, "b": wrapper, "c": {"$date": "1970-01-01T00:00:00Z"}})
    type_file = serbench.write(
        "t.yaml", "fields: {a: string, b: {fields: {$oid: string}}, c: string}"
    )
    assert infer(serbench, "a.json", text, "--type", type_file).instances == [
        {"a": OBJECT_ID, "b": {"$map": [["$oid", OBJECT_ID]]}, "c": "1970-01-01T00:00:00Z"}
    ]


LONG_DECIMALS = {
    "long_decimal.ndjson": ((INPUTS / "long_decimal.ndjson").read_text(), ()),
    "a.json": (
        '{"x": [1, "2.5", 3.5], "rows": [{"amount": 12345678901234567.89}, {"amount": 0.10}]}',
        ("--records", "rows"),
    ),
    "a.yaml": ("- amount: 12345678901234567.89\n- amount: 0.10\n", ()),
    "a.toml": (
        '"é😀" = [{amount = 12345678901234567.89}, {amount = 0.10}] # 1.5\n',
        ("--records", "é😀"),
    ),
}


@pytest.mark.parametrize("name", LONG_DECIMALS)
def test_a_long_decimal_gets_a_note_or_is_kept_as_text(serbench: Serbench, name: str) -> None:
    text, options = LONG_DECIMALS[name]
    result = infer(serbench, name, text, *options)
    assert result.shape == "amount: f64"
    assert result.find_note("rounded")["changes_measurement"]
    assert result.get_noted_fields("rounded") == ["amount"]
    type_file = serbench.write("t.yaml", "fields: {amount: string}")
    assert infer(serbench, name, text, *options, "--type", type_file).instances == [
        {"amount": "12345678901234567.89"},
        {"amount": "0.10"},
    ]


def test_a_double_printed_at_any_precision_is_not_rounded(serbench: Serbench) -> None:
    generator = random.Random(1)
    numbers = [generator.random() * 10 ** generator.randint(-30, 30) for _ in range(200)]
    formats = ["{!r}", "{:.17g}", "{:.25e}", "{:.40f}", "-{:.15g}"]
    text = "".join(f'{{"a": {form.format(number)}}}\n' for number in numbers for form in formats)
    assert infer(serbench, "a.ndjson", text).find_note("rounded") is None
    for number in ["99999999999999.99", "0.10000000000000000001", "1e-400"]:
        assert infer(serbench, "a.ndjson", f'{text}{{"a": {number}}}').find_note("rounded")


def test_a_yaml_number_declared_as_a_string_keeps_its_text(serbench: Serbench) -> None:
    type_file = serbench.write("t.yaml", "fields: {zip: string, version: string, size: i32}")
    result = infer(serbench, "a.yaml", "zip: 02134\nversion: 1.10\nsize: 0x10", "--type", type_file)
    assert result.instances == [{"zip": "02134", "version": "1.10", "size": 16}]


@pytest.mark.parametrize(
    ("text", "expected_message"),
    [
        ('{"a": 1}\n{"a": [,]}\n', ":2: malformed JSON"),
        ('{"a": 1}\n{"a": [1,,]}\n', ":2: malformed JSON"),
        ("[\n,]", ":2: malformed JSON"),
        ('{"a": 1}\n{"a": 1NaN}\n', ":2: malformed JSON"),
        ('{"a": 1}\n{"a": NaN5}\n', ":2: malformed JSON"),
        ('{"a": 1}\n{"a": 1/**/2}\n', ":2: malformed JSON"),
        ('{/*\n\n*/ "a": nul}', ":3: malformed JSON"),
        ('{"a": 1}\n/* x\n', ":2: malformed JSON: this comment is never closed"),
        ('{\n"a": 1 /* x\n}', ":2: malformed JSON: this comment is never closed"),
        ("```json\n{}\n```", "Markdown code fence"),
        ("{'a': 1}", "json.dumps"),
        ('{"a": None}', "json.dumps"),
        ('{"_id": ObjectId("65aa")}', "mongoexport"),
    ],
)
def test_other_json_is_refused(serbench: Serbench, text: str, expected_message: str) -> None:
    assert expected_message in get_infer_error(serbench, "a.json", text)
