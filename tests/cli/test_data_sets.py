"""The columnar, graph, array and tensor data sets, on the libraries that serbench ships."""

import collections

import pytest

from harness import ROOT, UNOPTIMISED, Finished, NewSerbench, Serbench, without_toolchains

pytestmark = [pytest.mark.all_rows, pytest.mark.exhaustive, pytest.mark.release_only]

DATA_SETS = ("columnar", "graph", "array", "tensor")
TYPES = {file.stem for name in DATA_SETS for file in (ROOT / "types" / name).glob("*.yaml")}
LEAST_OK = {"table": 10, "graph": 2, "grid_window": 3, "tensor": 5, "tensor_view": 2}


@pytest.fixture(scope="module")
def bench(new_serbench: NewSerbench) -> Serbench:
    return new_serbench()


@pytest.fixture(scope="module")
def run(bench: Serbench) -> Finished:
    chosen = ("--data-set", ",".join(DATA_SETS), "--n", "1,100")
    return bench("run", *chosen, *bench.config(flags=UNOPTIMISED), "--out", "run", "--json")


def test_every_row_is_ok_or_says_why_not(run: Finished) -> None:
    assert [row for row in run.rows() if row["status"] not in ("ok", "unsupported")] == []
    assert {row["type"] for row in run.rows(status="unsupported")} == {"graph", "tensor_view"}
    assert "ring" in run.row("flatbuffers", type="graph", n=1)["reason"]


def test_every_type_is_ranked_among_enough_rows(run: Finished) -> None:
    ok = collections.Counter(row["type"] for row in run.rows(status="ok", n=1))
    assert set(ok) == TYPES
    assert {name: ok[name] for name, least in LEAST_OK.items() if ok[name] < least} == {}


def test_types_are_summarised_alone_at_their_largest_n(run: Finished) -> None:
    cells = {
        summary["type"] or summary["data_set"]: summary["cells"]
        for summary in run.json["summaries"]
    }
    assert set(cells) == TYPES
    assert cells["table"] == [{"type": "table", "n": 100}]


def test_a_table_has_one_time_in_both_scopes(run: Finished) -> None:
    for row in run.rows(data_set="columnar"):
        assert row["total_ns"] == row["other_scope_ns"], row["serializer"]


def test_a_projection_writes_every_column(run: Finished) -> None:
    # Sixteen doubles of full precision a row, which no codec shrinks by half.
    for row in run.rows(type="table_project", n=100):
        assert row["size_bytes"] > 100 * 16 * 4, row["serializer"]


def test_a_file_has_its_whole_size(run: Finished) -> None:
    for row in run.rows(data_set="array"):
        assert 0 < row["size_bytes"] - 512 * 512 * 8 < 20_000, row["serializer"]
    assert run.json["runs"][0]["file_system"] != ""


def test_large_payloads_have_a_rate_beside_memcpy(run: Finished, bench: Serbench) -> None:
    whole = run.row("flatbuffers", type="tensor")
    assert whole["gb_per_s"] == pytest.approx(2 * whole["size_bytes"] / whole["total_ns"])
    assert whole["memcpy_gb_per_s"] > 0
    view = run.row("flatbuffers", type="tensor_view")
    assert view["gb_per_s"] == pytest.approx(view["size_bytes"] / view["ser_ns"])
    assert "gb_per_s" not in run.row("flatbuffers", type="prompt")
    assert "size GB/s memcpy notes" in bench("report", "run").words


def test_the_audit_ran_each_types_own_check(run: Finished) -> None:
    own = {"table": "prepared batch", "grid_window": "window", "tensor_view": "view"}
    verdicts = {
        (audit["type"], check["verdict"])
        for audit in run.json["audits"]
        for check in audit["checks"]
        if check["check"] == own.get(audit["type"])
    }
    assert verdicts == {(name, "passed") for name in own}


def test_only_a_named_row_has_its_library_fetched(serbench: Serbench) -> None:
    marker = serbench.directory / "requested"
    without_toolchains(serbench, f'echo $1 >"{marker}"; exit 1')
    assert "set up on first use" in serbench("list").stdout
    assert "hdf5 fetches its library on first use" in serbench("doctor").words
    assert "--format or --serializer" in serbench("comply", "--case", "hdf5-matrix").words
    assert not marker.exists()

    run = serbench("run", "--type", "grid", "--serializer", "hdf5", "--json", code=None)
    assert "environments/arrays could not be set up" in run.row("hdf5")["reason"]
    assert marker.read_text() == "arrays\n"
