"""The shipped catalog, its JSON Schema, and what `comply` says of a bad one."""

import json
import shutil
from collections import Counter

import pytest
from jsonschema import Draft202012Validator

from cases import case, catalog, edition, rows, valid
from harness import ROOT, Json, Serbench

DATA = ROOT / "compliance/data"
SCHEMA = Draft202012Validator(json.loads((ROOT / "compliance/catalog.schema.json").read_text()))


def without(key: str) -> Json:
    return {name: value for name, value in valid("odd", 1).items() if name != key}


@pytest.fixture(scope="module")
def editions() -> list[Json]:
    return [json.loads(file.read_text()) for file in sorted(DATA.glob("*/*.json"))]


def test_the_catalog_meets_its_schema(editions: list[Json]) -> None:
    assert [error.message for each in editions for error in SCHEMA.iter_errors(each)] == []


def test_every_standard_has_enough_cases(editions: list[Json]) -> None:
    counts = Counter(each["format"] for each in editions for _ in each["cases"])
    major = ["json", "yaml", "toml", "cbor", "msgpack", "bson", "protobuf", "avro"]
    assert len(counts) == 28
    assert min(counts.values()) >= 12
    assert min(counts[name] for name in major) >= 60
    assert all("checked_with" in each for each in editions)


@pytest.mark.parametrize(
    ("bad", "complaint"),
    [
        (without("section_url"), "no spec URL"),
        (valid("odd", 1, section_url="javascript:void(0)"), "no spec URL"),
        (without("paragraph"), "'paragraph' is missing"),
        (without("input"), "'input' is missing"),
        (valid("odd", 1, decodde=1), "did you mean 'decoded'?"),
        (valid("odd", 1) | {"expect": "acept"}, "did you mean 'accept'?"),
        (valid("odd", 1, requirement=3), "'requirement' must be a JSON string"),
        (valid("odd", 1, input="abc"), "not pairs of hex digits"),
        (valid("odd", 1, decoded=[{"$hexx": ""}]), "did you mean '$hex'?"),
        (valid("odd", 1, decoded={"$int": "1.5"}), "not an integer"),
        (valid("odd", 1, decoded={"$map": [[1]]}), "$map: expected"),
        (case("odd", "roundtrip"), "needs one value to write"),
        (case("odd", "accept", files={"../up": "00"}), "not the name of a file"),
    ],
)
def test_a_bad_case_is_named(serbench: Serbench, bad: Json, complaint: str) -> None:
    message = serbench.refuses("comply", *rows("exact"), *catalog(serbench, edition([bad])))
    assert "bond/compact.json: case odd: " in message
    assert complaint in message
    assert not SCHEMA.is_valid(edition([bad]))


def test_a_bad_file_is_named(serbench: Serbench) -> None:
    def complaint(text: str) -> str:
        file = serbench.write("catalog/bond/compact.json", text)
        message = serbench.refuses("comply", "--catalog", file.parents[1])
        assert str(file) in message
        return message

    assert "line 2" in complaint("{\n,")
    assert "expected an object" in complaint("[]")
    assert "no spec URL" in complaint(json.dumps(edition([]) | {"standard_url": ""}))
    assert "already has this id" in complaint(json.dumps(edition([valid("twin", 1)] * 2)))
    schema = {"file": "absent.bond", "root": "Root"}
    assert "absent.bond is missing" in complaint(
        json.dumps(edition([valid("a", 1, schema=schema)]))
    )


def test_a_missing_file_or_directory_is_named(serbench: Serbench) -> None:
    copy = serbench.directory / "copy"
    assert str(copy) in serbench.refuses("comply", "--catalog", copy)
    shutil.copytree(DATA, copy)
    (copy / "toml/1.1.0.json").unlink()
    assert "toml/1.1.0.json" in serbench.refuses("comply", "--catalog", copy)
