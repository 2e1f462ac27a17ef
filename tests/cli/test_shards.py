"""A run split by cells, by hand or on Slurm."""

import json
import shutil

import pytest

from harness import Serbench, choose

ROWS = choose("faulty", "healthy", "chatty")


def list_cells(document):
    return {(row["serializer"], row["n"]) for row in document.rows(status="ok")}


def list_shard_notices(document):
    return [each["text"] for each in document.json["notices"] if each["kind"] == "shards"]


def test_shards_take_whole_cells_and_merge(serbench: Serbench):
    chosen = (*ROWS, "--n", "2,3,4,5", *serbench.config(), "--json")
    shards = [
        serbench("run", *chosen, "--shard", f"{i}/3", "--out", f"all/shard-{i}") for i in (1, 2, 3)
    ]
    for shard, counts in zip(shards, [(2, 5), (3,), (4,)], strict=True):
        assert list_cells(shard) == {(name, n) for name in ("healthy", "chatty") for n in counts}
    merged = serbench("report", "all", "--json")
    assert list_cells(merged) == list_cells(serbench("run", *chosen))
    assert list_shard_notices(merged) == []
    assert "left out: 2/3." in serbench("report", "all/shard-1", "all/shard-3").words

    serbench("run", *chosen, "--seed", 2, "--shard", "2/3", "--out", "stranger")
    (text,) = list_shard_notices(
        serbench("report", "all/shard-1", "all/shard-3", "stranger", "--json")
    )
    assert "2/3" in text


@pytest.mark.parametrize("shard", ["0/2", "3/2", "2", "1/", "a/b", "1/2/3", "-1/2"])
def test_a_bad_shard_is_refused(serbench: Serbench, shard):
    assert "I from 1 to N" in serbench.refuses("run", *ROWS, f"--shard={shard}")


def test_more_shards_than_cells_are_refused(serbench: Serbench):
    assert "only 1 cells" in serbench.refuses("run", *ROWS, "--n", 1, "--shard", "1/2")


# Runs the tasks of the array in turn, but for the one that the test names.
SBATCH = """#!/bin/sh
[ "$1" = --version ] && exit
printf '%s\\n' "$@" >sbatch-arguments
while case $1 in --array=*) count=${1##*-} ;; --*) ;; *) false ;; esac; do shift; done
for task in $(seq "$count"); do
  [ "$task" = "$LOST_TASK" ] || SLURM_ARRAY_TASK_ID=$task "$@" >/dev/null || exit
done
"""


def test_slurm_gathers_the_shards_and_resumes_a_lost_one(serbench: Serbench):
    serbench.write("bin/sbatch", SBATCH).chmod(0o755)
    serbench.environment["PATH"] = f"{serbench.directory}/bin:{serbench.environment['PATH']}"
    serbench.environment["LOST_TASK"] = "2"
    chosen = (*ROWS, "--n", "2,3,4", *serbench.config(), "--slurm", "--json")
    partial = serbench("run", *chosen, "--out", "100% 'odd' $run", code=1)
    assert "2/3" in list_shard_notices(partial)[0]
    sbatch_arguments = (serbench.directory / "sbatch-arguments").read_text().splitlines()
    assert {"--exclusive", "--wait", "--array=1-3"} <= set(sbatch_arguments)

    serbench.environment["LOST_TASK"] = ""
    whole = serbench("run", "--slurm", "--resume", "--out", "100% 'odd' $run", "--json")
    assert len(list_cells(whole)) == 6
    assert list_shard_notices(whole) == []
    kept = [json.dumps(row["total_ns"]) for row in partial.rows()]
    assert set(kept) <= {json.dumps(row["total_ns"]) for row in whole.rows()}


def test_slurm_refuses_a_directory_that_it_cannot_name(serbench: Serbench):
    serbench.write("bin/sbatch", SBATCH).chmod(0o755)
    serbench.environment["PATH"] = f"{serbench.directory}/bin:{serbench.environment['PATH']}"
    assert "backslash" in serbench.refuses("run", *ROWS, "--slurm", "--out", "a\\b")


@pytest.mark.skipif(shutil.which("sbatch") is not None, reason="this machine has Slurm")
def test_slurm_without_sbatch_says_so(serbench: Serbench):
    assert "needs sbatch" in serbench.refuses("run", *ROWS, "--slurm")
    assert not serbench.logs.exists()
