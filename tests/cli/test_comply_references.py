"""Which reference decoders count for and against a writer, and the shared edge values."""

import json

import pytest

from cases import SPEC, case, catalog, edition, libraries, rows, valid
from harness import Json, Serbench

QUOTES = {"id": "quotes", "type": "string", "title": "quotes", "values": ["a", 'a"b', "c", "'"]}
LIMITS = {"id": "limits", "type": "int64", "title": "limits", "values": [2**63 - 1, -(2**63)]}
BINDING = {"rule": "rule", "select": ["string"], "decoded": "$values"}


def judge_row(serbench: Serbench, row: str, references: list[str], *cases: Json) -> dict[str, Json]:
    report = serbench(
        "comply",
        *libraries(serbench.directory, row, *references),
        *catalog(serbench, edition(list(cases))),
        *serbench.config(compliance={"referees": {"bond": references}}),
        *(f"--serializer={row}", "--json"),
    ).json
    return {result["id"]: result for result in report["results"]}


def write_edge_values(serbench: Serbench, *bindings: Json) -> None:
    document = {"groups": [QUOTES, LIMITS], "bindings": {"toy": bindings}}
    serbench.write("catalog/edge-values.json", json.dumps(document))


def test_a_decoder_confirms_only_rules_and_forms_that_it_reads(serbench: Serbench) -> None:
    results = judge_row(
        serbench,
        "exact",
        ["misreads-quotes"],
        valid("read-quote", 'a"b'),
        case("same-form", "roundtrip", decoded="ab"),
        case("other-form", "roundtrip", decoded=58),
        case("other-rule", "roundtrip", decoded="ab", section_url=f"{SPEC}#other"),
    )
    assert results["same-form"]["outcome"] == "unscored"
    assert "read-quote" in results["same-form"]["observed"]
    assert results["other-form"]["outcome"] == results["other-rule"]["outcome"] == "pass"


def test_a_different_value_counts_from_a_decoder_that_cannot_write(serbench: Serbench) -> None:
    written = case("written", "roundtrip", decoded='a"b')
    result = judge_row(serbench, "swaps-quotes", ["read-only"], valid("text", "a"), written)[
        "written"
    ]
    assert result["outcome"] == "wrong_value"
    assert "read-only" in result["observed"]


def test_a_different_value_does_not_count_if_the_form_was_never_read(serbench: Serbench) -> None:
    written = case("written", "roundtrip", decoded='a"b')
    result = judge_row(serbench, "swaps-quotes", ["read-only"], written)["written"]
    assert result["outcome"] == "unscored"


def test_a_lenient_decoder_does_not_overrule_a_refusal(serbench: Serbench) -> None:
    cases = [case("invalid", "reject", input="!n"), case("written", "roundtrip", decoded=1)]
    results = judge_row(serbench, "dialect", ["lenient", "exact"], *cases)
    assert results["written"]["outcome"] == "wrong_value"


def test_no_verdict_is_given_without_a_reference_row_that_failed_to_build(
    serbench: Serbench,
) -> None:
    runners = libraries(serbench.directory, "exact", "exact.b", "lenient")
    serbench.write("lenient/adapter.cpp", "#error does not compile\n")
    (result,) = serbench(
        "comply",
        *runners,
        *catalog(serbench, edition([case("written", "roundtrip", decoded=1)])),
        *serbench.config(compliance={"referees": {"bond": ["lenient", "exact.b"]}}),
        *("--serializer=exact", "--json"),
    ).json["results"]
    assert result["outcome"] == "unscored"
    assert "lenient is unavailable" in result["observed"]


@pytest.mark.parametrize(
    ("row", "references", "failing_direction"),
    [
        ("exact", ["exact.b"], None),
        ("miswrites-quotes", ["exact.b"], "write"),
        ("misreads-quotes", ["exact.b"], "read"),
        # The wrong output of a reference writer is not used as input.
        ("exact", ["miswrites-quotes", "exact.b"], None),
    ],
)
def test_edge_values_go_through_writers_and_readers(
    serbench: Serbench, row: str, references: list[str], failing_direction: str | None
) -> None:
    write_edge_values(
        serbench,
        BINDING,
        BINDING | {"decoded": "$keys"},
        BINDING | {"select": ["limits"], "decoded": {"n": "$value"}},
    )
    results = judge_row(serbench, row, references, valid("rule", 1))
    assert {name: result["outcome"] for name, result in results.items()} == {"rule": "pass"} | {
        f"toy-{direction}-edge-{group}": (
            "wrong_value" if direction == failing_direction and group != "limits" else "pass"
        )
        for direction in ("write", "read")
        for group in ("quotes", "quotes-keys", "limits")
    }
    if failing_direction:
        observed = results[f"toy-{failing_direction}-edge-quotes"]["observed"]
        assert observed.startswith("""2 of 4 values ("a\\"b", "'")""")


def test_edge_values_are_not_read_without_a_reference_writer(serbench: Serbench) -> None:
    write_edge_values(serbench, BINDING)
    results = judge_row(serbench, "exact", [], valid("rule", 1))
    assert list(results) == ["rule", "toy-write-edge-quotes"]


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"rule": "absent"}, "'absent'"),
        ({"select": ["strng"]}, "did you mean 'string'?"),
        ({"select": []}, "'select'"),
        ({"decoded": "$recrds"}, "did you mean '$records'?"),
        ({"decoded": []}, "one placeholder"),
        ({"exept": []}, "did you mean 'except'?"),
    ],
)
def test_a_bad_binding_is_named(serbench: Serbench, change: Json, cause: str) -> None:
    write_edge_values(serbench, BINDING | change)
    cases = catalog(serbench, edition([valid("rule", 1)]))
    message = serbench.refuses("comply", *rows("exact"), *cases)
    assert "edge-values.json: bindings.toy[0]: " in message
    assert cause in message
