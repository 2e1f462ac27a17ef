"""`compare`, on run directories with chosen times and on real builds."""

import json
import math
import shutil
from pathlib import Path
from statistics import NormalDist

import pytest

from harness import NOTE, UNOPTIMISED, Serbench, samples
from run_directories import Entry, Times, around, write_run


def write_runs(serbench, before, after, interleaved=False, **differences):
    directories = (
        write_run(serbench.directory / "a", *before),
        write_run(serbench.directory / "b", *after, **differences),
    )
    for directory in directories if interleaved else ():
        run = json.loads((directory / "run.json").read_text())
        (directory / "run.json").write_text(json.dumps(run | {"interleaved": "one pair"}))
    return directories


def get_verdicts(document, measure="write"):
    changes = document.json["changes"]
    return {c["serializer"]: c["verdict"] for c in changes if c["measure"] == measure}


def test_each_verdict_and_the_exit_code(serbench: Serbench):
    after = {"slow": 120, "near": 102, "same": 98, "fast": 80}
    directories = write_runs(
        serbench,
        [Entry(name, Times(around(100))) for name in after],
        [Entry(name, Times(around(time))) for name, time in after.items()],
    )
    expected = {"slow": "worse", "near": "inconclusive", "same": "same", "fast": "better"}
    assert get_verdicts(serbench("compare", *directories, "--json", code=1)) == expected
    assert (
        get_verdicts(serbench("compare", *directories, "--threshold", "25%", "--json"))["slow"]
        == "same"
    )
    page = serbench("compare", *directories, "--markdown", code=1).stdout
    worse, _, rest = page.partition("# Inconclusive")
    assert "| slow " in worse
    assert "+20.0%" in worse
    assert "| near " in rest
    assert "| same " not in page


def test_interleaved_runs_are_compared_in_pairs_with_a_corrected_interval(serbench: Serbench):
    noisy_times = [100, 180, 130, 250, 110, 140, 300, 120, 160]
    ratios = around(1.1, spread=0.02)
    slower = [time * ratio for time, ratio in zip(noisy_times, ratios, strict=True)]
    directories = write_runs(
        serbench, [Entry("x", Times(noisy_times))], [Entry("x", Times(slower))], True
    )
    changes = serbench("compare", *directories, "--json", code=1).json["changes"]
    # Of nine pairs, the 95% interval runs from the second to the eighth.
    growth = NormalDist().inv_cdf(0.025 / len(changes)) / NormalDist().inv_cdf(0.025)
    ends = [1.1 * math.pow(end / 1.1, growth) for end in (ratios[1], ratios[7])]
    assert len(changes) == 4
    assert changes[0]["ratio_ci"] == pytest.approx(ends)


def test_the_same_times_taken_apart_are_inconclusive(serbench: Serbench):
    noisy_times = [100, 180, 130, 250, 110, 140, 300, 120, 160]
    after = [1.1 * time for time in noisy_times]
    directories = write_runs(serbench, [Entry("x", Times(noisy_times))], [Entry("x", Times(after))])
    assert get_verdicts(serbench("compare", *directories, "--json")) == {"x": "inconclusive"}


@pytest.mark.parametrize("output", [(), ("--json",), ("--markdown",)])
def test_runs_too_short_for_intervals_cannot_be_judged(serbench: Serbench, output):
    directories = write_runs(serbench, [Entry("x", Times([100]))], [Entry("x", Times([673]))])
    assert "too few launches" in serbench.refuses("compare", *directories, *output)


def test_a_larger_payload_fails_even_without_intervals(serbench: Serbench):
    directories = write_runs(
        serbench, [Entry("x", Times([100]))], [Entry("x", Times([100], size=110))]
    )
    assert serbench("compare", *directories, "--json", code=1).json["failed"]


@pytest.mark.parametrize(
    "gap", [{"repetitions": 19}, {"shard": {"index": 1, "count": 2, "of": "whole"}}]
)
def test_an_unfinished_side_cannot_be_judged(serbench: Serbench, gap):
    entries = [Entry("x", Times(around(100)))]
    whole, unfinished = write_runs(serbench, entries, entries, **gap)
    assert "unfinished" in serbench.refuses("compare", whole, unfinished)
    assert "unfinished" in serbench.refuses("compare", unfinished, whole)


def test_a_larger_payload_fails(serbench: Serbench):
    times = around(100)
    directories = write_runs(
        serbench, [Entry("x", Times(times))], [Entry("x", Times(times, size=110))]
    )
    assert get_verdicts(serbench("compare", *directories, "--json", code=1), "size") == {
        "x": "worse"
    }


def test_a_row_that_stops_being_ok_fails_and_one_that_never_was_does_not(serbench: Serbench):
    times = Times(around(100))
    ok, lossy, other = Entry("x", times), Entry("x", times, status="lossy"), Entry("y", times)
    before, after = write_runs(serbench, [ok, other, Entry("gone", times)], [lossy, other])
    result = serbench("compare", before, after, "--json", code=1).json
    assert [gap["reason"] for gap in result["no_longer_ok"]] == ["lossy: the test says so"]
    assert [gap["serializer"] for gap in result["not_compared"]] == ["gone"]
    assert serbench("compare", after, before, "--json").json["no_longer_ok"] == []


@pytest.mark.parametrize(
    ("difference", "cause"), [({"cpu": "another"}, "machines"), ({"data": "other"}, "the data")]
)
def test_runs_of_different_things_are_refused(serbench: Serbench, difference, cause):
    entries = [Entry("x", Times(around(100)))]
    assert cause in serbench.refuses(
        "compare", *write_runs(serbench, entries, entries, **difference)
    )


def test_bad_sides_are_refused(serbench: Serbench):
    one, other = write_runs(serbench, [Entry("x", Times([1]))], [Entry("y", Times([1]))])
    assert "no row is ok in the same cell" in serbench.refuses("compare", one, other)
    assert "got 1 argument" in serbench.refuses("compare", one)
    assert "not a run directory" in serbench.refuses("compare", one, "nowhere")
    assert "stored runs" in serbench.refuses("compare", one, other, "--type", "event")
    assert "LIB=DIR" in serbench.refuses("compare", "yyjson=nowhere")
    assert "yyjson" in serbench.refuses("compare", "yyjsen", "yyjson")


SPIN = "for (volatile int spin = 0; spin < 20000; spin = spin + 1) {}"


@pytest.mark.release_only
def test_two_runners_take_turns(serbench: Serbench):
    serbench("new-runner", "old/mine")
    shutil.copytree(serbench.directory / "old", serbench.directory / "new")
    codec = serbench.directory / "new/mine/codec.hpp"
    codec.write_text(codec.read_text().replace("used_ = 0;\n    put", f"{SPIN} used_ = 0; put"))
    chosen = ("--type", NOTE, "--n", 1, "--mode", "test", "--threshold", 200, "--json")
    config = serbench.config(repetitions=12, flags=UNOPTIMISED)
    result = serbench("compare", "old/mine", "new/mine", *chosen, *config, "--out", "c", code=1)
    assert get_verdicts(result) == {"mine": "worse"}
    assert get_verdicts(result, "read") != {"mine": "worse"}
    orders = [[line["RunOrder"] for line in samples(serbench.directory / "c" / s)] for s in "ab"]
    assert set(zip(*orders, strict=True)) == {("0", "1"), ("1", "0")}
    assert serbench("compare", "c/a", "c/b", *chosen[-3:], code=1).json == result.json


LIBRARY = """cmake_minimum_required(VERSION 3.20)
project(mine C)
add_library(mine mine.c)
install(TARGETS mine)
install(FILES mine.h TYPE INCLUDE OPTIONAL)
"""


@pytest.mark.slow
@pytest.mark.release_only
@pytest.mark.parametrize("header", ["mine.h", "include/mine.h"])
def test_a_checkout_is_built_and_rebuilt_with_cmake(serbench: Serbench, header: str):
    serbench("new-runner", "mine")
    manifest, adapter = (
        serbench.directory / "mine" / name for name in ("runner.yaml", "adapter.cpp")
    )
    manifest.write_text(manifest.read_text() + "needs: {header: mine.h, remedy: x}\nlink: -lmine\n")
    adapter.write_text("#include <mine.h>\n" + adapter.read_text().replace('"0"', "mine()"))
    serbench.write("check out/CMakeLists.txt", LIBRARY)
    serbench.write(f"check out/{header}", 'extern "C" const char* mine();')
    chosen = ("--runner", "mine", "--serializer", "mine", "--type", NOTE, "--n", 1, "--json")
    chosen += ("--source", "mine=check out", *serbench.config(flags=UNOPTIMISED))
    for version in "1.0", "2.0":
        serbench.write("check out/mine.c", f'const char* mine(void) {{ return "{version}"; }}')
        row = serbench("run", *chosen).row("mine")
        assert row["version"] == version
        assert "built from the checkout check out" in row["notes"]
    serbench.write("check out/mine.c", "broken")
    assert "could not be built" in serbench("run", *chosen).row("mine")["reason"]


@pytest.mark.slow
@pytest.mark.release_only
def test_a_checkouts_headers_come_before_the_packaged_ones(serbench: Serbench):
    packaged = Path(serbench.environment["SERBENCH_TOOLS"]) / "conda/include/rapidjson"
    shutil.copytree(packaged, serbench.directory / "checkout/include/rapidjson")
    serbench.write("checkout/include/rapidjson/document.h", "#error from the checkout")
    chosen = ("--type", NOTE, "--n", 1, *serbench.config(flags=UNOPTIMISED), "--mode", "test")
    result = serbench("compare", "--source", "rapidjson=checkout", *chosen, "--json", code=1)
    assert "from the checkout" in result.json["no_longer_ok"][0]["reason"]
