"""Bad input exits with 2 before anything is built, and the message names its cause and location."""

import re

import pytest

from harness import Serbench

# If the input is wrongly accepted, only one cheap row runs.
RUN = "run", "--serializer", "custom-binary"

BOMB = "fields:\n  l0: &l0 {type: tuple, of: [i32, i32]}\n" + "".join(
    f"  l{level}: &l{level} {{type: tuple, of: [*l{level - 1}, *l{level - 1}]}}\n"
    for level in range(1, 40)
)


def assert_refused(serbench: Serbench, pattern: str, *arguments: str) -> None:
    assert re.search(pattern, serbench.refuses(*arguments))
    assert not list(serbench.logs.glob("*"))


@pytest.mark.parametrize(
    ("arguments", "pattern"),
    [
        ("", "SUBCOMMAND"),
        ("frobnicate", "frobnicate"),
        ("run --frobnicate", "--frobnicate"),
        ("run --serializer yyjsn", "unknown serializer 'yyjsn'; did you mean 'yyjson'"),
        ("list --format jsno", "unknown format 'jsno'; did you mean 'json'"),
        ("run --serializer pydantic", "'pydantic'.*expected one of"),
        ("run --serializer flatbuf", "did you mean 'flatbuffers'"),
        ("audit --lang cobol", "unknown language 'cobol'"),
        ("run --serializer yyjson --format cbor", "no row passes all of the filters"),
        ("run --type mesage", "unknown type 'mesage'; did you mean 'message'"),
        ("run --type absent.yaml", "cannot read absent.yaml"),
        ("run --data-set suit", "unknown data set 'suit'; did you mean 'suite'"),
        ("run --data-set realistic --type message", "--type and --data-set"),
        ("run --mode fast", "unknown mode 'fast'.*smoke"),
        ("run --n 0", "--n"),
        ("run --n many", "--n"),
        ("run --seed -1 --type absent.yaml", "--seed"),
        ("run --io stream", "--io"),
        ("run --config absent.yaml", "cannot read absent.yaml"),
        ("run --runner absent", "cannot read absent/runner.yaml"),
        ("run --set strings", "expected TYPE.FIELD.OPTION=VALUE"),
        ("run --set strngs.items.count=1", "did you mean 'strings'"),
        ("run --set strings.itms.count=1", "no field 'itms'"),
        ("run --set strings.items.cont=1", "did you mean 'count'"),
        ("run --set strings.items.count=-1", "--set strings.items.count=-1: count: .*got '-1'"),
        ("run --set strings.items.count=[", r"value '\['"),
        ("report --json --markdown", "excludes"),
        ("report --scope both", "--scope"),
    ],
)
def test_bad_arguments(serbench: Serbench, arguments: str, pattern: str) -> None:
    assert_refused(serbench, pattern, *arguments.split())


@pytest.mark.parametrize(
    ("text", "pattern"),
    [
        ("", "bad.yaml"),
        ("fields: [", r"bad.yaml:\d+:\d+"),
        ("fields:\n  a: strng", "bad.yaml:2:6: unknown type 'strng'; did you mean 'string'"),
        ("fields:\n  a: {type: i32, rnage: 1}", "bad.yaml:2:.*did you mean 'range'"),
        ("fields:\n  a: i32\n  a: bool", "bad.yaml:3:3: duplicate key 'a'"),
        ("fields:\n  a: {type: i32, range: [5, 1]}", "bad.yaml:2:.*range: .*from 5 to .*got '1'"),
        (
            "fields:\n  a: {type: i32, range: 3000000000}",
            "bad.yaml:2:.*range: .*32-bit.*'3000000000'",
        ),
        ("fields:\n  a: {type: f64, range: .nan}", "bad.yaml:2:"),
        ("fields:\n  a: {type: bool, absent: 2}", "bad.yaml:2:.*absent: .*0 to 1, got '2'"),
        ("fields:\n  a: {type: list}", "bad.yaml:2:.*'of' is missing"),
        ("fields:\n  a: {type: enum, symbols: [x, x]}", "bad.yaml:2:.*'symbols'.*duplicates"),
        ("fields:\n  a: {type: union, of: [i32, f64]}", "bad.yaml:2:.*union"),
        ("fields:\n  a: {type: array, of: string, shape: 2}", "bad.yaml:2:.*of: .*got 'string'"),
        ("type: list\nof: i32", "bad.yaml:1:.*record or a tuple.*got list"),
        ("n: [0]\nfields: {a: i32}", "bad.yaml:1:.*n: .*got '0'"),
        ("n: []\nfields: {a: i32}", "bad.yaml:1:.*n: .*got a list of size 0"),
        ("fields: &me {a: {fields: *me}}", "bad.yaml:1:.*256 nesting levels"),
        pytest.param("fields: " + "[" * 5000, "bad.yaml:1: nested too deeply", id="deep"),
        pytest.param(BOMB, "bad.yaml:.*100000 fields", id="bomb"),
        (
            "fields: {a: {type: list, count: 99, of: {type: bytes, length: 1000000}}}",
            "type bad at N = 1: .*60 MiB",
        ),
    ],
)
def test_bad_type_files(serbench: Serbench, text: str, pattern: str) -> None:
    serbench.write("bad.yaml", text)
    assert_refused(serbench, pattern, *RUN, "--type", "bad.yaml")


@pytest.mark.parametrize(
    ("name", "pattern"),
    [("Message", "'Message' already exists"), ("two\nlines", "control character")],
)
def test_bad_type_names(serbench: Serbench, name: str, pattern: str) -> None:
    serbench.write(f"{name}.yaml", "fields: {a: i32}")
    assert_refused(serbench, pattern, *RUN, "--type", f"{name}.yaml")


@pytest.mark.parametrize(
    ("text", "pattern"),
    [
        ("- a list", "bad.yaml:1:1: expected a mapping, got a list"),
        ("seeed: 1", "bad.yaml:1:.*did you mean 'seed'"),
        ("seed: soon", "bad.yaml:1:7: seed: .*integer, got 'soon'"),
        ("limits:\n  seconds: 0", "bad.yaml:2:.*seconds: .*got '0'"),
        ("pool:\n  instances: -4", "bad.yaml:2:"),
        ("modes:\n  mine: {repetitions: 1}", "bad.yaml:2:.*repetitions: .*from 2 to .*got '1'"),
        ("modes:\n  all-single: {repetitions: 2, n: [0]}", "bad.yaml:2:.*n: .*from 1 to .*got '0'"),
        ("default_mode: ful", "did you mean 'full'"),
        ("default_data_sets: [suit]", "did you mean 'suite'"),
    ],
)
def test_bad_configs(serbench: Serbench, text: str, pattern: str) -> None:
    serbench.write("bad.yaml", text)
    assert_refused(serbench, pattern, *RUN, "--config", "bad.yaml")


@pytest.mark.parametrize(
    ("text", "pattern"),
    [
        ("language: cpp", "the key 'rows' is missing"),
        ("language: cobol\nrows: []", ":2:.*unknown language 'cobol'"),
        ("language: cpp\nrows: []", ":3:.*at least one row"),
        ("language: cpp\nlnik: -lz\nrows: []", ":3:.*did you mean 'link'"),
        ("language: cpp\nrows: [{name: x, standard: jsn}]", ":3:.*did you mean 'json'"),
        ("language: cpp\nrows: [{name: 'a,b', standard: json}]", ":3:.*no comma"),
        ("language: cpp\nrows: [{name: x, standard: json, data_sets: [suit]}]", ":3:.*'suite'"),
        ("language: cpp\nrows: [{name: x, standard: json, data_sets: []}]", ":3:.*`data_sets`"),
        ("language: cpp\nrows: [{name: YYJSON, standard: json}]", ":3:.*a row named 'yyjson'"),
        ("language: cpp\nrows: [{name: x, standard: json, lacks: {mapp: no}}]", ":3:.*'map'"),
    ],
)
def test_bad_manifests(serbench: Serbench, text: str, pattern: str) -> None:
    serbench.write("mine/runner.yaml", "library: mine\n" + text)
    assert_refused(serbench, "mine/runner.yaml.*" + pattern, "list", "--runner", "mine")
