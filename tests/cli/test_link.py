"""`report --link`, on run directories with chosen times."""

from pathlib import Path

import pytest

from harness import ROOT, Finished, Json, Serbench
from run_directories import Entry, Times, around, write_run

ACROSS = ("--link", "1Gbit", "--writer", "cpp", "--reader", "Python")


def make_times(write: float, read: float, size: float) -> Times:
    return Times(around(write), around(read), size)


ANY = make_times(100, 100, 10)


def list_flows(finished: Finished, key: str = "summaries") -> list[Json]:
    (ranking,) = [each for each in finished.json["link"][key] if each["scope"] == "library"]
    return ranking["rows"]


def list_pairs(finished: Finished) -> set[tuple[str, str]]:
    return {(flow["writer"], flow["reader"]) for flow in list_flows(finished)}


@pytest.fixture
def three(tmp_path: Path) -> Path:
    return write_run(
        tmp_path / "three",
        Entry("slow-writer", make_times(4000, 100, 50)),
        Entry("large", make_times(100, 100, 1000), end_to_end=make_times(100, 10_000, 1000)),
        Entry("slow-reader", make_times(100, 2000, 25)),
        Entry("broken", ANY, status="crash"),
    )


def test_the_slowest_stage_sets_the_pace(serbench: Serbench, three: Path) -> None:
    ranked = list_flows(serbench("report", three, "--link", "1Gbit", "--json"))
    assert [(f["rank"], f["writer"], f["bottleneck"], f["messages_per_s"]) for f in ranked] == [
        (1, "slow-reader", "reader", pytest.approx(500_000)),
        (2, "slow-writer", "writer", pytest.approx(250_000)),
        (3, "large", "link", pytest.approx(125_000)),
    ]
    assert ranked[0]["limits"] == pytest.approx({"writer": 1e7, "link": 5e6, "reader": 5e5})
    # The second of nine samples from each end.
    assert ranked[0]["messages_per_s_ci"] == pytest.approx([1e9 / 2006, 1e9 / 1994])


def test_pages(serbench: Serbench, three: Path) -> None:
    page = serbench("report", three, "--link", "125MB/s", "--scope", "library").words
    assert "cpp over 1 Gbit/s, suite, library scope" in page
    assert "3 large json 125 k link 10.0 M 125 k 10.0 M 1.00 kB" in page
    assert "broken: crash" in page
    table = serbench("report", three, "--link", "1Gbit", "--markdown")
    assert "| 3 | large | json | 100 k | reader |" in table.words


def test_a_summary_is_of_geometric_means_per_instance(serbench: Serbench, tmp_path: Path) -> None:
    run = write_run(
        tmp_path / "run",
        Entry("row", make_times(900, 100, 20)),
        Entry("row", make_times(10_000, 40_000, 500), n=100),
    )
    finished = serbench("report", run, "--link", "1Gbit", "--json", "--scope", "library")
    (mean,) = list_flows(finished)
    assert mean["limits"] == pytest.approx(
        {"writer": 1e9 / 300, "link": 1e9 / 80, "reader": 1e9 / 200}
    )
    cells = [ranking["rows"][0] for ranking in finished.json["link"]["cells"]]
    assert [(each["bottleneck"], each["size_bytes"]) for each in cells] == [
        ("writer", pytest.approx(20)),
        ("reader", pytest.approx(5)),
    ]
    assert "message at N = 100" in serbench("report", run, "--link", "1Gbit", "--cells").words


def test_sizes_are_exact_and_times_are_not(serbench: Serbench, tmp_path: Path) -> None:
    run = write_run(
        tmp_path / "run",
        Entry("a", make_times(1000, 200, 1000)),
        Entry("b", make_times(1002, 100, 1000)),
        Entry("c", make_times(1004, 100, 1001)),
    )
    for rate, expected in [("1Mbit", ["b1", "a1", "c3"]), ("1Tbit", ["a1", "b1", "c1"])]:
        ranked = list_flows(serbench("report", run, "--link", rate, "--json"))
        assert [f"{flow['writer']}{flow['rank']}" for flow in ranked] == expected


def test_compression_costs_both_ends(serbench: Serbench, tmp_path: Path) -> None:
    zstd = {"compression": {"zstd": {"ratio": 0.25, "compress_ns": 900, "decompress_ns": 300}}}
    run = write_run(
        tmp_path / "run",
        Entry("row", make_times(100, 200, 1000), outcome=zstd),
        Entry("other", ANY),
    )
    command = ("report", run, "--link", "1Gbit", "--compress", "zstd")
    (flow,) = list_flows(serbench(*command, "--json"))
    assert flow["limits"] == pytest.approx({"writer": 1e6, "link": 5e5, "reader": 2e6})
    assert "did not measure their compression: other." in serbench(*command).words


def test_rates_as_people_write_them(serbench: Serbench, three: Path) -> None:
    for bits, spellings in {
        1e8: ["100Mbit", "100 Mbit/s", "100mbps", "100Mb/s", "12.5MB/s", "12.5MBps", "1e8bps"],
        1e9: ["1Gbps", "1GbE", "1gbit", "125000kB/s", "0.125Gbyte/s"],
        8 * 2**22: ["4MiB/s", "32Mibit"],
    }.items():
        for rate in spellings:
            link = serbench("report", three, "--link", rate, "--json").json["link"]
            assert link["bits_per_s"] == pytest.approx(bits), rate


def test_bad_rates(serbench: Serbench, three: Path) -> None:
    for cause, spellings in {
        "bits or bytes; write 100Mbit/s or 100Mbyte/s": ["100", "100M", "100MB", "100MBPS"],
        "could mean bits or bytes": ["100mb/s", "1Gb"],
        "starts with a number": ["fast", "nanMbit"],
        "its unit is not": ["100MHz", "1,5Mbit", "1Mbit/h"],
        "from 1 to": ["0Mbit", "-1Gbps", "infGbit"],
    }.items():
        for rate in spellings:
            assert cause in serbench.refuses("report", three, "--link", rate), rate
    assert "--link: expected a rate" in serbench.refuses("report", three, "--link", "")


def test_a_writer_and_a_reader_on_two_machines(serbench: Serbench, tmp_path: Path) -> None:
    runs = [
        write_run(tmp_path / "cpp", Entry("yyjson", make_times(200, 9000, 50))),
        write_run(
            tmp_path / "python",
            Entry("orjson", make_times(7000, 1000, 70), language="python"),
            cpu="another CPU",
        ),
    ]
    finished = serbench("report", *runs, *ACROSS, "--json")
    (flow,) = list_flows(finished)
    assert (flow["writer"], flow["reader"], flow["bottleneck"]) == ("yyjson", "orjson", "reader")
    assert flow["limits"] == pytest.approx({"writer": 5e6, "link": 2.5e6, "reader": 1e6})
    assert {"languages", "machines"} <= {each["kind"] for each in finished.json["link"]["notices"]}
    page = serbench("report", *runs, *ACROSS).words
    assert "1 yyjson orjson json 1.00 M reader" in page
    assert "python on another CPU" in page
    assert "the CPU that timed" in serbench.refuses("report", *runs)


def test_only_rows_of_one_layout_are_paired(serbench: Serbench, tmp_path: Path) -> None:
    named: Json = {"fields": "named"}
    envelope = named | {"exceptions": [{"kind": "envelope", "reason": "a header"}]}
    parse_only = named | {"exceptions": [{"kind": "parse-only", "reason": "another writes"}]}
    run = write_run(
        tmp_path / "run",
        Entry("plain", ANY, facts=named),
        Entry("by-position", ANY, facts={"fields": "positional"}),
        Entry("wrapped", ANY, facts=envelope),
        Entry("parser", ANY, facts=parse_only),
        Entry("odd", ANY, facts=named, outcome={"stand_ins": ["numbers as text"]}),
        Entry("own", ANY, standard="custom"),
        Entry("own-too", ANY, standard="custom"),
        # Its manifest gives the encoding that this run does not record.
        Entry("thrift-compact", ANY, standard="thrift"),
        Entry("plain", ANY, facts=named, language="python"),
        Entry("parser", ANY, facts=parse_only, language="python"),
        Entry("wrapped", ANY, facts=envelope, language="python"),
        Entry("own", ANY, standard="custom", language="python"),
        Entry("compact", ANY, standard="thrift", language="python", row={"encoding": "compact"}),
        Entry("binary", ANY, standard="thrift", language="python", row={"encoding": "binary"}),
    )
    across = serbench("report", run, *ACROSS, "--json")
    assert list_pairs(across) == {
        ("plain", "plain"),
        ("plain", "parser"),
        ("thrift-compact", "compact"),
    }
    assert across.json["link"]["kept_apart"] == {
        "has no writer of its own": ["cpp/parser"],
        "uses a fallback encoding that others do not": ["cpp/odd"],
        "wraps its standard's bytes": ["cpp/wrapped", "python/wrapped"],
        "writes fields by position, where others name them": ["cpp/by-position"],
    }
    assert "machines" not in {each["kind"] for each in across.json["link"]["notices"]}
    within = list_pairs(serbench("report", run, *ACROSS[:-1], "cpp", "--json"))
    assert {pair for pair in within if pair[0] != pair[1]} == {("plain", "parser")}
    assert len(within) == 9


def test_ends_that_cannot_be_paired(serbench: Serbench, three: Path, tmp_path: Path) -> None:
    python = Entry("cbor2", ANY, language="python", standard="cbor")
    assert "no ranked row in that language, only in cpp" in serbench.refuses(
        "report", three, *ACROSS
    )
    assert "no cpp writer and python reader share" in serbench.refuses(
        "report", three, write_run(tmp_path / "cbor", python), *ACROSS
    )
    assert "differ in the data of message" in serbench.refuses(
        "report", three, write_run(tmp_path / "other", python, data="another pool"), *ACROSS
    )
    assert "--reader" in serbench.refuses("report", three, *ACROSS[:4])
    assert "--link" in serbench.refuses("report", three, *ACROSS[2:])


def test_a_stored_run_gives_the_dashboards_sum(serbench: Serbench) -> None:
    stored = ROOT / "tests/runs/version-1"
    finished = serbench("report", stored, "--link", "2Gbit", "--compress", "gzip", "--json")
    assert len(finished.json["link"]["cells"]) == 4
    for ranking in finished.json["link"]["cells"]:
        (cell,) = ranking["cells"]
        assert len(ranking["rows"]) == 2
        for flow in ranking["rows"]:
            row = finished.row(flow["writer"], scope=ranking["scope"], **cell)
            gzip = row["compression"]["gzip"]
            assert flow["limits"] == pytest.approx(
                {
                    "writer": cell["n"] * 1e9 / (row["ser_ns"] + gzip["compress_ns"]),
                    "link": cell["n"] * 2e9 / (8 * gzip["size_bytes"]),
                    "reader": cell["n"] * 1e9 / (row["deser_ns"] + gzip["decompress_ns"]),
                }
            )
