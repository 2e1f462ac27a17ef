"""Protobuf cases run on generated code, and the core converts their values."""

import json

import pytest

from cases import case, catalog, edition, outcomes
from harness import Json, Serbench

pytestmark = [pytest.mark.slow, pytest.mark.release_only]

PYTHON_ROW = ("--lang", "python", "--serializer", "protobuf")
BERTH = """syntax = "proto2";
package port;
import "common/rig.proto";
message Berth { optional Rig rig = 1; map<sint32, double> depths = 2; }"""
RIG = 'syntax = "proto2"; package port; enum Rig { SLOOP = 1; }'


def make_case(name: str, expect: str, file: str = "berth.proto", **keys: object) -> Json:
    schema = {"file": file, "root": "port.Berth"}
    return case(name, expect, schema=schema, input_encoding="hex", **keys)


def test_the_cores_codec_agrees_with_upb_on_the_shipped_cases(serbench: Serbench) -> None:
    results = serbench("comply", *PYTHON_ROW, "--json").json["results"]
    assert {each["version"] for each in results} == {"proto2", "proto3", "proto3-json"}
    assert {each["outcome"] for each in results} == {"pass", "unscored"}
    binary = [each for each in results if each["version"] == "proto3" and each["expect"] != "any"]
    assert {each["outcome"] for each in binary} == {"pass"}


def test_a_users_catalog_is_compiled_with_its_imports(serbench: Serbench) -> None:
    serbench.write("catalog/protobuf/berth.proto", BERTH)
    serbench.write("catalog/protobuf/copy.proto", BERTH)
    serbench.write("catalog/protobuf/common/rig.proto", RIG)
    depths = {"depths": {"$map": [[-1, 2.0]]}}
    cases = [
        make_case("map", "accept", input="120b0801110000000000000040", decoded=depths),
        make_case("closed-enum", "accept", input="0809", decoded={}),
        make_case("wrong", "accept", input="0801", decoded={"rig": 2}),
        make_case("truncated", "reject", input="08"),
        make_case("redefined", "accept", "copy.proto", input="", decoded={}),
    ]
    arguments = (*catalog(serbench, edition(cases, "proto2", "protobuf")), *PYTHON_ROW, "--json")
    assert outcomes(serbench("comply", *arguments), "protobuf", "proto2") == {
        "map": "pass",
        "closed-enum": "pass",
        "wrong": "wrong_value",
        "truncated": "pass",
        "redefined": "unsupported",
    }
    serbench.write("catalog/protobuf/berth.proto", BERTH.replace("Rig", "Rug"))
    (row,) = serbench("comply", *arguments).json["rows"]
    assert row["status"] == "unavailable"
    assert "berth.proto:4:" in row["reason"]


def test_a_case_with_a_feature_that_the_row_lacks_is_unsupported(serbench: Serbench) -> None:
    expected = {"protobuf-proto2-group": "unsupported", "protobuf-proto2-zeros-present": "pass"}
    run = serbench("comply", "--serializer", "protozero", "--case", ",".join(expected), "--json")
    assert outcomes(run, "protozero", "proto2") == expected


def test_a_runner_without_compiles_proto_exchanges_plain_values(serbench: Serbench) -> None:
    row = {"name": "plain-values", "standard": "protobuf", "untyped": True}
    manifest = {"library": "plain-values", "language": "python", "rows": [row]}
    serbench.write("runner/runner.yaml", json.dumps(manifest))
    serbench.write(
        "runner/adapter.py",
        """from serbench import Codec, Facts, Row
codec = Codec(serialize=bytes, deserialize=lambda data: {"i32": data[1]})
ROWS = {"plain-values": Row(Facts("1", "write", "read", ["proto2"]), lambda root: codec, ())}
""",
    )
    name = "protobuf-proto2-default-absent"
    selection = ("--runner", "runner", "--serializer", "plain-values", "--case", name)
    assert outcomes(serbench("comply", *selection, "--json"), "plain-values", "proto2") == {
        name: "pass"
    }
