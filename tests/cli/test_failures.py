"""A runner that fails costs its own row, with the reason, and nothing else."""

import re

import pytest

from harness import NOTE, UNOPTIMISED, Finished, NewSerbench, Serbench, choose, samples

LIMITS = {"seconds": 5, "memory_megabytes": 128, "output_megabytes": 1}

FAILURES = {
    "crashes-at-start": ("crash", r"signal 6 \(Aborted\)"),
    "crashes-in-prepare": ("crash", r"signal 11 \(Segmentation fault\).*last words"),
    "crashes-late": ("crash", r"signal 11 \(Segmentation fault\)"),
    "exits": ("crash", "code 7"),
    "throws": ("crash", "the encoder is on strike"),
    "hangs": ("timeout", r"5 s \(limits.seconds\)"),
    "floods": ("crash", r"1 MiB \(limits.output_megabytes\)"),
    "hoards": ("crash", r"out of memory \(limits.memory_megabytes is 128\)"),
    "sends-garbage": ("crash", "broke the protocol"),
    "sends-a-huge-frame": ("crash", "a frame of 4294967280 bytes"),
    "speaks-another-version": ("crash", "version 2, got 999"),
    "not-in-the-adapter": ("crash", "no row named 'not-in-the-adapter'"),
}


@pytest.fixture(scope="module")
def bench(new_serbench: NewSerbench) -> Serbench:
    serbench = new_serbench()
    serbench.environment["SAMPLES_FILE"] = str(serbench.directory / "run/samples.csv")
    return serbench


@pytest.fixture(scope="module")
def run(bench: Serbench) -> Finished:
    config = bench.config(repetitions=5, limits=LIMITS)
    return bench("run", *choose("faulty"), *config, "--n", 1, "--out", "run", "--json", code=1)


@pytest.mark.parametrize("name", FAILURES)
def test_a_failing_row_has_its_reason_and_no_rank(run: Finished, name: str) -> None:
    status, reason = FAILURES[name]
    for scope in ("library", "end-to-end"):
        row = run.row(name, scope=scope)
        assert row["status"] == status
        assert re.search(reason, row["reason"])
        assert not {"rank", "total_ns"} & row.keys()


@pytest.mark.parametrize("name", ["healthy", "chatty"])
def test_the_other_rows_of_the_runner_are_measured_in_full(run: Finished, name: str) -> None:
    row = run.row(name)
    assert row["status"] == "ok"
    assert row["children"][0]["launches"] == 4


@pytest.mark.usefixtures("run")
def test_a_row_that_crashes_late_is_not_launched_again(bench: Serbench) -> None:
    lines = [s for s in samples(bench.directory / "run") if s["SerializerName"] == "crashes-late"]
    assert {line["RepetitionIndex"] for line in lines} == {"0", "1", "2"}


@pytest.mark.usefixtures("run")
def test_the_ranking_says_what_is_unranked_and_why(bench: Serbench) -> None:
    ranked, unranked = bench("report", "run").words.split("Not ranked")
    for name, (status, reason) in FAILURES.items():
        assert f" {name} " not in ranked
        assert re.search(f"{name}: {status} on note: .*{reason}", unranked)


@pytest.mark.parametrize("command", ["run", "audit"])
@pytest.mark.parametrize(("name", "code"), [("chatty", 0), ("exits", 1)])
def test_one_failing_row_decides_the_exit_code(
    serbench: Serbench, command: str, name: str, code: int
) -> None:
    serbench(command, *choose("faulty", "healthy", name), *serbench.config(), code=code)


def test_a_hang_alone_exits_with_1(serbench: Serbench) -> None:
    config = serbench.config(limits={"seconds": 0.3})
    run = serbench("run", *choose("faulty", "hangs"), *config, "--n", 1, "--json", code=1)
    assert run.row("hangs")["status"] == "timeout"


MANIFEST = "library: mine\nlanguage: cpp\nrows: [{name: mine, standard: custom}]\n"


@pytest.mark.parametrize(
    ("manifest", "reason"),
    [
        ("", r"build failed: .*error: #error no such thing \(see (.*build\.log)\)"),
        (
            "needs: {header: no/such/library.h, remedy: install libnone-dev}",
            "<no/such/library.h> was not found: install libnone-dev",
        ),
    ],
    ids=["build-failure", "missing-library"],
)
def test_a_runner_that_cannot_be_built_is_unavailable(
    serbench: Serbench, manifest: str, reason: str
) -> None:
    serbench.environment["SERBENCH_CACHE"] = str(serbench.directory / "cache")
    serbench.write("mine/runner.yaml", MANIFEST + manifest)
    serbench.write("mine/adapter.cpp", "#error no such thing\n")
    rows = "--runner", "mine", "--serializer", "mine,custom-binary"
    config = serbench.config(flags=UNOPTIMISED)
    run = serbench("run", *rows, "--type", NOTE, "--n", 1, *config, "--json")
    assert run.row("mine")["status"] == "unavailable"
    assert run.row("custom-binary")["status"] == "ok"
    found = re.search(reason, run.row("mine")["reason"])
    assert found
    for log in found.groups():
        assert "no such thing" in (serbench.directory / log).read_text()
