"""Every language's runner passes the protocol's acceptance test, and the test can fail."""

import json
import sys

import pytest

from harness import NOTE, RUNNERS, Serbench, choose

pytestmark = [pytest.mark.language, pytest.mark.release_only]

FIXTURES = sorted(directory.name for directory in RUNNERS.glob("*-dishonest"))


def verdicts(result):
    return {check["check"]: check["verdict"] for check in result["checks"]}


@pytest.mark.parametrize("runner", FIXTURES)
def test_an_honest_row_is_accepted(serbench: Serbench, runner: str) -> None:
    audit = serbench("audit", "--protocol", *choose(runner, "honest"), "--json")
    (result,) = audit.json["results"]
    assert set(verdicts(result).values()) == {"passed"}
    assert len(result["checks"]) == 7


def test_the_cpp_sdk_is_accepted(serbench: Serbench) -> None:
    audit = serbench("audit", "--protocol", "--serializer", "yyjson", "--type", "event", "--json")
    assert set(verdicts(*audit.json["results"]).values()) == {"passed"}


# Declares an invalid fact, answers every request with an empty map, and does not exit at EOF.
SLOPPY = """
import os, struct, time
def text(s): return b"s" + struct.pack("<I", len(s)) + s.encode()
def table(**m):
    return b"m" + struct.pack("<I", len(m)) + b"".join(text(k) + v for k, v in m.items())
def send(frame): os.write(4, struct.pack("<I", len(frame)) + frame)
none = b"l" + bytes(4)
send(table(protocol=b"i" + struct.pack("<q", 2), version=text("1"), message=text("blob"),
    fields=text("named"), stream_mode=text(""), borrows_input=b"f", exceptions=none, claims=none,
    options=none, writer=text("w"), reader=text("r"), reuses_buffer=b"f", reuses_result=b"f",
    validates_input=b"t"))
requests = open(3, "rb")
while size := requests.read(4):
    requests.read(*struct.unpack("<I", size))
    send(table())
time.sleep(60)
"""


def test_a_sloppy_runner_fails_every_step(serbench: Serbench) -> None:
    rows = [{"name": "sloppy", "standard": "custom"}]
    manifest = {"library": "sloppy", "language": "cpp", "rows": rows}
    directory = serbench.write("sloppy/runner.yaml", json.dumps(manifest)).parent
    serbench.write("sloppy/script", f"#!{sys.executable}{SLOPPY}").chmod(0o755)
    build = "rule cp\n  command = cp $in $out\nbuild runner: cp source/script\n"
    serbench.write("sloppy/build.ninja.j2", build)
    chosen = ("--runner", directory, "--serializer", "sloppy", "--type", NOTE)
    limits = serbench.config(limits={"seconds": 2})
    (result,) = serbench("audit", "--protocol", *chosen, *limits, "--json", code=1).json["results"]
    assert set(verdicts(result).values()) == {"failed"}
    evidence = {check["check"]: check["evidence"] for check in result["checks"]}
    assert "'message'" in evidence["first frame"]
    assert "before `bind`" in evidence["errors"]
    assert "EOF" in evidence["end of input"]
