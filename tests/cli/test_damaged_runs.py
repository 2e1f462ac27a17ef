"""A damaged run directory is refused with the file, line and key, by every command."""

import json
import random
import re
import shutil

import pytest

from harness import ROOT, Serbench

VERSION_1 = ROOT / "tests/runs/version-1"
DELETE = object()


@pytest.fixture
def run_directory(tmp_path):
    return shutil.copytree(VERSION_1, tmp_path / "run")


def replace_value(document, path, value):
    for key in path[:-1]:
        document = document[key]
    if value is DELETE:
        del document[path[-1]]
    else:
        document[path[-1]] = value


def list_paths(value, path=()):
    members = value.items() if isinstance(value, dict) else enumerate(value)
    for key, member in members:
        yield (*path, key)
        if isinstance(member, dict | list):
            yield from list_paths(member, (*path, key))


def read_documents(file):
    text = (VERSION_1 / file).read_text()
    return [json.loads(part) for part in (text.splitlines() if file.endswith("l") else [text])]


def write_damaged(run_directory, file, path, value):
    """`path` starts with the index of the line in outcomes.jsonl, or with 0 for run.json."""
    documents = read_documents(file)
    replace_value(documents, path, value)
    indent = None if file == "outcomes.jsonl" else 1
    text = "".join(json.dumps(document, indent=indent) + "\n" for document in documents)
    (run_directory / file).write_text(text)
    return text.splitlines()


@pytest.mark.parametrize(
    ("path", "value", "key"),
    [
        ((1, "routes"), 5, '"routes"'),
        ((1, "reason"), DELETE, '"reason"'),
        ((1, "routes", "library/bytes", "size"), "big", '"routes.library/bytes.size"'),
        ((1, "status"), "fine", '"status"'),
        ((1, "n"), -1, '"n"'),
        ((1, "serializer"), "stranger", '"rows"'),
        ((1, "extra"), json.loads("[" * 50 + "]" * 50), '"extra"'),
    ],
)
def test_a_damaged_outcome(serbench: Serbench, run_directory, path, value, key):
    write_damaged(run_directory, "outcomes.jsonl", path, value)
    for command in (("report",), ("compare", VERSION_1)):
        message = serbench.refuses(*command, run_directory)
        assert "outcomes.jsonl:2: " in message
        assert key in message


@pytest.mark.parametrize(
    "path",
    [
        ("seed",),
        ("machine", "cpu"),
        ("cells", 1, "n"),
        ("rows", 1, "facts", "message"),
        ("sampling", "windows"),
    ],
)
def test_a_damaged_description(serbench: Serbench, run_directory, path):
    lines = write_damaged(run_directory, "run.json", (0, *path), -77)
    (line_number,) = (number for number, line in enumerate(lines, 1) if ": -77" in line)
    key = ".".join(map(str, path))
    assert f'run.json:{line_number}: key "{key}"' in serbench.refuses("report", run_directory)


@pytest.mark.parametrize("file", ["run.json", "outcomes.jsonl"])
def test_random_damage_is_harmless_or_located(serbench: Serbench, run_directory, file):
    generator = random.Random(1)
    paths = [path for path in list_paths(read_documents(file)) if len(path) > 1]
    commands = [
        ("report", "--json", "--link", "1Gbit", "--compress", "zstd"),
        ("report", "--cells"),
        ("report", "--html", "page.html"),
        ("compare", VERSION_1),
    ]
    refused_count = 0
    for path in generator.sample(paths, 60):
        value = generator.choice([DELETE, None, 5, -1, "text", [], [1], {}, {"a": []}])
        write_damaged(run_directory, file, path, value)
        with serbench.start(*generator.choice(commands), run_directory) as process:
            _, message = process.communicate()
        assert process.returncode in (0, 1, 2), (path, value, message)
        if process.returncode == 2:
            refused_count += 1
            located = r"(run\.json|outcomes\.jsonl|samples\.csv):\d+: |they differ in|has format"
            assert re.search(located, message), (path, value, message)
    assert refused_count >= 10
