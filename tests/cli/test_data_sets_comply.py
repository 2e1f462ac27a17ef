"""The compliance cells of the table and array formats, and their public suites."""

import collections
import gzip
import shutil
from pathlib import Path

import pytest

from harness import SHIPPED_FLAGS, UNOPTIMISED, Json, Serbench

pytestmark = [pytest.mark.all_rows, pytest.mark.release_only]

FORMATS = ("arrow", "parquet", "orc", "sbe", "hdf5", "netcdf", "adios2")


def outcomes(report: Json) -> dict[str, str]:
    return {result["id"]: result["outcome"] for result in report["results"]}


@pytest.mark.exhaustive
def test_each_library_passes_its_cases(serbench: Serbench) -> None:
    config = serbench.config(flags=SHIPPED_FLAGS)
    report = serbench("comply", "--format", ",".join(FORMATS), "--lang=cpp", *config, "--json").json
    assert {row["format"] for row in report["rows"] if row["score"]["total"] >= 13} == set(FORMATS)
    assert {row["status"] for row in report["rows"]} == {"ok"}
    # No second library is there to judge what each writes.
    assert set(outcomes(report).values()) == {"pass", "unscored"}


def test_the_public_suites_are_read_with_their_values(serbench: Serbench, shared: Path) -> None:
    rows = ("--serializer", "arrow-ipc,arrow-parquet,arrow-orc")
    config = serbench.config(flags=UNOPTIMISED)
    report = serbench("comply", *rows, "--suite", shared / "suites", *config, "--json").json
    imported = {name: outcome for name, outcome in outcomes(report).items() if "/" in name}
    sizes = collections.Counter(name.split("/")[0] for name in imported)
    assert sizes == {"arrow-testing": 58, "parquet-testing": 4, "orc-examples": 20}
    # Arrow's API for ORC takes only files whose root is a struct.
    assert {name: outcome for name, outcome in imported.items() if outcome != "pass"} == {
        "orc-examples/TestOrcFile.testTimestamp.orc": "wrongly_rejected"
    }


def test_a_changed_expectation_is_a_wrong_value(serbench: Serbench, shared: Path) -> None:
    name = "TestOrcFile.test1"
    original, copy = shared / "suites/orc/examples", serbench.directory / "orc/examples"
    (copy / "expected").mkdir(parents=True)
    shutil.copyfile(original / f"{name}.orc", copy / f"{name}.orc")
    rows = gzip.decompress((original / f"expected/{name}.jsn.gz").read_bytes())
    (copy / f"expected/{name}.jsn.gz").write_bytes(gzip.compress(rows.replace(b"2048", b"2049")))
    chosen = ("--serializer", "arrow-orc", "--suite", copy.parent)
    report = serbench("comply", *chosen, *serbench.config(flags=UNOPTIMISED), "--json").json
    assert outcomes(report)[f"orc-examples/{name}.orc"] == "wrong_value"
