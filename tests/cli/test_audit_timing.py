"""The audit's timing checks, on mistakes that an adapter's author could make with Python's json."""

import pytest

from harness import RUNNERS, Argument, Json, Serbench

MISTAKES = RUNNERS / "python-mistakes"


def choose_rows(*names: str) -> tuple[Argument, ...]:
    return "--runner", MISTAKES, "--serializer", ",".join(names)


def get_verdicts(result: Json) -> dict[str, str]:
    return {check["check"]: check["verdict"] for check in result["checks"]}


@pytest.mark.parametrize(
    ("name", "workload", "check"),
    [
        ("memoized-decode", ("--type", MISTAKES / "numbers.yaml"), "stored result"),
        ("last-input-cache", ("--data", MISTAKES / "one.json"), "stored result"),
        ("last-input-cache", ("--data", MISTAKES / "one.json", "--replay"), "stored result"),
        ("deferred-parse", ("--type", "document"), "deferred parsing"),
    ],
    ids=["memoized-decode", "last-input-cache", "last-input-cache-replayed", "deferred-parse"],
)
def test_the_mistake_is_a_breach_and_is_not_ranked(
    serbench: Serbench, name: str, workload: tuple[Argument, ...], check: str
) -> None:
    arguments = (*choose_rows("valid", name), *workload, *serbench.config())
    run = serbench("run", *arguments, "--json", code=1)
    assert {(row["status"], "rank" in row) for row in run.rows(serializer=name)} == {
        ("breach", False)
    }
    assert {row["status"] for row in run.rows(serializer="valid")} == {"ok"}
    verdicts = {audit["serializer"]: get_verdicts(audit)[check] for audit in run.json["audits"]}
    assert verdicts == {name: "failed", "valid": "passed"}


def test_a_type_with_few_distinct_values_is_not_checked(serbench: Serbench) -> None:
    fields = "{is_open: bool, is_locked: bool, side: {type: enum, symbols: [front, back]}}"
    file = serbench.write("door.yaml", f"fields: {fields}")
    audit = serbench("audit", *choose_rows("valid"), "--type", file, "--json")
    (result,) = audit.json["results"]
    assert {"cached bytes", "stored result"} <= set(result["unchecked"])


def test_narrow_ranges_do_not_hide_a_cache(serbench: Serbench) -> None:
    file = serbench.write(
        "dice.yaml", "fields: {first: &die {type: i32, range: [1, 6]}, last: *die}"
    )
    audit = serbench("audit", *choose_rows("memoized-decode"), "--type", file, "--json", code=1)
    (result,) = audit.json["results"]
    assert get_verdicts(result)["stored result"] == "failed"
