"""A pool of one document, or of few records, is filled with variants instead of being replayed."""

import json
import random
import string
import zlib
from pathlib import Path
from typing import Any

import pytest

from harness import RUNNERS, Argument, Finished, Serbench
from own_data import compact, write_lines

pytestmark = pytest.mark.release_only

# Variants preserve punctuation, so this tells the file's instances from the audit's random ones.
TAG = "<!>"
DOCUMENT = {"tag": TAG, "id": "abcdefgh-1234", "items": [{"sku": "aaaaaaaa-1", "price": 19.99}]}


def run_row(serbench: Serbench, file: Path, row: str, *options: Argument, **pool: int) -> Finished:
    # A cached verdict would skip the launch that writes the whole pool.
    serbench.environment["SERBENCH_CACHE"] = str(serbench.directory / "cache")
    serbench.environment["PAYLOAD_LOG"] = str(serbench.directory / "payloads.ndjson")
    rows = ("--lang", "python", "--runner", RUNNERS / "python-recording", "--serializer", row)
    config = serbench.config(pool={"instances": 32} | pool)
    return serbench("run", "--data", file, *rows, *config, *options, "--json")


def read_recorded_inputs(serbench: Serbench) -> set[str]:
    lines = (serbench.directory / "payloads.ndjson").read_text(encoding="utf-8").split("\n")
    return {line for line in lines if TAG in line}


def get_pool_sizes(run: Finished) -> dict[int, int]:
    return {cell["n"]: cell["pool"] for cell in run.json["runs"][0]["cells"]}


def get_summary(run: Finished) -> str:
    return " ".join(run.json["runs"][0]["data"]["summary"])


def describe_shape(value: Any) -> object:
    """What a variant must preserve of `value`."""
    if isinstance(value, dict):
        return sorted(repr(describe_shape([key, member])) for key, member in value.items())
    if isinstance(value, list):
        return [describe_shape(item) for item in value]
    if isinstance(value, str):
        classes = [
            string.digits,
            "abcdef",
            string.ascii_lowercase,
            "ABCDEF",
            string.ascii_uppercase,
        ]
        return [next((each for each in classes if char in each), char) for char in value]
    if isinstance(value, float):
        return float, len(repr(value)), value < 0, value.is_integer()
    if isinstance(value, int) and not isinstance(value, bool):
        bit_count = (value if value >= 0 else ~value).bit_length()
        return int, len(str(value)), value < 0, bit_count, -24 <= value < 24
    return value


@pytest.mark.parametrize("seed", [1, 2])
def test_variants_preserve_shape_lengths_and_character_classes(
    serbench: Serbench, seed: int
) -> None:
    generator = random.Random(seed)
    alphabet = string.ascii_letters + string.digits + ' -_"\\\né😀'
    edges = [2**bits + offset for bits in (0, 4, 5, 7, 31, 53, 62) for offset in (-1, 0, 1)]
    document = {
        "tag": TAG,
        "texts": ["".join(generator.choices(alphabet, k=length)) for length in range(30)],
        "words": ["no", "True", "us", "odd", "yet", "k"],
        "integers": [sign * edge for edge in [*edges, 23, 24, 25, 99, 100] for sign in (1, -1)],
        "lowest": -(2**63),
        "highest": 2**64 - 1,
        "floats": [round(generator.uniform(-1e4, 1e4), index % 9) for index in range(30)],
        "extremes": [5e-324, 1.7976931348623157e308, 1.1e308, -0.0, 0.1 + 0.2],
        "by_host": {f"host-{index}.example.org": index * 100 for index in range(10, 30)},
        "mixed": [123456, "text-17", None, True, [4321], {"inner": "value-9"}] * 2,
    }
    file = serbench.write("one.json", compact(document))
    run = run_row(serbench, file, "records-inputs", "--seed", seed)
    inputs = read_recorded_inputs(serbench)
    assert get_pool_sizes(run) == {1: 32}
    assert len(inputs) == 32
    assert compact(document) in inputs
    assert {len(text.encode()) for text in inputs} == {file.stat().st_size}
    variants = [json.loads(text) for text in inputs]
    for variant in variants:
        assert describe_shape(variant) == describe_shape(document)
        assert list(variant) == list(document)
        assert list(variant["by_host"]) == sorted(variant["by_host"])
        assert variant["words"][:2] == ["no", "True"]
        assert not {"on", "off", "yes", "y", "n"} & set(variant["words"])
    for field in ("texts", "integers", "floats", "by_host", "mixed"):
        assert len({compact(variant[field]) for variant in variants}) == 32, field


def test_size_and_compression_come_from_the_original(serbench: Serbench) -> None:
    file = serbench.write("one.json", compact(DOCUMENT))
    varied = run_row(serbench, file, "pads-by-content")
    replayed = run_row(serbench, file, "pads-by-content", "--replay")
    assert (get_pool_sizes(varied), get_pool_sizes(replayed)) == ({1: 32}, {1: 1})
    assert "31 variants" in get_summary(varied)
    assert "every call replays" in get_summary(replayed)
    expected_size = file.stat().st_size + zlib.crc32(file.read_bytes()) % 100
    rows = [run.row("pads-by-content") for run in (varied, replayed)]
    assert [row["size_bytes"] for row in rows] == [expected_size] * 2
    assert len({row["compression"]["gzip"]["size_bytes"] for row in rows}) == 1


def test_each_of_few_records_gets_the_same_number_of_variants(serbench: Serbench) -> None:
    records = [{"tag": TAG, "names": ["user-123"] * count} for count in (1, 2, 3)]
    run = run_row(serbench, write_lines(serbench, "few.ndjson", records), "records-inputs")
    lengths = [len(json.loads(text)["names"]) for text in read_recorded_inputs(serbench)]
    assert get_pool_sizes(run) == {1: 30}
    assert sorted(lengths) == [1] * 10 + [2] * 10 + [3] * 10


def test_a_single_batch_gets_variants_and_many_records_get_none(serbench: Serbench) -> None:
    records = [{"id": 1000 + index, "tags": ["x"]} for index in range(150)]
    file = write_lines(serbench, "many.ndjson", records)
    run = run_row(serbench, file, "pads-by-content", instances=400)
    assert get_pool_sizes(run) == {1: 150, 100: 4}


@pytest.mark.parametrize(
    ("document", "pool_size"),
    [({"text": "abc1" * 150}, 2), ({"text": "abc1" * 300}, 1), ({"done": True, "code": 0}, 1)],
    ids=["fits-once", "exceeds-the-limit", "has-no-variant"],
)
def test_only_a_document_without_variants_is_replayed(
    serbench: Serbench, document: object, pool_size: int
) -> None:
    file = serbench.write("one.json", compact(document))
    run = run_row(serbench, file, "pads-by-content", kilobytes=1)
    assert get_pool_sizes(run) == {1: pool_size}
    assert ("every call replays" in get_summary(run)) == (pool_size == 1)
