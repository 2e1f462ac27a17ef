"""What `serbench infer` does with bad files and with large ones."""

import gzip
import json
import resource

import pytest

from harness import Serbench
from inferring import format_ndjson, get_infer_error, infer, write_input

DEEP = "[" * 10_000 + "]" * 10_000
BOMB = "a0: &a0 [x, x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(60))
# For each file: its content, the location of the error, and a keyword of the cause.
BAD_FILES: dict[str, tuple[str | bytes, str, str]] = {
    "empty.json": ("", ":1:", "is empty"),
    "blank.csv": ("\n\n", ":1:", "no records"),
    "header.csv": ("a,b\n", ":1:", "no records"),
    "none.json": ("[]", ":1:", "no records"),
    "comment.yaml": ("# nothing\n", ":1:", "no records"),
    "comment.toml": ("# nothing\n", ":1:", "no records"),
    "cut.json": ('{\n"a": [1,\n2', ":3:", "end of file"),
    "cut-list.json": ('[\n{"a": 1},', ":2:", "top-level list"),
    "cut.ndjson": ('{"a": 1}\n{"a": "x', ":2:", "end of file"),
    "open.ndjson": ('{"a": 1}\n{"a": 1\n{"a": 1}\n', ":3:", "line 2"),
    "comma.json": ('{\n"a": 1,\n,}', ":3:", "malformed JSON"),
    "no-comma.json": ("[\n1\n2]", ":3:", "',' or ']'"),
    "literal.ndjson": ('{"a": 1}\n{"a": nil}\n', ":2:", "invalid literal"),
    "huge.ndjson": ('{"a": 1}\n{"a": 1e999}\n', ":2:", "overflow"),
    "surrogate.json": ('{"a": "\\ud800"}', ":1:", "string: surrogate"),
    "latin.ndjson": (b'{"a": "e"}\n{"a": "\xe9"}\n', ":2:", "--encoding"),
    "latin.csv": (b"a,b\nx,1\n\xe9,2\n", ":3:", "--encoding"),
    "long.csv": ("a,b\n1,2\n1,2,3\n1,2\n", ":3:", "expected 2 cells, got 3"),
    "cut.csv": ("a,b,c\n1,2,3\n1,2", ":3:", "expected 3 cells, got 2"),
    "open.csv": ('a,b\n1,2\n1,"x\n3,4\n', ":3:", "never closed"),
    "quote.csv": ('a,b\n1,2\n1,"x"y\n', ":3:", "cell 2"),
    "cut.csv.gz": (gzip.compress(b"a,b\n1,2\n" * 99)[:-9], ":", "truncated"),
    "latin.yaml": (b"a: e\nb: \xe9\n", ":2:", "--encoding"),
    "bad.yaml": ("a: 1\nb: [1, 2\nc: }\n", ":3:", "malformed YAML"),
    "key.yaml": ("a: 1\n[b]: 2\n", ":2:", "scalar"),
    "loop.yaml": ("a: &a [*a]\n", ":1:9:", "alias"),
    "bomb.yaml": (BOMB, ":", "aliases"),
    "bad.toml": ("a = 1\nb = \n", ":2:5:", "malformed TOML"),
    "book.xlsx": (b"PK\3\4\0\0", ":", "Excel"),
    "page": ("<html>\n</html>\n", ":1:", "HTML"),
    "deep.json": ("\n" + DEEP, ":2:257:", "limit of 256"),
    "deep.ndjson": (f"[]\n{DEEP}\n", ":2:257:", "limit of 256"),
    "deep.yaml": (f"a: {DEEP}", ":1:259:", "limit of 256"),
    "deep.toml": (f"a = {DEEP}", ":1:", "limit of 256"),
    "dotted.toml": ("a." * 300 + "a = 1", ":1:", "limit of 256"),
    "endless.toml": ("a." * 100_000 + "a = 1", ":1:", "limit of 256"),
}


@pytest.mark.parametrize("name", BAD_FILES)
def test_a_bad_file_is_refused_with_line_and_cause(serbench: Serbench, name: str) -> None:
    content, location, cause = BAD_FILES[name]
    message = get_infer_error(serbench, name, content)
    assert name + location in message
    assert cause in message


def test_a_deep_type_loads_back(serbench: Serbench) -> None:
    text = '{"a":' * 248 + "1" + "}" * 248
    inferred = infer(serbench, "a.json", text)
    saved = serbench.write("saved.yaml", inferred.json["type_file"])
    assert infer(serbench, "a.json", text, "--type", saved).result == inferred.result


@pytest.mark.release_only
def test_five_thousand_columns_fit_under_a_memory_cap(serbench: Serbench) -> None:
    names = [f"c{number}" for number in range(5000)]
    write_input(serbench, "a.csv", ",".join(names) + "\n" + (",".join(["1"] * 5000) + "\n") * 400)
    write_input(serbench, "a.ndjson", format_ndjson(dict.fromkeys(names, 1)) * 400)

    def limit_memory() -> None:
        resource.setrlimit(resource.RLIMIT_AS, (400 << 20, 400 << 20))

    results = []
    for file in ["a.csv", "a.ndjson"]:
        with serbench.start("infer", file, "--json", preexec_fn=limit_memory) as process:
            results.append(json.loads(process.communicate()[0]))
    assert results[0]["type_file"].count(": i32") == 5000
    assert results[0]["instances_hash"] == results[1]["instances_hash"]


@pytest.mark.release_only
def test_a_large_file_is_sampled_by_seed_and_checked_whole(serbench: Serbench) -> None:
    rows = [f'{{"id": {number}, "in": ["{"x" * 4000}"]}}' for number in range(10_000)]
    inferred = infer(serbench, "a.ndjson", "\n".join(rows))
    assert inferred.json["records_seen"] == 10_000
    assert 15 << 20 < inferred.json["instances_bytes"] <= 16 << 20
    assert inferred.find_note(f"{inferred.json['instances']:,} sampled")
    assert infer(serbench, "a.json", "[" + ",\n\n".join(rows) + "]").result == inferred.result
    other = serbench("infer", "a.ndjson", "--json", "--seed", 2, "--show", 20).json
    assert other["shown"] != inferred.instances
    rows[-1] = rows[-1].replace('"id"', "id")
    assert "a.ndjson:10000: malformed JSON" in get_infer_error(
        serbench, "a.ndjson", "\n".join(rows)
    )


@pytest.mark.release_only
def test_a_row_outside_the_sample_still_decides_its_column(serbench: Serbench) -> None:
    text = "a,b\n" + "1,1\n" * 600_000 + "1,02\n"
    assert infer(serbench, "a.csv", text).shape == "a: i32 b: string"
