"""The figures and ranks that `report` derives from samples."""

import math
import random
import statistics

import pytest

from harness import Finished, Serbench
from run_directories import Entry, Times, around, write_run


def run_report(serbench: Serbench, *entries: Entry) -> Finished:
    return serbench("report", write_run(serbench.directory / "run", *entries), "--json")


def get_ranks(finished: Finished, key: str = "rank", **expected: object) -> dict[str, int]:
    return {row["serializer"]: row[key] for row in finished.rows(**expected)}


def list_notice_kinds(finished: Finished) -> list[str]:
    return [notice["kind"] for notice in finished.json["notices"]]


@pytest.mark.parametrize("count", [8, 9, 99])
def test_figures_agree_with_pythons_statistics(serbench: Serbench, count: int) -> None:
    generator = random.Random(count)
    write = [generator.lognormvariate(5, 0.2) for _ in range(count)]
    read = [generator.lognormvariate(6, 0.1) for _ in range(count)]
    row = run_report(serbench, Entry("a", Times(write, read, size=61.5))).row("a")
    for key, times in (("ser", write), ("deser", read)):
        assert row[f"{key}_ns"] == pytest.approx(statistics.median(times))
        assert row["children"][0][key]["mean_ns"] == pytest.approx(statistics.mean(times))
        assert row["children"][0][key]["stddev_ns"] == pytest.approx(statistics.stdev(times))
    assert row["total_ns"] == pytest.approx(row["ser_ns"] + row["deser_ns"])
    assert row["total_ci"][0] < row["total_ns"] < row["total_ci"][1]
    assert row["size_bytes"] == 61.5


def test_intervals_hold_the_true_median_about_95_times_in_100(serbench: Serbench) -> None:
    generator = random.Random(1)
    entries = [
        Entry("a", Times([100 * generator.lognormvariate(0, 0.05) for _ in range(19)]), n=n)
        for n in range(1, 301)
    ]
    intervals = [row["ser_ci"] for row in run_report(serbench, *entries).rows()]
    assert sum(low <= 100 <= high for low, high in intervals) >= 0.92 * len(entries)
    assert statistics.median(high - low for low, high in intervals) < 15


@pytest.mark.parametrize("warm_up", [0.001, 1e9])
def test_repetition_0_is_dropped(serbench: Serbench, warm_up: float) -> None:
    row = run_report(serbench, Entry("a", Times([10, 20, 60], warm_up=warm_up))).row("a")
    assert row["ser_ns"] == 20
    assert row["children"][0]["ser"]["mean_ns"] == 30
    assert row["children"][0]["launches"] == 3


def test_a_run_too_short_for_intervals_says_so_and_gives_none(serbench: Serbench) -> None:
    short = run_report(serbench, Entry("a", Times([10])), Entry("b", Times([20])))
    assert [row["total_ci"] for row in short.rows()] == [None, None]
    assert get_ranks(short) == {"a": 1, "b": 2}
    assert list_notice_kinds(short) == ["short"]
    assert "too short for intervals" in serbench("report", "run").words


def test_rows_that_the_data_cannot_separate_share_a_rank(serbench: Serbench) -> None:
    centres = {"a": 100, "b": 100.5, "c": 200, "d": 201, "e": 400}
    ranked = run_report(
        serbench, *(Entry(name, Times(around(c, 0.03))) for name, c in centres.items())
    )
    assert get_ranks(ranked) == {"a": 1, "b": 1, "c": 3, "d": 3, "e": 5}
    assert ranked.row("c")["ratio"] == pytest.approx(2)
    assert 1.7 < ranked.row("c")["ratio_ci"][0] < 2 < ranked.row("c")["ratio_ci"][1] < 2.3
    assert "Fastest: a = b " in serbench("report", "run").words


def test_a_rank_is_within_one_language_standard_type_n_and_scope(serbench: Serbench) -> None:
    ranked = run_report(
        serbench,
        Entry("dom", Times(around(10)), end_to_end=Times(around(90))),
        Entry("struct", Times(around(20))),
        Entry("cbor", Times(around(30)), standard="cbor"),
        Entry("python", Times(around(40)), language="python"),
        Entry("event", Times(around(50)), type="event"),
        Entry("batch", Times(around(60)), n=100),
    )
    alone = dict.fromkeys(["cbor", "python", "event", "batch"], 1)
    assert get_ranks(ranked) == {"dom": 1, "struct": 2} | alone
    assert get_ranks(ranked, scope="end-to-end") == {"dom": 2, "struct": 1} | alone
    assert ranked.row("cbor")["overall_rank"] == 3
    assert ranked.row("dom")["other_scope_ns"] == pytest.approx(180)
    assert "languages" in list_notice_kinds(ranked)


def test_the_summary_is_a_geometric_mean_over_the_cells_that_all_have(serbench: Serbench) -> None:
    times = {"a": (100, 1000), "b": (200, 8000), "gappy": (1,)}
    entries = [
        Entry(name, Times(around(time)), type=type_name)
        for name, row in times.items()
        for type_name, time in zip(["message", "event"], row, strict=False)
    ]
    summaries = run_report(serbench, *entries).json["summaries"]
    (summary,) = (each for each in summaries if each["scope"] == "library")
    assert [(row["serializer"], row["ratio"]) for row in summary["rows"]] == [
        ("a", pytest.approx(1)),
        ("b", pytest.approx(math.sqrt(2 * 8))),
    ]
    assert summary["partial"] == ["gappy"]


@pytest.mark.parametrize(("spread", "expected"), [(0.004, []), (0.6, ["noisy"])])
def test_a_noisy_run_says_so_and_what_to_do(
    serbench: Serbench, spread: float, expected: list[str]
) -> None:
    entries = [Entry(name, Times(around(100 * len(name), spread))) for name in ("a", "bb", "ccc")]
    assert list_notice_kinds(run_report(serbench, *entries)) == expected
    page = serbench("report", "run").words
    assert ("too noisy" in page and "--mode full" in page) == bool(expected)


@pytest.mark.parametrize(
    ("bytes_size", "stream_size", "io", "time"),
    [
        pytest.param(300, 300, "avg", 150, id="same-size"),
        pytest.param(400, 300, "stream", 200, id="bytes-is-base64"),
        pytest.param(404, 301, "stream", 200, id="bytes-is-padded-base64"),
        pytest.param(300, 400, "bytes", 100, id="stream-is-base64"),
        pytest.param(300, 301, "bytes", 100, id="stream-is-framed"),
        pytest.param(300, 150, "bytes", 100, id="stream-is-smaller"),
    ],
)
def test_the_parent_row(
    serbench: Serbench, bytes_size: int, stream_size: int, io: str, time: float
) -> None:
    entry = Entry("a", Times(around(100), size=bytes_size), Times(around(200), size=stream_size))
    row = run_report(serbench, entry).row("a")
    assert (row["io"], row["ser_ns"], row["total_ns"]) == (io, time, 2 * time)
    assert row["size_bytes"] == (stream_size if io == "stream" else bytes_size)
    assert [(c["io"], c["stream_mode"], c["ser_ns"]) for c in row["children"]] == [
        ("bytes", None, 100),
        ("stream", "native", 200),
    ]


def test_the_stream_opt_in_list(serbench: Serbench) -> None:
    def row(name: str, stream: list[float], mode: str = "native", n: int = 100) -> Entry:
        return Entry(name, Times(around(100)), Times(stream), stream_mode=mode, n=n)

    derived = run_report(
        serbench,
        row("slower", around(112)),
        row("faster", around(85)),
        row("text", around(150), "text_on_stream"),
        row("within-a-tenth", around(108)),
        row("not-significant", around(115, 0.6)),
        row("adapted", around(150), "adapted"),
        row("only-at-n-1", around(150), n=1),
        row("only-at-n-1", around(100)),
    )
    assert derived.json["stream_opt_in"] == {"cpp": ["faster", "slower", "text"]}
    assert "cpp: [faster, slower, text]" in serbench("report", "run").words
