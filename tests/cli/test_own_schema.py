"""`--schema`: the user's .proto file. Sizes are checked against `protoc --encode`."""

import json
import re
import statistics
import subprocess
from pathlib import Path

import pytest

from harness import ROOT, UNOPTIMISED, Argument, Finished, NewSerbench, Serbench

pytestmark = [pytest.mark.slow, pytest.mark.release_only]

SCHEMAS = ROOT / "tests/schemas"
ORDER = SCHEMAS / "shop/v1/order.proto"
MODERN = SCHEMAS / "modern.proto"
SECRET = "xyzzy-plugh"

# Each message as proto JSON, and in protobuf's text format.
ORDERS = {
    json.dumps(
        {
            "orderId": "18446744073709551615",
            "state": "SENT",
            "history": ["PAID", -1, "STATE_UNSET"],
            "lines": [{"sku": SECRET, "unit_count": 4294967295, "parts": [{"parts": [{}]}]}],
            "total": {"units": "-9007199254740993", "rates": [1, 300]},
            "placedAt": "2001-09-09T01:46:40.5Z",
            "note": "",
            "shelves": {"-70": "a", "0": "", "987654": "c"},
            "flags": {"true": "LOST", "false": 0},
            "token": "AAEC_w",
            "deltas": [-1, -2147483648],
            "colours": [4294967295],
            "grade": 0,
        }
    ): f"""
        order_id: 18446744073709551615 state: SHIPPED history: [PAID, LOST, STATE_UNSET]
        lines {{ sku: "{SECRET}" unit_count: 4294967295 parts {{ parts {{}} }} }}
        total {{ units: -9007199254740993 rates: [1, 300] }}
        placed_at {{ seconds: 1000000000 nanos: 500000000 }} note {{}}
        shelves [{{key: -70 value: "a"}}, {{key: 0 value: ""}}, {{key: 987654 value: "c"}}]
        flags [{{key: true value: LOST}}, {{key: false value: STATE_UNSET}}]
        token: "\\0\\1\\2\\377" deltas: [-1, -2147483648] colours: 4294967295 class: 0""",
    '{"order_id": 7, "voucher": 0, "total": {}, "note": null}': "order_id: 7 voucher: 0 total {}",
    '{"state": "LOST", "total": {"currencyCode": "EUR"}}': (
        'state: LOST total { currency_code: "EUR" }'
    ),
}

EVENT = {
    "explicitCount": 0,
    "implicitCount": 0,
    "expanded": [1, 2],
    "views": ["v"],
    "cord": "YWJj",
    "level": 77,
    "details": {"$ref": [1.5, None, {"deep": True}]},
    "attachment": {"@type": "type.googleapis.com/google.protobuf.Duration", "value": "2s"},
    "took": "-1.5s",
    "reading": {"id": 0, "unit": "VOLT", "sample": [{"value": 1}, {}], "far": "1"},
}
EVENT_TEXT = """
    explicit_count: 0 expanded: [1, 2] views: "v" cord: "abc" level: 77
    details { fields { key: "$ref" value { list_value {
      values { number_value: 1.5 } values { null_value: NULL_VALUE }
      values { struct_value { fields { key: "deep" value { bool_value: true } } } } } } } }
    attachment { [type.googleapis.com/google.protobuf.Duration] { seconds: 2 } }
    took { seconds: -1 nanos: -500000000 }
    reading { id: 0 unit: VOLT Sample { value: 1 } Sample {} far: 1 }"""


def encoded_size(schema: Path, message: str, text: str) -> int:
    command = ["protoc", f"-I{SCHEMAS}", f"--encode={message}", str(schema)]
    return len(subprocess.run(command, input=text.encode(), capture_output=True, check=True).stdout)


def run(serbench: Serbench, *arguments: Argument) -> Finished:
    config = serbench.config(flags=UNOPTIMISED)
    return serbench("run", *arguments, *config, "--out", "out", "--json")


@pytest.fixture(scope="module")
def orders(new_serbench: NewSerbench) -> tuple[Finished, Path]:
    serbench = new_serbench()
    data = serbench.write("orders.ndjson", "\n".join(ORDERS))
    rows = ("--serializer", "protobuf,protobuf-arena,protozero,custom-binary", "--n", "1,3")
    schema = ("--schema", ORDER, "--message", "shop.v1.Order", "--save-type", "saved.yaml")
    return run(serbench, "--data", data, *schema, *rows), serbench.directory / "out"


@pytest.mark.parametrize("row", ["protobuf", "protobuf-arena", "protozero"])
def test_sizes_are_those_of_the_users_wire_format(orders: tuple[Finished, Path], row: str) -> None:
    finished, _ = orders
    sizes = [encoded_size(ORDER, "shop.v1.Order", text) for text in ORDERS.values()]
    assert finished.row(row, n=1)["size_bytes"] == pytest.approx(statistics.mean(sizes))
    framed = sum(size + (2 if size < 128 else 3) for size in sizes)
    assert finished.row(row, n=3)["size_bytes"] == framed
    (audit,) = [each for each in finished.json["audits"] if each["serializer"] == row]
    assert any("read its bytes, field by field" in check["evidence"] for check in audit["checks"])


def test_other_rows_get_the_equivalent_type(orders: tuple[Finished, Path]) -> None:
    finished, run_directory = orders
    assert finished.row("custom-binary", n=1)["status"] == "ok"
    schema = (run_directory.parent / "saved.yaml").read_text()
    assert schema.count("parts") == 2
    assert "SHIPPED" in schema
    assert "SENT" not in schema
    assert "as deep as the data goes" in finished.stderr


def test_no_value_or_name_reaches_the_run_directory(orders: tuple[Finished, Path]) -> None:
    files = list(orders[1].iterdir())
    assert len(files) >= 3
    for file in files:
        assert SECRET not in file.read_text()
        assert '"987654"' not in file.read_text()
        assert not re.search(r"SHIPPED|shop\.v1|parts:", file.read_text())


def test_editions_proto2_and_well_known_types(serbench: Serbench) -> None:
    data = serbench.write("event.json", json.dumps(EVENT, indent=2))
    finished = run(serbench, "--data", data, "--schema", MODERN, "--format", "protobuf")
    size = encoded_size(MODERN, "modern.Event", EVENT_TEXT)
    assert finished.row("protobuf")["size_bytes"] == size
    protozero = finished.row("protozero")
    assert (protozero["status"], protozero["reason"]) == ("unsupported", "protozero has no groups")


def test_python_compiles_the_users_files(serbench: Serbench) -> None:
    def get_size(schema: Path, message: str, records: str) -> float:
        data = serbench.write("records.ndjson", records)
        batch_sizes = "1,3" if schema == ORDER else "1"
        selection = ("--lang", "python", "--serializer", "protobuf", "--n", batch_sizes)
        arguments = ("--data", data, "--schema", schema, "--message", message, *selection)
        result = serbench("run", *arguments, "--json")
        assert {row["status"] for row in result.rows()} == {"ok"}
        return result.row("protobuf", n=1)["size_bytes"]

    layout = SCHEMAS / "layout.proto"
    assert get_size(layout, "Flags", '{"name": "a", "flags": 4294967295}') == 3 + 5
    assert get_size(layout, "Levels", '{"level": "HIGH"}') == 3
    sizes = [encoded_size(ORDER, "shop.v1.Order", text) for text in ORDERS.values()]
    assert get_size(ORDER, "Order", "\n".join(ORDERS)) == pytest.approx(statistics.mean(sizes))
    # It holds legacy.proto's message, with required fields and a group.
    size = encoded_size(MODERN, "modern.Event", EVENT_TEXT)
    assert get_size(MODERN, "Event", json.dumps(EVENT)) == size


def test_values_are_generated_without_data(serbench: Serbench) -> None:
    schema = serbench.write(
        "my schema.proto",
        """syntax = "proto2";
        message Other {}
        message Tree { message Node {
          required sint32 id = 9; map<uint64, bool> seen = 3; repeated Node children = 4;
          oneof either { int32 left = 5; string right = 6; }
        } }""",
    )
    rows = ("--serializer", "protozero", "--n", 1)
    finished = run(serbench, "--schema", schema, "--message", "Node", *rows)
    assert finished.row("protozero", type="node")["status"] == "ok"
    assert "Unrolled to a fixed depth" in finished.stderr


def test_a_bad_schema_is_refused_with_its_location(serbench: Serbench) -> None:
    def refusal(text: str, *arguments: Argument) -> str:
        serbench.write("a.proto", 'syntax = "proto3";\n' + text)
        return serbench.refuses("run", "--schema", "a.proto", *arguments)

    assert 'a.proto:3:3: "strng" is not defined' in refusal("message A {\n  strng s = 1;\n}")
    missing = refusal('import "shop/common/money.proto";')
    assert "a.proto:2:1: Import" in missing
    assert "--proto-path" in missing
    found = refusal('import "shop/common/money.proto";', "--proto-path", SCHEMAS)
    assert "a.proto: it defines no message" in found
    two = "message Alpha {} message Beta {}"
    assert "--message: Alpha, Beta" in refusal(two)
    assert "unknown message 'Alhpa'" in refusal(two, "--message", "Alhpa")
    serbench.write("$x.proto", 'syntax = "proto3";')
    assert "an import's name" in refusal('import "$x.proto"; message A {}')
    doubling = [f"message M{i} {{ M{i + 1} a = 1; M{i + 1} b = 2; }}" for i in range(40)]
    assert "more than 1000 fields" in refusal(
        "".join(doubling) + "message M40 {}", "--message", "M0"
    )


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ('{"levl": 1}', "no such field: 'levl'"),
        ('{"expanded": [1, 2147483648]}', "expanded"),
        ('{"level": "LEVEL_LOW"}', "unknown enum value"),
        ('{"reading": {"id": 1}}', "required fields are missing: reading.unit"),
        ('{"reading": {"id": 1, "unit": 2, "[extra]": 1}}', "[extra] is an extension"),
    ],
)
def test_bad_data_is_refused_with_its_line(serbench: Serbench, line: str, cause: str) -> None:
    serbench.write("a.json", f"[\n{{}},\n{line}\n]")
    message = serbench.refuses("run", "--data", "a.json", "--schema", MODERN)
    assert "a.json:3: record 2: " in message
    assert cause in message
    assert "offset" not in message
