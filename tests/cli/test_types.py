"""Types are data: a user's YAML file, `--set`, and names that must stay text."""

import json
import re

import pytest

from harness import Serbench, choose, samples

SHIPMENT = """
description: A type that nothing in the project knows.
n: [1, 5]
fields:
  carrier: {type: enum, symbols: [rail, road]}
  weight: {type: f64, range: [0.5, 30]}
  remark: {type: string, absent: 0.5}
  stops: {type: list, count: [1, 4], of: {fields: {town: string, minutes: i32}}}
"""


@pytest.mark.parametrize(
    ("name", "message"),
    [
        ("yyjson", "DOM"),
        ("custom-binary", "struct"),
        pytest.param("protobuf", "generated", marks=pytest.mark.slow),
    ],
)
def test_a_new_type_is_one_yaml_file(serbench: Serbench, name: str, message: str) -> None:
    file = serbench.write("shipment.yaml", SHIPMENT)
    run = serbench("run", "--type", file, "--serializer", name, *serbench.config(), "--json")
    one, five = run.rows(serializer=name)
    for row, n in ((one, 1), (five, 5)):
        assert (row["type"], row["n"], row["message"]) == ("shipment", n, message)
        assert (row["status"], row["reason"]) == ("ok", "")
    assert five["size_bytes"] > 3 * one["size_bytes"]


def test_set_changes_the_generated_values(serbench: Serbench) -> None:
    def measure_size(*settings: str) -> float:
        arguments = "--serializer", "custom-binary", "--type", "strings", "--n", 1, "--json"
        run = serbench("run", *arguments, *serbench.config(), *(f"--set={s}" for s in settings))
        return run.row("custom-binary")["size_bytes"]

    # The baseline writes a 4-byte length before the list and before each word.
    assert measure_size("strings.items.of.length=10") == 4 + 32 * (4 + 10)
    assert measure_size("strings.items.of.length=[7, 7]", "Strings.items.count=3") == 4 + 3 * (
        4 + 7
    )


def test_a_format_that_cannot_hold_a_type_says_why(serbench: Serbench) -> None:
    manifest = "library: mine\nlanguage: cpp\nrows: [{name: mine, standard: toml}]"
    serbench.write("mine/runner.yaml", manifest)
    file = serbench.write("gaps.yaml", "n: [1]\nfields: {x: {type: i32, nullable: 0.5}}")
    row = serbench("run", "--runner=mine", "--serializer=mine", "--type", file, "--json").row(
        "mine"
    )
    assert (row["status"], row["reason"]) == ("unsupported", "TOML has no null")


AWKWARD_ROW = '=1+1 "a|b" </script>'


def test_a_rows_name_and_version_stay_text(serbench: Serbench) -> None:
    arguments = *choose("faulty", AWKWARD_ROW), *serbench.config(), "--n", 1, "--out", "run"
    row = serbench("run", *arguments, "--json").row(AWKWARD_ROW)
    assert (row["status"], row["version"]) == ("ok", '@1,"2"\n')
    # A spreadsheet takes what follows an apostrophe as text.
    assert {
        (s["SerializerName"], s["SerializerVersion"]) for s in samples(serbench.directory / "run")
    } == {("'" + AWKWARD_ROW, '\'@1,"2" ')}
    assert AWKWARD_ROW in serbench("report", "run").stdout
    markdown = serbench("report", "run", "--markdown").stdout
    assert r'=1+1 "a\|b" \</script\>' in markdown
    table = [line for line in markdown.splitlines() if line.startswith("|")]
    assert len({len(re.findall(r"(?<!\\)\|", line)) for line in table}) == 1


def test_a_types_names_stay_text_in_generated_code(serbench: Serbench) -> None:
    name = "=a \"b\" 'c' $(d) <i>"
    keys = ["</script>", '"); std::abort(); //', "*/ {{ x }} {% y", "a\nb\\", "class", "Class", ""]
    fields = dict.fromkeys(keys, "i32") | {"e": {"type": "enum", "symbols": keys}}
    file = serbench.write(name + ".yaml", json.dumps({"n": [1], "fields": fields}))
    rows = "--serializer", "custom-binary,yyjson"
    run = serbench("run", *rows, "--type", file, *serbench.config(), "--out", "run", "--json")
    assert [(row["type"], row["status"]) for row in run.rows()] == [(name, "ok")] * 2
    assert {line["TestDataName"] for line in samples(serbench.directory / "run")} == {"'" + name}
