"""What the core does for other languages, with none of them set up."""

import csv
import math
import statistics

import pytest

from harness import NOTE, UNOPTIMISED, Serbench, choose, samples, without_toolchains
from rosters import list_shipped_rows


def list_languages_of(standard: str) -> set[str]:
    return {row["language"] for row in list_shipped_rows() if row["standard"] == standard}


def run_beside_go(serbench):
    rows = ("--lang", "cpp,go", "--serializer", "custom-binary,gob,sonic")
    config = serbench.config(flags=UNOPTIMISED)
    run = serbench("run", *rows, "--type", NOTE, "--n", 1, *config, "--json")
    assert run.row("custom-binary")["status"] == "ok"
    assert run.row("gob")["status"] == run.row("sonic")["status"] == "unavailable"
    return run.row("gob")["reason"]


def test_a_toolchain_that_cannot_be_fetched_costs_only_its_rows(serbench: Serbench):
    tries = serbench.directory / "tries"
    without_toolchains(serbench, f'echo $1 >>"{tries}"; echo no route; exit 1')
    assert "go: not set up yet;" in serbench("doctor").words
    assert "Left out until --lang" in serbench("comply", "--case", "hdf5-matrix").stderr
    assert not tries.exists()

    assert "environments/go could not be set up" in run_beside_go(serbench)
    assert tries.read_text() == "go\n"
    advice = serbench("doctor").words
    assert "go: its set-up failed (see " in advice
    assert "--lang go` sets it up" in advice


def test_a_broken_toolchain_costs_only_its_rows(serbench: Serbench):
    tools = without_toolchains(serbench, "exit 0")
    (tools / "go.done").touch()
    serbench.write("root/.serbench/tools/go/bin/go", "not a program").chmod(0o755)
    assert f"delete {tools}/go " in run_beside_go(serbench)
    assert "go: its toolchain does not run; delete" in serbench("doctor").words


@pytest.mark.parametrize(
    ("filters", "languages"),
    [
        (("--serializer", "orjson"), {"python"}),
        (("--format", "smile"), list_languages_of("smile")),
        (("--serializer", "hdf5,orjson", "--type", "grid"), {"cpp", "python"}),
        (("--lang", "GO", "--serializer", "protobuf"), {"go"}),
        (("--lang", "all", "--format", "ion"), list_languages_of("ion")),
    ],
)
def test_a_name_that_cpp_lacks_brings_in_its_language(serbench: Serbench, filters, languages):
    without_toolchains(serbench, "exit 1")
    run = serbench("run", *filters, "--type", "event", "--mode", "smoke", "--json")
    assert {row["language"] for row in run.rows()} == languages


def test_shared_launches_take_turns_and_count_once(serbench: Serbench):
    sampling = {"launch_per": "type", "window_ms": 0.01, "settle_ms": 0.1}
    config = serbench.config(repetitions=10, sampling=sampling)
    serbench("run", *choose("faulty", "healthy", "chatty"), *config, "--out", "run")
    lines = samples(serbench.directory / "run")
    own = [line for line in lines if line["SerializerName"] == "healthy"]
    shares = {}
    for line in own:
        shares.setdefault(line["Launch"], set()).add(int(line["RepetitionIndex"]))
    assert list(shares.values()) == [{0, 1, 2, 3}, {4, 5, 6}, {7, 8, 9}]
    assert {line["RunOrder"] for line in own} == {"0", "1"}

    medians = dict(zip(shares, [100, 110, 130], strict=True))
    for line in own:
        line["TimeSer"] = medians[line["Launch"]] + 7 * (int(line["RepetitionIndex"]) % 3 - 1)
    with (serbench.directory / "run/samples.csv").open("w", newline="") as file:
        writer = csv.DictWriter(file, lines[0])
        writer.writeheader()
        writer.writerows(lines)
    row = serbench("report", "run", "--json").row("healthy", n=1)
    logs = [math.log(median) for median in medians.values()]
    # Student's 97.5th percentile for two degrees of freedom.
    spread = 4.302653 * statistics.stdev(logs) / math.sqrt(3)
    assert row["ser_ns"] == 110
    assert row["ser_ci"] == pytest.approx(
        [math.exp(statistics.mean(logs) + side * spread) for side in (-1, 1)]
    )


def test_a_warm_up_that_is_cut_off_is_flagged(serbench: Serbench):
    sampling = {"launch_per": "type", "settle_ms": 1000, "warm_up_ms": 1}
    chosen = (*choose("faulty", "healthy"), "--n", 1, "--json")
    cut_off = serbench("run", *chosen, *serbench.config(sampling=sampling))
    assert "warm-up was cut off" in " ".join(cut_off.row("healthy")["notes"])
