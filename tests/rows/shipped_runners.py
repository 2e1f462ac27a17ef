"""The shipped runners, the files that each is built from, and its checked-in baseline."""

import functools
import hashlib
import json
import re
import subprocess
from dataclasses import dataclass
from pathlib import Path

from harness import ROOT

BASELINES = Path(__file__).with_name("baselines")


def find_values(key, file):
    return re.findall(rf"(?:^|[{{,\s]){key}: ([\w-]+)", file.read_text())


@functools.cache
def list_source_files():
    command = ["git", "ls-files", "-z", "--cached", "--others", "--exclude-standard"]
    names = subprocess.check_output(command, cwd=ROOT, text=True).split("\0")
    return sorted({name for name in names if (ROOT / name).is_file()})


def matches(name, patterns):
    """Each pattern is a prefix of a path, or `*` followed by a suffix."""
    return any(name.endswith(p[1:]) if p[0] == "*" else name.startswith(p) for p in patterns)


@functools.cache
def hash_files(patterns):
    """The SHA-256 of the names and contents of the source files that match `patterns`."""
    digest = hashlib.sha256()
    for name in list_source_files():
        if matches(name, patterns):
            digest.update(name.encode() + hashlib.sha256((ROOT / name).read_bytes()).digest())
    return digest.hexdigest()


@dataclass(frozen=True)
class ShippedRunner:
    language: str
    name: str

    def __str__(self):
        return f"{self.language}/{self.name}"

    @property
    def baseline_file(self):
        return BASELINES / self.language / f"{self.name}.json"

    def list_input_prefixes(self):
        """Path prefixes: the runner, what its language shares, its packages, types and cases."""
        manifest = ROOT / "runners" / str(self) / "runner.yaml"
        prefixes = [f"runners/{self}/", "schemas/", "src/build/templates/", "types/"]
        prefixes += [f"compliance/data/{name}/" for name in find_values("standard", manifest)]
        environments = find_values("environment", manifest)
        language_file = ROOT / "runners" / self.language / "language.yaml"
        toolchains = []
        for language in [self.language, *find_values("like", language_file)]:
            directory = ROOT / "runners" / language
            toolchains += find_values("toolchain", directory / "language.yaml")
            prefixes += [
                f"runners/{language}/{entry.name}{'/' if entry.is_dir() else ''}"
                for entry in directory.iterdir()
                if not (entry / "runner.yaml").exists()
            ]
        prefixes += [f"environments/{name}/" for name in environments + toolchains]
        # An SDK's directory is named after its toolchain. C and C++ use the core's.
        prefixes += [f"sdk/{name}/" for name in toolchains] or [
            "sdk/include/",
            "sdk/src/",
            "environment.lock",
            "scripts/setup/debian-packages.txt",
        ]
        return tuple(prefixes)

    def compute_input_hash(self):
        return hash_files(self.list_input_prefixes())

    def read_baseline(self):
        return json.loads(self.baseline_file.read_text()) if self.baseline_file.exists() else {}

    def write_baseline(self, rows):
        self.baseline_file.parent.mkdir(parents=True, exist_ok=True)
        baseline = {"inputs_sha256": self.compute_input_hash(), "rows": rows}
        self.baseline_file.write_text(json.dumps(baseline, indent=1, sort_keys=True) + "\n")

    def has_changed(self):
        return self.read_baseline().get("inputs_sha256") != self.compute_input_hash()


def list_shipped_runners():
    manifests = sorted(ROOT.glob("runners/*/*/runner.yaml"))
    return [ShippedRunner(file.parents[1].name, file.parent.name) for file in manifests]
