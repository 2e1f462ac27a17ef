"""A language's checks are skipped only if they have passed with the same input files."""

import json
import subprocess

import pytest
from language_inputs import (
    LANGUAGES,
    list_imported_test_files,
    list_linter_patterns,
    list_test_patterns,
)
from passed_tests import PassedTests
from shipped_runners import matches

from harness import ROOT

TEST_FILE = """
import pytest
pytestmark = pytest.mark.language

@pytest.mark.parametrize("runner", ["go-dishonest", "rust-dishonest"])
def test_passes(runner): pass

@pytest.mark.language("go")
def test_fails(): assert False

def test_names_no_language(): pass
"""


@pytest.fixture
def run_pytest(pytester):
    pytester.makeini("[pytest]\nmarkers = language")
    pytester.makepyfile(test_sample=TEST_FILE)

    def run(*arguments, update=False, rerun=False):
        plugin = PassedTests(pytester.path / "passed.json", update=update, rerun=rerun)
        return pytester.runpytest_inprocess(*arguments, plugins=[plugin])

    return run


def test_only_recorded_passes_are_skipped(run_pytest):
    run_pytest().assert_outcomes(passed=3, failed=1)
    run_pytest("-k", "not rust", update=True).assert_outcomes(passed=2, failed=1, deselected=1)
    run_pytest(update=True).assert_outcomes(passed=2, failed=1, skipped=1)
    run_pytest().assert_outcomes(passed=1, failed=1, skipped=2)
    run_pytest(rerun=True).assert_outcomes(passed=3, failed=1)


def test_a_stale_hash_or_an_edited_test_runs_again(run_pytest, pytester):
    run_pytest(update=True)
    record_file = pytester.path / "passed.json"
    record = json.loads(record_file.read_text())
    record["test_sample.py rust"]["inputs_sha256"] = "stale"
    record_file.write_text(json.dumps(record))
    run_pytest(update=True).assert_outcomes(passed=2, failed=1, skipped=1)
    pytester.makepyfile(test_sample=TEST_FILE + "# edited")
    run_pytest().assert_outcomes(passed=3, failed=1)


@pytest.mark.parametrize(
    ("file", "tested", "linted"),
    [
        ("runners/go/sonic/adapter.go", {"go"}, {"go"}),
        ("sdk/jvm/tool.sh", {"java", "kotlin"}, {"java", "kotlin"}),
        ("environments/rust/Cargo.lock", {"rust"}, {"rust"}),
        ("tests/runners/javascript-dishonest/adapter.js", {"javascript"}, {"javascript"}),
        ("bench/harnesses/jvm/Measure.java", set(), {"java"}),
        ("scripts/lint/javascript.sh", set(), {"javascript"}),
        ("src/protocol/runner_client.cpp", LANGUAGES, set()),
        ("tests/cli/harness.py", LANGUAGES, set()),
        ("runners/cpp/yyjson/adapter.cpp", set(), set()),
        ("README.md", set(), set()),
    ],
)
def test_a_change_selects_the_languages_that_it_affects(file, tested, linted):
    assert (ROOT / file).exists()
    assert {each for each in LANGUAGES if matches(file, list_test_patterns([each]))} == tested
    assert {each for each in LANGUAGES if matches(file, list_linter_patterns(each))} == linted


def test_an_imported_test_file_is_an_input():
    patterns = list_imported_test_files("import json\nfrom test_own_schema import ORDER\n")
    assert matches("tests/cli/test_own_schema.py", patterns)
    assert not matches("tests/cli/test_run.py", patterns)


@pytest.fixture
def run_linters(tmp_path):
    """scripts/lint.sh in a mock checkout. Its one linter fails if the file `broken` exists."""
    mocks = {
        "scripts/lint.sh": (ROOT / "scripts/lint.sh").read_text(),
        "scripts/setup/launcher.sh": "tools=$root/tools; set_up() { :; }; provide_conda() { :; }",
        "scripts/lint/go.sh": "#!/bin/sh\necho linted; ! test -e broken",
        "tools/pytest/bin/python": "#!/bin/sh\ncat inputs_hash",
    }
    for name, text in mocks.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(text)
        (tmp_path / name).chmod(0o755)

    def run(inputs_hash, *options):
        (tmp_path / "inputs_hash").write_text(inputs_hash)
        command = [tmp_path / "scripts/lint.sh", "languages", *options]
        process = subprocess.run(command, capture_output=True, text=True)
        if "linted" not in process.stdout and process.returncode == 0:
            return "skipped"
        return "passed" if process.returncode == 0 else "failed"

    return run


def test_a_linter_is_skipped_only_after_a_recorded_pass(run_linters, tmp_path):
    assert run_linters("first") == "passed"
    assert run_linters("first", "--update-baselines") == "passed"
    assert run_linters("first") == "skipped"
    assert run_linters("first", "--every-row") == "passed"
    assert run_linters("second") == "passed"
    (tmp_path / "broken").touch()
    assert run_linters("second", "--update-baselines") == "failed"
    assert run_linters("second") == "failed"
