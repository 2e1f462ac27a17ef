"""The facts of Go's JSON rows agree with what their readers do."""

import pytest

from harness import NOTE, Serbench

pytestmark = [pytest.mark.language, pytest.mark.release_only]


def test_only_a_row_that_checks_strings_declares_validation(serbench: Serbench) -> None:
    arguments = ("--lang", "go", "--format", "json", "--type", NOTE, "--n", 1)
    rows = serbench("run", *arguments, *serbench.config(), "--json").rows()
    assert {row["status"] for row in rows} == {"ok"}
    measured = {row["serializer"]: row["validates_utf8"] for row in rows}
    declared = {
        row["serializer"]: "does not validate its input" not in row["notes"] for row in rows
    }
    assert measured == declared
    assert measured.items() >= {"encoding-json": True, "sonic": False, "goccy-json": True}.items()
