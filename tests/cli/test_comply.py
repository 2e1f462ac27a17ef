"""Outcomes, scores, reports and baselines of `comply`, on rows with known faults."""

import json
import shlex

import pytest

from cases import (
    SPEC,
    UNTYPED,
    case,
    catalog,
    edition,
    libraries,
    outcomes,
    rows,
    use_small_checkout,
    valid,
)
from harness import NOTE, Finished, NewSerbench, Serbench

THREE = [valid("good", [8]), case("bad", "reject", input="?"), case("open", "any", input="?")]
EXPECTED = {
    "exact": ["pass", "pass", "unscored"],
    "accepts-all": ["wrong_value", "wrongly_accepted", "unscored"],
    "rejects-all": ["wrongly_rejected", "pass", "unscored"],
    "crash": ["crash"] * 3,
    "hang": ["timeout"] * 3,
    "throw": ["adapter_error"] * 3,
}


@pytest.fixture(scope="module")
def every_fault(new_serbench: NewSerbench) -> Finished:
    serbench = new_serbench()
    cases = catalog(serbench, edition(THREE))
    config = serbench.config(compliance={"case_seconds": 1})
    return serbench("comply", *rows("untyped"), *cases, *config, "--json")


@pytest.mark.parametrize("row", EXPECTED)
def test_each_fault_has_its_outcomes(every_fault: Finished, row: str) -> None:
    assert list(outcomes(every_fault, row).values()) == EXPECTED[row]


def test_rows_that_give_no_verdicts_say_why(every_fault: Finished) -> None:
    status = {row["serializer"]: row["status"] for row in every_fault.json["rows"]}
    assert (status["dies-at-start"], status["typed-only"]) == ("crash", "unsupported")
    assert outcomes(every_fault, "dies-at-start") == {}
    assert [row["serializer"] for row in every_fault.json["no_public_spec"]] == ["no-spec"]


def test_the_run_goes_on_after_each_fault(serbench: Serbench) -> None:
    cases = []
    for fault in ("crash", "hang", "throw", "unsupported"):
        cases += [case(fault, "reject", input=fault), valid(f"after-{fault}", 1)]
    config = serbench.config(compliance={"case_seconds": 1})
    run = serbench("comply", *rows("exact"), *catalog(serbench, edition(cases)), *config, "--json")
    found = list(outcomes(run, "exact").values())
    assert found[0::2] == ["crash", "timeout", "adapter_error", "unsupported"]
    assert found[1::2] == ["pass"] * 4
    assert run.json["rows"][0]["score"] == {"passed": 4, "total": 6}


def test_values_compare_exactly(serbench: Serbench) -> None:
    right = [
        valid("map-order", {"a": 1, "b": 2}, decoded={"b": 2, "a": 1}),
        valid("choice", [{"k": 2}], decoded=[{"k": {"$oneof": [1, 2]}}]),
        valid("nan", -float("nan"), decoded={"$float": "nan"}),
        valid("bits", 0.1, decoded={"$bits": "3fb999999999999a"}),
        valid("empty-map", {}, decoded={"$map": []}),
        case("refused", "accept", input="?", decoded=1, may_reject=True),
    ]
    wrong = [
        valid("last-bit", 0.1, decoded={"$bits": "3fb999999999999b"}),
        valid("minus-zero", 0.0, decoded={"$float": "-0.0"}),
        valid("float-for-integer", 58.0, decoded=58),
        valid("number-for-text", 58, decoded="58"),
        valid("text-for-bytes", "a", decoded={"$hex": "61"}),
        valid("wrapped", 9223372036854775791, decoded={"$int": "-9223372036854775825"}),
        valid("extra-key", {"a": 1, "b": 2}, decoded={"a": 1}),
        valid("no-choice", 3, decoded={"$oneof": [1, 2]}, may_reject=True),
        valid("not-null", 0, decoded=None),
    ]
    run = serbench("comply", *rows("exact"), *catalog(serbench, edition(right + wrong)), "--json")
    assert outcomes(run, "exact") == (
        {each["id"]: "pass" for each in right} | {each["id"]: "wrong_value" for each in wrong}
    )


def test_the_score_counts_must_in_claimed_versions(serbench: Serbench) -> None:
    failing = {"input": "n", "versions": ["fast"]}
    claimed = edition(
        [
            valid("both", 1, versions=["fast"]),
            case("must-not", "reject", requirement="MUST NOT", **failing),
            case("should", "reject", requirement="SHOULD", **failing),
        ]
    )
    cases = catalog(serbench, claimed, edition([case("other", "reject", input="n")], "fast"))
    run = serbench("comply", *rows("exact", "compact-only"), *cases, "--json")
    assert [row["score"] for row in run.json["rows"]] == [{"passed": 1, "total": 2}] * 2
    (apart,) = (score for score in run.json["scores"] if score["version"] == "fast")
    assert (apart["serializer"], apart["claimed"]) == ("exact", False)
    assert (apart["must"], apart["should"]["total"]) == ({"passed": 1, "total": 3}, 1)
    assert (
        "exact 7 1/1 0/1 - 0/1 - 0+1+0 (0+2+0)" in serbench("comply", *rows("exact"), *cases).words
    )


def test_a_failure_says_all_and_its_command_reruns_it_alone(serbench: Serbench) -> None:
    cases = [valid("it's $wrong", 1, decoded=2), valid("too", 1, decoded=3)]
    run = serbench("comply", *rows("exact"), *catalog(serbench, edition(cases)))
    for part in (
        "MUST it's $wrong: wrong_value",
        "title The title of it's $wrong",
        "library exact 7",
        "standard Toy compact",
        "section 4.2 Values",
        f"spec {SPEC}#values",
        "rule A value is itself.",
        "expected 2 observed 1",
    ):
        assert part in run.words
    command = next(line for line in run.stdout.splitlines() if "rerun" in line)
    again = serbench(*shlex.split(command)[2:], "--json")
    assert outcomes(again, "exact") == {"it's $wrong": "wrong_value"}


def test_detailed_adds_what_does_not_count(serbench: Serbench) -> None:
    cases = catalog(serbench, edition([valid("soft", 1, decoded=2, requirement="MAY")]))
    assert "soft" not in serbench("comply", *rows("exact"), *cases).words
    assert "MAY soft: wrong_value" in serbench("comply", *rows("exact"), *cases, "--detailed").words


@pytest.mark.parametrize(
    ("writer", "trusted", "outcome"),
    [
        ("exact", ["exact.b"], "pass"),
        ("exact", [], "unscored"),
        ("garbles", ["exact.b"], "wrong_value"),
        ("rejects-all", ["exact.b"], "wrongly_rejected"),
        # A reader that cannot hold the value has no say.
        ("exact", ["misreads", "exact.b"], "pass"),
        ("exact", ["misreads"], "unscored"),
        # Neither the writer's own reader nor a lenient one hides bad bytes.
        ("dialect", ["exact.b"], "wrong_value"),
        ("dialect", ["exact.b", "lenient", "exact"], "wrong_value"),
        # One objection does not convict a writer that is trusted more.
        ("dialect", ["dialect", "exact.b"], "unscored"),
    ],
)
def test_a_writer_is_judged_by_other_libraries(
    serbench: Serbench, writer: str, trusted: list[str], outcome: str
) -> None:
    run = serbench(
        "comply",
        *libraries(serbench.directory, *{writer, *trusted}),
        *catalog(serbench, edition([case("written", "roundtrip", decoded=["58"])])),
        *serbench.config(compliance={"referees": {"bond": trusted}}),
        f"--serializer={writer}",
        "--json",
    )
    assert outcomes(run, writer) == {"written": outcome}


def test_a_refusal_by_a_decoder_that_fails_the_rule_does_not_count(serbench: Serbench) -> None:
    dialect = case("dialect-is-valid", "accept", input="!n", decoded=None)
    run = serbench(
        "comply",
        *libraries(serbench.directory, "dialect", "exact"),
        *catalog(serbench, edition([dialect, case("written", "roundtrip", decoded=1)])),
        *serbench.config(compliance={"referees": {"bond": ["exact"]}}),
        *("--serializer=dialect", "--case=written", "--json"),
    )
    assert outcomes(run, "dialect") == {"written": "unscored"}


def test_interop_shows_who_reads_whom(serbench: Serbench) -> None:
    names = ["dialect", "exact", "lenient"]
    arguments = [
        *libraries(serbench.directory, *names),
        *catalog(serbench, edition([case("edge", "roundtrip", decoded=["58"])])),
        *("--serializer", ",".join(names), "--interop", "--type", NOTE),
    ]
    (matrix,) = serbench("comply", *arguments, "--json").json["interop"]
    assert [row["serializer"] for row in matrix["rows"]] == names
    assert len(matrix["cells"]) == 9
    for cell in matrix["cells"]:
        intact = (names[cell["writer"]], names[cell["reader"]]) != ("dialect", "exact")
        assert cell["types"] == cell["edge_values"] == {"passed": int(intact), "total": 1}
        assert [failure["id"] for failure in cell["failures"]] == (
            [] if intact else ["note", "edge"]
        )
    assert "1 dialect ok !0/2 ok" in serbench("comply", *arguments).words


def test_a_baseline_fails_only_on_what_is_new(serbench: Serbench) -> None:
    def compare(*cases: dict[str, object], code: int) -> Finished:
        arguments = (*rows("exact"), *catalog(serbench, edition(list(cases))))
        return serbench("comply", *arguments, "--baseline", baseline, code=code)

    known = valid("known", 1, decoded=2)
    first = catalog(serbench, edition([known, valid("fine", 1)]))
    baseline = serbench.write(
        "old.json", serbench("comply", *rows("exact"), *first, "--json").stdout
    )
    compare(known, valid("fine", 1), code=0)
    compare(valid("known", 1), code=0)
    broken = compare(known, valid("fine", 1, decoded=2), code=1)
    assert broken.words.endswith("baseline: 1 cpp/exact: fine in compact: wrong_value")
    compare(case("fine", "accept", input="unsupported"), code=1)
    junk = serbench.write("junk.json", '{"rows": []}')
    assert str(junk) in serbench.refuses("comply", *rows("exact"), *first, "--baseline", junk)


def test_each_report_is_kept_and_only_an_unfiltered_one_is_the_latest(serbench: Serbench) -> None:
    use_small_checkout(serbench, *THREE)
    whole = serbench("comply", "--json").json
    filtered = serbench("comply", "--case", "good", "--json").json
    kept = {f.name: json.loads(f.read_text()) for f in (serbench.logs / "compliance").iterdir()}
    assert kept.pop("latest-cpp.json") == whole
    assert sorted(kept.values(), key=lambda report: len(report["results"])) == [filtered, whole]


def test_a_report_on_a_librarys_checkout_is_not_the_latest(serbench: Serbench) -> None:
    use_small_checkout(serbench, case("failed", "accept", input="?"))
    manifest = serbench.directory / "checkout/runners/cpp/exact/runner.yaml"
    needs = {"needs": {"header": "exact.h", "remedy": "none"}}
    manifest.write_text(json.dumps(json.loads(manifest.read_text()) | needs))
    serbench.write("head/include/exact.h", "")
    page = serbench("comply", "--source", "exact=head").words
    assert "--source exact=head" in page.replace("'", "")
    assert not (serbench.logs / "compliance/latest-cpp.json").exists()


def test_a_standard_without_a_reader_says_so(serbench: Serbench) -> None:
    cases = catalog(serbench, edition(THREE))
    assert (
        "Cases but no reader: bond (compact)" in serbench("comply", "--format=bond", *cases).words
    )


def test_a_misspelt_filter_gets_a_suggestion(serbench: Serbench) -> None:
    arguments = ("comply", "--runner", UNTYPED, *catalog(serbench, edition(THREE)))
    assert "'good'" in serbench.refuses(*arguments, "--case", "goood")
    assert "'json'" in serbench.refuses(*arguments, "--format", "jsno")
    assert "'exact'" in serbench.refuses(*arguments, "--serializer", "exakt")
