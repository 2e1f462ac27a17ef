"""A run that is killed, runs out of disk, or meets another, loses nothing."""

import contextlib
import fcntl
import json
import os
import random
import resource
import signal
import time
from pathlib import Path

import pytest

from harness import NOTE, Serbench, choose, samples
from processes import descendants, is_running, wait_until

ROWS = choose("faulty", "healthy", "chatty")
IDENTITY = (
    "SerializerName",
    "TestDataName",
    "DataTypeInstanceCount",
    "Scope",
    "StringOrStream",
    "RepetitionIndex",
    "RunOrder",
    "Size",
)
# Of each kind of launch.
KILLS = int(os.environ.get("SERBENCH_TEST_KILLS", "4"))


def list_sample_keys(directory):
    return sorted(tuple(line[key] for key in IDENTITY) for line in samples(directory))


def read_complete_lines(directory):
    file = directory / "samples.csv"
    text = file.read_text() if file.exists() else ""
    return text[: text.rfind("\n") + 1]


def make_options(serbench, launch_per="repetition", repetitions=12):
    sampling = {"windows": 1, "window_ms": 1, "warm_up_ms": 1, "launch_per": launch_per}
    return *ROWS, *serbench.config(repetitions=repetitions, sampling=sampling)


def kill_at_random(serbench, arguments, moment, runner):
    """Whether anything was still there to kill."""
    with serbench.start("run", *arguments) as process:
        time.sleep(moment)
        children = []
        while process.poll() is None and not children:
            process.send_signal(signal.SIGSTOP)
            children = descendants(process.pid)
            runners = [pid for pid in children if is_runner(pid)]
            if runner and not runners:
                children = []
            for pid in runners[:1] if runner else [process.pid]:
                with contextlib.suppress(ProcessLookupError):
                    os.kill(pid, signal.SIGKILL)
            process.send_signal(signal.SIGCONT)
            if not runner:
                break
            time.sleep(0.002)
        process.communicate()
    wait_until(lambda: not any(map(is_running, children)))
    return process.returncode != 0


def is_runner(pid):
    with contextlib.suppress(OSError):
        return Path(f"/proc/{pid}/comm").read_text().startswith("runner")
    return False


@pytest.mark.release_only
@pytest.mark.parametrize("launch_per", ["repetition", "type"])
def test_a_run_killed_at_random_resumes_to_the_same_samples(serbench: Serbench, launch_per):
    chosen = make_options(serbench, launch_per)
    serbench("run", *chosen, "--out", "first")
    start = time.monotonic()
    serbench("run", *chosen, "--out", "unbroken")
    seconds = time.monotonic() - start
    expected = list_sample_keys(serbench.directory / "unbroken")
    dice = random.Random(launch_per)
    kills = 0
    for attempt in range(20 * KILLS):
        directory = serbench.directory / f"try-{attempt}"
        arguments = (*chosen, "--out", directory)
        if not kill_at_random(serbench, arguments, dice.uniform(0, seconds), kills % 2 == 1):
            continue
        finished = read_complete_lines(directory)
        serbench("run", *arguments, "--resume")
        assert read_complete_lines(directory).startswith(finished)
        assert list_sample_keys(directory) == expected
        if (kills := kills + 1) == KILLS:
            break
    assert kills == KILLS


@pytest.mark.parametrize("cut", [1, 30, 150, 2000])
def test_resume_alone_mends_a_torn_run_with_its_own_options(serbench: Serbench, cut):
    serbench("run", *make_options(serbench), "--seed", 7, "--n", 1)
    (directory,) = serbench.logs.iterdir()
    expected = list_sample_keys(directory)
    file = directory / "samples.csv"
    file.write_bytes(file.read_bytes()[:-cut])
    kept = read_complete_lines(directory)
    run = serbench("run", "--resume", "--json")
    assert read_complete_lines(directory).startswith(kept)
    assert list_sample_keys(directory) == expected
    assert run.row("healthy")["children"][0]["launches"] == 11


def test_resuming_a_finished_run_adds_nothing(serbench: Serbench):
    serbench("run", *make_options(serbench), "--out", "run")
    before = read_complete_lines(serbench.directory / "run")
    serbench("run", "--resume", "--out", "run")
    assert read_complete_lines(serbench.directory / "run") == before


def test_a_rows_own_crash_outlasts_a_resume(serbench: Serbench):
    serbench.environment["SAMPLES_FILE"] = str(serbench.directory / "run/samples.csv")
    config = serbench.config(repetitions=5)
    chosen = (*choose("faulty", "crashes-late"), *config, "--out", "run", "--json")
    first = serbench("run", *chosen, code=1)
    # It would not crash again.
    serbench.environment["SAMPLES_FILE"] = os.devnull
    assert serbench("run", *chosen, "--resume", code=1).rows() == first.rows()


@pytest.mark.parametrize(
    ("more", "cause"),
    [
        (("--seed", 2), "the seed"),
        (("--n", 1), "the data"),
        (("--serializer", "exits"), "the choice of rows"),
        (("--shard", "1/2"), "the shard"),
    ],
)
def test_a_changed_run_is_refused_and_left_alone(serbench: Serbench, more, cause):
    chosen = (*make_options(serbench, repetitions=2), "--out", "run")
    serbench("run", *chosen)
    before = {file: file.read_bytes() for file in (serbench.directory / "run").iterdir()}
    assert f"because {cause} has changed" in serbench.refuses("run", *chosen, *more, "--resume")
    assert {file: file.read_bytes() for file in (serbench.directory / "run").iterdir()} == before


def test_another_build_is_refused(serbench: Serbench):
    serbench("run", *make_options(serbench, repetitions=2), "--out", "run")
    file = serbench.directory / "run/run.json"
    run = json.loads(file.read_text())
    run["rows"][0]["programs"]["custom"] = "another"
    file.write_text(json.dumps(run))
    assert "the build of healthy" in serbench.refuses("run", "--resume", "--out", "run")


def test_a_run_without_the_parameters_column_keeps_its_header(serbench: Serbench):
    serbench("run", *make_options(serbench, repetitions=3), "--out", "run")
    file = serbench.directory / "run/samples.csv"
    lines = file.read_text().splitlines()
    assert lines[0].endswith(",Parameters")
    assert {line["Parameters"] for line in samples(file.parent)} == {""}
    file.write_text("".join(line.rpartition(",")[0] + "\n" for line in lines[:3]))

    serbench("run", "--resume", "--out", "run")
    field_counts = [len(line.split(",")) for line in file.read_text().splitlines()]
    assert field_counts == [lines[0].count(",")] * len(lines)


def test_a_directory_of_other_things_is_not_resumed(serbench: Serbench):
    own = serbench.write("mine/samples.csv", "my own numbers\n")
    assert "no run to resume" in serbench.refuses("run", *ROWS, "--resume", "--out", "mine")
    assert own.read_text() == "my own numbers\n"


def test_a_full_disk_exits_with_3_and_the_run_resumes(serbench: Serbench):
    chosen = make_options(serbench, repetitions=60)
    serbench("run", *chosen, "--out", "unbroken")
    size_limit = (serbench.directory / "unbroken/samples.csv").stat().st_size * 3 // 4
    # The lock holds the run back until the disk is full.
    with (serbench.directory / "tmp/serbench.lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_SH)
        process = serbench.start("run", *chosen, "--out", "run")
        wait_until((serbench.directory / "run/run.json").exists)
        resource.prlimit(process.pid, resource.RLIMIT_FSIZE, (size_limit, size_limit))
    with process:
        _, message = process.communicate()
    assert process.returncode == 3
    assert "cannot write run/samples.csv" in message
    serbench("run", "--resume", "--out", "run")
    assert list_sample_keys(serbench.directory / "run") == list_sample_keys(
        serbench.directory / "unbroken"
    )


def test_two_runs_at_once_are_both_whole(serbench: Serbench):
    chosen = make_options(serbench)
    with serbench.start("run", *chosen) as one, serbench.start("run", *chosen) as other:
        one.communicate()
        other.communicate()
    assert (one.returncode, other.returncode) == (0, 0)
    first, second = serbench.logs.iterdir()
    assert list_sample_keys(first) == list_sample_keys(second)


def test_two_resumes_of_one_directory_count_nothing_twice(serbench: Serbench):
    chosen = make_options(serbench)
    serbench("run", *chosen, "--out", "unbroken")
    both = ("run", *chosen, "--out", "run", "--resume")
    with serbench.start(*both) as one, serbench.start(*both) as other:
        one.communicate()
        other.communicate()
    assert (one.returncode, other.returncode) == (0, 0)
    assert list_sample_keys(serbench.directory / "run") == list_sample_keys(
        serbench.directory / "unbroken"
    )


@pytest.mark.release_only
def test_a_damaged_cache_in_a_path_with_spaces_mends_itself(serbench: Serbench):
    cache = serbench.directory / "the cache"
    serbench.environment["SERBENCH_CACHE"] = str(cache)
    serbench("new-runner", "my runner")
    chosen = ("--runner", "my runner", "--serializer", "my runner", "--type", NOTE, "--json")
    size = serbench("run", *chosen, *serbench.config()).rows()[0]["size_bytes"]
    verdicts = list(cache.glob("checks/*/*"))
    (program,) = cache.glob("runners/cpp/*/runner")
    assert verdicts
    for damaged in [*verdicts, program], [program.with_name("adapter.o")]:
        for file in damaged:
            content = file.read_bytes()
            file.write_bytes(content.replace(b'"size":', b'"size":1') if file in verdicts else b"?")
        run = serbench("run", *chosen, *serbench.config())
        assert run.rows(status="ok")[0]["size_bytes"] == size
