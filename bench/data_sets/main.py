"""Prints the figures of docs/data-sets.md. An argument, `conversion` or `growth`, picks a part."""

import json
import os
import subprocess
import sys
import tempfile
from dataclasses import dataclass
from pathlib import Path
from typing import Any

HERE = Path(__file__).resolve().parent
LAUNCHER = HERE.parents[1] / "serbench"


@dataclass(frozen=True)
class Run:
    rows: dict[tuple[str, int], dict[str, Any]]
    # Of the largest process, be it the core or a runner.
    resident_bytes: int


def run(*arguments: str | Path) -> Run:
    with tempfile.TemporaryDirectory() as directory, tempfile.TemporaryFile() as output:
        command = [LAUNCHER, "run", *arguments, "--json", "--out", Path(directory, "run")]
        with subprocess.Popen(command, stdout=output) as process:
            _, status, usage = os.wait4(process.pid, 0)
        if status != 0:
            sys.exit("serbench failed")
        output.seek(0)
        rows = [row for row in json.load(output)["rows"] if row["scope"] == "library"]
    return Run({(row["serializer"], row["n"]): row for row in rows}, usage.ru_maxrss * 1024)


def conversion() -> None:
    both = ("--serializer", "arrow-ipc,arrow-plain-loop", "--type", "table")
    rows = run("--runner", HERE, *both).rows
    print("arrow-ipc's time over the plain loop's")
    for n in sorted({n for _, n in rows}):
        ours, plain = rows["arrow-ipc", n], rows["arrow-plain-loop", n]
        write, read = (ours[key] / plain[key] for key in ("ser_ns", "deser_ns"))
        print(f"  N = {n:<6} write {write:.2f}  read {read:.2f}")


def peak_bytes(row: dict[str, Any]) -> float:
    return max(row["children"][0][direction]["peak_bytes"] for direction in ("ser", "deser"))


def show_growth(title: str, small: Run, large: Run) -> None:
    print(f"{title}: the largest process grows {large.resident_bytes / small.resident_bytes:.1f}x")
    grown = {name: row for (name, _), row in large.rows.items()}
    for (name, _), row in sorted(small.rows.items()):
        time = grown[name]["total_ns"] / row["total_ns"]
        heap = peak_bytes(grown[name]) / peak_bytes(row) if peak_bytes(row) else 1
        print(f"  {name:<20} time {time:4.1f}x  peak heap of a call {heap:4.1f}x")


def growth() -> None:
    table = ("--type", "table", "--serializer", "arrow,sbe", "--n")
    show_growth("10 times the rows", run(*table, "10000"), run(*table, "100000"))
    grid = ("--type", "grid")
    large = run(*grid, "--set", "grid.values.shape=[2048, 2048]")
    show_growth("16 times the grid", run(*grid), large)


if __name__ == "__main__":
    for part in (conversion, growth):
        if part.__name__ in (sys.argv[1:] or [part.__name__]):
            part()
