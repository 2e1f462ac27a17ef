"""What the audit measures about a reader, what it cannot check, and who decodes for it."""

import ctypes
import json

import pytest

from harness import NOTE, Json, NewSerbench, Serbench, choose

pytestmark = [pytest.mark.language, pytest.mark.release_only]

# `validates_utf8` and `rejects_truncated`. None stands for a key that is absent.
EXPECTED_FACTS = {
    "rejects": (True, True),
    "replaces": (True, True),
    "escapes": (True, True),
    "accepts": (False, True),
    "checks-off-the-clock": (False, True),
    "returns-nothing": (False, False),
    "crashes": (False, False),
    "hangs": (False, False),
    "has-a-checksum": (None, True),
}


def get_facts(result: Json) -> tuple[bool | None, bool | None]:
    return result.get("validates_utf8"), result.get("rejects_truncated")


def get_check(result: Json, name: str) -> Json:
    (check,) = (each for each in result["checks"] if each["check"] == name)
    return check


@pytest.fixture(scope="module")
def readers(new_serbench: NewSerbench) -> dict[str, Json]:
    arguments = (*choose("python-readers", *EXPECTED_FACTS), "--n", 1, "--json")
    results = new_serbench()("audit", *arguments).json["results"]
    return {result["serializer"]: result for result in results}


@pytest.mark.parametrize("name", EXPECTED_FACTS)
def test_the_reaction_to_corrupt_input_is_measured(readers: dict[str, Json], name: str) -> None:
    assert readers[name]["status"] == "ok"
    assert get_facts(readers[name]) == EXPECTED_FACTS[name]


def test_checks_that_do_not_apply_are_not_listed_as_unchecked(readers: dict[str, Json]) -> None:
    assert get_check(readers["rejects"], "stream")["verdict"] == "not checked"
    assert readers["rejects"]["unchecked"] == []


def drop_ptrace_capability() -> None:
    """Root could read any process. Other users lack the capability, and this call does nothing."""
    pr_capbset_drop, cap_sys_ptrace = 24, 19
    ctypes.CDLL(None).prctl(pr_capbset_drop, cap_sys_ptrace, 0, 0, 0)


def test_memory_that_cannot_be_read_is_not_checked(serbench: Serbench) -> None:
    arguments = (*choose("python-readers", "hides-its-memory"), "--n", 1, "--json")
    with serbench.start("audit", *arguments, preexec_fn=drop_ptrace_capability) as process:
        (result,) = json.loads(process.communicate()[0])["results"]
    assert result["unchecked"] == ["cached bytes"]
    assert get_check(result, "cached bytes")["verdict"] == "not checked"


def test_a_run_stores_the_facts_and_the_unchecked_checks(serbench: Serbench) -> None:
    # An enum's symbol is no string.
    fields = "{is_estimate: bool, unit: {type: enum, symbols: [kilometres]}}"
    flags = serbench.write("flags.yaml", f"n: [1]\nfields: {fields}")
    arguments = (*choose("python-readers", "accepts"), "--type", flags, "--n", 1)
    serbench("run", *arguments, *serbench.config(), "--out", "run")
    lines = (serbench.directory / "run/outcomes.jsonl").read_text().splitlines()
    outcomes = {each["type"]: each for each in map(json.loads, lines) if "checks" in each}
    assert {name: (*get_facts(each), each["unchecked"]) for name, each in outcomes.items()} == {
        "note": (False, True, []),
        "flags": (None, True, ["cached bytes", "stored result"]),
    }


def test_the_format_verdict_does_not_depend_on_other_rows(serbench: Serbench) -> None:
    cache = serbench.directory / "cache"
    serbench.environment["SERBENCH_CACHE"] = str(cache)

    def audit_rows(names: str) -> dict[str, Json]:
        arguments = ("--lang", "python", "--serializer", names, "--type", NOTE, "--n", 1)
        results = serbench("audit", *arguments, "--json").json["results"]
        return {result["serializer"]: result for result in results}

    alone = audit_rows("json,cbor2")
    assert get_check(alone["json"], "format")["verdict"] == "passed"
    # Python has no second CBOR library, and no C++ is compiled to get one.
    assert alone["cbor2"]["unchecked"] == ["format"]
    assert [each.name for each in (cache / "runners").iterdir()] == ["python"]
    with_others = audit_rows("json,cbor2,msgspec-json,python-rapidjson")
    for name, result in alone.items():
        assert get_check(with_others[name], "format") == get_check(result, "format")
