"""File locks hold under the rules of NFS, or the command fails and says why."""

import fcntl
import stat
import subprocess

import pytest

from harness import NewSerbench, Serbench, choose

# ASan refuses to start behind another preloaded library.
pytestmark = pytest.mark.release_only

# As flock(2) describes NFS: an exclusive lock needs a descriptor that is open for writing.
MOCK_FLOCK = """
#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <sys/file.h>
#include <sys/syscall.h>
#include <unistd.h>

int flock(int descriptor, int operation) {
  if (getenv("MOCK_FLOCK_UNAVAILABLE")) {
    errno = ENOLCK;
    return -1;
  }
  if ((operation & LOCK_EX) && (fcntl(descriptor, F_GETFL) & O_ACCMODE) == O_RDONLY) {
    errno = EBADF;
    return -1;
  }
  return syscall(SYS_flock, descriptor, operation);
}
"""
ROW = choose("dishonest", "honest")


@pytest.fixture(scope="module")
def mock_flock_library(new_serbench: NewSerbench) -> str:
    source = new_serbench().write("flock.c", MOCK_FLOCK)
    library = source.with_suffix(".so")
    command = ["x86_64-conda-linux-gnu-gcc", "-shared", "-fPIC", source, "-o", library]
    subprocess.run(command, check=True)
    return str(library)


@pytest.mark.parametrize("lock_file", ["tmp/serbench.lock", "run/.lock"])
def test_a_lock_holds_on_nfs(serbench: Serbench, mock_flock_library: str, lock_file: str) -> None:
    serbench.environment["LD_PRELOAD"] = mock_flock_library
    with serbench.write(lock_file, "").open("w+") as lock:
        fcntl.flock(lock, fcntl.LOCK_SH)
        with serbench.start("run", *ROW, *serbench.config(), "--out", "run") as process:
            assert any(line.startswith("Waiting for") for line in process.stderr)
            fcntl.flock(lock, fcntl.LOCK_UN)
            process.communicate()
    assert process.returncode == 0


def test_a_lock_that_cannot_be_taken_is_an_error(
    serbench: Serbench, mock_flock_library: str
) -> None:
    serbench.environment |= {"LD_PRELOAD": mock_flock_library, "MOCK_FLOCK_UNAVAILABLE": "1"}
    message = serbench("run", *ROW, *serbench.config(), "--out", "run", code=3).stderr
    assert "cannot lock run/.lock: No locks available" in message


def test_other_users_can_open_the_machine_lock_for_writing(serbench: Serbench) -> None:
    (serbench.directory / "tmp").chmod(0o1777)
    with serbench.start("run", *ROW, *serbench.config(), "--out", "run", umask=0o077) as process:
        process.communicate()
    assert process.returncode == 0
    assert stat.S_IMODE((serbench.directory / "tmp/serbench.lock").stat().st_mode) == 0o666
    assert stat.S_IMODE((serbench.directory / "run/.lock").stat().st_mode) == 0o600
