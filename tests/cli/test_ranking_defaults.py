"""What `report` ranks by default, and how its ranks, headlines and summaries agree."""

import random
import re

import pytest

from harness import Serbench
from run_directories import Entry, Times, around, write_run


def get_summaries(result, scope="end-to-end"):
    return [summary for summary in result.json["summaries"] if summary["scope"] == scope]


def get_ranks(serbench, *entries):
    result = serbench("report", write_run(serbench.directory / "run", *entries), "--json")
    (summary,) = get_summaries(result)
    return {row["serializer"]: row["rank"] for row in summary["rows"]}


def parse_headlines(page):
    lines = re.findall(r"^\W*((?:Fastest|Smallest)[^:]*): (.*)$", page.stdout, re.MULTILINE)
    return {title: names.split(" = ") for title, names in lines}


def make_compression(ratio):
    return {"compression": {"zstd": {"ratio": ratio, "compress_ns": 1, "decompress_ns": 1}}}


def test_the_default_ranking_is_end_to_end_with_the_library_time_beside_it(serbench: Serbench):
    lazy = Entry("lazy", Times(around(10)), end_to_end=Times(around(400)))
    write_run(serbench.directory / "run", lazy, Entry("eager", Times(around(100))))
    page = serbench("report", "run")
    assert parse_headlines(page)["Fastest"] == ["eager"]
    assert re.search(r"± library size .* 2 lazy .* 800 ns 4\.00 \d+% 20\.0 ns", page.words)
    assert "end-to-end scope" in serbench("report", "run", "--link", "1Tbit").words
    headlines = parse_headlines(serbench("report", "run", "--scope", "library"))
    assert headlines["Fastest in the library scope"] == ["lazy"]


def test_a_run_without_end_to_end_times_is_ranked_in_the_library_scope(serbench: Serbench):
    write_run(serbench.directory / "run", Entry("dom", Times([10]), outcome={"library_only": True}))
    assert re.search(r"library scope .* 1 dom json", serbench("report", "run").words)


def test_a_noisy_row_gains_no_rank(serbench: Serbench):
    rows = {"a": (100, 0.004), "b": (110, 0.004), "noisy": (120, 0.6), "d": (400, 0.004)}
    entries = [Entry(name, Times(around(*times))) for name, times in rows.items()]
    assert get_ranks(serbench, *entries) == {"a": 1, "b": 2, "noisy": 3, "d": 4}


@pytest.mark.parametrize("seed", range(5))
def test_ranks_never_decrease_and_the_headline_names_rank_1(serbench: Serbench, seed):
    generator = random.Random(seed)
    entries = [
        Entry(f"row{index}", Times(around(generator.uniform(100, 140), generator.uniform(0, 0.3))))
        for index in range(25)
    ]
    ranks = get_ranks(serbench, *entries)
    assert list(ranks.values()) == sorted(ranks.values())
    assert len(set(ranks.values())) > 1
    expected = [name for name, rank in ranks.items() if rank == 1]
    assert parse_headlines(serbench("report", "run"))["Fastest"] == expected
    link = serbench("report", "run", "--link", "1Tbit", "--json").json["link"]["summaries"][0]
    link_ranks = [row["rank"] for row in link["rows"]]
    assert link_ranks == sorted(link_ranks)


def test_the_baseline_takes_no_rank_from_a_library(serbench: Serbench):
    baseline = Entry("ours", Times(around(10)), row={"baseline": True})
    ranks = get_ranks(serbench, baseline, *(Entry(f"t{t}", Times(around(t))) for t in (50, 90)))
    assert (ranks["t50"], ranks["t90"]) == (1, 2)
    page = serbench("report", "run")
    assert parse_headlines(page)["Fastest"] == ["t50"]
    assert "- ours json" in page.words


def test_measured_differences_in_work_are_shown(serbench: Serbench):
    unequal = {"validates_utf8": False, "rejects_truncated": False, "unchecked": ["stored result"]}
    write_run(
        serbench.directory / "run",
        Entry("trusting", Times(around(10)), outcome=unequal, facts={"reuses_result": True}),
        Entry("unmeasured", Times(around(20))),
        Entry("strict", Times(around(30)), outcome={"validates_utf8": True}),
    )
    rows = serbench("report", "run", "--json").rows()
    assert [row["validates_utf8"] for row in rows] == [False, None, True]
    assert [row["unchecked_checks"] for row in rows] == [["stored result"], [], []]
    assert [len(row["notes"]) for row in rows] == [4, 0, 0]
    page = serbench("report", "run")
    assert parse_headlines(page)["Fastest that validates UTF-8"] == ["strict"]
    assert "does not validate UTF-8" in page.words
    assert "stored result not checked" in page.words


@pytest.fixture
def batches(tmp_path):
    """protobuf is smaller alone, and JSON is smaller in compressed batches."""
    cells = [("json", 1, 700, 0.6), ("json", 100, 70_000, 0.21)]
    cells += [("protobuf", 1, 400, 0.8), ("protobuf", 100, 40_000, 0.37)]
    entries = [
        Entry(
            name, Times(around(n), size=size), standard=name, n=n, outcome=make_compression(ratio)
        )
        for name, n, size, ratio in cells
    ]
    return write_run(tmp_path / "run", *entries)


def test_compressed_sizes_are_never_averaged_over_n(serbench: Serbench, batches):
    expected = [{"json": 420, "protobuf": 320}, {"json": 147, "protobuf": 148}]
    options = ("--compress", "zstd", "--scope", "end-to-end", "--json")
    link = serbench("report", batches, "--link", "1Gbit", *options).json["link"]["summaries"]
    assert [{r["writer"]: round(r["size_bytes"]) for r in s["rows"]} for s in link] == expected
    summaries = serbench("report", batches, *options).json["summaries"]
    sizes = [{r["serializer"]: round(r["compressed_bytes"]) for r in s["rows"]} for s in summaries]
    assert sizes == expected
    page = serbench("report", batches, "--compress", "zstd", "--n", 100)
    assert parse_headlines(page)["Smallest with zstd"] == ["json"]
    assert "700 B 147 B" in page.words
    assert "70.0 kB 14.7 kB" in serbench("report", batches, "--compress", "zstd", "--cells").words


@pytest.fixture
def mixed_run(tmp_path):
    times = Times(around(100))
    return write_run(
        tmp_path / "run",
        Entry("lib-json", Times(around(10)), row={"runner": "lib"}),
        Entry("lib-cbor", times, standard="cbor", row={"runner": "lib"}),
        Entry("batched", times, n=100),
        Entry("other", times, type="event"),
        Entry("orjson", times, language="python"),
    )


@pytest.mark.parametrize(
    ("arguments", "expected"),
    [
        (("--lang", "PY"), {"orjson"}),
        (("--format", "cbor"), {"lib-cbor"}),
        (("--serializer", "LIB"), {"lib-json", "lib-cbor"}),
        (("--serializer", "other,orjson", "--lang", "all"), {"other", "orjson"}),
        (("--type", "event", "--data-set", "suite"), {"other"}),
        (("--n", 100), {"batched"}),
    ],
)
def test_filters_select_rows_and_rank_them_again(serbench, mixed_run, arguments, expected):
    rows = serbench("report", mixed_run, *arguments, "--json").rows()
    assert {row["serializer"] for row in rows} == expected
    assert min(row["overall_rank"] for row in rows) == 1


def test_a_filter_that_matches_nothing_lists_what_the_run_has(serbench: Serbench, mixed_run):
    assert "cpp, python" in serbench.refuses("report", mixed_run, "--lang", "rust")
    assert "1, 100" in serbench.refuses("report", mixed_run, "--n", 7)
    assert "filters" in serbench.refuses("report", mixed_run, "--lang", "py", "--format", "cbor")


@pytest.mark.parametrize("data_set", ["custom", "suite"])
def test_runs_of_different_types_are_both_summarized(serbench: Serbench, data_set):
    for type_name, names in {"orders": "abc", "clicks": "cd"}.items():
        entries = [Entry(name, Times(around(ord(name))), type=type_name) for name in names]
        write_run(serbench.directory / type_name, *entries, data_set=data_set)
    summaries = get_summaries(serbench("report", "orders", "clicks", "--json"))
    assert {
        summary["cells"][0]["type"]: [row["serializer"] for row in summary["rows"]]
        for summary in summaries
    } == {"orders": ["a", "b", "c"], "clicks": ["c", "d"]}
    assert [summary["partial"] for summary in summaries] == [[], []]


def test_a_noisy_run_is_named_in_a_merge(serbench: Serbench):
    write_run(serbench.directory / "noisy", Entry("a", Times(around(100, 0.6))))
    write_run(serbench.directory / "quiet", Entry("a", Times(around(100, count=99))))
    (notice,) = serbench("report", "noisy", "quiet", "--json").json["notices"]
    assert (notice["kind"], notice["text"].split(":")[0]) == ("noisy", "Run noisy")


def test_user_types_are_never_averaged(serbench: Serbench):
    for name in ("orders", "clicks"):
        write_run(serbench.directory / name, Entry("a", Times([1]), type=name), data_set="custom")
    summaries = get_summaries(serbench("report", "orders", "clicks", "--json"))
    assert [summary["type"] for summary in summaries] == ["clicks", "orders"]


@pytest.mark.parametrize(("repetitions", "finished"), [(10, True), (19, False)])
def test_an_unfinished_run_says_so_first(serbench: Serbench, repetitions, finished):
    write_run(serbench.directory / "run", Entry("a", Times(around(100))), repetitions=repetitions)
    document = serbench("report", "run", "--json").json
    assert document["runs"][0]["finished"] is finished
    assert [notice["kind"] for notice in document["notices"]] == ["unfinished"] * (not finished)
    for view in ((), ("--link", "1Gbit")):
        first_line = serbench("report", "run", *view).stdout.splitlines()[0]
        assert ("unfinished" in first_line and "50%" in first_line) is not finished
