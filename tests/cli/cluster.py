"""A Slurm cluster of one node, which runs as this user and listens on loopback alone."""

import contextlib
import getpass
import ipaddress
import os
import shutil
import socket
import subprocess
import tempfile
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import pytest

from processes import wait_until

# Debian keeps the daemons where only root's PATH looks.
PATH = f"{os.environ['PATH']}:/usr/sbin"
PROGRAMS = ("munged", "slurmctld", "slurmd", "sbatch")

# The node claims more cores than there are shards, so only --exclusive makes them take turns.
CONFIGURATION = """
ClusterName=test
SlurmctldHost={host}(127.0.0.1)
SlurmctldPort={ports[0]}
SlurmdPort={ports[1]}
CommunicationParameters=NoCtldInAddrAny,NoInAddrAny
SlurmUser={user}
SlurmdUser={user}
AuthInfo=socket={directory}/munge.socket
StateSaveLocation={directory}
SlurmdSpoolDir={directory}
SlurmctldPidFile={directory}/slurmctld.pid
SlurmdPidFile={directory}/slurmd.pid
ProctrackType=proctrack/linuxproc
MailProg=/bin/true
SelectType=select/cons_tres
SelectTypeParameters=CR_Core
SchedulerParameters=batch_sched_delay=0,sched_interval=1
SlurmdParameters=config_overrides
NodeName={host} NodeAddr=127.0.0.1 CPUs=8
PartitionName=all Nodes=ALL Default=YES
"""


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


@dataclass(frozen=True)
class Cluster:
    environment: dict[str, str]

    def __call__(self, *command: str | Path) -> str:
        """What one of Slurm's commands prints."""
        return subprocess.check_output(command, env=os.environ | self.environment, text=True)

    def tasks(self, *states: str) -> list[str]:
        """The tasks in these states, each as JOB_INDEX."""
        chosen = "--states=" + ",".join(states)
        return self("squeue", "--array", "--noheader", "--format=%i", chosen).split()


@contextlib.contextmanager
def start_cluster() -> Iterator[Cluster]:
    if missing := [name for name in PROGRAMS if shutil.which(name, path=PATH) is None]:
        pytest.skip(f"Slurm is not installed: no {', '.join(missing)}")
    host = socket.gethostname()
    # The daemons listen at the address of the host's name.
    if not ipaddress.ip_address(socket.gethostbyname(host)).is_loopback:
        pytest.skip(f"Slurm would listen beyond loopback, since {host} resolves there")

    with contextlib.ExitStack() as stack:
        # Short, for the sockets in it, and private, so that no other user gets credentials.
        directory = Path(stack.enter_context(tempfile.TemporaryDirectory(prefix="slurm-")))
        cluster = Cluster({"SLURM_CONF": str(directory / "slurm.conf")})

        def daemon(*command: str) -> None:
            environment = os.environ | cluster.environment | {"PATH": PATH}
            process = stack.enter_context(subprocess.Popen(command, env=environment, cwd=directory))
            stack.callback(process.terminate)

        (directory / "munge.key").write_bytes(os.urandom(128))
        (directory / "munge.key").chmod(0o600)
        (directory / "slurm.conf").write_text(
            CONFIGURATION.format(
                host=host.split(".")[0],
                ports=(free_port(), free_port()),
                user=getpass.getuser(),
                directory=directory,
            )
        )
        files = [f"--{kind}-file={directory}/munge.{kind}" for kind in ("key", "pid", "seed")]
        # --force, because munged wants a directory that every user can enter.
        daemon("munged", "--foreground", "--force", f"--socket={directory}/munge.socket", *files)
        wait_until((directory / "munge.socket").exists)
        daemon("slurmctld", "-D")
        daemon("slurmd", "-D")
        wait_until(lambda: cluster("sinfo", "--noheader", "--format=%t").strip() == "idle")
        stack.callback(wait_until, lambda: not cluster.tasks("RUNNING", "COMPLETING"))
        stack.callback(cluster, "scancel", "--partition=all")
        yield cluster
