"""An installed serbench, the help, completion and new-runner."""

import contextlib
import os
import pty
import subprocess
from pathlib import Path

import pytest

from harness import NOTE, ROOT, UNOPTIMISED, Serbench, built


def install(serbench: Serbench) -> tuple[Path, Path]:
    """Puts an install, moved since, in the program's place. Gives its prefix and a home."""
    made, prefix, home = (serbench.directory / name for name in ("made", "moved here", "home"))
    built("release", "serbench")
    subprocess.run([ROOT / "serbench", "install", made], check=True, capture_output=True)
    made.rename(prefix)
    (home / ".cache/serbench").mkdir(parents=True)
    (home / ".cache/serbench/tools").symlink_to(serbench.environment["SERBENCH_TOOLS"])
    serbench.program = prefix / "bin/serbench"
    serbench.environment = {
        "HOME": str(home),
        "PATH": "/usr/bin:/bin",
        "TMPDIR": serbench.environment["TMPDIR"],
    }
    return prefix, home


@pytest.mark.release_only
def test_an_install_works_anywhere_and_writes_only_to_the_users_directories(serbench: Serbench):
    prefix, home = install(serbench)
    installed = set(prefix.rglob("*"))
    assert "\n  serbench run --runner" in serbench("new-runner", "mine").stdout
    chosen = ("--runner", "mine", "--serializer", "mine,yyjson", "--type", NOTE)
    run = serbench("run", *chosen, *serbench.config(flags=UNOPTIMISED), "--json")
    assert {row["serializer"] for row in run.rows(status="ok")} == {"mine", "yyjson"}
    (page,) = (home / ".local/state/serbench/logs").glob("*/dashboard.html")
    assert "./serbench" not in page.read_text()
    assert (home / ".cache/serbench/cache/runners/cpp").is_dir()
    assert set(prefix.rglob("*")) == installed
    core = prefix / "libexec/serbench/serbench"
    loaded = subprocess.run(["ldd", core], check=True, capture_output=True, text=True).stdout
    assert os.environ["SERBENCH_TOOLS"] not in loaded


@pytest.mark.slow
@pytest.mark.release_only
def test_an_install_builds_its_readers_of_parquet_and_proto_files(serbench: Serbench, shared: Path):
    install(serbench)
    table = shared / "suites/parquet-testing/data/alltypes_plain.parquet"
    assert serbench("infer", table, "--json").json["records_seen"] == 8
    schema = serbench.write("ping.proto", 'syntax = "proto3"; message Ping { int32 id = 1; }')
    assert "unknown message" in serbench.refuses("run", "--schema", schema, "--message", "Pong")


@pytest.mark.release_only
def test_an_install_names_a_home_that_it_cannot_write(serbench: Serbench):
    install(serbench)
    serbench.environment["HOME"] = str(serbench.write("a file", ""))
    assert "yyjson" in serbench("list").stdout
    assert "set SERBENCH_STATE" in serbench("run", code=3).stderr


@pytest.mark.release_only
def test_an_install_fetches_the_cpp_toolchain_only_for_cpp_rows(serbench: Serbench):
    prefix, home = install(serbench)
    tools = home / ".cache/serbench/tools"
    real_tools = tools.resolve()
    subprocess.run([ROOT / "scripts/setup/on-demand.sh", "python"], check=True)
    tools.unlink()
    tools.mkdir()
    for name in ("base", "base.done", "python", "python.done"):
        (tools / name).symlink_to(real_tools / name)
    marker = serbench.directory / "fetched"
    script = prefix / "share/serbench/scripts/setup/cpp-toolchain.sh"
    script.write_text(f'#!/bin/sh\n: >"{marker}"\nexit 1\n')
    assert all(row["available"] for row in serbench("list", "--json").json["rows"])
    options = ("--type", NOTE, "--n", 1, *serbench.config(), "--json")
    assert serbench("run", "--serializer", "orjson", *options).row("orjson")["status"] == "ok"
    assert not marker.exists()
    row = serbench("run", "--serializer", "custom-binary", *options).row("custom-binary")
    assert (marker.exists(), row["status"]) == (True, "unavailable")


def test_new_runner_overwrites_nothing(serbench: Serbench):
    own = serbench.write("mine/adapter.cpp", "mine")
    assert "mine already exists" in serbench.refuses("new-runner", "mine")
    assert own.read_text() == "mine"
    assert "'YYJSON' already exists" in serbench.refuses("new-runner", "YYJSON")
    assert "comma" in serbench.refuses("new-runner", "a,b")


def test_new_runner_keeps_an_odd_name_as_text(serbench: Serbench):
    name = 'my "lib": #1'
    serbench("new-runner", f"{name}/")
    listed = serbench("list", "--runner", name, "--serializer", name, "--json").json["rows"]
    assert [row["serializer"] for row in listed] == [name]


@pytest.mark.parametrize(
    ("words", "expected"),
    [
        (["ru"], ["run"]),
        (["run", "--seri"], ["--serializer"]),
        (["run", "--serializer", "yyj"], ["yyjson"]),
        (["comply", "--format", "json,cb"], ["json,cbor"]),
        (["run", "--mode", "s"], ["smoke"]),
        (["run", "--data", ""], []),
    ],
)
def test_completion(serbench: Serbench, words, expected):
    assert serbench("complete", "--", *words).stdout.split() == expected


def test_bash_completes_through_the_script(serbench: Serbench):
    script = 'source "$1"; COMP_WORDS=(x run --type docu); COMP_CWORD=3; _serbench "$2"'
    command = ["bash", "-c", script + '; echo "${COMPREPLY[@]}"', "bash"]
    command += [ROOT / "packaging/serbench.bash", serbench.program]
    assert subprocess.check_output(command, env=serbench.environment) == b"document\n"


def test_every_example_in_the_help_uses_real_options(serbench: Serbench):
    for command in serbench("complete", "--", "").stdout.split():
        options, _, examples = serbench(command, "--help").stdout.partition("Examples:")
        assert examples or command == "doctor", command
        assert [w for w in examples.split() if w.startswith("--") and w not in options] == []


@pytest.mark.release_only
@pytest.mark.parametrize("no_color", ["", "1"])
def test_no_color_sends_no_escapes(serbench: Serbench, no_color):
    serbench.environment["NO_COLOR"] = no_color
    # Long enough for progress to show.
    slow = serbench.config(repetitions=20, sampling={"window_ms": 60, "operation_ms": 60})
    ours, theirs = pty.openpty()
    chosen = ("--serializer", "custom-binary", "--type", NOTE, "--n", "1")
    shown = b""
    with serbench.start("run", *chosen, *slow, stdout=theirs, stderr=theirs):
        os.close(theirs)
        with os.fdopen(ours, "rb", 0) as screen, contextlib.suppress(OSError):
            while chunk := screen.read(4096):
                shown += chunk
    assert b"Timing" in shown
    assert (b"\x1b" in shown) == (no_color == "")
