"""Each runner that has changed since its baseline is built with the shipped flags, round-tripped,
audited and checked against its specs."""

import collections
import functools

import pytest
from shipped_runners import BASELINES, ShippedRunner, list_shipped_runners

from harness import SHIPPED_FLAGS

pytestmark = pytest.mark.release_only

RUNNERS = list_shipped_runners()
DATA_SETS = ("suite", "columnar", "array", "tensor", "graph")


class RowResults:
    """Runs each command once for a language's runners, so that they build in parallel."""

    def __init__(self, serbench, runners):
        self.serbench = serbench
        self.runners = runners
        self.listed_rows = serbench("list", "--json").json["rows"]
        self.summarize_language = functools.cache(self.run_language)

    def list_rows(self, *runners):
        rows = self.listed_rows
        return [row for row in rows if ShippedRunner(row["language"], row["runner"]) in runners]

    def call(self, command, rows, *arguments):
        names = ",".join(row["serializer"] for row in rows)
        selection = ("--lang", rows[0]["language"], "--serializer", names)
        config = self.serbench.config(flags=SHIPPED_FLAGS)
        return self.serbench(command, *selection, *arguments, *config, "--json", code=None).json

    def run_language(self, language):
        rows = self.list_rows(*(each for each in self.runners if each.language == language))
        summaries = {row["serializer"]: {"statuses": {}} for row in rows}
        for data_set in DATA_SETS:
            # Each row runs the first of its data sets.
            selected = [r for r in rows if min(r["data_sets"], key=get_order) == data_set]
            batch_sizes = "1,100" if data_set == "suite" else "1"
            arguments = ("--data-set", data_set, "--n", batch_sizes)
            for result in self.call("run", selected, *arguments)["rows"] if selected else ():
                statuses = summaries[result["serializer"]]["statuses"]
                if statuses.get(result["type"], "ok") == "ok":
                    statuses[result["type"]] = result["status"]
                if result["status"] not in ("ok", "unsupported"):
                    print(result["serializer"], result["type"], result["reason"])
        for name, cases in summarize_compliance(self.call("comply", rows)).items():
            summaries[name]["compliance"] = cases
        return summaries

    def summarize(self, runner):
        summaries = self.summarize_language(runner.language)
        return {row["serializer"]: summaries[row["serializer"]] for row in self.list_rows(runner)}


def get_order(data_set):
    return DATA_SETS.index(data_set) if data_set in DATA_SETS else len(DATA_SETS)


def summarize_compliance(report):
    """For each row, the ids of the cases by outcome, and only the number of those that pass."""
    ids = collections.defaultdict(lambda: collections.defaultdict(set))
    for result in report["results"]:
        # Under a memory limit, which of the two ends a runner depends on the machine's speed.
        outcome = "crash" if result["outcome"] == "timeout" else result["outcome"]
        ids[result["serializer"]][outcome].add(result["id"])
    return {
        name: {
            outcome: len(cases) if outcome in ("pass", "unscored") else sorted(cases)
            for outcome, cases in outcomes.items()
        }
        for name, outcomes in ids.items()
    }


@pytest.fixture(scope="module")
def results(new_serbench, request):
    selected = {
        item.callspec.params["runner"]
        for item in request.session.items
        if item.function is test_a_changed_runner_matches_its_baseline
    }
    every_row = request.config.getoption("--every-row")
    return RowResults(
        new_serbench(), [each for each in selected if every_row or each.has_changed()]
    )


@pytest.mark.parametrize("runner", RUNNERS, ids=str)
def test_a_changed_runner_matches_its_baseline(results, runner, request):
    if runner not in results.runners:
        pytest.skip("its files are those that its baseline was made from")
    rows = results.summarize(runner)
    for name, row in rows.items():
        statuses = set(row["statuses"].values())
        assert "ok" in statuses, name
        assert statuses <= {"ok", "unsupported", "lossy"}, name
        assert "adapter_error" not in row.get("compliance", {}), name
    if request.config.getoption("--update-baselines"):
        runner.write_baseline(rows)
    assert rows == runner.read_baseline().get("rows"), "if intended, use --update-baselines"


def test_every_baseline_belongs_to_a_runner():
    assert set(BASELINES.glob("*/*.json")) <= {runner.baseline_file for runner in RUNNERS}


@pytest.mark.parametrize(
    ("file", "affected", "unaffected"),
    [
        ("runners/go/sonic/adapter.go", "go/sonic", "go/gob"),
        ("runners/cpp/types.hpp.j2", "c/cjson", "go/gob"),
        ("sdk/jvm/serbench/Operation.java", "kotlin/moshi", "cpp/yyjson"),
        ("sdk/include/serbench/loop.hpp", "cpp/yyjson", "python/json"),
        ("environments/rust/Cargo.lock", "rust/rkyv", "cpp/yyjson"),
        ("environments/arrow/environment.lock", "cpp/arrow", "cpp/yyjson"),
        ("compliance/data/cbor/rfc8949.json", "python/cbor2", "python/json"),
    ],
)
def test_a_change_selects_the_runners_that_it_affects(file, affected, unaffected):
    names = {str(runner) for runner in RUNNERS if file.startswith(runner.list_input_prefixes())}
    assert affected in names
    assert unaffected not in names
