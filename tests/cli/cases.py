"""Small compliance catalogs for the rows of tests/runners/untyped, which claim only `compact`."""

import json
import shutil
import struct
from pathlib import Path

from harness import ROOT, RUNNERS, Argument, Finished, Json, Serbench

UNTYPED = RUNNERS / "untyped"
SPEC = "https://example.org/spec"


def wire(value: object) -> bytes:
    """The protocol's encoding, which those rows have as their format."""

    def sized(tag: bytes, size: int, content: bytes) -> bytes:
        return tag + struct.pack("<I", size) + content

    match value:
        case None:
            return b"n"
        case int():
            return b"i" + struct.pack("<q", value)
        case float():
            return b"d" + struct.pack("<d", value)
        case str():
            return sized(b"s", len(value.encode()), value.encode())
        case list():
            return sized(b"l", len(value), b"".join(map(wire, value)))
        case dict():
            return sized(b"m", len(value), b"".join(wire(k) + wire(v) for k, v in value.items()))
    raise TypeError(value)


def case(name: str, expect: str, **more: object) -> Json:
    return {
        "id": name,
        "title": f"The title of {name}",
        "expect": expect,
        "requirement": "MUST",
        "section": "4.2",
        "section_title": "Values",
        "section_url": f"{SPEC}#values",
        "paragraph": "A value is itself.",
    } | more


def valid(name: str, value: object, **more: object) -> Json:
    """An accept case whose input holds `value`."""
    given = {"input": wire(value).hex(), "input_encoding": "hex", "decoded": value}
    return case(name, "accept", **given | more)


def edition(cases: list[Json], version: str = "compact", format_id: str = "bond") -> Json:
    names = {"format": format_id, "standard": f"Toy {version}", "version": version}
    return names | {"standard_url": SPEC, "cases": cases}


def catalog(serbench: Serbench, *editions: Json) -> tuple[Argument, ...]:
    for each in editions:
        serbench.write("catalog/{format}/{version}.json".format(**each), json.dumps(each))
    return "--catalog", serbench.directory / "catalog"


def rows(*names: str) -> tuple[Argument, ...]:
    return "--runner", UNTYPED, "--serializer", ",".join(names)


def libraries(directory: Path, *names: str) -> list[Argument]:
    """A runner for each name, so that each row is a library of its own."""
    arguments: list[Argument] = []
    for name in names:
        shutil.copytree(UNTYPED, directory / name)
        manifest = {"library": name, "language": "cpp", "flags": "-O0"}
        row = {"name": name, "standard": "bond", "untyped": True}
        (directory / name / "runner.yaml").write_text(json.dumps(manifest | {"rows": [row]}))
        arguments += ["--runner", directory / name]
    return arguments


def use_small_checkout(serbench: Serbench, *cases: Json) -> None:
    """From now on the only shipped row is `exact`, and these are the only shipped cases."""
    root = serbench.directory / "checkout"
    serbench.write("checkout/compliance/data/bond/compact.json", json.dumps(edition(list(cases))))
    libraries(root / "runners/cpp", "exact")
    shared = (path for path in (ROOT / "runners/cpp").iterdir() if path.is_file())
    # The tests' default `flags` name C too.
    (root / "runners/c").mkdir()
    for path in (ROOT / "config", ROOT / "sdk", ROOT / "runners/c/language.yaml", *shared):
        (root / path.relative_to(ROOT)).symlink_to(path)
    serbench.environment["SERBENCH_ROOT"] = str(root)


def outcomes(run: Finished, serializer: str, version: str = "compact") -> dict[str, str]:
    return {
        result["id"]: result["outcome"]
        for result in run.json["results"]
        if (result["serializer"], result["version"]) == (serializer, version)
    }
