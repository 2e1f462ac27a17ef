"""`run --slurm` on a real Slurm, where one is installed."""

import itertools
import json
import re
import signal
from collections.abc import Iterator

import pytest

from cluster import Cluster, start_cluster
from harness import Json, Serbench
from processes import wait_until

pytestmark = [pytest.mark.slow, pytest.mark.release_only]

CHOSEN = ("--serializer", "yyjson,protobuf", "--type", "document,event", "--n", 1)
CELLS = set(itertools.product(("yyjson", "protobuf"), ("document", "event")))


@pytest.fixture
def cluster(serbench: Serbench) -> Iterator[Cluster]:
    with start_cluster() as started:
        serbench.environment |= started.environment
        yield started


def list_ranked_cells(document: Json) -> set[tuple[str, str]]:
    return {(row["serializer"], row["type"]) for row in document["rows"] if "rank" in row}


def list_shard_notices(document: Json) -> list[str]:
    return [each["text"] for each in document["notices"] if each["kind"] == "shards"]


def test_shards_take_turns_and_are_gathered(serbench: Serbench, cluster: Cluster):
    name = "a run 100%a %j"
    run = serbench("run", *CHOSEN, *serbench.config(), "--slurm", "--out", name, "--json")
    assert list_ranked_cells(run.json) == CELLS
    assert list_shard_notices(run.json) == []
    logs = sorted(log.name for log in (serbench.directory / name).glob("*.log"))
    assert logs == ["shard-1.log", "shard-2.log"]
    jobs = cluster("scontrol", "show", "jobs")
    assert jobs.count("OverSubscribe=NO") == 2
    first, second = sorted(re.findall(r"StartTime=(\S+) EndTime=(\S+)", jobs))
    assert first[1] <= second[0]


def test_an_interrupt_cancels_the_jobs(serbench: Serbench, cluster: Cluster):
    with serbench.start("run", *CHOSEN, *serbench.config(repetitions=5000), "--slurm") as process:
        wait_until(lambda: list(serbench.logs.glob("**/shard-*/samples.csv")))
        assert len(cluster.tasks("RUNNING")) == len(cluster.tasks("PENDING")) == 1
        process.send_signal(signal.SIGINT)
        process.communicate()
    assert process.returncode == 130
    wait_until(lambda: not cluster.tasks("PENDING", "RUNNING", "COMPLETING"))
    assert len(cluster.tasks("CANCELLED")) == 2


def test_a_cancelled_task_is_named_and_resumed(serbench: Serbench, cluster: Cluster):
    cluster("scontrol", "update", "PartitionName=all", "State=DOWN")
    slurm = ("--slurm", "--out", "run", "--json")
    with serbench.start("run", *CHOSEN, *serbench.config(), *slurm) as process:
        wait_until(lambda: cluster.tasks("PENDING"))
        cluster("scancel", max(cluster.tasks("PENDING")))
        cluster("scontrol", "update", "PartitionName=all", "State=UP")
        stdout, stderr = process.communicate()
    assert process.returncode == 1, stderr
    partial = json.loads(stdout)
    assert "2/2" in list_shard_notices(partial)[0]
    assert list_ranked_cells(partial) < CELLS

    whole = serbench("run", "--resume", *slurm).json
    assert list_ranked_cells(whole) == CELLS
    assert list_shard_notices(whole) == []
    times = [row.get("total_ns") for row in whole["rows"]]
    assert all(row["total_ns"] in times for row in partial["rows"] if "rank" in row)
