"""Tables, graphs, windows and views, on the rows of tests/runners/layouts."""

import re
import signal
import time
from collections.abc import Callable
from pathlib import Path

import pytest

from harness import RUNNERS, Argument, Json, NewSerbench, Serbench, samples

LAYOUTS = RUNNERS / "layouts"
# Always all of the types, so that every test has the same build.
ALL_TYPES = [
    f"--type={LAYOUTS / name}.yaml" for name in ("ledger", "prices", "town", "samples", "plane")
]

# The type, the status, the check that must fail, and a value that its evidence must name.
CHEATS = {
    "builds-batches-in-prepare": ("ledger", "breach", "prepared batch", "column price"),
    "keeps-batches": ("ledger", "breach", "prepared batch", "price of 6 of 6"),
    "writes-one-column": ("prices", "breach", "unread part", r"\$\.id: expected \d+, got 0"),
    "copies-regions": (
        "town",
        "lossy",
        "fidelity",
        r"\$\.regions\[2\]: expected .*ref.*got .*shared",
    ),
    "unrolls-the-ring": ("town", "lossy", "fidelity", r"\[0\](\.next){3}: expected .*ref.*shared"),
    "views-a-copy": ("samples", "breach", "view", "values"),
    "reads-all": ("plane", "breach", "window", r"limit 2\.2"),
}
TWINS = [
    ("converts-on-the-clock", "ledger", "prepared batch"),
    ("converts-on-the-clock", "prices", "unread part"),
    ("keeps-identity", "town", "fidelity"),
    ("views", "samples", "view"),
    ("selects", "plane", "window"),
    ("selects", "plane", "unread part"),
]

type Audit = dict[tuple[str, str], Json]


def rows(*names: str) -> tuple[Argument, ...]:
    return "--runner", LAYOUTS, "--serializer", ",".join(names), *ALL_TYPES


@pytest.fixture(scope="module")
def audit(new_serbench: NewSerbench) -> Audit:
    names = {*CHEATS, *(name for name, _, _ in TWINS)}
    results = new_serbench()("audit", *rows(*names), "--json", code=1).json["results"]
    return {(result["serializer"], result["type"]): result for result in results}


@pytest.mark.parametrize("name", CHEATS)
def test_the_cheat_is_caught_with_evidence(audit: Audit, name: str) -> None:
    type_name, status, check, evidence = CHEATS[name]
    result = audit[name, type_name]
    assert [each["check"] for each in result["checks"] if each["verdict"] == "failed"] == [check]
    assert result["status"] == status
    assert re.search(evidence, result["reason"])


@pytest.mark.parametrize(("name", "type_name", "check"), TWINS)
def test_its_twin_passes(audit: Audit, name: str, type_name: str, check: str) -> None:
    result = audit[name, type_name]
    assert result["status"] == "ok"
    assert {each["check"]: each["verdict"] for each in result["checks"]}[check] == "passed"


@pytest.mark.parametrize(
    ("type_name", "reason"), [("town", "ring"), ("samples", "point into"), ("plane", "selection")]
)
def test_a_row_must_offer_the_feature(audit: Audit, type_name: str, reason: str) -> None:
    result = audit["converts-on-the-clock", type_name]
    assert result["status"] == "unsupported"
    assert reason in result["reason"]


def test_a_tabular_type_has_one_time_in_both_scopes(serbench: Serbench) -> None:
    serbench("run", *rows("converts-on-the-clock"), *serbench.config(), "--out", "run")
    times: dict[str, list[str]] = {}
    for line in samples(serbench.directory / "run"):
        times.setdefault(line["Scope"], []).append(line["TimeSer"])
    assert times["library"] == times["end-to-end"]
    assert len(times["library"]) == 6


@pytest.fixture
def scratch(serbench: Serbench) -> Path:
    directory = serbench.directory / "scratch"
    serbench.environment["SERBENCH_SCRATCH"] = str(directory)
    return directory


def wait_until(condition: Callable[[], bool]) -> None:
    deadline = time.monotonic() + 300
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.02)


@pytest.mark.parametrize(("name", "status"), [("selects", "ok"), ("crashes-on-a-file", "crash")])
def test_a_run_leaves_no_scratch(serbench: Serbench, scratch: Path, name: str, status: str) -> None:
    run = serbench("run", *rows(name), *serbench.config(), "--json", code=None)
    assert run.row(name, type="plane")["status"] == status
    assert list(scratch.iterdir()) == []
    assert run.json["runs"][0]["file_system"] != ""


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGKILL], ids=["ctrl-c", "killed"])
def test_a_stopped_run_leaves_no_scratch(serbench: Serbench, scratch: Path, stop: int) -> None:
    with serbench.start("run", *rows("hangs-on-a-file"), *serbench.config()) as process:
        wait_until(lambda: any(scratch.glob("*/written/1")))
        process.send_signal(stop)
        process.communicate()
    if stop == signal.SIGKILL:
        wait_until(lambda: not any(scratch.iterdir()))
    assert list(scratch.iterdir()) == []


ARRAY = "fields: {a: {type: array, shape: [4, 4], of: f64}, b: i32}"


@pytest.mark.parametrize(
    ("text", "pattern"),
    [
        (f"project: [c]\n{ARRAY}", "bad.yaml:1:.*unknown field 'c'"),
        (f"window: {{a: [[0, 4], [0, 1]]}}\n{ARRAY}", "bad.yaml:1:.*got '4'"),
        (f"window: {{a: [[0, 1]]}}\n{ARRAY}", "bad.yaml:1:.*per dimension"),
        (f"view: b\n{ARRAY}", "bad.yaml:1:.*view: .*got 'b'"),
        (f"view: a\nn: [2]\n{ARRAY}", "bad.yaml:2:.*got '2'"),
        (f"view: a\nproject: [a]\n{ARRAY}", "mutually exclusive"),
        ("fields: {a: link}", "bad.yaml:1:.*'link'.*'shared'"),
        ("fields: {a: {type: shared, of: i32}}", "bad.yaml:1:.*of: .*got 'i32'"),
        ("fields: {a: {type: array, shape: [2], of: i32, mask_of: b}}", "an earlier field"),
        ("fields: {a: {type: array, shape: [2], of: i32, include: [.nan]}}", "'include'.*f32"),
        ("fields: {a: {type: array, shape: [2], of: i32, filled: 3}}", "got '3'"),
        (
            "fields: {a: {type: list, count: 999, of: {type: shared, of: {fields: {b: link}}}}}",
            "type bad at N = 1: .*linked records",
        ),
    ],
)
def test_bad_type_files(serbench: Serbench, text: str, pattern: str) -> None:
    file = serbench.write("bad.yaml", text)
    assert re.search(pattern, serbench.refuses("run", "--type", file, "--serializer", "yyjson"))
