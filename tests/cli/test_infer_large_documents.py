"""Documents that are too large to parse at once, with and without --records."""

import json
import random
import resource

import pytest

from harness import Argument, Finished, Serbench
from inferring import Inferred, format_ndjson, get_infer_error, infer, write_input

# Above the 1 MiB from which a JSON container is read by member, and a TOML file in chunks.
ROWS = [{"id": index, "price": index / 8, "text": "é😀" * 200} for index in range(1500)]


def format_document(extension: str, rows: list[dict[str, object]]) -> tuple[str, str, str]:
    """The start, the records and the end of a document with `rows` at shop.orders."""

    def format_members(row: dict[str, object], template: str) -> str:
        return "".join(
            template.format(key, json.dumps(value, ensure_ascii=False))
            for key, value in row.items()
        )

    if extension == "json":
        body = "".join(json.dumps(row, ensure_ascii=False) + ",\n" for row in rows)
        return '{"tags": [1.5], "shop": { // "\n"orders": [\n', body, '], "open": true}}'
    if extension == "yaml":
        body = "".join("  -\n" + format_members(row, "    {}: {}\n") for row in rows)
        return "tags: [1.5]\nshop:\n  orders:\n", body, "  open: true\n"
    body = "".join("[[shop.orders]]\n" + format_members(row, "{} = {}\n") for row in rows)
    return "tags = [1.5]\n[shop]\nopen = true\n", body, ""


def infer_in_300_megabytes(serbench: Serbench, *arguments: Argument) -> Finished:
    def limit_memory() -> None:
        resource.setrlimit(resource.RLIMIT_AS, (300_000_000, 300_000_000))

    with serbench.start("infer", "--json", *arguments, preexec_fn=limit_memory) as process:
        stdout, stderr = process.communicate()
    return Finished(process.returncode, stdout, stderr)


@pytest.mark.parametrize("extension", ["json", "yaml", "toml"])
def test_streaming_gives_the_same_records(serbench: Serbench, extension: str) -> None:
    name, text = f"a.{extension}", "".join(format_document(extension, ROWS))
    expected = infer(serbench, "a.ndjson", format_ndjson(*ROWS))
    assert infer(serbench, name, text, "--records", "shop.orders").result == expected.result
    assert infer(serbench, name, text).instances == [
        {"tags": [1.5], "shop": {"orders": ROWS, "open": True}}
    ]
    assert "did you mean 'orders'?" in get_infer_error(
        serbench, name, text, "--records", "shop.order"
    )


@pytest.mark.parametrize("extension", ["json", "yaml", "toml"])
def test_a_late_syntax_error_has_its_line(serbench: Serbench, extension: str) -> None:
    text = "".join(format_document(extension, ROWS)).replace(" 187.25", " ]")
    line = text[: text.index(" ]")].count("\n") + 1
    message = get_infer_error(serbench, f"a.{extension}", text, "--records", "shop.orders")
    assert f"a.{extension}:{line}:" in message


@pytest.mark.slow
@pytest.mark.release_only
@pytest.mark.parametrize("extension", ["json", "yaml", "toml"])
def test_a_huge_document_is_refused_with_the_path_that_reads_it(
    serbench: Serbench, extension: str
) -> None:
    row = {"id": 1, "sizes": list(range(8)), "text": "x" * 300}
    start, body, end = format_document(extension, [row])
    name = write_input(serbench, f"a.{extension}", start + body * 200_000 + end)
    refused = infer_in_300_megabytes(serbench, name)
    assert refused.code == 2
    assert "add --records shop.orders " in refused.stderr
    result = Inferred(infer_in_300_megabytes(serbench, name, "--records", "shop.orders").json)
    assert result.json["records_seen"] == 200_000


@pytest.mark.release_only
@pytest.mark.parametrize(
    ("start", "end", "options", "expected_path"),
    [
        ("[[", "]]", (), "'[][]'"),
        ('[{"a b": [', "]}]", (), "'\"a b\"'"),
        ('{"pages": [{"rows": [', "]}]}", ("--records", "pages"), "'pages[].rows'"),
    ],
)
def test_the_suggested_path_selects_the_large_list(
    serbench: Serbench, start: str, end: str, options: tuple[str, ...], expected_path: str
) -> None:
    text = start + f'{{"text": "{"x" * 100_000}"}},' * 640 + end
    assert f"add --records {expected_path} " in get_infer_error(serbench, "a.json", text, *options)
    result = serbench("infer", "a.json", "--json", "--records", expected_path.strip("'"))
    assert result.json["records_seen"] == 640


def test_records_follow_yaml_aliases_and_merges(serbench: Serbench) -> None:
    text = "base: &b {x: {n: 1}, y: {n: 2}}\nrow: &r {n: 3}\nall: {<<: *b, y: *r}\nsame: *b\n"
    assert infer(serbench, "a.yaml", text, "--records", "all").instances == [{"n": 3}, {"n": 1}]
    assert infer(serbench, "a.yaml", text, "--records", "same").instances == [{"n": 1}, {"n": 2}]


def test_toml_is_not_split_inside_a_string_or_an_array(serbench: Serbench) -> None:
    values = [
        '"""\n[[row]]\n\\"""\n[[row]]\n""""',
        "'''\n[[row]]\n\\'''",
        '"\\"[ #" # """',
        '\'"""\\\'',
        '[\n[["row"]],\n]',
        '""',
    ]
    generator = random.Random(1)
    padding = "# " + "x" * 20_000
    rows = (f"[[row]]\n{padding}\nv = {generator.choice(values)}\n" for _ in range(400))
    assert infer(serbench, "a.toml", "".join(rows), "--records", "row").json["records_seen"] == 400


@pytest.mark.release_only
def test_a_huge_string_is_refused(serbench: Serbench) -> None:
    name = write_input(serbench, "a.json", '{"a":\n"' + "x" * (61 << 20) + '"}')
    refused = infer_in_300_megabytes(serbench, name)
    assert refused.code == 2
    assert "a.json:2: " in refused.stderr
    assert "60 MiB" in refused.stderr
