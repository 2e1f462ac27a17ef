"""Parameters belong to the cell: results that differ in them are never ranked together."""

from dataclasses import replace

import pytest

from harness import Serbench
from run_directories import Entry, Times, around, write_run

SHORT = {"length": "10"}
# The value needs quoting in CSV, and could be mistaken for two parameters in a title.
LONG = {"length": '1,000, style="wide"'}
ENTRIES = (
    Entry("a", Times(around(10))),
    Entry("b", Times(around(20))),
    Entry("a", Times(around(200)), parameters=SHORT),
    Entry("b", Times(around(100)), parameters=SHORT),
    Entry("a", Times(around(3000)), parameters=LONG),
    Entry("b", Times(around(4000)), parameters=LONG),
)


@pytest.fixture
def run_directory(serbench: Serbench):
    return write_run(serbench.directory / "run", *ENTRIES)


def test_each_set_of_parameters_is_a_cell(serbench: Serbench, run_directory):
    report = serbench("report", run_directory, "--json")
    for parameters, fastest, time in (({}, "a", 10), (SHORT, "b", 100), (LONG, "a", 3000)):
        first, second = report.rows(parameters=parameters)
        assert (first["serializer"], first["ser_ns"]) == (fastest, pytest.approx(time))
        assert [(row["rank"], row["overall_rank"]) for row in (first, second)] == [(1, 1), (2, 2)]


def test_summaries_do_not_average_over_parameters(serbench: Serbench, run_directory):
    document = serbench("report", run_directory, "--json", "--scope", "library").json
    assert [(each["cells"], each["rows"][0]["ser_ns"]) for each in document["summaries"]] == [
        ([{"type": "message", "n": 1}], pytest.approx(10)),
        ([{"type": "message", "n": 1, "parameters": LONG}], pytest.approx(3000)),
        ([{"type": "message", "n": 1, "parameters": SHORT}], pytest.approx(100)),
    ]


@pytest.mark.parametrize("view", [(), ("--cells",), ("--link", "1Gbit")])
def test_titles_name_the_parameters(serbench: Serbench, run_directory, view):
    page = serbench("report", run_directory, *view).stdout
    assert page.count("(length=10)") == 1
    assert page.count(r'(length="1,000, style=\"wide\"")') == 1


def test_runs_pool_only_cells_with_equal_parameters(serbench: Serbench, run_directory):
    same = write_run(serbench.directory / "same", Entry("a", Times([200]), parameters=SHORT))
    other_entry = Entry("a", Times([5]), parameters={"length": "5"})
    other = write_run(serbench.directory / "other", other_entry, data="another pool")
    report = serbench("report", run_directory, same, other, "--json")
    launch_counts = [
        report.row("a", parameters=parameters)["children"][0]["launches"]
        for parameters in ({}, SHORT, other_entry.parameters)
    ]
    assert launch_counts == [9, 10, 1]


def test_compare_matches_cells_by_parameters(serbench: Serbench, run_directory):
    slower = replace(ENTRIES[2], bytes=Times(around(400)))
    after = write_run(serbench.directory / "after", *ENTRIES[:2], slower, ENTRIES[3])
    document = serbench("compare", run_directory, after, "--json", code=1).json
    worse = [change for change in document["changes"] if change["verdict"] == "worse"]
    assert [(each["serializer"], each["parameters"]) for each in worse] == [("a", SHORT)] * 4
    assert [each["parameters"] for each in document["not_compared"]] == [LONG] * 2
    assert "message (length=10)" in serbench("compare", run_directory, after, code=1).stdout


def test_link_pairs_rows_within_one_cell(serbench: Serbench, run_directory):
    options = ("--link", "1000Gbit", "--writer", "cpp", "--reader", "cpp", "--scope", "library")
    link = serbench("report", run_directory, *options, "--json").json["link"]
    for rankings in (link["cells"], link["summaries"]):
        assert [len(ranking["rows"]) for ranking in rankings] == [4] * 3
        best_rates = [ranking["rows"][0]["messages_per_s"] for ranking in rankings]
        assert best_rates == pytest.approx([1e9 / 10, 1e9 / 3000, 1e9 / 100])


@pytest.mark.parametrize(
    ("file", "old", "new", "expected"),
    [
        ("samples.csv", '""10""', "10", "samples.csv:43: column Parameters"),
        ("samples.csv", '""10""}', '""10""', "samples.csv:43: column Parameters"),
        ("outcomes.jsonl", '"10"', "10", 'outcomes.jsonl:3: key "parameters.length"'),
        ("outcomes.jsonl", '"10"', '"11"', "outcomes.jsonl:3: row"),
        ("run.json", '"10"', "10", 'run.json:1: key "cells.1.parameters.length"'),
    ],
)
def test_damaged_parameters_are_located(
    serbench: Serbench, run_directory, file, old, new, expected
):
    damaged = run_directory / file
    damaged.write_text(damaged.read_text().replace(old, new))
    assert expected in serbench.refuses("report", run_directory)
