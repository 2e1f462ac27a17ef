"""A pytest plugin that skips a language's test if it has passed with the same input files.

The record is a JSON file. For each test file and set of languages, it holds the hash of the inputs
and the names of the tests that passed with them. A test without a matching entry simply runs.
"""

import hashlib
import json
import re
from pathlib import Path

import pytest
from language_inputs import LANGUAGES, list_imported_test_files, list_test_patterns
from shipped_runners import hash_files

PROPERTY = "passed_tests_entry"


def find_languages(item: pytest.Item) -> list[str]:
    """The arguments of its `language` marks, and the languages that its file or parameters name.

    test_go.py, test_go_json.py and the parameters "go", "go-dishonest" and "go/gob" all name Go.
    """
    marks = list(item.iter_markers("language"))
    if not marks:
        return []
    declared = {language for mark in marks for language in mark.args}
    if unknown := declared - LANGUAGES:
        raise pytest.UsageError(f"{item.nodeid}: unknown languages {sorted(unknown)}")
    parameters = item.callspec.params.values() if hasattr(item, "callspec") else ()
    names = [item.path.stem.removeprefix("test_"), *(p for p in parameters if isinstance(p, str))]
    return sorted(declared | (LANGUAGES & {re.split("[-_/]", name)[0] for name in names}))


class PassedTests:
    def __init__(self, record_file: Path, *, update: bool, rerun: bool) -> None:
        self.record_file = record_file
        self.update = update
        self.rerun = rerun
        self.record = json.loads(record_file.read_text()) if record_file.exists() else {}

    def pytest_collection_modifyitems(self, items: list[pytest.Item]) -> None:
        for item in items:
            if not (languages := find_languages(item)):
                continue
            file, _, name = item.nodeid.partition("::")
            key = " ".join([file, *languages])
            source = item.path.read_text()
            patterns = list_test_patterns(languages) | list_imported_test_files(source)
            inputs_hash = hashlib.sha256((hash_files(patterns) + source).encode()).hexdigest()
            if not self.rerun and name in self.get_passed_names(key, inputs_hash):
                item.add_marker(pytest.mark.skip("it has passed with the same input files"))
            else:
                # pytest-xdist sends these properties from its workers with each report.
                item.user_properties.append((PROPERTY, [key, inputs_hash, name]))

    def get_passed_names(self, key: str, inputs_hash: str) -> set[str]:
        entry = self.record.get(key, {})
        return set(entry["passed"]) if entry.get("inputs_sha256") == inputs_hash else set()

    def pytest_runtest_logreport(self, report: pytest.TestReport) -> None:
        properties = dict(report.user_properties)
        if PROPERTY not in properties or not (report.failed or report.when == "call"):
            return
        key, inputs_hash, name = properties[PROPERTY]
        names = self.get_passed_names(key, inputs_hash)
        names = names | {name} if report.passed else names - {name}
        self.record[key] = {"inputs_sha256": inputs_hash, "passed": sorted(names)}

    def pytest_sessionfinish(self, session: pytest.Session) -> None:
        if self.update and not hasattr(session.config, "workerinput"):
            root = session.config.rootpath
            kept = {k: entry for k, entry in self.record.items() if (root / k.split()[0]).exists()}
            self.record_file.write_text(json.dumps(kept, indent=1, sort_keys=True) + "\n")
