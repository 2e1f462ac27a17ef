"""The C rows: fidelity, awkward types, a user's .proto file and compliance."""

import pytest

from harness import ROOT, TYPES, UNOPTIMISED, Argument, Finished, Serbench
from rosters import list_suite_rows

pytestmark = [pytest.mark.language, pytest.mark.release_only]

ROWS = list_suite_rows("c")


def call(serbench: Serbench, command: str, *arguments: Argument) -> Finished:
    config = serbench.config(flags={"c": UNOPTIMISED["cpp"]})
    return serbench(command, "--lang", "c", *arguments, *config, "--json")


def not_ok(run: Finished) -> set[tuple[str, str, str]]:
    return {(r["serializer"], r["type"], r["status"]) for r in run.rows() if r["status"] != "ok"}


@pytest.mark.exhaustive
def test_every_row_is_ok_on_suite_but_for_cjsons_doubles(serbench: Serbench) -> None:
    run = call(serbench, "run", "--n", 1)
    assert {row["serializer"] for row in run.rows()} == ROWS
    assert not_ok(run) == {("cjson", "message", "lossy"), ("cjson", "telemetry", "lossy")}
    assert "$.values[" in run.row("cjson", type="telemetry")["reason"]


def test_awkward_types(serbench: Serbench) -> None:
    types = f"{TYPES / 'every_kind.yaml'},{TYPES / 'nulls.yaml'}"
    run = call(serbench, "run", "--type", types, "--n", 1)
    assert len(run.rows()) == 2 * len(ROWS)
    assert not_ok(run) == {("cjson", "every_kind", "lossy"), ("cjson", "nulls", "lossy")}
    # Each has its library's default.
    assert run.row("jansson", type="every_kind")["validates_utf8"] is True
    assert run.row("json-c", type="every_kind")["validates_utf8"] is False


def test_nanopb_keeps_a_users_wire_format_or_says_why_not(serbench: Serbench) -> None:
    order = '{"orderId": 1, "state": "LOST", "shelves": {"-1": "a"}, "total": {"rates": [1, 2]}}'
    schema = ("--serializer", "nanopb", "--schema", ROOT / "tests/schemas/shop/v1/order.proto")
    run = call(serbench, "run", *schema, "--data", serbench.write("order.json", order))
    # A fixed64 under a two-byte tag, a negative enum, a map entry and a message of two numbers.
    assert run.row("nanopb")["size_bytes"] == (2 + 8) + (1 + 10) + (2 + 2 + 3) + (2 + 4)
    groups = call(serbench, "run", *schema[:3], ROOT / "tests/schemas/legacy.proto", "--n", 1)
    assert groups.row("nanopb")["reason"] == "nanopb has no groups"


@pytest.mark.exhaustive
def test_every_row_is_scored(serbench: Serbench) -> None:
    results = call(serbench, "comply").json["results"]
    assert {each["serializer"] for each in results if each["outcome"] == "pass"} == ROWS
    assert [each for each in results if each["outcome"] == "adapter_error"] == []
