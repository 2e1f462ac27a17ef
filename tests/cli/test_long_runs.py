"""A run that is under way: its progress, its turn on the machine, and how it stops."""

import contextlib
import fcntl
import os
import pty
import re
import signal
import subprocess
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import pytest

from harness import Serbench, choose
from processes import PATIENCE_SECONDS, is_running, wait_until


def text_of(file: Path) -> str:
    return file.read_text() if file.exists() else ""


@contextlib.contextmanager
def endless(serbench: Serbench, row: str, **options: Any) -> Iterator[subprocess.Popen[str]]:
    config = serbench.config(repetitions=1_000_000, limits={"seconds": 2 * PATIENCE_SECONDS})
    arguments = "run", *choose("faulty", row), *config, "--n", 1, "--out", "run"
    with serbench.start(*arguments, **options) as process:
        try:
            yield process
        finally:
            process.kill()


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM])
def test_an_interrupt_exits_with_130_and_leaves_no_child(serbench: Serbench, stop: int) -> None:
    pids = serbench.directory / "pids"
    serbench.environment["PIDS_FILE"] = str(pids)
    with endless(serbench, "hangs") as process:
        wait_until(lambda: text_of(pids).endswith("\n"))
        children = [int(pid) for pid in text_of(pids).split()]
        assert all(map(is_running, children))
        process.send_signal(stop)
        assert process.wait(PATIENCE_SECONDS) == 130
    wait_until(lambda: not any(map(is_running, children)))
    assert not (serbench.directory / "run").exists()


def test_an_interrupt_stops_a_build(serbench: Serbench) -> None:
    pid = serbench.directory / "pid"
    step = f"sh -c 'echo $$ >{pid}; exec sleep {2 * PATIENCE_SECONDS}'"
    serbench.environment["SERBENCH_CACHE"] = str(serbench.directory / "cache")
    serbench.write("mine/adapter.cpp", "")
    serbench.write(
        "mine/runner.yaml",
        "library: mine\nlanguage: cpp\nrows: [{name: mine, standard: custom}]\n"
        f'generate: [{{command: "{step}", outputs: [never]}}]\n',
    )
    with serbench.start("run", "--runner", "mine", "--serializer", "mine") as process:
        wait_until(lambda: text_of(pid).endswith("\n") or process.poll() is not None)
        process.send_signal(signal.SIGINT)
        assert process.wait(PATIENCE_SECONDS) == 130
    wait_until(lambda: not is_running(int(text_of(pid))))


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGKILL])
def test_a_stopped_run_stays_readable(serbench: Serbench, stop: int) -> None:
    with endless(serbench, "healthy") as process:
        wait_until(lambda: text_of(serbench.directory / "run/samples.csv").count("\n") > 10)
        process.send_signal(stop)
        process.wait(PATIENCE_SECONDS)
    assert serbench("report", "run", "--json").row("healthy")["status"] == "ok"


def test_progress_off_a_terminal_is_plain_lines(serbench: Serbench) -> None:
    with endless(serbench, "healthy") as process:
        line = next(line for line in process.stderr if "Timing" in line)
    assert re.fullmatch(r"Timing: \d+/1000000, about \d+:\d\d left\n", line)


def test_progress_on_a_terminal_is_a_bar_redrawn_in_place(serbench: Serbench) -> None:
    screen, terminal = pty.openpty()
    with endless(serbench, "healthy", stderr=terminal), os.fdopen(screen, "rb", 0) as reader:
        os.close(terminal)
        shown = ""
        while len(re.findall("Timing.*?left", shown)) < 2:
            shown += reader.read(4096).decode()
    bars = shown[shown.index("Timing") :]
    assert re.search(r"Timing \[.{30}\] \d+/1000000, about \d+:\d\d left", bars)
    assert "\r" in bars
    assert "\n" not in bars


def test_a_run_waits_its_turn_to_time(serbench: Serbench) -> None:
    with (serbench.directory / "tmp/serbench.lock").open("w") as lock:
        # As another serbench holds it while it builds.
        fcntl.flock(lock, fcntl.LOCK_SH)
        with endless(serbench, "healthy") as process:
            assert any("Waiting for another serbench" in line for line in process.stderr)
            log = serbench.directory / "run/samples.csv"
            assert text_of(log).count("\n") == 1
            fcntl.flock(lock, fcntl.LOCK_UN)
            wait_until(lambda: text_of(log).count("\n") > 1)
