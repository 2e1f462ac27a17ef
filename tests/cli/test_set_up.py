"""The set-up scripts, against a mirror on loopback."""

import functools
import hashlib
import http.server
import io
import lzma
import os
import shutil
import subprocess
import tarfile
import threading
from pathlib import Path

import pytest

from harness import ROOT

SETUP = ROOT / "scripts/setup"
PIN_DATE = "20270101T000000Z"


class Mirror:
    def __init__(self, directory, url):
        self.directory = directory
        self.url = url

    def publish(self, path, content):
        file = self.directory / path
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_bytes(content)


@pytest.fixture
def mirror(tmp_path):
    handler = functools.partial(http.server.SimpleHTTPRequestHandler, directory=tmp_path / "served")
    with http.server.ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield Mirror(tmp_path / "served", f"http://127.0.0.1:{server.server_port}")
        server.shutdown()


def make_deb(name, version):
    """A package whose one file, usr/include/NAME.h, holds its version."""
    data = io.BytesIO()
    with tarfile.open(fileobj=data, mode="w:xz") as archive:
        member = tarfile.TarInfo(f"./usr/include/{name}.h")
        member.size = len(version)
        archive.addfile(member, io.BytesIO(version.encode()))
    package = b"!<arch>\n"
    for member_name, content in {"debian-binary": b"2.0\n", "data.tar.xz": data.getvalue()}.items():
        header = f"{member_name:16}{0:<12}{0:<6}{0:<6}{100644:<8}{len(content):<10}`\n"
        package += header.encode() + content + b"\n" * (len(content) % 2)
    return package


def compute_sha256(content):
    return hashlib.sha256(content).hexdigest()


def run_debian_script(tmp_path, mirror, names, wrapper=(), **variables):
    """Pins version 1 of each name. Returns the process and the version of each unpacked package."""
    pins = [f"stable pool/{n}_1_all.deb {compute_sha256(make_deb(n, '1'))}\n" for n in names]
    (tmp_path / "pins.txt").write_text(f"# pinned: {PIN_DATE}\n" + "".join(pins))
    environment = os.environ | {"SERBENCH_DEBIAN_SNAPSHOT": f"{mirror.url}/snapshot"} | variables
    command = [*wrapper, SETUP / "debian.sh", tmp_path / "output", tmp_path / "pins.txt"]
    process = subprocess.run(command, env=environment, capture_output=True, text=True)
    headers = (tmp_path / "output").glob("usr/include/*.h")
    return process, {header.stem: header.read_text() for header in headers}


def test_each_package_comes_from_the_first_source_that_has_it(tmp_path, mirror):
    mirror.publish("debian/pool/mirrored_1_all.deb", make_deb("mirrored", "1"))
    mirror.publish(f"snapshot/{PIN_DATE}/pool/archived_1_all.deb", make_deb("archived", "1"))
    mirror.publish("debian/pool/altered_1_all.deb", make_deb("altered", "another build"))
    newer = make_deb("updated", "2")
    mirror.publish("debian/pool/updated_2_all.deb", newer)
    index = f"Package: updated\nFilename: pool/updated_2_all.deb\nSHA256: {compute_sha256(newer)}\n"
    index += "\nPackage: updated-doc\nFilename: pool/other.deb\nSHA256: 0\n"
    mirror.publish(
        "debian/dists/stable/main/binary-amd64/Packages.xz", lzma.compress(index.encode())
    )
    names = ["absent", "altered", "mirrored", "archived", "updated"]
    process, versions = run_debian_script(
        tmp_path, mirror, names, SERBENCH_DEBIAN_MIRROR=f"{mirror.url}/debian/"
    )
    assert versions == {"mirrored": "1", "archived": "1", "updated": "2"}
    assert process.returncode == 1
    assert {name for name in names if name in process.stderr} == {"absent", "altered", "updated"}


# Replaces /etc/apt, hides Debian's tools and marker, and drops to a user who is not root.
HIDE_DEBIAN = """set -e
mount --bind "$0" /etc/apt
for file in /etc/debian_version /usr/bin/apt /usr/bin/apt-get /usr/bin/dpkg /usr/bin/dpkg-deb; do
  mount --bind /dev/null "$file"
done
exec unshare --map-user=1000 --map-group=1000 "$@"
"""


@pytest.mark.parametrize(
    ("file", "text"),
    [
        ("sources.list", "deb [arch=amd64] {url}/debian/ stable main"),
        ("sources.list.d/debian.sources", "Types: deb\nURIs: {url}/debian\n"),
        ("sources.list.d/debian.sources", "URIs: mirror+file:///etc/apt/mirrors.list\n"),
        ("sources.list", "deb {url}/ubuntu noble main"),
    ],
    ids=["one-line", "deb822", "cloud-image", "ubuntu"],
)
def test_set_up_needs_neither_root_nor_debians_tools(tmp_path, mirror, file, text):
    unshare = ["unshare", "--map-root-user", "--mount"]
    if not Path("/etc/debian_version").exists() or subprocess.run([*unshare, "true"]).returncode:
        pytest.skip("hiding Debian needs Debian and user namespaces")
    source = f"snapshot/{PIN_DATE}" if "ubuntu" in text else "debian"
    mirror.publish(f"{source}/pool/library_1_all.deb", make_deb("library", "1"))
    apt_directory = tmp_path / "apt"
    (apt_directory / "sources.list.d").mkdir(parents=True)
    (apt_directory / file).write_text(text.format(url=mirror.url))
    (apt_directory / "mirrors.list").write_text(f"{mirror.url}/debian\n")
    wrapper = [*unshare, "sh", "-c", HIDE_DEBIAN, apt_directory]
    process, versions = run_debian_script(
        tmp_path, mirror, ["library"], wrapper, SERBENCH_DEBIAN_MIRROR=""
    )
    assert (process.returncode, process.stderr, versions) == (0, "", {"library": "1"})


def run_conda_script(tmp_path, mirror, installers):
    """`installers` maps the programs on PATH to their scripts. Returns their command lines."""
    programs = tmp_path / "bin"
    programs.mkdir()
    for name in ("bash", "chmod", "curl", "dirname", "mktemp", "mv", "rm", "sha256sum"):
        (programs / name).symlink_to(shutil.which(name))
    log = tmp_path / "calls.log"
    log.touch()
    for name, script in installers.items():
        (programs / name).write_text(f'#!/bin/sh\necho {name} "$@" >>"{log}"\n{script}\n')
        (programs / name).chmod(0o755)
    process = subprocess.run(
        [SETUP / "conda.sh", ROOT / "environment.yml", tmp_path / "prefix"],
        env={"PATH": str(programs), "SERBENCH_MICROMAMBA_RELEASES": mirror.url},
        capture_output=True,
        text=True,
    )
    return process, [line.split() for line in log.read_text().splitlines()]


def test_micromamba_is_preferred_and_installs_the_lock_file(tmp_path, mirror):
    _, calls = run_conda_script(tmp_path, mirror, {"conda": "", "micromamba": ""})
    assert [(call[0], Path(call[-1]).name) for call in calls] == [
        ("micromamba", "environment.lock")
    ]


def test_a_lock_file_that_cannot_be_installed_is_reported_and_solved_again(tmp_path, mirror):
    process, calls = run_conda_script(tmp_path, mirror, {"micromamba": '[ "$1" = env ]'})
    assert [Path(call[-1]).name for call in calls] == ["environment.lock", "environment.yml"]
    assert process.returncode == 0
    assert "environment.lock" in process.stderr


def test_a_download_with_another_checksum_is_not_run(tmp_path, mirror):
    marker = tmp_path / "executed"
    mirror.publish("download/2.9.0-0/micromamba-linux-64", f'#!/bin/sh\n: >"{marker}"\n'.encode())
    process, calls = run_conda_script(tmp_path, mirror, {"conda": ""})
    assert "SHA-256" in process.stderr
    assert "404" not in process.stderr
    assert [call[0] for call in calls] == ["conda"]
    assert not marker.exists()


def test_every_conda_environment_has_a_current_lock_file_without_addresses():
    listed = subprocess.check_output(["git", "ls-files", "*environment.yml"], cwd=ROOT, text=True)
    files = [ROOT / name for name in listed.split()]
    assert len(files) > 10
    for file in files:
        lock_text = file.with_suffix(".lock").read_text()
        assert compute_sha256(file.read_bytes()) in lock_text, f"run lock-environments.sh {file}"
        assert "://" not in lock_text
