"""What `run` does and records: the order of launches, seeds, modes and the run directory."""

import itertools
import json
import re
from collections import Counter
from pathlib import Path

import pytest

from harness import UNOPTIMISED, Argument, Finished, NewSerbench, Serbench, choose, samples

NAMES = ["honest", "borrows-openly", "streams", "buffers-openly"]
ROWS = choose("dishonest", *NAMES)
ONE_ROW = choose("dishonest", "honest")
REPETITIONS = 12


def launches(directory: Path) -> list[tuple[int, int, str]]:
    """The repetition, N and row of each launch, in the order in which they were logged."""
    return [
        (int(line["RepetitionIndex"]), int(line["DataTypeInstanceCount"]), line["SerializerName"])
        for line in samples(directory)
        if (line["Scope"], line["StringOrStream"]) == ("library", "bytes")
    ]


@pytest.fixture(scope="module")
def bench(new_serbench: NewSerbench) -> Serbench:
    return new_serbench()


@pytest.fixture(scope="module")
def run(bench: Serbench) -> Finished:
    return bench("run", *ROWS, *bench.config(repetitions=REPETITIONS), "--json")


@pytest.fixture(scope="module")
def directory(bench: Serbench, run: Finished) -> Path:
    (only,) = bench.logs.iterdir()
    assert run.json["runs"][0]["folder"] == str(only)
    return only


def test_the_order_is_repetition_then_cell_then_row(directory: Path) -> None:
    blocks = [
        (key, sorted(name for _, _, name in block))
        for key, block in itertools.groupby(launches(directory), key=lambda launch: launch[:2])
    ]
    assert blocks == [(key, sorted(NAMES)) for key in itertools.product(range(REPETITIONS), (1, 4))]


def test_rows_are_reshuffled_for_each_repetition(directory: Path) -> None:
    names = [name for _, n, name in launches(directory) if n == 1]
    orders = set(itertools.batched(names, len(NAMES), strict=True))
    assert len(orders) >= REPETITIONS // 2
    assert len({order[0] for order in orders}) >= 3


def test_each_line_names_its_launch_and_its_place_in_the_block(directory: Path) -> None:
    lines = [line for line in samples(directory) if line["Scope"] == "library"]
    assert [int(line["Launch"]) for line in lines] == list(range(len(lines)))
    assert [int(line["RunOrder"]) for line in lines] == [0, 1, 2, 3] * 2 * REPETITIONS


def test_the_run_directory(directory: Path) -> None:
    assert re.fullmatch(r"\d{4}-\d\d-\d\d-\d{6}", directory.name)
    description = json.loads((directory / "run.json").read_text())
    assert description.keys() >= {"format_version", "seed", "mode", "machine"}
    assert description["toolchains"]["cpp"]["flags"] == UNOPTIMISED["cpp"]
    lines = samples(directory)
    assert len(lines) == len(NAMES) * 2 * 2 * REPETITIONS
    fixed = {
        "Language": "cpp",
        "StringOrStream": "bytes",
        "TestDataName": "note",
        "SerializerVersion": "1",
        "Repetitions": str(REPETITIONS),
        "FidelityScore": "1",
        "StreamMode": "",
    }
    for line in lines:
        assert fixed.items() <= line.items()
        assert min(float(line[key]) for key in ("TimeSer", "TimeDeser", "Size")) > 0


def test_the_scopes_are_measured_once_where_they_coincide(directory: Path) -> None:
    def times(name: str, scope: str) -> list[str]:
        expected = {"SerializerName": name, "Scope": scope}.items()
        return [line["TimeDeser"] for line in samples(directory) if expected <= line.items()]

    assert times("honest", "library") == times("honest", "end-to-end")
    assert times("borrows-openly", "library") != times("borrows-openly", "end-to-end")


def test_report_prints_what_run_printed(bench: Serbench, run: Finished) -> None:
    assert bench("report", "--json").json == run.json


def test_a_row_has_the_documented_keys_and_the_side_passes(run: Finished) -> None:
    row = run.row("honest", n=1)
    identity = {"language": "cpp", "version": "1", "standard": "custom", "data_set": "custom"}
    assert identity.items() <= row.items()
    assert row["total_ci"][0] <= row["total_ns"] <= row["total_ci"][1]
    assert row["rank"] in range(1, len(NAMES) + 1)
    # The fixture's format takes 61 bytes and a title of 24 to 40 letters.
    assert 61 + 24 < row["size_bytes"] < 61 + 40
    assert row["compression"].keys() == {"gzip", "zstd"}
    # A title is too long to lie inside its std::string.
    assert row["children"][0]["deser"]["allocations"] == 1
    assert row["children"][0]["deser"]["p50_ns"] > 0


def test_the_seed_decides_the_data_and_the_order(serbench: Serbench) -> None:
    def outcome(out: str, *seed: Argument) -> tuple[object, ...]:
        config = serbench.config(repetitions=4, seed=7)
        run = serbench("run", *ROWS, *config, "--n", 1, *seed, "--out", out, "--json")
        (cell,) = run.json["runs"][0]["cells"]
        return (
            cell["type_hash"],
            run.row("honest")["size_bytes"],
            launches(serbench.directory / out),
        )

    first = outcome("first")
    assert outcome("again", "--seed", 7) == first
    assert all(a != b for a, b in zip(outcome("other", "--seed", 8), first, strict=True))


@pytest.mark.parametrize(
    ("mode", "repetitions", "counts"),
    [
        ((), 10, {1, 4}),
        (("--mode", "SMOKE"), 2, {1}),
        (("--mode", "full", "--n", 2), 100, {2}),
        (("--mode", "growing"), 8, {1, 4}),
        (("--mode", "growing", "--n", "1,2,3,4"), 5, {1, 2, 3, 4}),
    ],
)
def test_modes(
    serbench: Serbench, mode: tuple[Argument, ...], repetitions: int, counts: set[int]
) -> None:
    keys = {
        "flags": UNOPTIMISED,
        "pool": {"instances": 8},
        "sampling": {"windows": 1},
        "modes": {"growing": {"repetitions": 2, "most_repetitions": 8}},
    }
    quick = serbench.write("quick.yaml", json.dumps(keys))
    serbench("run", *ONE_ROW, *mode, "--config", quick, "--out", "run")
    launched = Counter(n for _, n, _ in launches(serbench.directory / "run"))
    assert launched == dict.fromkeys(counts, repetitions)


@pytest.mark.parametrize(
    ("arguments", "io_mode", "expected"),
    [
        ((), "bytes", {}),
        (("--io", "bytes"), "bytes", {}),
        (("--io", "opt-in"), "opt-in", {"streams": "native"}),
        (("--io", "all"), "all", {"streams": "native", "buffers-openly": "adapted"}),
    ],
)
def test_io_selects_the_stream_children(
    serbench: Serbench, arguments: tuple[str, ...], io_mode: str, expected: dict[str, str]
) -> None:
    config = serbench.config()
    run = serbench("run", *ROWS, *config, "--n", 1, *arguments, "--out", "run", "--json")
    lines = [s for s in samples(serbench.directory / "run") if s["StringOrStream"] == "stream"]
    assert {line["SerializerName"]: line["StreamMode"] for line in lines} == expected
    assert sorted(row["serializer"] for row in run.rows()) == sorted(NAMES)
    assert {row["serializer"] for row in run.rows() if len(row["children"]) == 2} == expected.keys()
    assert json.loads((serbench.directory / "run/run.json").read_text())["io"] == io_mode


def test_a_config_file_replaces_the_stream_opt_in_of_the_manifests(serbench: Serbench) -> None:
    config = serbench.config(stream_opt_in={"cpp": ["buffers-openly"]})
    rows = choose("dishonest", "streams", "buffers-openly")
    run = serbench("run", *rows, *config, "--n", 1, "--io", "opt-in", "--json")
    with_streams = [row["serializer"] for row in run.rows() if len(row["children"]) == 2]
    assert with_streams == ["buffers-openly"]


def test_a_run_audits_only_the_streams_that_it_times(serbench: Serbench) -> None:
    arguments = (*choose("dishonest", "buffers-writes"), *serbench.config(), "--n", 1, "--json")
    assert serbench("run", *arguments).row("buffers-writes")["status"] == "ok"
    with_streams = serbench("run", *arguments, "--io", "all", code=1)
    assert with_streams.row("buffers-writes")["status"] == "breach"


def test_a_run_stored_with_io_default_resumes_with_opt_in_streams(serbench: Serbench) -> None:
    config = serbench.config(stream_opt_in={"cpp": ["streams"]})
    serbench("run", *ROWS, *config, "--n", 1, "--io", "opt-in", "--out", "run")
    run_directory = serbench.directory / "run"
    description = json.loads((run_directory / "run.json").read_text())
    description["io"] = "default"
    description["given"]["arguments"].remove("--io=opt-in")
    (run_directory / "run.json").write_text(json.dumps(description))
    header = (run_directory / "samples.csv").read_text().splitlines(keepends=True)[0]
    (run_directory / "samples.csv").write_text(header)

    serbench("run", "--resume", "--out", "run")
    lines = [line for line in samples(run_directory) if line["StringOrStream"] == "stream"]
    assert {line["SerializerName"] for line in lines} == {"streams"}


def test_a_mapped_row_runs_exactly_its_data_sets(serbench: Serbench) -> None:
    config = serbench.config(serializer_data_sets={"yyjson": ["columnar"]})
    rows = "--serializer", "yyjson,custom-binary"
    run = serbench("run", *rows, "--type", "message", *config, "--json")
    assert {row["serializer"] for row in run.rows()} == {"custom-binary"}


def test_an_existing_run_is_never_overwritten(serbench: Serbench) -> None:
    kept = serbench.write("run/samples.csv", "precious")
    assert "run is not empty" in serbench.refuses("run", *ONE_ROW, "--out", "run")
    assert [file.read_text() for file in kept.parent.iterdir()] == ["precious"]


# Permissions would not stop root, so a file stands in the way.
@pytest.mark.parametrize("out", ["file", "file/run"])
def test_an_unwritable_directory_exits_with_3(serbench: Serbench, out: str) -> None:
    file = serbench.write("file", "precious")
    assert "cannot write" in serbench("run", *ONE_ROW, "--out", out, code=3).stderr
    assert file.read_text() == "precious"


def test_a_full_standard_output_exits_with_3(bench: Serbench, directory: Path) -> None:
    with (
        Path("/dev/full").open("w") as full,
        bench.start("report", directory, stdout=full) as process,
    ):
        assert "cannot write to standard output" in process.communicate()[1]
    assert process.returncode == 3
