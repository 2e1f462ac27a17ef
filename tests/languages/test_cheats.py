"""In every language, the audit catches each dishonest row and passes the honest one."""

import pytest

from harness import NOTE, RUNNERS, Json, NewSerbench, choose

pytestmark = [pytest.mark.language, pytest.mark.release_only]

# By row, the check that must fail first. These rows need the fields of note.yaml.
NOTE_CHEATS = {
    "caches-in-prepare": "cached bytes",
    "returns-a-stored-result": "stored result",
    "drops-a-field": "fidelity",
    "borrows": "borrowing",
}
# These must be caught both on text and on numbers.
TIMING_CHEATS = {
    "memoizes-reads": "stored result",
    "caches-last-read": "stored result",
    "caches-output-pieces": "cached bytes",
    "defers-parsing": "deferred parsing",
    "returns-its-input": "deferred parsing",
}
TYPE_NAMES = (NOTE.stem, "readings")
# tests/cli/test_audit.py has the rest of C++'s cheats.
CPP_RUNNER = "dishonest-timing"

type Results = dict[tuple[str, str], Json]


@pytest.fixture(
    scope="module", params=[CPP_RUNNER, *sorted(each.name for each in RUNNERS.glob("*-dishonest"))]
)
def results(new_serbench: NewSerbench, request: pytest.FixtureRequest) -> Results:
    serbench = new_serbench()
    arguments = (*choose(request.param), "--type", RUNNERS / "readings.yaml", *serbench.config())
    records = serbench("audit", *arguments, "--json", code=1).json["results"]
    return {(record["serializer"], record["type"]): record for record in records}


def list_checks(result: Json, verdict: str) -> list[str]:
    return [check["check"] for check in result["checks"] if check["verdict"] == verdict]


def test_each_cheat_on_a_note_is_caught(results: Results) -> None:
    if results["honest", "note"]["language"] == "cpp":
        pytest.skip("tests/cli/test_audit.py has these rows")
    for name, check in NOTE_CHEATS.items():
        result = results[name, "note"]
        assert list_checks(result, "failed")[:1] == [check], result
        assert result["status"] == ("lossy" if check == "fidelity" else "breach")


@pytest.mark.parametrize("type_name", TYPE_NAMES)
@pytest.mark.parametrize("name", TIMING_CHEATS)
def test_caches_and_deferred_parsing_are_caught(
    results: Results, name: str, type_name: str
) -> None:
    result = results[name, type_name]
    assert list_checks(result, "failed")[:1] == [TIMING_CHEATS[name]], str(result["checks"])
    assert result["status"] == "breach"


@pytest.mark.parametrize("type_name", TYPE_NAMES)
def test_the_honest_row_passes_every_check_under_any_collector(
    results: Results, type_name: str
) -> None:
    result = results["honest", type_name]
    assert (result["status"], result["unchecked"]) == ("ok", [])
    assert set(list_checks(result, "passed")) >= {*NOTE_CHEATS.values(), *TIMING_CHEATS.values()}
