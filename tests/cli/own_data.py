"""What the tests of `run --data` share."""

import json
from collections.abc import Iterable
from pathlib import Path

from harness import UNOPTIMISED, Argument, Finished, Serbench


def run_on(
    serbench: Serbench, file: Path, rows: str, *options: Argument, code: int | None = 0
) -> Finished:
    arguments = ("--data", file, "--serializer", rows, *serbench.config(flags=UNOPTIMISED))
    return serbench("run", *arguments, "--json", *options, code=code)


def compact(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))


def write_lines(serbench: Serbench, name: str, records: Iterable[object]) -> Path:
    return serbench.write(name, "".join(compact(record) + "\n" for record in records))


def statuses(run: Finished, **filters: object) -> dict[str, str]:
    """By row: `ok`, or else its status and reason in a cell where it is not."""
    all_ok = {row["serializer"]: "ok" for row in run.rows(**filters)}
    failed = (row for row in run.rows(**filters) if row["status"] != "ok")
    return all_ok | {row["serializer"]: "{status}: {reason}".format(**row) for row in failed}
