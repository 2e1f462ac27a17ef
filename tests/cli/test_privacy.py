"""By default, no stored file holds text from a user's data file or schema."""

import base64
import json
import random
import re
import shlex
import stat
import string
import subprocess
import zlib
from collections.abc import Callable
from pathlib import Path

import pytest

from harness import ROOT, RUNNERS, Argument, Finished, Serbench
from own_data import compact, run_on, statuses, write_lines

pytestmark = pytest.mark.release_only

QUOTING = ("--lang", "python", "--runner", RUNNERS / "python-quoting")
UNBUILDABLE = ("--runner", RUNNERS / "python-unbuildable")
# Variants preserve every character of the prefix, and Base64 has no underscore.
MARKER_PREFIX = "xo_0x"
MARKER = re.compile(MARKER_PREFIX + "[a-z]{6}", re.IGNORECASE)


@pytest.fixture
def cache(serbench: Serbench) -> Path:
    serbench.environment["SERBENCH_CACHE"] = str(serbench.directory / "cache")
    return serbench.directory / "cache"


def read_stored_text(*directories: Path) -> str:
    """The name and content of every file, and the decompressed parts of every dashboard."""
    texts = []
    for file in (path for directory in directories for path in directory.rglob("*")):
        content = file.read_text(errors="replace") if file.is_file() else ""
        texts += [file.name, content]
        if file.suffix == ".html":
            parts = re.findall(r'"(eF[A-Za-z0-9+/]{8,}=*)"', content)
            unpacked = "".join(zlib.decompress(base64.b64decode(part)).decode() for part in parts)
            assert "fields:" in unpacked, "the dashboard's packed schema was not found"
            texts.append(unpacked)
    return "\n".join(texts)


class MarkedFiles:
    """Writes data files in which every name, key and string is a marker.

    Each method returns the file and the options to run it with.
    """

    def __init__(self, serbench: Serbench, seed: str) -> None:
        self.serbench = serbench
        self.random = random.Random(seed)

    def make_marker(self) -> str:
        return MARKER_PREFIX + "".join(self.random.choices(string.ascii_lowercase, k=6))

    def make_markers(self, count: int) -> list[str]:
        return [self.make_marker() for _ in range(count)]

    def make_generator(self, depth: int) -> Callable[[], object]:
        """A function that generates values of one random schema, with a field of every kind."""
        if depth == 0:
            return self.make_marker
        child = self.make_generator(depth - 1)
        generators: list[Callable[[], object]] = [
            lambda: [child() for _ in range(self.random.randint(1, 2))],
            lambda: {f"{self.make_marker()}@example.org": child()},
            lambda: self.random.choice([None, self.make_marker()]),
            lambda: self.random.choice([1, self.make_marker()]),
            lambda: 10**30 + self.random.randrange(100),
            lambda: None,
        ]
        self.random.shuffle(generators)
        fields = dict(zip(self.make_markers(len(generators)), generators, strict=True))
        return lambda: {name: generate() for name, generate in fields.items()}

    def make_table(self) -> list[list[str]]:
        return [[str(1000 + index), *self.make_markers(2), f"0{index}"] for index in range(12)]

    def write_table(self, lines: list[list[str]]) -> Path:
        return self.serbench.write("table.csv", "".join(",".join(line) + "\n" for line in lines))

    def write_nested_records(self) -> tuple[Path, list[Argument]]:
        generate = self.make_generator(depth=2)
        return write_lines(self.serbench, "log.ndjson", [generate() for _ in range(12)]), []

    def write_one_document(self) -> tuple[Path, list[Argument]]:
        generate = self.make_generator(depth=1)
        document = {self.make_marker(): [generate() for _ in range(12)]}
        return self.serbench.write("one.json", compact(document)), []

    def write_document_with_paths(self) -> tuple[Path, list[Argument]]:
        key, kept, excluded = self.make_markers(3)
        records = [{kept: self.make_marker(), excluded: 1} for _ in range(12)]
        file = self.serbench.write("paths.json", compact({key: records}))
        return file, ["--records", key, "--exclude", excluded]

    def write_table_with_header(self) -> tuple[Path, list[Argument]]:
        header = self.make_markers(4)
        file = self.write_table([[f"# {self.make_marker()}"], header, *self.make_table()])
        return file, ["--columns", ",".join(header[:2])]

    def write_table_without_header(self) -> tuple[Path, list[Argument]]:
        return self.write_table([self.make_markers(3) for _ in range(12)]), []

    def write_records_with_type_file(self) -> tuple[Path, list[Argument]]:
        text, choice, description, *symbols = self.make_markers(5)
        fields = {text: "string", choice: {"type": "enum", "symbols": symbols}}
        type_text = compact({"description": description, "fields": fields})
        records = [{text: self.make_marker(), choice: symbols[index % 2]} for index in range(12)]
        file = write_lines(self.serbench, "typed.ndjson", records)
        return file, ["--type", self.serbench.write("mine.yaml", type_text)]


@pytest.mark.parametrize(
    "write_file",
    [
        MarkedFiles.write_nested_records,
        MarkedFiles.write_one_document,
        MarkedFiles.write_document_with_paths,
        MarkedFiles.write_table_with_header,
        MarkedFiles.write_table_without_header,
        MarkedFiles.write_records_with_type_file,
    ],
    ids=lambda method: method.__name__,
)
def test_no_marker_is_stored(
    serbench: Serbench, cache: Path, write_file: Callable[..., tuple[Path, list[Argument]]]
) -> None:
    file, options = write_file(MarkedFiles(serbench, seed=write_file.__name__))
    config = serbench.config(serializer_data_sets={"python/correct": ["suite", "columnar"]})
    rows = ("--serializer", "python-quoting,python-unbuildable", *QUOTING, *UNBUILDABLE)
    run = serbench("run", "--data", file, *options, *rows, *config, "--json", code=1)

    stored_text = run.stdout + read_stored_text(serbench.logs, cache / "checks")
    assert MARKER.findall(stored_text) == []
    # The rows did fail with errors that quote the file, and the searched files do exist.
    expected_statuses = {"ok", "lossy", "crash", "unsupported", "unavailable"}
    assert {row["status"] for row in run.rows()} == expected_statuses
    assert run.row("correct", n=1)["status"] == "ok"
    for row in ("unbuildable", "changes-text", "quotes-in-exception", "quotes-on-stderr"):
        assert re.search(f"^python/{row}: .*{MARKER.pattern}", run.stderr, re.M), run.stderr
    assert list(serbench.logs.glob("*/dashboard.html"))
    assert list(cache.glob("checks/*/*.json"))


def run_quoting_rows(serbench: Serbench, *options: Argument) -> Finished:
    records = [{"users": {f"/SECRETKEY/{n}": {"name": f"SECRETVALUE{n}"}}} for n in range(30)]
    file = write_lines(serbench, "log.ndjson", records)
    return run_on(serbench, file, "python-quoting", *QUOTING, *options, code=1)


def test_reasons_give_fields_by_position_and_name_length(serbench: Serbench) -> None:
    run = run_quoting_rows(serbench)
    assert statuses(run) == {
        "correct": "ok",
        "changes-text": "lossy: input 0, $.field1_len5.*.field1_len4 came back changed",
        "repeats-first-payload": "lossy: input 1, $.field1_len5.* came back changed",
        "quotes-in-rejected": "lossy: the library rejected the data",
        "quotes-in-mismatch": "lossy: the decoded value does not fit the type",
        "quotes-in-unsupported": "unsupported: the library cannot represent one of the values",
        "quotes-in-exception": "crash: the adapter failed",
        "quotes-on-stderr": "crash: runner exited with code 7",
        "literal-unsupported": "unsupported: this format holds no values",
    }
    details = re.findall(
        "^python/(?:changes|quotes).*users.*SECRETKEY.*SECRETVALUE", run.stderr, re.M
    )
    assert len(details) == 6
    assert "field1_len4: {type: string, length: [12, 13]}" in run.json["runs"][0]["data"]["schema"]


def test_names_and_values_are_stored_only_by_the_runs_that_ask(
    serbench: Serbench, cache: Path
) -> None:
    names = run_quoting_rows(serbench, "--keep-names", "--out", "names")
    assert "$.users.*.name" in names.row("changes-text")["reason"]
    assert "users:" in names.json["runs"][0]["data"]["schema"]
    assert "SECRET" not in read_stored_text(serbench.directory / "names", cache / "checks")

    values = run_quoting_rows(serbench, "--keep-values", "--out", "values")
    assert "SECRETVALUE" in values.row("changes-text")["reason"]
    assert "users:" in values.json["runs"][0]["data"]["schema"]

    run_quoting_rows(serbench, "--out", "default")
    assert not re.search('SECRET|users[:."]', read_stored_text(serbench.directory / "default"))


def test_notes_that_change_the_measurement_are_stored(serbench: Serbench) -> None:
    records = [{"serial": 10**30 + index, "gap": index or None} for index in range(4)]
    file = write_lines(serbench, "ids.ndjson", records)
    default = run_on(serbench, file, "correct", *QUOTING)
    (note,) = default.json["runs"][0]["data"]["notes"]
    assert note.endswith("text: 1 field.")
    assert "text: serial." in default.stderr
    named = run_on(serbench, file, "correct", *QUOTING, "--keep-names")
    assert named.json["runs"][0]["data"]["notes"] == [note.replace("1 field", "serial")]


def test_resume_prints_its_command_if_options_were_withheld(serbench: Serbench) -> None:
    file = serbench.write("it's.json", compact({"orders": [{"id": 10}, {"id": 200}]}))
    first = run_on(serbench, file, "correct", *QUOTING, "--records", "orders", "--out", "run")
    message = serbench.refuses("run", "--resume", "--out", "run")
    assert "orders" not in message
    _, *arguments = shlex.split(message.splitlines()[-1].replace("=VALUE", "=orders"))
    resumed = serbench(*arguments, "--json")
    assert resumed.json["runs"][0]["started"] == first.json["runs"][0]["started"]
    assert resumed.row("correct")["size_bytes"] == first.row("correct")["size_bytes"]


def test_resume_needs_no_options_if_none_was_withheld(serbench: Serbench) -> None:
    file = serbench.write("one.json", '{"order_id": 100}')
    first = run_on(serbench, file, "correct", *QUOTING, "--keep-names", "--replay")
    resumed = serbench("run", "--resume", "--json")
    assert resumed.json["runs"][0]["data"] == first.json["runs"][0]["data"]


def test_a_slurm_task_prints_no_text_from_the_file(serbench: Serbench) -> None:
    def run_task(*arguments: Argument) -> subprocess.CompletedProcess[str]:
        command = [ROOT / "scripts/slurm-shard.sh", "run", "1", serbench.program, "run"]
        return subprocess.run(
            [*command, *arguments, "--serializer", "python-quoting", *QUOTING, *serbench.config()],
            cwd=serbench.directory,
            env=serbench.environment | {"SLURM_ARRAY_TASK_ID": "1"},
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
        )

    file, _ = MarkedFiles(serbench, seed="slurm").write_nested_records()
    measured = run_task("--data", file)
    assert measured.returncode == 1
    assert "came back changed" in measured.stdout
    refused = run_task("--data", file, "--exclude", MARKER_PREFIX + "absent")
    assert refused.returncode == 2
    assert MARKER.findall(measured.stdout + refused.stdout) == []


def test_existing_caches_become_private(serbench: Serbench, cache: Path) -> None:
    real_tools = Path(serbench.environment["SERBENCH_TOOLS"])
    tools = serbench.directory / "tools"
    directories = [cache, tools / "ccache", tools / "shared"]
    for directory in directories:
        directory.mkdir(parents=True)
        directory.chmod(0o755)
    for name in ("conda", "debian"):
        (tools / name).symlink_to(real_tools / name)
    serbench.environment["SERBENCH_TOOLS"] = str(tools)
    # A runner whose header is missing compiles nothing.
    manifest = {
        "library": "missing",
        "language": "cpp",
        "needs": {"header": "missing/missing.h", "remedy": "install it"},
        "rows": [{"name": "missing", "standard": "custom"}],
    }
    runner = serbench.write("missing/runner.yaml", json.dumps(manifest)).parent
    serbench.write("missing/adapter.cpp", "")
    file = serbench.write("one.json", '{"id": 1}')
    run = run_on(serbench, file, "missing", "--runner", runner, code=None)
    assert "missing/missing.h" in run.row("missing")["reason"]
    assert [stat.S_IMODE(directory.stat().st_mode) for directory in directories] == [0o700] * 3


def test_a_version_1_run_opens_with_its_names(serbench: Serbench) -> None:
    run_directory = ROOT / "tests/runs/version-1-data"
    report = serbench("report", run_directory, "--json")
    assert "customer:" in report.json["runs"][0]["data"]["schema"]
    assert report.row("correct")["status"] == "ok"
    assert "$.customer came back changed" in report.row("changes-text")["reason"]
    serbench("report", run_directory, "--html", "page/dashboard.html")
    assert "customer:" in read_stored_text(serbench.directory / "page")
