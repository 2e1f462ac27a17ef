"""What a command compiles, how many compilers it starts, and what it shows in the meantime."""

import json
import os
import re
import shutil
from pathlib import Path

import pytest

from harness import NOTE, ROOT, SHIPPED_FLAGS, Argument, Serbench, choose

pytestmark = pytest.mark.release_only

ESTIMATE = re.compile(r"Estimated time left on (\d+) cores?: about (\d+):(\d\d) \((.*)\)")


def use_empty_cache(serbench: Serbench) -> Path:
    """The compiler cache stays shared, so a build that another test has made costs little."""
    cache = serbench.directory / "cache"
    serbench.environment["SERBENCH_CACHE"] = str(cache)
    return cache


def copy_runner(serbench: Serbench, name: str, extra_code: str = "", **keys: object) -> Path:
    """The baseline row under another name, with more manifest `keys`."""
    directory = serbench.directory / name
    shutil.copytree(ROOT / "runners/cpp/custom-binary", directory, dirs_exist_ok=True)
    adapter = directory / "adapter.cpp"
    # With the name out of the source, all copies share one entry of the compiler cache.
    adapter.write_text(adapter.read_text().replace('"custom-binary"', "argv[1]") + extra_code)
    manifest = {"library": name, "language": "cpp", "rows": [{"name": name, "standard": "custom"}]}
    serbench.write(f"{name}/runner.yaml", json.dumps(manifest | keys))
    return directory


def list_built_roots(cache: Path, runner: str) -> list[set[str]]:
    """The roots of each of the runner's builds."""
    headers = cache.glob(f"runners/cpp/{runner}-*/types.hpp")
    return sorted(
        (set(re.findall(r'visit\("([^"]*)"', header.read_text())) for header in headers), key=min
    )


def test_a_built_in_runner_holds_only_the_selected_types(serbench: Serbench) -> None:
    cache = use_empty_cache(serbench)
    serbench("run", "--serializer", "custom-binary", "--type", "message", *serbench.config())
    assert list_built_roots(cache, "custom-binary") == [{"message", "message[]"}]


def test_a_runner_may_be_built_per_type(serbench: Serbench) -> None:
    cache = use_empty_cache(serbench)
    runner = copy_runner(serbench, "mine", build_per_type=True)
    selection = ("--runner", runner, "--serializer", "mine", "--type", "message,strings")
    run = serbench("run", *selection, *serbench.config(), "--out", "run", "--json")
    assert [row["status"] for row in run.rows()] == ["ok"] * 4
    assert list_built_roots(cache, "mine") == [{"message", "message[]"}, {"strings", "strings[]"}]
    serbench("run", "--resume", "--out", "run")


def test_stream_routes_are_compiled_only_for_a_command_that_uses_them(serbench: Serbench) -> None:
    cache = use_empty_cache(serbench)
    arguments = (*choose("dishonest", "streams"), *serbench.config())

    def count_builds_by_stream_code() -> tuple[int, int]:
        objects = [file.read_bytes() for file in cache.glob("runners/cpp/*/adapter.o")]
        # The mangled name of Sink::restart, which every stream route calls.
        with_streams = sum(b"8serbench4Sink7restartEv" in content for content in objects)
        return len(objects) - with_streams, with_streams

    serbench("run", *arguments)
    assert count_builds_by_stream_code() == (1, 0)
    serbench("audit", *arguments)
    assert count_builds_by_stream_code() == (1, 1)


def test_runs_merge_if_their_builds_have_the_same_sources(serbench: Serbench) -> None:
    def run_into(name: str, *arguments: Argument) -> None:
        serbench("run", *arguments, "--n", 1, *serbench.config(), "--out", name)

    run_into("bytes", *choose("dishonest", "streams"))
    run_into("streams", *choose("dishonest", "streams"), "--io", "all")
    merged = serbench("report", "bytes", "streams", "--json").row("streams")
    assert [child["io"] for child in merged["children"]] == ["bytes", "stream"]

    # The header is outside the runner's directory, as a library's would be.
    runner = copy_runner(
        serbench, "mine", "#include <release.hpp>\n", flags=f"-I{serbench.directory}"
    )
    for release in (1, 2):
        serbench.write("release.hpp", f"int release = {release};\n")
        run_into(f"release-{release}", "--runner", runner, "--serializer", "mine", "--type", NOTE)
    assert "the build of mine" in serbench.refuses("report", "release-1", "release-2")


@pytest.mark.parametrize("own_data", [False, True], ids=["built-in-data", "own-data"])
def test_an_estimate_and_a_provisional_table_precede_long_builds(
    serbench: Serbench, own_data: bool
) -> None:
    use_empty_cache(serbench)
    quick = {"fixed": 0.1, "per_type": 0, "per_field": 0}
    runners = [copy_runner(serbench, "slow", priority=100, build_seconds=quick | {"fixed": 600})]
    runners += [
        copy_runner(serbench, f"priority-{priority}", priority=priority, build_seconds=quick)
        for priority in (1, 2, 3, 4, 5)
    ]
    data = ("--data", serbench.write("a.json", '{"id": 1}')) if own_data else ("--type", NOTE)
    arguments = (
        *(f"--runner={runner}" for runner in runners),
        *("--serializer", ",".join(runner.name for runner in runners)),
        *(*data, *serbench.config(), "--json"),
    )

    first = serbench("run", *arguments)
    before, table = first.stderr.split("A first look")
    estimate = ESTIMATE.search(before)
    assert estimate
    assert re.match(r"builds \d+:\d\d", estimate[4])
    assert int(estimate[2]) >= 1
    assert "end-to-end scope" in table.splitlines()[0]
    assert sorted(re.findall(r"^(\S+) +custom ", table, re.M)) == [
        f"priority-{priority}" for priority in (2, 3, 4, 5)
    ]
    # The provisional run is not stored, and takes nothing from the real one.
    assert len(list(serbench.logs.iterdir())) == 1
    assert {row["serializer"] for row in first.rows(status="ok")} == {r.name for r in runners}

    second = serbench("run", *arguments)
    assert "A first look" not in second.stderr
    assert not re.search(r"builds \d", second.stderr)


def test_the_estimate_includes_timing_and_counts_the_cpus_of_the_affinity_mask(
    serbench: Serbench,
) -> None:
    one_cpu = {min(os.sched_getaffinity(0))}
    arguments = ("run", *choose("dishonest", "honest"), *serbench.config(repetitions=100_000))
    with serbench.start(*arguments, preexec_fn=lambda: os.sched_setaffinity(0, one_cpu)) as process:
        first_line = process.stderr.readline()
        process.terminate()
    estimate = ESTIMATE.match(first_line)
    assert estimate, first_line
    assert estimate[1] == "1"
    # 200,000 launches cannot take less than a minute.
    assert re.search(r"timing [1-9]\d*:\d\d", estimate[4])


def test_the_shipped_flags_optimise(serbench: Serbench) -> None:
    # A row that lacks the type is never built, but its language's flags are recorded.
    row = "rows: [{name: mine, standard: custom, lacks: {string: no strings}}]"
    runner = serbench.write("mine/runner.yaml", f"library: mine\nlanguage: cpp\n{row}").parent
    serbench.write("mine/adapter.cpp", "")
    selection = ("--runner", runner, "--serializer", "mine", "--type", NOTE)
    serbench("run", *selection, *serbench.config(flags=SHIPPED_FLAGS), "--out", "run")
    description = json.loads((serbench.directory / "run/run.json").read_text())
    assert "-O3" in description["toolchains"]["cpp"]["flags"]


def test_slurm_jobs_request_all_memory_unless_the_user_sets_an_amount(serbench: Serbench) -> None:
    recorded = serbench.directory / "sbatch-arguments"
    mock = serbench.write("bin/sbatch", f"#!/bin/sh\nprintf '%s\\n' \"$@\" >'{recorded}'\n")
    mock.chmod(0o755)
    serbench.environment["PATH"] = f"{mock.parent}:{serbench.environment['PATH']}"

    def list_sbatch_options() -> list[str]:
        arguments = ("run", *choose("dishonest", "honest"), *serbench.config(), "--slurm")
        assert "no shard began" in serbench.refuses(*arguments)
        words = recorded.read_text().splitlines()
        return words[: words.index(str(ROOT / "scripts/slurm-shard.sh"))]

    assert {"--exclusive", "--mem=0"} <= set(list_sbatch_options())
    serbench.environment["SBATCH_MEM_PER_NODE"] = "8G"
    assert "--mem=0" not in list_sbatch_options()
