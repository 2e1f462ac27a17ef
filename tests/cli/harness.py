"""Runs the serbench binary as a user would, in a directory of the test's own."""

import csv
import functools
import json
import os
import subprocess
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import pytest

ROOT = Path(__file__).resolve().parents[2]
SHARED = ROOT.parent / "shared"
RUNNERS = ROOT / "tests/runners"
TYPES = ROOT / "tests/types"
# The type that the runners in RUNNERS are built for.
NOTE = RUNNERS / "note.yaml"

# For `flags`. The default of Serbench.config: it builds in a third of the time, and tests share it.
UNOPTIMISED_CONFIG = ROOT / "tests/cli/unoptimised.json"
UNOPTIMISED = json.loads(UNOPTIMISED_CONFIG.read_text())["flags"]
SHIPPED_FLAGS: dict[str, str] = {}

# No command exits with this, so a sanitizer's report cannot pass for a row's fault.
SANITIZER_EXIT = 99

type Json = dict[str, Any]
type Argument = str | int | Path


@functools.cache
def built(preset: str, target: str) -> Path:
    """The path of a CMake target, brought up to date by the launcher's own step.

    SERBENCH_TEST_CORE names a program to test in place of the checkout's, such as an installed one.
    """
    if target == "serbench" and "SERBENCH_TEST_CORE" in os.environ:
        return Path(os.environ["SERBENCH_TEST_CORE"])
    script = 'root=$1; source "$root/scripts/setup/launcher.sh"; build "$2" "$3"'
    command = ["bash", "-euc", script, "build", ROOT, preset, target]
    build = subprocess.run(command, capture_output=True, text=True)
    if build.returncode != 0:
        pytest.exit(build.stderr, returncode=1)
    return ROOT / ".serbench" / preset / target


def choose(runner: str, *rows: str) -> tuple[Argument, ...]:
    """The arguments that pick rows of a runner in RUNNERS, or else all of them."""
    names = ",".join(rows or [runner])
    return "--runner", RUNNERS / runner, "--serializer", names, "--type", NOTE


def add_default_config(words: list[str]) -> list[str]:
    """A command that builds runners gets the unoptimised flags, unless it has a configuration."""
    options = {word.partition("=")[0] for word in words}
    if words[:1] in (["run"], ["audit"], ["comply"]) and not options & {"--config", "--resume"}:
        return [words[0], f"--config={UNOPTIMISED_CONFIG}", *words[1:]]
    return words


def samples(directory: Path) -> list[dict[str, str]]:
    with (directory / "samples.csv").open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file))


@dataclass(frozen=True)
class Finished:
    code: int
    stdout: str
    stderr: str

    @functools.cached_property
    def json(self) -> Json:
        return json.loads(self.stdout)

    @property
    def words(self) -> str:
        """Standard output, without the line breaks and padding of its layout."""
        return " ".join(self.stdout.split())

    def rows(self, **wanted: object) -> list[Json]:
        """The document's rows that have these values, in the library scope unless told."""
        wanted.setdefault("scope", "library")
        return [row for row in self.json["rows"] if wanted.items() <= row.items()]

    def row(self, serializer: str, **wanted: object) -> Json:
        (only,) = self.rows(serializer=serializer, **wanted)
        return only


class Serbench:
    """The binary, with logs and a machine lock of its own. The build cache is shared."""

    def __init__(self, program: Path, directory: Path) -> None:
        self.program = program
        self.directory = directory
        self.logs = directory / "logs"
        (directory / "tmp").mkdir()
        self.environment = os.environ | {
            "NO_COLOR": "",
            "SERBENCH_LOGS": str(self.logs),
            "TMPDIR": str(directory / "tmp"),
            "ASAN_OPTIONS": f"exitcode={SANITIZER_EXIT}",
            "UBSAN_OPTIONS": f"exitcode={SANITIZER_EXIT}:print_stacktrace=1",
        }

    def start(self, *arguments: Argument, **options: Any) -> subprocess.Popen[str]:
        """Starts a command. `options` are Popen's; both outputs are pipes unless they say."""
        return subprocess.Popen(
            [self.program, *add_default_config(list(map(str, arguments)))],
            cwd=self.directory,
            env=self.environment,
            encoding="utf-8",
            **{"stdout": subprocess.PIPE, "stderr": subprocess.PIPE} | options,
        )

    def __call__(self, *arguments: Argument, code: int | None = 0) -> Finished:
        """Runs a command, which must exit with `code`; None admits 0 and 1."""
        with self.start(*arguments) as process:
            stdout, stderr = process.communicate()
        admitted = (0, 1) if code is None else (code,)
        assert process.returncode in admitted, (
            f"exit code {process.returncode}\n{stderr[-4000:]}\n{stdout[:2000]}"
        )
        return Finished(process.returncode, stdout, stderr)

    def refuses(self, *arguments: Argument) -> str:
        """The message with which a command turns down bad input."""
        finished = self(*arguments, code=2)
        assert finished.stdout == ""
        return finished.stderr

    def write(self, name: str, text: str) -> Path:
        file = self.directory / name
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text(text, encoding="utf-8")
        return file

    def config(self, *, repetitions: int = 2, **sections: object) -> tuple[Argument, ...]:
        """The arguments for a small pool, short windows and unoptimised C and C++ builds.

        `sections` replace or add keys.
        """
        keys = {
            "flags": UNOPTIMISED,
            "default_mode": "test",
            "modes": {"test": {"repetitions": repetitions}},
            "pool": {"instances": 16},
            "sampling": {"windows": 2, "window_ms": 0.01, "operation_ms": 0.5, "warm_up_ms": 0.01},
        }
        return "--config", self.write("config.yaml", json.dumps(keys | sections))


type NewSerbench = Callable[[], Serbench]


def without_toolchains(serbench: Serbench, set_up: str) -> Path:
    """Gives a tools directory with the core's own alone. `set_up` stands in for the script."""
    real = Path(serbench.environment["SERBENCH_TOOLS"])
    root = serbench.directory / "root"
    tools = root / ".serbench/tools"
    tools.mkdir(parents=True)
    for name in ("conda", "debian"):
        (tools / name).symlink_to(real / name)
    for name in ("config", "compliance", "environments", "runners", "schemas", "sdk", "types"):
        (root / name).symlink_to(ROOT / name)
    serbench.write("root/scripts/setup/on-demand.sh", f"#!/bin/sh\n{set_up}\n").chmod(0o755)
    serbench.environment |= {
        "SERBENCH_ROOT": str(root),
        "SERBENCH_TOOLS": str(tools),
        "SERBENCH_CACHE": str(root / "cache"),
    }
    return tools
