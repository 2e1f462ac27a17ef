"""The three parts of a score, and reports that an earlier release stored."""

import json

from cases import case, catalog, edition, rows, valid
from harness import ROOT, RUNNERS, Serbench

INTEROP_RUNNER = RUNNERS / "python-interop"
STORED_REPORT = ROOT / "tests/reports/version-1.json"


def make_tally(passed, total):
    return {"passed": passed, "total": total}


def test_a_score_has_separate_parts(serbench: Serbench) -> None:
    cases = [
        valid("first", [1], versions=["fast"]),
        valid("second", [2]),
        valid("optional", [3], requirement="SHOULD"),
        case("malformed", "reject", input="?"),
        case("unspecified", "any", input="?"),
        case("written", "roundtrip", decoded=[4]),
    ]
    arguments = (*rows("rejects-all"), *catalog(serbench, edition(cases), edition([], "fast")))
    report = serbench("comply", *arguments, "--json").json
    expected = {
        "reading": make_tally(0, 2),
        "refusing": make_tally(1, 1),
        "writing": make_tally(0, 1),
    }
    (row,) = report["rows"]
    assert row["score_parts"] == expected
    assert row["score"] == make_tally(1, 4)
    assert {score["version"]: score["must_parts"] for score in report["scores"]} == {
        "compact": expected,
        "fast": dict.fromkeys(expected, make_tally(0, 0)) | {"reading": make_tally(0, 1)},
    }
    page = serbench("comply", *arguments).words
    assert "version reading refusing writing SHOULD MAY compact fast" in page
    assert "rejects-all 7 0/2 1/1 0/1 0/1 - 2+0+1 (1+0+0)" in page


def test_a_suite_has_its_own_record_of_parts(serbench: Serbench) -> None:
    page = serbench(
        *("comply", "--runner", INTEROP_RUNNER, "--serializer", "json-lenient"),
        *("--catalog", INTEROP_RUNNER / "catalog", "--suite", INTEROP_RUNNER / "suites"),
    ).words
    assert "JSONTestSuite 1/1 0/1 - - - - (0+1+0) - 0+1+0" in page


def test_a_stored_report_is_a_baseline_for_verdicts_and_interop(serbench: Serbench) -> None:
    arguments = (
        *("comply", "--runner", INTEROP_RUNNER, "--catalog", INTEROP_RUNNER / "catalog"),
        *("--serializer", "plain,rejects-nul,json-lenient", "--suite", INTEROP_RUNNER / "suites"),
        *("--interop", "--type", INTEROP_RUNNER / "measurement.yaml", "--json", "--baseline"),
    )
    assert serbench(*arguments, STORED_REPORT).json["new_failures"] == []

    edited = json.loads(STORED_REPORT.read_text())
    edited["results"] = [result for result in edited["results"] if result["id"] != "nul-text"]
    edited["interop"] = []
    run = serbench(*arguments, serbench.write("edited.json", json.dumps(edited)), code=1)
    assert [line.split(": ")[0] for line in run.json["new_failures"]] == [
        "python/rejects-nul",
        "python/plain to python/rejects-nul",
        "python/rejects-nul to python/rejects-nul",
    ]
