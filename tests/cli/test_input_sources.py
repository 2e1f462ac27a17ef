"""Where data comes from: compressed and encoded files, standard input, several files."""

import bz2
import gzip
import io
import json
import lzma
import os
import random
import resource
import signal
import subprocess
import tarfile
import zipfile

import pytest

from harness import ROOT, Argument, Finished, Serbench
from inferring import Inferred, compress_zstd, format_ndjson, get_infer_error, infer, write_input
from own_data import UNOPTIMISED

INPUTS = ROOT / "tests/inputs"
RECORDS = [{"id": index, "name": f"né {index}"} for index in range(6)]
CSV = "id,name\n" + "".join("{id},{name}\n".format(**record) for record in RECORDS)


def run_with_stdin(serbench: Serbench, text: str, *arguments: Argument) -> Finished:
    with serbench.start(*arguments, stdin=subprocess.PIPE) as process:
        stdout, stderr = process.communicate(text)
    return Finished(process.returncode, stdout, stderr)


def infer_paths(serbench: Serbench, *arguments: Argument) -> Inferred:
    return Inferred(serbench("infer", *arguments, "--json", "--show", 20).json)


def make_zip() -> bytes:
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        archive.writestr("a.csv", CSV)
    return buffer.getvalue()


def make_tar() -> bytes:
    buffer = io.BytesIO()
    with tarfile.open(fileobj=buffer, mode="w:gz") as archive:
        archive.addfile(tarfile.TarInfo("a.csv"))
    return buffer.getvalue()


BINARY_INPUTS = {
    "m.msgpack": ((INPUTS / "m.msgpack").read_bytes(), "is MessagePack"),
    "msgpack.json": (b"\x81\xa1a\xa1b", "got binary data"),
    "m.cbor": (b"\xa1aaab", "is CBOR"),
    "m.pb": (b"\x08\x96\x01\x12\x03Ann", "is binary protobuf"),
    "protobuf": (b"\x0a\x03Ann\x10\x01", "got binary data"),
    "book.xlsx": (make_zip(), "is an Excel workbook"),
    "archive": (make_zip(), "is a ZIP archive"),
    "archive.gz": (make_tar(), "is a tar archive"),
    "a.csv.xz": (lzma.compress(CSV.encode()), "xz -dc"),
    "xz.csv": (lzma.compress(CSV.encode()), "xz -dc"),
    "a.csv.bz2": (bz2.compress(CSV.encode()), "bzip2 -dc"),
    "a.parquet.gz": (gzip.compress(b"PAR1\0"), "Parquet needs random access"),
    "utf16.csv": (CSV.encode("utf-16-le"), "--encoding"),
}


@pytest.mark.parametrize("name", BINARY_INPUTS)
def test_binary_format_is_refused_by_name(serbench: Serbench, name: str) -> None:
    content, expected = BINARY_INPUTS[name]
    message = get_infer_error(serbench, name, content)
    assert name in message
    assert expected in message


def test_text_with_a_binary_extension_is_read(serbench: Serbench) -> None:
    assert infer(serbench, "export.xls", CSV).instances == RECORDS


@pytest.mark.parametrize("compress", [gzip.compress, compress_zstd], ids=["gzip", "zstd"])
def test_truncated_compressed_file_is_refused(serbench: Serbench, compress) -> None:
    generator = random.Random(1)
    text = "n\n" + "".join(f"{generator.getrandbits(40)}\n" for _ in range(25_000))
    for content in [compress(text.encode()), compress(b"n\n1\n2\n")]:
        assert infer(serbench, "a.csv", content).json["records_seen"] in (2, 25_000)
        size = len(content)
        for length in [4, 5, 9, size // 2, size - 3, size - 1]:
            assert "truncated or corrupt" in get_infer_error(serbench, "a.csv", content[:length])


def test_cp1252_needs_the_encoding_option(serbench: Serbench) -> None:
    content = (INPUTS / "cp1252.csv").read_bytes()
    message = get_infer_error(serbench, "a.csv", content)
    assert "a.csv:2: " in message
    assert "--encoding" in message
    inferred = infer(serbench, "a.csv", content, "--encoding", "cp1252")
    assert [record["name"] for record in inferred.instances] == ["Café \u2013 “x”", "Müller €"]
    assert "a.csv:2: the text is not valid ascii" in get_infer_error(
        serbench, "a.csv", content, "--encoding", "ascii"
    )
    assert "unknown encoding 'cp0'" in get_infer_error(
        serbench, "a.csv", content, "--encoding", "cp0"
    )


@pytest.mark.parametrize("encoding", ["shift_jis", "utf-16le", "utf-32"])
def test_encoding_applies_across_reads(serbench: Serbench, encoding: str) -> None:
    text = "".join(f'{{"id": {index}, "name": "{"東京" * 300}"}}\n' for index in range(500))
    inferred = infer(
        serbench, "a.ndjson", gzip.compress(text.encode(encoding)), "--encoding", encoding
    )
    assert inferred.result == infer(serbench, "a.ndjson", text).result


def test_incomplete_last_character_is_refused(serbench: Serbench) -> None:
    assert "not valid UTF-16" in get_infer_error(serbench, "a.csv", CSV.encode("utf-16")[:-1])


@pytest.mark.parametrize("text", [CSV, format_ndjson(*RECORDS)], ids=["csv", "ndjson"])
def test_standard_input(serbench: Serbench, text: str) -> None:
    finished = run_with_stdin(serbench, text, "infer", "-", "--json", "--show", 20)
    assert finished.json["shown"] == RECORDS


def test_bad_standard_input_is_refused(serbench: Serbench) -> None:
    assert "standard input is empty" in run_with_stdin(serbench, "", "infer", "-").stderr
    assert "<stdin>:2: " in run_with_stdin(serbench, "{}\n{]\n", "infer", "-").stderr
    primary, secondary = os.openpty()
    with serbench.start("infer", "-", stdin=secondary) as process:
        assert "is a terminal" in process.communicate()[1]
    os.close(primary)
    os.close(secondary)


def test_interrupt_while_waiting_for_standard_input(serbench: Serbench) -> None:
    with serbench.start("infer", "-", stdin=subprocess.PIPE) as process:
        # This exceeds the pipe's capacity, so it returns only once serbench is reading.
        process.stdin.write("{}\n" * 50_000)
        process.stdin.flush()
        process.send_signal(signal.SIGINT)
        assert process.wait() == 130


def test_directory_of_messages(serbench: Serbench) -> None:
    for record in RECORDS:
        serbench.write(f"inbox/{record['id'] // 3}/{record['id']}.json", json.dumps(record))
    for name in ["_SUCCESS", ".index/a.json"]:
        serbench.write(f"inbox/{name}", "not data")
    serbench.write("inbox/empty.json", "")
    serbench.write("inbox/none.json", "[]")
    inferred = infer_paths(serbench, "inbox/")
    assert inferred.json["name"] == "inbox"
    assert inferred.result == infer(serbench, "a.ndjson", format_ndjson(*RECORDS)).result
    assert inferred.find_note("2 files without records")


def test_all_csv_files_decide_a_column_type(serbench: Serbench) -> None:
    write_input(serbench, "sales-01.csv", "zip,price\n10115,1\n")
    write_input(serbench, "sales-02.csv.gz", gzip.compress(b"price;zip;note\n2,50;01067;x\n"))
    inferred = infer_paths(serbench, "sales-01.csv", "sales-02.csv.gz")
    assert inferred.json["name"] == "sales"
    assert inferred.instances == [
        {"zip": "10115", "price": 1.0},
        {"zip": "01067", "price": 2.5, "note": "x"},
    ]


def test_each_file_has_its_own_header_list_and_records_path(serbench: Serbench) -> None:
    tables = [
        write_input(serbench, f"{index}.ndjson", format_ndjson(["n"], [index]))
        for index in range(3)
    ]
    inferred = infer_paths(serbench, *tables)
    assert inferred.instances == [{"n": 0}, {"n": 1}, {"n": 2}]
    assert inferred.json["records_seen"] == 3
    pages = [{"items": RECORDS[:2]}, {"error": 1}, {"items": RECORDS[2:]}]
    files = [
        write_input(serbench, f"{index}.json", json.dumps(page)) for index, page in enumerate(pages)
    ]
    assert infer_paths(serbench, *files, "--records", "items").instances == RECORDS
    assert "did you mean 'items'" in serbench.refuses("infer", *files, "--records", "item")


def test_error_names_the_file_among_several(serbench: Serbench) -> None:
    good = write_input(serbench, "good.ndjson", format_ndjson({"n": 1}, {"n": 2}))
    malformed = write_input(serbench, "malformed.ndjson", '{"n": 1}\n{]\n')
    assert "malformed.ndjson:2: " in serbench.refuses("infer", good, malformed)
    mistyped = write_input(serbench, "mistyped.ndjson", format_ndjson({"n": 1}, {"n": "x"}))
    type_file = serbench.write("t.yaml", "fields: {n: i32}")
    message = serbench.refuses("infer", good, mistyped, good, "--type", type_file)
    assert "mistyped.ndjson:2: record 2: " in message
    table = write_input(serbench, "a.csv", CSV)
    assert "a.csv: its format differs" in serbench.refuses("infer", good, table)
    (serbench.directory / "empty").mkdir()
    assert "the directory has no files" in serbench.refuses("infer", "empty")


@pytest.mark.slow
@pytest.mark.release_only
def test_directory_of_parquet_parts(serbench: Serbench) -> None:
    content = (INPUTS / "int96.parquet").read_bytes()
    serbench.write("table/_SUCCESS", "")
    for index in range(2):
        write_input(serbench, f"table/part-{index}.parquet", content)
    assert infer_paths(serbench, "table").instances == 2 * infer(serbench, "a", content).instances


@pytest.mark.release_only
def test_several_files_are_sampled_as_their_concatenation(serbench: Serbench) -> None:
    rows = [f'{{"id": {index}, "text": "{"x" * 4000}"}}\n' for index in range(10_000)]
    parts = [rows[:100], rows[100:7000], rows[7000:]]
    files = [
        write_input(serbench, f"{index}.ndjson", "".join(part)) for index, part in enumerate(parts)
    ]
    inferred = infer_paths(serbench, *files)
    assert inferred.json["instances"] < inferred.json["records_seen"] == 10_000
    assert inferred.result == infer(serbench, "all.ndjson", "".join(rows)).result


@pytest.mark.release_only
@pytest.mark.parametrize(
    ("name", "piece", "mebibytes", "expected"),
    [
        ("a.csv.gz", b"1,", 21, "more than 100,000 cells"),
        ("a.csv.gz", b"xy", 300, "longer than 60 MiB"),
        ("a.gz", b"xy", 300, "longer than 60 MiB"),
        ("a.yaml.gz", b"xy", 300, "60 MiB"),
        ("a.ndjson.gz", b"11", 300, "60 MiB"),
        ("a.toml.gz", b"xy", 300, "60 MiB"),
    ],
)
def test_overlong_line_is_refused_within_300_mb(
    serbench: Serbench, name: str, piece: bytes, mebibytes: int, expected: str
) -> None:
    def limit_memory() -> None:
        resource.setrlimit(resource.RLIMIT_AS, (300_000_000, 300_000_000))

    write_input(serbench, name, gzip.compress(piece * (1 << 19)) * mebibytes)
    with serbench.start("infer", name, preexec_fn=limit_memory) as process:
        message = process.communicate()[1]
    assert f"{name}:1:" in message
    assert expected in message


@pytest.mark.release_only
def test_run_stores_reading_options_and_resumes_with_them(serbench: Serbench) -> None:
    rows = CSV.splitlines(keepends=True)[1:]
    first = write_input(serbench, "part-1.csv", "".join(rows[:3]).encode("cp1252"))
    second = write_input(serbench, "part-2.csv", "".join(rows[3:]).encode("cp1252"))
    data = ("--data", first, "--data", second, "--no-header", "--encoding", "cp1252")
    common = ("--serializer", "yyjson", *serbench.config(flags=UNOPTIMISED))
    run = serbench("run", *data, *common, "--out", "out", "--json")
    assert "6 records" in json.dumps(run.json["notices"])
    stored = json.loads((serbench.directory / "out/run.json").read_text())["data"]["options"]
    assert stored[:4] == [
        ["data", first],
        ["data", second],
        ["no-header", True],
        ["encoding", "cp1252"],
    ]
    serbench("run", "--resume", "--out", "out")
    serbench("audit", "--data", first, second, "--encoding", "cp1252", *common)


@pytest.mark.release_only
def test_commands_read_standard_input_once(serbench: Serbench) -> None:
    common = ("--data", "-", *serbench.config(flags=UNOPTIMISED), "--json")
    run = run_with_stdin(serbench, CSV, "run", *common, "--serializer", "yyjson", "--out", "out")
    assert "6 records" in json.dumps(run.json["notices"])
    resume = ("run", "--resume", "--out", "out")
    assert run_with_stdin(serbench, CSV, *resume).code == 0
    assert "the data has changed" in run_with_stdin(serbench, CSV + "7,x\n", *resume).stderr
    assert "standard input is empty" in run_with_stdin(serbench, "", *resume).stderr

    run_with_stdin(serbench, CSV, "compare", *common, "yyjson", "yyjson", "--out", "both")
    sides = [
        json.loads((serbench.directory / f"both/{side}/run.json").read_text()) for side in "ab"
    ]
    assert sides[0]["cells"] == sides[1]["cells"] == run.json["runs"][0]["cells"]

    message = run_with_stdin(serbench, CSV, "run", *common, "--slurm").stderr
    assert "--slurm cannot take --data from standard input" in message
