"""`run --data`: the cells that a file comes to, and the order of work."""

import re
from pathlib import Path

import pytest

from harness import RUNNERS, Finished, Serbench
from own_data import UNOPTIMISED, compact, run_on, statuses, write_lines

pytestmark = pytest.mark.release_only

HEADER = ["id", "code", "price", "sold", "note"]
COLUMNAR = "arrow-ipc,arrow-orc,arrow-orc-zstd,arrow-parquet,arrow-parquet-zstd"
# Python rows compile nothing for a schema.
PYTHON = ("--lang", "python")
# With this option, DOM rows use the one build that serves every schema.
UNTYPED = ("--max-fields", 0)


def make_sales_rows(count: int) -> list[list[str]]:
    """Each of its columns but the first two has empty cells."""
    return [
        [
            str(row),
            ["02", "NA"][row % 2],
            "" if row % 5 == 0 else f"{row}.25",
            ["true", "false", ""][row % 3],
            "" if row % 7 == 3 else f"note é {row % 11}",
        ]
        for row in range(count)
    ]


def format_table(count: int = 250, separator: str = ",", end: str = "\n") -> str:
    return "".join(separator.join(line) + end for line in [HEADER, *make_sales_rows(count)])


def get_pool_sizes(run: Finished) -> dict[tuple[str, int], int]:
    return {(cell["type"], cell["n"]): cell["pool"] for cell in run.json["runs"][0]["cells"]}


def get_data_notice(run: Finished) -> str:
    return next(each["text"] for each in run.json["notices"] if each["kind"] == "data")


def test_the_pool_is_the_files_own_records(serbench: Serbench) -> None:
    records = [{"id": 10**exponent, "tags": ["x"] * exponent} for exponent in range(9)]
    run = run_on(serbench, write_lines(serbench, "tags.ndjson", records * 2), "json", *PYTHON)
    assert get_pool_sizes(run) == {("tags", 1): 9}
    mean = sum(len(compact(record)) for record in records) / len(records)
    assert run.row("json")["size_bytes"] == pytest.approx(mean)
    assert re.search(r"18 records.*9 distinct.*N = 100", get_data_notice(run))


def test_a_document_is_one_instance_unless_records_are_picked(serbench: Serbench) -> None:
    orders = [{"id": number, "tags": [], "secret": "x" * 50} for number in range(100, 300)]
    file = serbench.write("document.json", compact({"orders": orders}))
    whole = run_on(serbench, file, "json", *PYTHON)
    assert get_pool_sizes(whole) == {("own_document", 1): 16}
    assert whole.row("json")["size_bytes"] == file.stat().st_size
    assert "variants" in get_data_notice(whole)

    picked = run_on(serbench, file, "json", *PYTHON, "--records", "orders", "--exclude", "secret")
    assert get_pool_sizes(picked) == {("own_document", 1): 16, ("own_document", 100): 2}
    one = len(compact({"id": 100, "tags": []}))
    assert picked.row("json", n=1)["size_bytes"] == one
    assert picked.row("json", n=100)["size_bytes"] == len('{"items":[]}') + 100 * one + 99
    assert "variants" not in get_data_notice(picked)


def test_run_excludes_an_index_path(serbench: Serbench) -> None:
    file = write_lines(serbench, "pairs.ndjson", [[1000, "a", 1], [2000, "b", 2]])
    run = run_on(serbench, file, "json", *PYTHON, "--exclude", "[0]")
    assert run.row("json")["size_bytes"] == len('["a",1]')


@pytest.mark.all_rows
def test_a_table_also_runs_whole_and_projected_on_the_columnar_rows(serbench: Serbench) -> None:
    file = serbench.write("sales.csv", format_table())
    run = run_on(serbench, file, COLUMNAR, "--columns", "sold,note")
    assert list(get_pool_sizes(run)) == [
        ("sales", 1),
        ("sales", 100),
        ("sales_table", 250),
        ("sales_columns", 250),
    ]
    for name in ("sales_table", "sales_columns"):
        assert statuses(run, type=name) == dict.fromkeys(COLUMNAR.split(","), "ok")
    size = {row["serializer"]: row["size_bytes"] for row in run.rows(type="sales_table")}
    assert size["arrow-parquet-zstd"] < size["arrow-parquet"] < size["arrow-ipc"]
    audit = next(each for each in run.json["audits"] if each["type"] == "sales_columns")
    verdicts = {check["check"]: check["verdict"] for check in audit["checks"]}
    assert verdicts["prepared batch"] == verdicts["unread part"] == "passed"


def test_a_table_saved_another_way_gives_the_same_schema_and_sizes(serbench: Serbench) -> None:
    def get_schema_and_sizes(name: str, text: str) -> object:
        run = run_on(serbench, serbench.write(name, text), "libcbor", *UNTYPED, "--keep-names")
        fields = run.json["runs"][0]["data"]["schema"].partition("fields:")[2]
        return fields, [(row["n"], row["size_bytes"]) for row in run.rows()]

    plain = get_schema_and_sizes("sales.csv", format_table())
    assert (
        get_schema_and_sizes("SALES.CSV", "\ufeff" + format_table(separator=";", end="\r\n"))
        == plain
    )
    assert (
        get_schema_and_sizes("sales", "Sales in March\n\n" + format_table(separator="\t") + "\n\n")
        == plain
    )


def test_a_dom_row_has_an_end_to_end_time_by_default(serbench: Serbench) -> None:
    file = write_lines(serbench, "a.ndjson", ({"id": n, "at": [n / 2]} for n in range(20)))
    for options in [(), ("--typed", "all")]:
        typed = run_on(serbench, file, "yyjson", *options)
        assert typed.row("yyjson", scope="end-to-end")["status"] == "ok"
    untyped = run_on(serbench, file, "yyjson", *UNTYPED)
    assert typed.row("yyjson")["size_bytes"] == untyped.row("yyjson")["size_bytes"]


def test_a_preview_and_an_estimate_come_first_and_a_second_run_builds_nothing(
    serbench: Serbench,
) -> None:
    cache = serbench.directory / "cache"
    serbench.environment["SERBENCH_CACHE"] = str(cache)
    file = serbench.write("one.json", '{"id": 1}')
    arguments = (file, "yyjson,slow-build", "--runner", RUNNERS / "slow-build")

    first = run_on(serbench, *arguments)
    assert re.search(r"Estimated time.*A first look.*\nyyjson +json .* 8 B\n", first.stderr, re.S)
    assert first.row("slow-build")["status"] == "ok"
    assert len(list(serbench.logs.iterdir())) == 1
    built = {path: path.stat().st_mtime_ns for path in cache.glob("runners/*/*/*.o")}
    assert built
    second = run_on(serbench, *arguments)
    assert "Building" not in second.stderr
    assert {path: path.stat().st_mtime_ns for path in cache.glob("runners/*/*/*.o")} == built


def test_code_for_over_a_thousand_fields_is_opt_in(serbench: Serbench) -> None:
    lines = [[f"c{n}" for n in range(1200)], *([str(n)] * 1200 for n in range(3))]
    file = serbench.write("wide.csv", "\n".join(",".join(line) for line in lines))
    run = run_on(serbench, file, "yyjson,protobuf")
    assert run.row("yyjson", type="wide")["other_scope_ns"] is None
    assert run.row("yyjson", type="wide", scope="end-to-end")["status"] == "unavailable"
    assert "--max-fields 1200" in get_data_notice(run)
    found = statuses(run, type="wide")
    assert found["yyjson"] == "ok"
    assert re.match("unavailable: .*--max-fields 1200", found["protobuf"])


def test_a_saved_type_is_used_and_never_overwritten(serbench: Serbench) -> None:
    file = serbench.write("one.json", '{"id": 1, "name": "a"}')
    saved = serbench.directory / "mine.yaml"
    run_on(serbench, file, "json", *PYTHON, "--save-type", saved)
    edited = saved.read_text().replace("i32", "f64")
    saved.write_text(edited)
    run = run_on(serbench, file, "json", *PYTHON, "--type", saved)
    assert run.row("json", type="mine")["size_bytes"] == len('{"id":1.0,"name":"a"}')
    assert "never overwritten" in serbench.refuses("run", "--data", file, "--save-type", saved)
    assert saved.read_text() == edited


@pytest.mark.parametrize(
    ("name", "options", "message"),
    [
        ("one.json", ["--columns", "id"], "--columns.*flat table.*one.json"),
        ("sales.csv", ["--columns", "prize"], "unknown column 'prize'.*price"),
        ("sales.csv", ["--n", "251"], "N = 251 .* has 250"),
        ("one.json", ["--type", "document"], "--type.*FILE.yaml.*'document'"),
        ("one.json", ["--data-set", "suite"], "excludes"),
    ],
)
def test_options_that_do_not_fit_are_refused(
    serbench: Serbench, name: str, options: list[str], message: str
) -> None:
    serbench.write("one.json", '{"id": 1}')
    serbench.write("sales.csv", format_table())
    assert re.search(message, serbench.refuses("run", "--data", name, *options))
    assert not serbench.logs.exists()


def test_what_a_format_cannot_hold_is_unsupported_rather_than_lossy(serbench: Serbench) -> None:
    file = serbench.write("limits.yaml", "most: .inf\nleast: 0.5\n")
    assert statuses(run_on(serbench, file, "yyjson,libcbor", *UNTYPED)) == {
        "yyjson": "unsupported: JSON has no NaN or infinity",
        "libcbor": "ok",
    }


def test_the_audit_spares_an_honest_row_whose_payloads_are_in_its_input(serbench: Serbench) -> None:
    inner = [{"body": f"message {number} " * 8, "to": []} for number in range(20)]
    logs = [{"body": compact(inner), "to": [number]} for number in range(20)]
    file = write_lines(serbench, "echo.ndjson", inner + logs)
    arguments = ("--serializer", "yyjson,libcbor", *UNTYPED, *serbench.config(flags=UNOPTIMISED))
    for result in serbench("audit", "--data", file, *arguments, "--json").json["results"]:
        verdicts = {check["check"]: check["verdict"] for check in result["checks"]}
        assert verdicts["cached bytes"] == verdicts["stored result"] == "passed"


def test_a_row_that_would_pass_on_one_replayed_document_is_caught(serbench: Serbench) -> None:
    file = serbench.write("one.json", '{"id": 1, "name": "a"}')
    options = (*PYTHON, "--runner", RUNNERS / "python-quoting", "--replay")
    found = statuses(run_on(serbench, file, "correct,repeats-first-payload", *options))
    assert found["correct"] == "ok"
    assert found["repeats-first-payload"].startswith("lossy: on values generated from the schema")


@pytest.mark.slow
@pytest.mark.parametrize(
    "name", ["simdjson/amazon_cellphones.ndjson", "nativejson-benchmark/twitter.json"]
)
def test_a_public_corpus_runs(serbench: Serbench, shared: Path, name: str) -> None:
    run = run_on(serbench, shared / "corpora" / name, "libcbor,jsoncpp", *UNTYPED)
    assert statuses(run) == {"libcbor": "ok", "jsoncpp": "ok"}
