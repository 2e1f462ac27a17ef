"""`list` and `doctor`, which build nothing."""

import json
import re

from harness import ROOT, Serbench


def test_list_names_every_runner_and_type_file(serbench: Serbench) -> None:
    listed = serbench("list", "--json").json
    runners = {file.parent.name for file in ROOT.glob("runners/*/*/runner.yaml")}
    types = {(file.parent.name, file.stem) for file in ROOT.glob("types/*/*.yaml")}
    assert {row["runner"] for row in listed["rows"]} == runners
    assert {(each["data_set"], each["type"]) for each in listed["types"]} == types
    assert {row["standard"] for row in listed["rows"]} <= {
        standard["format"] for standard in listed["standards"]
    }


def test_a_rows_data_sets_come_from_its_manifest(serbench: Serbench) -> None:
    rows = [
        {"name": "general", "standard": "custom"},
        {"name": "tables", "standard": "custom", "data_sets": ["columnar"]},
    ]
    manifest = {"library": "mine", "language": "cpp", "rows": rows}
    serbench.write("mine/runner.yaml", json.dumps(manifest))
    listed = serbench("list", "--runner", "mine", "--serializer", "mine", "--json").json["rows"]
    assert [row["data_sets"] for row in listed] == [["suite", "realistic"], ["columnar"]]


def test_list_marks_our_own_codec_as_a_baseline(serbench: Serbench) -> None:
    assert re.search(r"custom-binary .* baseline\n", serbench("list").stdout)


def test_filters_repeat_take_commas_and_ignore_case(serbench: Serbench) -> None:
    def names(*filters: str) -> list[str]:
        return [row["serializer"] for row in serbench("list", "--json", *filters).json["rows"]]

    both = ["custom-binary", "yyjson"]
    assert names("--serializer", "YYjson,custom-binary") == both
    assert names("--serializer", "yyjson", "--serializer", "Custom-Binary") == both
    assert names("--serializer", "yyjson,custom-binary", "--format", "JSON") == ["yyjson"]


def test_doctor_counts_the_rows_and_probes_the_noise(serbench: Serbench) -> None:
    rows = serbench("list", "--json").json["rows"]
    available = sum(row["available"] for row in rows)
    text = serbench("doctor").words
    assert f"{available} of {len(rows)} rows have their library" in text
    assert re.search(r"\d+% of windows ran over 10% slow", text)
