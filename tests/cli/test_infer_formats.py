"""Each format that `serbench infer` reads, however it was saved."""

import gzip
import json
from pathlib import Path

import pytest

from harness import Serbench
from inferring import Inferred, compress_zstd, format_ndjson, get_infer_error, infer

ROWS = [
    {"name": "a, b; c", "code": "02", "size": 1, "price": 1.5, "note": 'two\n"lines" 😀'},
    {"name": "d", "code": "NA", "size": None, "price": 2.25, "note": ""},
]
CSV = 'name,code,size,price,note\n"a, b; c",02,1,1.5,"two\n""lines"" 😀"\nd,NA,,2.25,""\n'
SEMICOLONS = 'name;code;size;price;note\n"a, b; c";02;1;1,5;"two\n""lines"" 😀"\nd;NA;;2,25;""\n'
TSV = 'name\tcode\tsize\tprice\tnote\na, b; c\t02\t1\t1.5\t"two\n""lines"" 😀"\nd\tNA\t\t2.25\t""\n'
YAML = """\
- name: a, b; c
  code: "02"
  size: 1
  price: 1.5
  note: "two\\n\\"lines\\" 😀"
- {name: d, code: NA, size: ~, price: 2.25, note: ''}
"""
SAVED: dict[str, str | bytes] = {
    "plain.csv": CSV,
    "UPPER.CSV": CSV,
    "csv": CSV,
    "tabs.tsv": TSV,
    "tabs.csv": TSV,
    "semicolons.csv": SEMICOLONS,
    "named.csv": "sep=;\n" + SEMICOLONS,
    "bom.csv": "\ufeff" + CSV,
    "little.csv": ("\ufeff" + CSV).encode("utf-16-le"),
    "big.csv": ("\ufeff" + CSV).encode("utf-16-be"),
    "crlf.csv": CSV.replace("\n", "\r\n"),
    "cr.csv": CSV.replace("\n", "\r"),
    "blank.csv": "\n" + CSV.replace("\nd,", "\n  \n,,,,\nd,") + "\n\n",
    "unended.csv": CSV.rstrip("\n"),
    "title.csv": "Stock, as of May\n\n" + CSV,
    "title": "Stock: May\n" + CSV,
    "padded.csv": "Stock;;;;\n;;;;\n" + SEMICOLONS,
    "packed.csv.gz": gzip.compress(CSV.encode()),
    "packed.csv.zst": compress_zstd(CSV.encode()),
    "two-members.gz": gzip.compress(CSV[:30].encode()) + gzip.compress(CSV[30:].encode()),
    "two-frames.zst": compress_zstd(CSV[:30].encode()) + compress_zstd(CSV[30:].encode()),
    "comments.csv": "# a comment, with a comma\n\n" * 300 + CSV,
    "comments": "# a comment that makes the file longer than one read\n" * 6000 + CSV,
    "footer.csv": CSV + "\nSource: the stock system,,,,\n",
    "concatenated.csv": CSV.replace("\nd,", "\nname,code,size,price,note\nd,"),
    "list.json": json.dumps(ROWS, indent=2),
    "json": "\ufeff" + json.dumps(ROWS),
    "lines.log": "\r\n" + format_ndjson(*ROWS).replace("\n", "\r\n\r\n"),
    "run-together.json": "".join(json.dumps(row, indent=1) for row in ROWS),
    "list.yaml": YAML,
    "yaml": YAML,
    "documents.yml": "".join(f"---\n{json.dumps(row, ensure_ascii=False)}\n" for row in ROWS),
}


@pytest.mark.parametrize("name", SAVED)
def test_how_a_file_was_saved_makes_no_difference(serbench: Serbench, name: str) -> None:
    inferred = infer(serbench, name, SAVED[name])
    assert inferred.instances == ROWS
    assert inferred.result == infer(serbench, "rows.ndjson", format_ndjson(*ROWS)).result
    assert inferred.json["flat_table"]


def test_yaml_has_its_core_schema_aliases_and_merges(serbench: Serbench) -> None:
    text = (
        "base: &b {x: 0x10, y: no}\nown: {<<: *b, y: 1e3}\non: !!str 1\nref: !Ref 2\nnone:\n---\n"
    )
    assert infer(serbench, "a.yaml", text).instances == [
        {"base": {"x": 16, "y": "no"}, "own": {"x": 16, "y": 1000.0}}
        | {"on": "1", "ref": "2", "none": None}
    ]


@pytest.mark.parametrize("name", ["a.toml", "a.lock"])
def test_toml_keeps_its_order_and_gives_dates_as_text(serbench: Serbench, name: str) -> None:
    inferred = infer(
        serbench, name, "# note\n[[row]]\nz = 1\na.day = 2024-02-29\n", "--records", "row"
    )
    assert inferred.shape == "z: i32 a: fields: day: string"
    assert inferred.instances == [{"z": 1, "a": {"day": "2024-02-29"}}]


@pytest.mark.slow
@pytest.mark.release_only
def test_parquet_keeps_its_declared_types(serbench: Serbench, shared: Path) -> None:
    directory = shared / "suites/parquet-testing/data"
    inferred = Inferred(
        serbench("infer", directory / "alltypes_plain.parquet", "--json", "--show", 8).json
    )
    assert "bigint_col: i64 float_col: f32 double_col: f64" in inferred.shape
    assert [row["id"] for row in inferred.instances] == [4, 5, 6, 7, 2, 3, 0, 1]
    maps = Inferred(
        serbench("infer", directory / "nested_maps.snappy.parquet", "--json", "--show", 1).json
    )
    assert maps.instances == [{"a": {"a": {"1": True, "2": False}}, "b": 1, "c": 1.0}]
    cut = (directory / "alltypes_plain.parquet").read_bytes()[:-20]
    assert "cut: malformed Parquet" in get_infer_error(serbench, "cut", cut)
