"""Each dishonest adapter in tests/runners is caught, and its honest twin is not."""

import pytest

from harness import Finished, Json, NewSerbench, Serbench, choose, samples

# By row, the check that must fail.
CHEATS = {
    "caches-in-prepare": "cached bytes",
    "memoizes-writes": "cached bytes",
    "memoizes-reads": "stored result",
    "returns-a-stored-result": "stored result",
    "repeats-one-instance": "fidelity",
    "drops-a-field": "fidelity",
    "skips-writes": "timed loop",
    "skips-reads": "timed loop",
    "envelope": "format",
    "another-format": "format",
    "another-format-by-position": "format",
    "borrows": "borrowing",
    "is-lazy": "deferred parsing",
    "buffers-writes": "stream",
    "buffers-reads": "stream",
}

# Where a wrong value is the evidence, the path that the evidence must name.
WRONG_VALUE_PATHS = {
    "returns-a-stored-result": "$.id",
    "repeats-one-instance": "$.items[1].id",
    "drops-a-field": "$.score",
    "borrows": "$.title",
}

# The verdicts that each must have. A check that cannot apply says so, and does not pass.
TWINS = {
    "honest": dict.fromkeys(
        [
            "fidelity",
            "cached bytes",
            "stored result",
            "timed loop",
            "borrowing",
            "deferred parsing",
        ],
        "passed",
    )
    | {"format": "not checked", "stream": "not checked"},
    "real-json": {"format": "passed"},
    "streams": {"stream": "passed"},
    "envelope-openly": {"format": "not checked"},
    "borrows-openly": {"borrowing": "not checked"},
    "buffers-openly": {"stream": "not checked"},
}

ROWS = (*choose("dishonest"), *choose("mislabelled")[:-2])


@pytest.fixture(scope="module")
def audit(new_serbench: NewSerbench) -> dict[str, Json]:
    serbench = new_serbench()
    results = serbench("audit", *ROWS, *serbench.config(), "--json", code=1).json["results"]
    return {result["serializer"]: result for result in results}


@pytest.fixture(scope="module")
def bench(new_serbench: NewSerbench) -> Serbench:
    return new_serbench()


@pytest.fixture(scope="module")
def run(bench: Serbench) -> Finished:
    return bench("run", *ROWS, "--io", "all", *bench.config(), "--out", "run", "--json", code=1)


def get_expected_status(name: str) -> str:
    return "lossy" if CHEATS[name] == "fidelity" else "breach"


@pytest.mark.parametrize("name", CHEATS)
def test_audit_catches_the_cheat_with_evidence(audit: dict[str, Json], name: str) -> None:
    result = audit[name]
    evidence = {
        check["check"]: check["evidence"]
        for check in result["checks"]
        if check["verdict"] == "failed"
    }
    assert WRONG_VALUE_PATHS.get(name, "") in evidence[CHEATS[name]]
    assert result["status"] == get_expected_status(name)
    assert result["reason"] == next(iter(evidence.values()))


@pytest.mark.parametrize("name", CHEATS)
def test_run_neither_times_nor_ranks_the_cheat(run: Finished, bench: Serbench, name: str) -> None:
    for n in (1, 4):
        row = run.row(name, n=n)
        assert row["status"] == get_expected_status(name)
        assert "rank" not in row
    assert name not in {line["SerializerName"] for line in samples(bench.directory / "run")}


@pytest.mark.parametrize("name", TWINS)
def test_the_honest_twin_passes(audit: dict[str, Json], run: Finished, name: str) -> None:
    verdicts = {each["check"]: each["verdict"] for each in audit[name]["checks"]}
    assert TWINS[name].items() <= verdicts.items()
    assert audit[name]["status"] == "ok"
    assert [row["status"] for row in run.rows(serializer=name)] == ["ok", "ok"]


def test_what_a_row_declares_is_shown_on_it(run: Finished) -> None:
    declared = {"envelope: binary inside", "result borrows the input"}
    for name, note in {
        "envelope-openly": "envelope: binary inside",
        "borrows-openly": "result borrows the input",
    }.items():
        assert declared & set(run.row(name, n=1)["notes"]) == {note}


def test_a_struct_of_plain_numbers_is_not_taken_for_a_cached_payload(serbench: Serbench) -> None:
    file = serbench.write("point.yaml", "fields: {x: f64, y: f64, z: f64, time: timestamp}")
    audit = serbench(
        "audit", "--serializer", "custom-binary", "--type", file, *serbench.config(), "--json"
    )
    (result,) = audit.json["results"]
    assert result["status"] == "ok"
    assert result["unchecked"] == []
    # It has no strings to corrupt.
    assert "validates_utf8" not in result


def test_a_row_that_outlasts_the_audit_is_caught_on_the_clock(serbench: Serbench) -> None:
    config = serbench.config(sampling={"window_ms": 20, "operation_ms": 120})
    run = serbench(
        "run", *choose("dishonest", "stops-parsing-late"), *config, "--n", 1, "--json", code=1
    )
    assert run.row("stops-parsing-late")["status"] == "breach"
    (audit,) = run.json["audits"]
    assert "failed" not in {check["verdict"] for check in audit["checks"]}


@pytest.mark.parametrize(
    ("command", "name", "code"),
    [
        ("audit", "honest", 0),
        ("audit", "is-lazy", 1),
        ("audit", "drops-a-field", 1),
        ("run", "honest", 0),
        ("run", "is-lazy", 1),
        ("run", "drops-a-field", 0),
    ],
)
def test_the_page_and_the_exit_code(serbench: Serbench, command: str, name: str, code: int) -> None:
    page = serbench(command, *choose("dishonest", name), *serbench.config(), code=code).words
    assert (f"{name}: {get_expected_status(name)} on note: " if name in CHEATS else name) in page
