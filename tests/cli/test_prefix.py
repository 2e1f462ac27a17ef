"""How much of the pool a launch covers."""

from collections import Counter
from pathlib import Path

import pytest

from harness import NOTE, UNOPTIMISED, Argument, Serbench

pytestmark = pytest.mark.release_only

POOL = 16
# It is slow while its directory has a file of that name, and logs each instance that it writes.
SPY = """#include <unistd.h>
#include <fstream>
#include <set>
void dawdle() {
  static const bool slow = std::ifstream("source/slow").good();
  if (slow) usleep(1000);
}
void note(const void* message) {
  static std::set<const void*> seen;
  if (seen.insert(message).second) std::ofstream("source/seen", std::ios::app) << getpid() << ' ';
}
"""


def spy(serbench: Serbench, directory: str) -> Path:
    serbench("new-runner", directory)
    adapter = serbench.directory / directory / "adapter.cpp"
    text = adapter.read_text().replace("return writer_", "dawdle(); note(&message); return writer_")
    # Equal programs would share their cached checks.
    text = text.replace('"0"', f'"{directory}"')
    adapter.write_text(SPY + text.replace("return result_;", "dawdle(); return result_;"))
    return adapter.parent


def options(serbench: Serbench) -> tuple[Argument, ...]:
    sampling = {"windows": 3, "window_ms": 0.01, "pass_ms": 3}
    config = serbench.config(repetitions=4, sampling=sampling, flags=UNOPTIMISED)
    return "--type", NOTE, "--n", 1, "--mode", "test", *config


def covered(runner: Path) -> list[int]:
    """By each of the three launches that count."""
    return list(Counter((runner / "seen").read_text().split()).values())[-3:]


def test_a_slow_spell_during_the_checks_does_not_shorten_later_runs(serbench: Serbench) -> None:
    runner = spy(serbench, "mine")
    command = ("run", "--runner", runner, "--serializer", "mine", *options(serbench))
    (runner / "slow").touch()
    serbench(*command)
    assert max(covered(runner)) <= 3
    (runner / "slow").unlink()
    serbench(*command)
    assert covered(runner) == [POOL] * 3


def test_two_builds_in_turns_cover_the_same_instances(serbench: Serbench) -> None:
    old, new = spy(serbench, "old/mine"), spy(serbench, "new/mine")
    (new / "slow").touch()
    serbench("compare", old, new, *options(serbench), code=2)  # Three launches give no interval.
    assert covered(old) == covered(new)
    assert max(covered(old)) <= 3
