"""The Rust rows: on `suite` as users build them, and unoptimised for everything else."""

import re
from pathlib import Path

import pytest

from harness import ROOT, TYPES, Argument, Json, Serbench
from rosters import list_rows_with_a_standard, list_suite_rows

pytestmark = [pytest.mark.language, pytest.mark.exhaustive, pytest.mark.release_only]

WITH_A_STANDARD = list_rows_with_a_standard("rust")
ROWS = list_suite_rows("rust")


def make_unoptimised_config(serbench: Serbench) -> tuple[Argument, ...]:
    """Only the level differs, so the crates that `suite` compiled are used again."""
    flags = re.search("^flags: (.*)", (ROOT / "runners/rust/language.yaml").read_text(), re.M)
    assert flags
    return serbench.config(flags={"rust": flags[1].replace("opt-level=3", "opt-level=0")})


def assert_all_ok(rows: list[Json], type_count: int) -> None:
    assert [(row["serializer"], row["reason"]) for row in rows if row["status"] != "ok"] == []
    assert {row["serializer"] for row in rows} == ROWS
    assert len({row["type"] for row in rows}) == type_count


def test_every_row_is_ok_on_suite(serbench: Serbench) -> None:
    run = serbench("run", "--lang", "rust", "--mode", "smoke", "--json")
    assert_all_ok(run.rows(), type_count=5)


def test_every_row_holds_the_awkward_types(serbench: Serbench) -> None:
    files = [TYPES / "every_kind.yaml", TYPES / "nulls.yaml"]
    files.append(Path(__file__).with_name("rust_awkward.yaml"))
    types = ",".join(map(str, files))
    run = serbench(
        "run", "--lang", "rust", "--type", types, *make_unoptimised_config(serbench), "--json"
    )
    assert_all_ok(run.rows(), type_count=3)


def test_rows_with_a_standard_have_compliance_cells(serbench: Serbench) -> None:
    flags = make_unoptimised_config(serbench)
    results = serbench("comply", "--lang", "rust", *flags, "--json").json["results"]
    assert {each["serializer"] for each in results if each["outcome"] == "pass"} == WITH_A_STANDARD
    broken = {"adapter_error", "crash", "timeout"}
    assert [each for each in results if each["outcome"] in broken] == []
    # An adapter that cannot bind a schema would answer `unsupported` to every case.
    assert "unsupported" not in {
        each["outcome"] for each in results if each["serializer"] == "prost"
    }
