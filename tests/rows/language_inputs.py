"""The files on which each language's tests and linter depend.

`language_inputs.py LANGUAGE` prints the hash of the inputs of scripts/lint/LANGUAGE.sh.
"""

import functools
import re
import sys

from shipped_runners import hash_files, list_shipped_runners

from harness import ROOT

# C++ is left out: its toolchain builds the core, so its checks always run.
LANGUAGES = frozenset(runner.language for runner in list_shipped_runners()) - {"cpp"}

# The parts of the core that build runners, generate their input, talk to them or judge them.
CORE_PATTERNS = (
    "config/",
    "environment.lock",
    "sdk/src/value.cpp",
    "sdk/src/wire.cpp",
    "src/build/",
    "src/catalog/",
    "src/compliance/",
    "src/datasets/",
    "src/input/proto/",
    "src/model/",
    "src/pipeline/",
    "src/platform/",
    "src/programs/proto_reader/",
    "src/protocol/",
    "src/sampling/",
    "src/validation/",
)


@functools.cache
def list_language_patterns(language):
    """Its runners with their SDK and packages, its test runners, and the set-up scripts."""
    patterns = {f"tests/runners/{language}-", "scripts/setup/"}
    for runner in list_shipped_runners():
        if runner.language == language:
            patterns.update(runner.list_input_prefixes())
    return patterns


@functools.cache
def list_shared_test_patterns():
    """The helper modules and data files that a test of any language may read."""
    patterns = {"tests/catalogs/", "tests/inputs/", "tests/schemas/", "tests/types/"}
    patterns |= {"tests/conftest.py", "tests/environment.lock"}
    for directory in ("cli", "languages", "runners"):
        patterns.update(
            str(file.relative_to(ROOT))
            for file in (ROOT / "tests" / directory).iterdir()
            if file.is_file() and not file.name.startswith("test_")
        )
    return patterns


def list_imported_test_files(source):
    """The test files from which the module with this `source` imports constants or helpers."""
    modules = re.findall(r"^(?:from|import) (test_\w+)", source, re.MULTILINE)
    return {f"tests/{parent}/{name}.py" for name in modules for parent in ("cli", "languages")}


def list_test_patterns(languages):
    patterns = {*CORE_PATTERNS, *list_shared_test_patterns()}
    return frozenset(patterns.union(*map(list_language_patterns, languages)))


def list_linter_patterns(language):
    """The script's `# inputs:` lines name what it reads besides the language's own files."""
    script = (ROOT / "scripts/lint" / f"{language}.sh").read_text()
    declared = " ".join(re.findall(r"^# inputs: (.*)", script, re.MULTILINE)).split()
    own = (f"scripts/lint/{language}.", f"scripts/lint/{language}-", f"bench/harnesses/{language}/")
    return frozenset({*list_language_patterns(language), *own, *declared})


if __name__ == "__main__":
    print(hash_files(list_linter_patterns(sys.argv[1])))
