"""The shipped rows as their manifests list them, so that adding a library edits no test."""

import functools
import json
import subprocess

from harness import Json, built


@functools.cache
def list_shipped_rows() -> list[Json]:
    output = subprocess.check_output([built("release", "serbench"), "list", "--json"])
    return json.loads(output)["rows"]


def list_suite_rows(language: str) -> set[str]:
    """The names of the language's rows that run the data set `suite`."""
    rows = (row for row in list_shipped_rows() if row["language"] == language)
    return {row["serializer"] for row in rows if "suite" in row["data_sets"]}


def list_rows_with_a_standard(language: str) -> set[str]:
    """The names of the language's rows whose format has a public spec."""
    rows = (row for row in list_shipped_rows() if row["language"] == language)
    return {row["serializer"] for row in rows if row["standard"] != "custom"}
