"""Reading run directories: merged, torn, damaged, and written by an earlier version."""

import json
import os
import statistics

import pytest

from harness import ROOT, Serbench, samples
from run_directories import Entry, Times, around, write_run

VERSION_1 = ROOT / "tests/runs/version-1"
A = Entry("a", Times([10, 20, 30]))


def test_runs_merge_their_rows_and_their_launches(serbench: Serbench) -> None:
    write_run(serbench.directory / "one", A)
    write_run(serbench.directory / "two", Entry("a", Times([40, 50])), Entry("b", Times([5])))
    merged = serbench("report", "one", "two", "one/", "--json")
    assert merged.row("a")["ser_ns"] == 30
    assert merged.row("a")["children"][0]["launches"] == 5
    assert [row["serializer"] for row in merged.rows()] == ["b", "a"]


@pytest.mark.parametrize("order", [("copy", "whole"), ("whole", "copy")])
def test_a_copy_of_a_run_adds_no_launches(serbench: Serbench, order) -> None:
    started = "2027-01-01T00:00:00Z"
    write_run(serbench.directory / "whole", A, started=started)
    write_run(serbench.directory / "copy", Entry("a", Times([10, 20])), started=started)
    assert serbench("report", *order, "--json").row("a")["children"][0]["launches"] == 3


@pytest.mark.parametrize("order", [("one", "two"), ("two", "one")])
@pytest.mark.parametrize(
    ("other", "status", "children"),
    [
        (Entry("a", Times([10]), status="crash"), "crash", 0),
        (Entry("a", Times([]), status="unavailable"), "ok", 1),
        (Entry("a", Times([10]), stream=Times([20])), "ok", 2),
    ],
    ids=["a-crash-stands", "a-gap-is-filled", "a-stream-is-kept"],
)
def test_the_order_of_a_merge_makes_no_difference(
    serbench: Serbench, order: tuple[str, str], other: Entry, status: str, children: int
) -> None:
    write_run(serbench.directory / "one", A)
    write_run(serbench.directory / "two", other)
    row = serbench("report", *order, "--json").row("a")
    assert (row["status"], len(row.get("children", []))) == (status, children)


@pytest.mark.parametrize(
    ("entry", "run", "difference"),
    [
        (A, {"data": "another pool"}, "the data of message at N = 1"),
        (A, {"cpu": "another CPU"}, "the CPU"),
        (Entry("a", Times([10]), program="another build"), {}, "the build of a"),
    ],
)
def test_runs_of_different_things_do_not_merge(
    serbench: Serbench, entry: Entry, run: dict[str, str], difference: str
) -> None:
    write_run(serbench.directory / "one", A)
    write_run(serbench.directory / "two", entry, **run)
    assert difference in serbench.refuses("report", "one", "two")


@pytest.mark.parametrize(
    ("file", "torn"),
    [
        ("samples.csv", "cpp,bytes,mess"),
        ("samples.csv", "cpp,bytes,message,1,a,4,99,99,library"),
        ("outcomes.jsonl", '{"language": "cpp", "seri'),
    ],
)
def test_a_torn_last_line_is_dropped(serbench: Serbench, file: str, torn: str) -> None:
    directory = write_run(serbench.directory / "run", A)
    whole = serbench("report", directory, "--json").json
    with (directory / file).open("a") as stream:
        stream.write(torn)
    assert serbench("report", directory, "--json").json == whole


def test_a_row_that_a_killed_run_never_reached_is_not_ranked(serbench: Serbench) -> None:
    write_run(serbench.directory / "run", A, Entry("b", Times([])))
    killed = serbench("report", "run", "--json")
    assert killed.row("a")["rank"] == 1
    assert "ended before it was measured" in killed.row("b")["reason"]


@pytest.mark.parametrize(
    ("file", "old", "new", "message"),
    [
        ("samples.csv", ",20,20,", ",fast,20,", "samples.csv:4: column TimeSer"),
        ("samples.csv", ",20,20,", ",-20,20,", "samples.csv:4: column TimeSer"),
        ("samples.csv", ",20,20,", ",20,nan,", "samples.csv:4: column TimeDeser"),
        ("samples.csv", ",20,20,", ",20,", "samples.csv:4: expected 9 fields"),
        ("samples.csv", "TimeSer", "Time", "samples.csv:1: the header has no column TimeSer"),
        ("samples.csv", ",a,2,", ",unlisted,2,", 'samples.csv:4: row "unlisted"'),
        ("samples.csv", "20,library", "20,unknown", "column Scope"),
        ("outcomes.jsonl", "{", "[", "outcomes.jsonl:1:"),
        ("outcomes.jsonl", '"routes"', '"roots"', 'outcomes.jsonl:1: missing key "routes"'),
        ("run.json", '"format_version": 1', '"format_version": 99', "has format version 99"),
        ("run.json", "{", "", "run.json"),
    ],
)
def test_damage_is_refused_with_its_location(
    serbench: Serbench, file: str, old: str, new: str, message: str
) -> None:
    damaged = write_run(serbench.directory / "run", A) / file
    damaged.write_text(damaged.read_text().replace(old, new, 1))
    assert message in serbench.refuses("report", "run")


def test_report_reads_the_latest_run_by_default(serbench: Serbench) -> None:
    assert "there is no run" in serbench.refuses("report")
    old = write_run(serbench.logs / "2020-01-01-000000", A)
    os.utime(old / "run.json", (0, 0))
    write_run(serbench.logs / "2020-01-02-000000", Entry("b", Times(around(10))))
    assert [row["serializer"] for row in serbench("report", "--json").rows()] == ["b"]


def test_a_directory_that_is_no_run_is_refused(serbench: Serbench) -> None:
    assert "nowhere is not a run directory" in serbench.refuses("report", "nowhere")


def test_a_run_of_format_version_1_gives_the_figures_of_its_samples(serbench: Serbench) -> None:
    assert json.loads((VERSION_1 / "run.json").read_text())["format_version"] == 1
    rows = serbench("report", VERSION_1, "--json").json["rows"]
    assert len(rows) == 8
    for row in rows:
        key = (row["serializer"], str(row["n"]), row["scope"])
        times = [
            float(line["TimeDeser"])
            for line in samples(VERSION_1)
            if (line["SerializerName"], line["DataTypeInstanceCount"], line["Scope"]) == key
        ]
        assert row["deser_ns"] == pytest.approx(statistics.median(times[1:]))


@pytest.mark.parametrize("view", [(), ("--markdown",), ("--cells",), ("--scope", "library")])
def test_a_run_of_format_version_1_opens_in_every_view(
    serbench: Serbench, view: tuple[str, ...]
) -> None:
    page = serbench("report", VERSION_1, *view).words
    assert page.index("custom-binary") < page.index("yyjson")
    assert "baseline" in page
