"""The HTML file, from the command line. dashboard/test drives it in a browser."""

import shutil
import subprocess
from pathlib import Path

import pytest

from harness import NOTE, ROOT, UNOPTIMISED, Serbench

SMALL = ("run", "--serializer", "yyjson", "--type", NOTE, "--n", "1")


def make_small_run(serbench: Serbench) -> Path:
    serbench(*SMALL, *serbench.config(), "--out", "run")
    return serbench.directory / "run"


def test_a_run_ends_by_naming_its_file(serbench: Serbench) -> None:
    finished = serbench(*SMALL, *serbench.config(), "--out", "run")
    file = serbench.directory / "run/dashboard.html"
    assert finished.stderr.splitlines()[-1] == f"Dashboard: {file}"
    assert file.read_text().startswith("<!doctype html>")


def test_without_the_page_a_run_still_ranks_and_says_why(serbench: Serbench) -> None:
    log = serbench.write("page/build.log", "npm error")
    serbench.environment["SERBENCH_DASHBOARD"] = str(log.parent)
    finished = serbench(*SMALL, *serbench.config(), "--out", "run")
    assert "yyjson" in finished.stdout
    assert "cannot write the dashboard" in finished.stderr
    assert str(log) in finished.stderr
    assert str(log) in serbench.refuses("report", "run", "--html", "out.html")


def test_the_latest_compliance_report_is_merged_by_default(serbench: Serbench) -> None:
    def write_page(*inputs: str | Path) -> str:
        assert serbench("report", *inputs, "--html", "out.html").stdout == ""
        return (serbench.directory / "out.html").read_text()

    run = make_small_run(serbench)
    alone = write_page(run)
    config = serbench.config(flags=UNOPTIMISED)
    verdicts = serbench("comply", "--serializer", "yyjson", *config, "--json").stdout
    latest = serbench.write("logs/compliance/latest-cpp.json", verdicts)
    assert write_page(run) == write_page(run, latest) != alone


def test_json_and_html_together(serbench: Serbench) -> None:
    finished = serbench("report", make_small_run(serbench), "--html", "out.html", "--json")
    assert finished.row("yyjson")["status"] == "ok"
    assert (serbench.directory / "out.html").exists()


@pytest.mark.parametrize("text", ["", "[]", '{"format_version": 2}', '{"format_version": 1}'])
def test_a_bad_compliance_report_is_named(serbench: Serbench, text: str) -> None:
    serbench.write("bad.json", text)
    assert "bad.json" in serbench.refuses("report", "bad.json", "--html", "out.html")
    assert not (serbench.directory / "out.html").exists()


def test_no_run_and_an_unwritable_file(serbench: Serbench) -> None:
    assert "there is no run" in serbench.refuses("report", "--html", "out.html")
    finished = serbench("report", make_small_run(serbench), "--html", "run", code=3)
    assert "cannot write run" in finished.stderr


def test_a_link_or_a_pipe_is_written_through_and_not_replaced(serbench: Serbench) -> None:
    run = make_small_run(serbench)
    page = serbench.write("site/page.html", "old")
    for name, target in ("link.html", page), ("pipe.html", "/dev/stdout"):
        (serbench.directory / name).symlink_to(target)
    serbench("report", run, "--html", "link.html")
    assert serbench("report", run, "--html", "pipe.html").stdout == page.read_text() != "old"


@pytest.mark.slow
@pytest.mark.release_only
@pytest.mark.skipif(shutil.which("chromium") is None, reason="there is no chromium on PATH")
def test_in_a_browser(serbench: Serbench) -> None:
    environment = serbench.environment | {"SERBENCH_PROGRAM": str(serbench.program)}
    # Chromium's socket needs a shorter path than the test's own directory has.
    del environment["TMPDIR"]
    subprocess.run([ROOT / "scripts/dashboard.sh", "test"], env=environment, check=True)
