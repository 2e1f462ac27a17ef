"""Go's protobuf and Rust's prost compile a user's .proto files, and write their wire format."""

import json
import re
import subprocess

import pytest

from harness import ROOT, Serbench

pytestmark = [pytest.mark.language, pytest.mark.release_only]

SCHEMAS = ROOT / "tests/schemas"

# One build covers proto2, proto3 and editions. Go skips a source file that is named like this one,
# and the names in it are keywords, or collide once a generator has changed their case.
FILE_NAME = "all_windows.proto"
SCHEMA = """
syntax = "proto3";
package types.self;
option go_package = "example.org/elsewhere";
import "modern.proto";
import "shop/v1/order.proto";
message All {
  message Choice { string reset = 1; }
  shop.v1.Order order = 1;
  modern.Event event = 2;
  oneof choice { Choice type = 3; All self = 4; uint32 get_type = 5; }
  map<fixed64, uint32> counts = 6;
}
"""

# Each message as proto JSON, and in protobuf's text format. No map has a zero key or value, which
# a library may omit.
MESSAGES = [
    (
        {
            "order": {
                "state": "SENT",
                "history": ["PAID", "LOST", "STATE_UNSET"],
                "lines": [{"unitCount": 4294967295, "parts": [{"sku": "a"}]}],
                "total": {"units": "-5", "rates": [1, 300]},
                "note": "",
                "shelves": {"-70": "a"},
                "flags": {"true": "LOST"},
                "token": "",
                "colours": [4294967295],
                "grade": 0,
            },
            "type": {"reset": "r"},
            "counts": {"18446744073709551615": 7},
        },
        """order {
          state: SHIPPED history: [PAID, LOST, STATE_UNSET]
          lines { unit_count: 4294967295 parts { sku: "a" } } total { units: -5 rates: [1, 300] }
          note {} shelves { key: -70 value: "a" } flags { key: true value: LOST } token: ""
          colours: 4294967295 class: 0 }
        type { reset: "r" } counts { key: 18446744073709551615 value: 7 }""",
    ),
    (
        {
            "event": {
                "explicitCount": 0,
                "implicitCount": 0,
                "expanded": [1, 2, 3],
                "cord": "YWJj",
                "level": 77,
                "details": {"a": [1.5, None]},
                "reading": {"id": 0, "unit": "AMP", "sample": [{"value": 1}, {}], "far": "1"},
            },
            "self": {"getType": 0},
        },
        """event {
          explicit_count: 0 expanded: [1, 2, 3] cord: "abc" level: 77
          details { fields { key: "a" value { list_value {
            values { number_value: 1.5 } values { null_value: NULL_VALUE } } } } }
          reading { id: 0 unit: AMP Sample { value: 1 } Sample {} far: 1 } }
        self { get_type: 0 }""",
    ),
    ({"order": {"voucher": 0}}, "order { voucher: 0 }"),
]


@pytest.mark.parametrize(("language", "row"), [("go", "protobuf"), ("rust", "prost")])
def test_sizes_are_those_of_protoc(serbench: Serbench, language: str, row: str) -> None:
    schema = serbench.write(FILE_NAME, SCHEMA)
    data = serbench.write("all.ndjson", "\n".join(json.dumps(value) for value, _ in MESSAGES))
    protoc = ["protoc", f"-I{SCHEMAS}", f"-I{serbench.directory}", "--encode=types.self.All"]
    sizes = [
        len(subprocess.check_output([*protoc, FILE_NAME], input=text.encode()))
        for _, text in MESSAGES
    ]
    flags = re.search("^flags: (.*)", (ROOT / "runners/rust/language.yaml").read_text(), re.M)
    config = serbench.config(flags={"rust": flags[1].replace("opt-level=3", "opt-level=0")})
    inputs = ("--schema", schema, "--proto-path", SCHEMAS, "--message", "All", "--data", data)
    rows = ("--lang", language, "--serializer", row, "--n", "1,3")
    run = serbench("run", *inputs, *rows, *config, "--json")
    assert [(each["status"], each["reason"]) for each in run.rows() if each["status"] != "ok"] == []
    assert run.row(row, n=1)["size_bytes"] == pytest.approx(sum(sizes) / len(sizes))
    # In the batch frame, each message follows a tag and a length of one byte each.
    assert max(sizes) < 128
    assert run.row(row, n=3)["size_bytes"] == sum(sizes) + 2 * len(sizes)
