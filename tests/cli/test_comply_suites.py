"""Public suites are read in their own layouts, with the values that they give."""

import json
from collections import Counter
from pathlib import Path

import pytest

from cases import outcomes, use_small_checkout, valid
from harness import UNOPTIMISED, Argument, Finished, Json, Serbench


def imported(run: Finished) -> dict[str, Json]:
    return {each["id"]: each for each in run.json["cases"] if each["source"] != "catalog"}


def read_only(serbench: Serbench, *arguments: Argument) -> dict[str, Json]:
    """The imported cases, from a checkout that has no row to put them to."""
    use_small_checkout(serbench, valid("own", 1))
    return imported(serbench("comply", *arguments, "--json"))


def test_each_suite_gives_all_of_its_cases(serbench: Serbench, shared: Path) -> None:
    cases = read_only(serbench, "--suite", shared / "suites")
    counts = Counter((each["source"], each["expect"]) for each in cases.values())
    expected = {
        ("JSONTestSuite", "accept"): 95,
        ("JSONTestSuite", "reject"): 188,
        ("JSONTestSuite", "any"): 35,
        ("yaml-test-suite", "accept"): 308,
        ("yaml-test-suite", "reject"): 94,
        ("msgpack-test-suite", "accept"): 233,
        ("cbor-test-vectors", "accept"): 1334,
        ("cbor-test-vectors", "reject"): 47,
        ("bson-corpus", "accept"): 728 + 4,
        ("bson-corpus", "reject"): 75,
        ("ion-tests", "accept"): 289 + 206,
        ("ion-tests", "reject"): 496 + 400,
    }
    assert {key: counts[key] for key in expected} == expected
    toml = Counter(v for c in cases.values() if c["source"] == "toml-test" for v in c["versions"])
    assert toml == {"1.0.0": 709, "1.1.0": 712}


def test_a_suite_is_known_by_its_layout_and_its_values_are_kept(serbench: Serbench) -> None:
    twin = {"t": {"type": "time-local", "value": "01:02:03.500"}}
    for name, text in {
        "a/tests/files-toml-1.0.0": "valid/t.json\nvalid/t.toml\n",
        "a/tests/files-toml-1.1.0": "invalid/u.toml\nvalid/t.toml\n",
        "a/tests/valid/t.toml": "t = 01:02:03.5",
        "a/tests/valid/t.json": json.dumps(twin),
        "a/tests/invalid/u.toml": "=",
        "b/229Q/===": "Two documents\n",
        "b/229Q/in.yaml": "1\n---\n$x: 2\n",
        "b/229Q/in.json": '1\n{"$x": 2}\n',
    }.items():
        serbench.write(f"suites/{name}", text)
    config = serbench.config(compliance={"suite_folders": [str(serbench.directory / "suites")]})
    cases = read_only(serbench, *config)
    assert {name: (each["versions"], each["expected"]) for name, each in cases.items()} == {
        "toml-test/valid/t.toml": (
            ["1.0.0", "1.1.0"],
            '{"t":{"$tag":["local-time","01:02:03.5"]}}',
        ),
        "toml-test/invalid/u.toml": (["1.1.0"], "a rejection"),
        "yaml-test-suite/229Q": (
            ["1.2.2", "1.2"],
            '{"$tag":["documents",[1,{"$map":[["$x",2]]}]]}',
        ),
    }


def test_a_directory_that_is_no_suite_or_a_broken_one_is_named(serbench: Serbench) -> None:
    assert "absent" in serbench.refuses("comply", "--suite", "absent")
    other = serbench.write("other/README", "").parent
    assert f"{other} neither is nor holds" in serbench.refuses("comply", "--suite", other)
    serbench.write("toml/tests/files-toml-1.0.0", "invalid/gone.toml\n")
    serbench.write("toml/tests/files-toml-1.1.0", "")
    assert "invalid/gone.toml" in serbench.refuses("comply", "--suite", "toml")


@pytest.mark.all_rows
@pytest.mark.release_only
@pytest.mark.parametrize(
    ("row", "version", "suite", "failures"),
    [
        ("simdjson", "rfc8259", "JSONTestSuite", 0),
        ("yyjson", "rfc8259", "JSONTestSuite", 0),
        ("boost-json", "rfc8259", "JSONTestSuite", 0),
        ("toml11", "1.0.0", "toml-test", 1),
        ("tomlplusplus", "1.0.0", "toml-test", 0),
        ("msgpack-cxx", "2017", "msgpack-test-suite", 0),
    ],
)
def test_good_libraries_agree_with_the_suites(
    serbench: Serbench, shared: Path, row: str, version: str, suite: str, failures: int
) -> None:
    chosen = ("--serializer", row, "--suite", shared / "suites" / suite)
    run = serbench("comply", *chosen, *serbench.config(flags=UNOPTIMISED), "--json")
    scored = {name for name, each in imported(run).items() if each["expect"] != "any"}
    found = [outcome for name, outcome in outcomes(run, row, version).items() if name in scored]
    assert len(found) > 200
    assert len(found) - found.count("pass") == failures
