"""How `serbench infer` reads CSV: cell values, headers, comments and quotes."""

import json
import random

import pytest

from harness import ROOT, Serbench
from inferring import get_infer_error, infer

INPUTS = ROOT / "tests/inputs"
SEPARATORS = {"comma": ",", "semicolon": ";", "tab": "\t", "bar": "|"}
each_separator = pytest.mark.parametrize("separator", SEPARATORS.values(), ids=list(SEPARATORS))

EXPECTED_RECORDS = {
    "headerless_text.csv": [
        {"column_1": "alice@example.com", "column_2": "Alice Smith", "column_3": "London"},
        {"column_1": "bob@example.com", "column_2": "Bob Jones", "column_3": "Leeds"},
        {"column_1": "cy@example.com", "column_2": "Cy Doe", "column_3": "York"},
    ],
    "prices.csv": [{"id": 1, "price": 10.5}, {"id": 2, "price": 3.25}, {"id": 3, "price": 7.0}],
    "r_na.csv": [
        {"column_1": 1, "x": 1.5, "y": None},
        {"column_1": 2, "x": 2.5, "y": 3},
        {"column_1": 3, "x": None, "y": 4},
    ],
    "comma_space.csv": [{"id": 1, "name": "Ann", "qty": 3}, {"id": 2, "name": "Bob", "qty": 4}],
    "quoted_gap.csv": [
        {"id": 1, "name": "Ann", "qty": 10},
        {"id": 2, "name": "Bob", "qty": None},
        {"id": 3, "name": "Cy", "qty": 7},
    ],
    "comment_comma.csv": [
        {"time": 1, "value": 0.5},
        {"time": 2, "value": 0.75},
        {"time": 3, "value": 1.5},
    ],
    "r_row_names.tsv": [
        {"column_1": "red", "speed": 21.5, "gears": 6},
        {"column_1": "blue", "speed": 22.8, "gears": 4},
        {"column_1": "green", "speed": 19.2, "gears": 5},
    ],
}


def read_input(name: str, separator: str) -> str:
    original = "\t" if name.endswith(".tsv") else ","
    return (INPUTS / name).read_text().replace(original, separator)


def assert_identical(actual: object, expected: object) -> None:
    """Unlike ==, this distinguishes 1 from 1.0 and from True."""
    assert json.dumps(actual, sort_keys=True) == json.dumps(expected, sort_keys=True)


def make_column(cells: list[str], separator: str) -> str:
    quoted = [f'"{cell}"' if separator in cell else cell for cell in cells]
    return f"k{separator}v\n" + "".join(f"x{separator}{cell}\n" for cell in quoted)


@each_separator
@pytest.mark.parametrize("name", EXPECTED_RECORDS)
def test_sample_tables(serbench: Serbench, name: str, separator: str) -> None:
    text = read_input(name, separator)
    for file_name in [name, "no-extension"]:
        assert_identical(infer(serbench, file_name, text).instances, EXPECTED_RECORDS[name])


@each_separator
def test_comment_block_is_skipped(serbench: Serbench, separator: str) -> None:
    inferred = infer(serbench, "a.csv", read_input("comment_block.csv", separator))
    assert inferred.json["records_seen"] == 61
    assert inferred.shape == "year: i32 month: i32 level: f64"


@pytest.mark.parametrize("separator", [",", ";"])
@pytest.mark.parametrize(
    ("cells", "expected"),
    [
        (["1", "-2", '"3"', " 4 ", "\u22125"], [1, -2, 3, 4, -5]),
        (
            ["10.50", "1.5E-05", "1.000000e+00", ".5", "2", "-0"],
            [10.5, 1.5e-5, 1.0, 0.5, 2.0, -0.0],
        ),
        (["1.000000000000000056e-01"], [0.1]),
        (["18446744073709551615", ""], [2**64 - 1, None]),
        (["+3", "-2"], [3, -2]),
        (["1", "NA", "N/A", "null", "NULL", "\\N", '""', "None", "-", "?"], [1] + [None] * 9),
        (["DE", "NA", "null", "\\N", '""'], ["DE", "NA", "null", "\\N", ""]),
        (["TRUE", "false", "NA"], [True, False, None]),
        (["t", "f"], [True, False]),
        (["m", "f"], ["m", "f"]),
        (["1,234", "0,5"], [1.234, 0.5]),
        (["1,234.50", "7"], [1234.5, 7.0]),
        (["1.234,50", "7"], [1234.5, 7.0]),
        (["1 234,5", "1,5E-05"], [1234.5, 1.5e-5]),
        (["1,234,567", "1,000"], [1234567, 1000]),
        (["(1.50)", "2.25-", "#DIV/0!"], [-1.5, -2.25, None]),
        (["\\N", "NULL"], [None, None]),
        (["NA", "NA"], ["NA", "NA"]),
        (["$10.50", "-$3.00"], [10.5, -3.0]),
    ],
)
def test_cell_values(
    serbench: Serbench, cells: list[str], expected: list[object], separator: str
) -> None:
    inferred = infer(serbench, "a.csv", make_column(cells, separator))
    assert_identical([record["v"] for record in inferred.instances], expected)


def test_nan_and_infinity_are_floats(serbench: Serbench) -> None:
    inferred = infer(serbench, "a.csv", make_column(["1", "nan", "-inf", "NaN", "Infinity"], ","))
    assert inferred.shape == "k: string v: f64"
    assert inferred.get_noted_fields("NaN") == ["v"]


@pytest.mark.parametrize(
    ("cells", "reason"),
    [
        (["1", "02"], "leading zero"),
        (["+4930123456", "+4940123456"], "plus sign"),
        (["1", "123456789012345678901234"], "all their digits"),
        (["-1", "18446744073709551615"], "all their digits"),
        (["0.5", "9007199254740993"], "all their digits"),
        (["0.5", "0.12345678901234567890123"], "all their digits"),
        (["0.5", "1e999"], "all their digits"),
        (["1", "1,234"], "decimals or thousands"),
        (["1.5", "2,5"], "grouping or units"),
        (["192.168.100.200"], "grouping or units"),
        (["$1", "€2"], "grouping or units"),
        (["1", "2", "many"], "not numbers"),
    ],
)
def test_numbers_kept_as_text_get_a_note(serbench: Serbench, cells: list[str], reason: str) -> None:
    inferred = infer(serbench, "a.csv", make_column(cells, ","))
    assert [record["v"] for record in inferred.instances] == cells
    assert inferred.get_noted_fields(reason) in (["v"], ["v (line 4)"])


def test_other_columns_decide_the_decimal_mark(serbench: Serbench) -> None:
    assert infer(serbench, "a.csv", "a;b\n1.234;0,5\n").instances == [{"a": 1234, "b": 0.5}]
    assert infer(serbench, "a.csv", 'a,b\n"1,234",0.5\n').instances == [{"a": 1234, "b": 0.5}]


@pytest.mark.parametrize("seed", range(4))
def test_printed_floats_are_read_exactly(serbench: Serbench, seed: int) -> None:
    generator = random.Random(seed)
    formats = ["r", ".2f", ".6e", ".18e", ".17g", ".3E", "12.4f", "+.3f", ",.2f", ".25f"]
    values = [generator.uniform(-1, 1) * 10 ** generator.randint(-8, 9) for _ in range(20)]
    rows = [[format(value, spec.rstrip("r")) for spec in formats] for value in values]
    names = [f"c{index}" for index in range(len(formats))]
    text = "".join(";".join(row) + "\n" for row in [names, *rows])
    if seed % 2 == 1:
        text = text.translate(str.maketrans(".,", ",."))
    actual = [list(record.values()) for record in infer(serbench, "a.csv", text).instances]
    assert actual == [[float(cell.replace(",", "")) for cell in row] for row in rows]


@pytest.mark.parametrize(
    ("text", "first_record"),
    [
        (",a,a,a_2\n1,2,3,4\n", {"column_1": 1, "a": 2, "a_3": 3, "a_2": 4}),
        ("a,b,\n1,2,\n", {"a": 1, "b": 2}),
        ("a,b,c\n1,2\n3,4,5\n", {"a": 1, "b": 2}),
        ("ann,1\nbob,2\n", {"column_1": "ann", "column_2": 1}),
        ("n,a,b\nann,no,no\nbob,1,2\ncy,3,4\n", {"n": "ann", "a": "no", "b": "no"}),
        (" n   | a \n-----+---\n ann | 1\n bob | 2\n(2 rows)\n", {"n": "ann", "a": 1}),
        ("NA,1\n5,2\n", {"column_1": None, "column_2": 1}),
        ("ann,red\nbob,red\ncy,red\n", {"column_1": "ann", "column_2": "red"}),
        ("land,2023,2024\nx,1,2\n", {"land": "x", "2023": 1, "2024": 2}),
        ("x,1990,2020\ny,1985,2011\n", {"column_1": "x", "column_2": 1990, "column_3": 2020}),
        ("land,1/22/20,1/23/20\nx,1,2\n", {"land": "x", "1/22/20": 1, "1/23/20": 2}),
        ("land,25%,50%\nx,1,2\n", {"land": "x", "25%": 1, "50%": 2}),
        ("price\n1,5\n2,25\n", {"price": 1.5}),
        ('name\n"Lee, Al"\nBo\n', {"name": "Lee, Al"}),
        ("address\n12 Main\n14 High\n", {"address": "12 Main"}),
        ("#,name\n1,ann\n", {"#": 1, "name": "ann"}),
        ("## version 4\n#id\tname\nx\tann\n", {"#id": "x", "name": "ann"}),
        ("# sensor export, v2\n1,0.5\n", {"column_1": 1, "column_2": 0.5}),
        ("# a,b\n1.0e+00,2.5e+00\n", {"a": 1.0, "b": 2.5}),
        ("# a b c\n1.0e+00 2.5e+00 3\n# end\n", {"a": 1.0, "b": 2.5, "c": 3}),
        (
            "  1958   3  315.70\n  1958  10   -1.00\n",
            {"column_1": 1958, "column_2": 3, "column_3": 315.7},
        ),
        ('"n" "s"\n"1" 5 "a, b"\n"2" NA "c"\n', {"column_1": 1, "n": 5, "s": "a, b"}),
        ("x\ty\nred\t1\t2\nblue\t3\t4\n", {"column_1": "red", "x": 1, "y": 2}),
        ('id, name\n1, "Lee, Al"\n', {"id": 1, "name": "Lee, Al"}),
        ("id,note\n1, indented\n", {"id": 1, "note": " indented"}),
    ],
)
def test_header_detection(serbench: Serbench, text: str, first_record: object) -> None:
    assert_identical(infer(serbench, "a.csv", text).instances[0], first_record)


@each_separator
def test_header_options_override_detection(serbench: Serbench, separator: str) -> None:
    words = "ann,Leeds\nbob,York\n".replace(",", separator)
    assumed = infer(serbench, "a.csv", words)
    assert assumed.instances == [{"ann": "bob", "Leeds": "York"}]
    assert assumed.find_note("--no-header")
    assert infer(serbench, "a.csv", words, "--no-header").instances == [
        {"column_1": "ann", "column_2": "Leeds"},
        {"column_1": "bob", "column_2": "York"},
    ]
    sparse = "ann,,\nbob,1,2\ncy,3,4\n".replace(",", separator)
    assert infer(serbench, "a.csv", sparse, "--no-header").json["records_seen"] == 3
    numbers = "10,20\n1,2\n".replace(",", separator)
    assert infer(serbench, "a.csv", numbers).json["records_seen"] == 2
    assert infer(serbench, "a.csv", numbers, "--header").instances == [{"10": 1, "20": 2}]


def test_header_options_apply_to_json_lists(serbench: Serbench) -> None:
    assert infer(serbench, "a.ndjson", '["a"]\n["x"]\n', "--header").instances == [{"a": "x"}]
    assert infer(serbench, "a.ndjson", '["a"]\n[1]\n', "--no-header").json["records_seen"] == 2
    assert "apply only to CSV" in get_infer_error(serbench, "a.yaml", "a: 1\n", "--header")
    assert "excludes" in get_infer_error(serbench, "a.csv", "a\n1\n", "--header", "--no-header")


@pytest.mark.parametrize(
    ("user_type", "text", "expected"),
    [
        ("{zip: string, price: f64}", "zip,price\n10115,1.50\n", [{"zip": "10115", "price": 1.5}]),
        (
            "{x: string, y: string}",
            "x,y\n1.50,NA\n2,\n",
            [{"x": "1.50", "y": "NA"}, {"x": "2", "y": ""}],
        ),
        ("{m: i32, p: i64}", "m,p\n02,+49\n", [{"m": 2, "p": 49}]),
        ("{a: i32, b: f64}", 'a,b\n"1,234","1,234"\n', [{"a": 1234, "b": 1.234}]),
        ("{a: i32, b: {type: f64, nullable: 0.5}}", "a,b\n1,NA\n", [{"a": 1, "b": None}]),
        ("{a: i32, b: {type: f64, absent: 0.5}}", "a,b\n1,\n2,NA\n", [{"a": 1}, {"a": 2}]),
        ("{a: bool, b: bool}", "a,b\nyes,0\n", [{"a": True, "b": False}]),
        ("{name: string, city: string}", "ann,Leeds\n", [{"name": "ann", "city": "Leeds"}]),
        ("{'10': i32, '20': i32}", "10,20\n1,2\n", [{"10": 1, "20": 2}]),
        ("{a: i32, b: i32}", "Report,May\na,b\n1,2\n", [{"a": 1, "b": 2}]),
    ],
)
def test_type_overrides_every_guess(
    serbench: Serbench, user_type: str, text: str, expected: object
) -> None:
    type_file = serbench.write("t.yaml", f"fields: {user_type}")
    assert_identical(infer(serbench, "a.csv", text, "--type", type_file).instances, expected)


@pytest.mark.parametrize("name", EXPECTED_RECORDS)
def test_saved_type_reads_the_same_records(serbench: Serbench, name: str) -> None:
    content = (INPUTS / name).read_bytes()
    inferred = infer(serbench, name, content)
    type_file = serbench.write("t.yaml", inferred.json["type_file"])
    assert infer(serbench, name, content, "--type", type_file).result == inferred.result


def test_stray_quotes_in_tsv_are_text(serbench: Serbench) -> None:
    inferred = infer(serbench, "a.tsv", read_input("tsv_quote.tsv", "\t"))
    titles = [record["title"] for record in inferred.instances]
    assert titles == ['"Heroes', "Low", 'Lodger"', "Tonight"]
    assert inferred.find_note("Quotes")


@pytest.mark.parametrize("title", ['"Heroes', '"Heroes" (live)'])
def test_stray_quote_after_the_first_rows_is_text(serbench: Serbench, title: str) -> None:
    text = "id\ttitle\n" + "1\tLow\n" * 300 + f"2\t{title}\n" + "3\tLodger\n" * 20
    assert infer(serbench, "a.tsv", text).json["records_seen"] == 321


@pytest.mark.parametrize("separator", [",", ";", "|"])
def test_quotes_around_records_get_a_note(serbench: Serbench, separator: str) -> None:
    inferred = infer(serbench, "a.csv", read_input("tsv_quote.tsv", separator))
    assert inferred.json["records_seen"] == 2
    assert inferred.find_note("quotes at line 2")


def test_only_the_last_rows_are_a_footer(serbench: Serbench) -> None:
    inferred = infer(serbench, "a.csv", "name,n\nann,1\nbob\ncy,3\n")
    assert inferred.instances == [{"name": "ann", "n": 1}, {"name": "bob"}, {"name": "cy", "n": 3}]
    inferred = infer(serbench, "a.csv", "id,n\n1,2\n(1 row)\n")
    assert inferred.instances == [{"id": 1, "n": 2}]
    assert inferred.find_note("1 footer row")


@each_separator
@pytest.mark.parametrize(
    ("text", "note"),
    [
        ("x,y,z\nm,s,\n1,2,a\n3,4,b\n", "row below the header"),
        ("x,y,z\n------,------,------\n1,2,a\n3,4,b\n", "row below the header"),
        ("Position,,Label\nx,y,z\n1,2,a\n3,4,b\n", "1 title row"),
        ("x,y,z\n1,2,a\n3,4,b\nTotal,6,\n", "1 footer row"),
        ('"# by Lee, Al",,\n' * 12 + "x,y,z\n1,2,a\n3,4,b\n", "12 title rows"),
    ],
)
def test_spreadsheet_decoration_is_skipped_with_a_note(
    serbench: Serbench, text: str, note: str, separator: str
) -> None:
    inferred = infer(serbench, "a.csv", text.replace(",", separator))
    assert_identical(inferred.instances, [{"x": 1, "y": 2, "z": "a"}, {"x": 3, "y": 4, "z": "b"}])
    assert inferred.find_note(note)


@each_separator
def test_notes_in_several_cells_around_a_table_are_skipped(serbench: Serbench, separator) -> None:
    table = "name,age,score,city\nann,31,7,Leeds\nbob,42,8,York\ncy,53,9,Hull\n"
    text = f"Survey,,,draft\nby,the,,office\n{table}End,,,\n,see page two,,\n"
    expected = infer(serbench, "clean.csv", table).instances
    assert infer(serbench, "a.csv", text.replace(",", separator)).instances == expected
    assert len(infer(serbench, "sparse.csv", table + "di,,,\n").instances) == 4


def test_table_without_records_says_what_to_do(serbench: Serbench) -> None:
    assert "--no-header" in get_infer_error(serbench, "a.csv", "ann,Leeds\n")
    assert "every line starts with #" in get_infer_error(
        serbench, "a.csv", "#f00,red\n#0f0,green\n"
    )


def test_header_with_too_few_names_is_refused(serbench: Serbench) -> None:
    message = get_infer_error(serbench, "a.csv", "year,level\n1958,3,315.7\n1958,4,317.4\n")
    assert "a.csv:2: expected 2 cells as in the header, got 3" in message


NON_TABLES = {
    "numeric-time": "081109 203615 148 INFO a: it is up now\n081109 203807 22 INFO b: full\n",
    "json-after-prefix": (INPUTS / "app.log").read_text(),
    "numeric-json-after-prefix": 'INFO {"a":1,"b":2}\nINFO {"a":3,"b":4}\n',
    "python-logging": "2024-01-01 00:00:00,123 INFO started\n2024-01-01 00:00:01,456 WARN slow\n",
    "syslog": "Jan  1 00:00:00 host sshd[1]: opened\nJan  1 00:00:01 host sshd[1]: closed\n",
    "levels": "INFO: started\nINFO: listening\nWARN: slow\n",
    "bracketed-time": "[2024-01-01 00:00:00] started\n[2024-01-01 00:00:01] stopped\n",
    "logfmt": 'time="00:00" level=info msg="up"\ntime="00:01" level=warn msg="slow"\n',
    "access-log": '10.0.0.1 - - [01/Jan/2024:00:00:00 +0000] "GET / HTTP/1.1" 200 5\n' * 3,
    "prose": "Dear all, the build is green.\nThanks, and good night.\n",
    "words": "ZQSECRET\nbeta\ngamma\n",
}


@pytest.mark.parametrize("name", NON_TABLES)
def test_text_that_is_not_a_table_is_refused(serbench: Serbench, name: str) -> None:
    message = get_infer_error(serbench, "app.log", NON_TABLES[name])
    assert "app.log:1: " in message
    assert ("prefix before its JSON" if "prefix" in name else "not a table") in message
    assert "ZQSECRET" not in message


def test_one_column_of_unknown_extension(serbench: Serbench) -> None:
    assert infer(serbench, "a.txt", "1.5\n2.5\n").shape == "column_1: f64"
    assert infer(serbench, "a.txt", "name\nann\n", "--header").instances == [{"name": "ann"}]
