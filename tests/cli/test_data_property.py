"""Random schemas and values pass through inference, generation and every typed row unchanged.

The schemas are folded into one document, so that each runner is built once.
"""

import random
import uuid
from collections.abc import Callable, Iterable

import pytest

from harness import Serbench
from own_data import compact, run_on, statuses

pytestmark = [pytest.mark.all_rows, pytest.mark.release_only]

SEED = 7
SCHEMAS = 8
VALUES = 12
MORE_ROWS = (
    "avro-c,boost-serialization,capnproto,capnproto-packed,cereal,custom-binary,flatbuffers,"
    "glaze,libcbor,libfyaml,msgpack-cxx,protobuf-arena,protozero,simdjson,thrift,yaml-cpp,yyjson"
)
TEXTS = ["", "02", "null", "1e5", " padded ", 'a"b\\c', "two\nlines", "é😀", "*/", "\t\x01"]
SCALARS: list[list[object]] = [
    [True, False],
    [0, -1, 2**31 - 1, -(2**31)],
    [0, 2**63 - 1, -(2**63)],
    [0, 2**63, 2**64 - 1],
    [0.5, -0.0, 3.0, 0.1, 5e-324, 123456.789],
    [*TEXTS],
]
AWKWARD_KEYS = ["", 'a"b', "line\nbreak", "*/", "back\\slash", "é", "null", "{{ x }}", "$x"]
PLAIN_KEYS = ["class", "int", "operator", "Name", "name", "NAME", "value", "items", "default", "a"]

type Draw = Callable[[], object]


class Schemas:
    """A schema is a function that draws one of its values."""

    def __init__(self, seed: int) -> None:
        self.random = random.Random(seed)

    def any(self, depth: int) -> Draw:
        if depth == 0:
            return self.scalar()
        kinds = [self.record, self.record, self.list, self.map, self.tuple, self.union, self.null]
        return self.random.choice(kinds)(depth - 1)

    def scalar(self) -> Draw:
        values = self.random.choice(SCALARS)
        return lambda: self.random.choice(values)

    def record(self, depth: int) -> Draw:
        names = self.random.sample(PLAIN_KEYS, self.random.randint(1, 3))
        fields = [(name, self.any(depth), self.random.choice([1, 1, 0.7])) for name in names]
        return lambda: {key: draw() for key, draw, share in fields if self.random.random() < share}

    def list(self, depth: int) -> Draw:
        item = self.any(depth)
        return lambda: [item() for _ in range(self.random.randint(0, 3))]

    def map(self, depth: int) -> Draw:
        member = self.any(depth)

        def keys() -> Iterable[str]:
            identifier = uuid.UUID(int=self.random.getrandbits(128))
            return [str(identifier), *self.random.sample(AWKWARD_KEYS, 2)]

        return lambda: {key: member() for key in keys()}

    def tuple(self, depth: int) -> Draw:
        item = self.any(depth)
        return lambda: [self.random.choice(TEXTS), self.random.random() < 0.5, item()]

    def union(self, depth: int) -> Draw:
        alternatives = [self.scalar(), self.list(depth), self.record(0)]
        return lambda: self.random.choice(alternatives)()

    def null(self, depth: int) -> Draw:
        held = self.any(depth)
        return lambda: None if self.random.random() < 0.3 else held()


def document(*more_keys: str) -> dict[str, object]:
    schemas = Schemas(SEED)
    draws = [schemas.any(depth=3) for _ in range(SCHEMAS)]
    keys = AWKWARD_KEYS + PLAIN_KEYS
    spelt = {key: SCALARS[place % len(SCALARS)][1] for place, key in enumerate(keys)}
    cases = [
        {f"case{place}": draw() for place, draw in enumerate(draws)}
        | {"never": None, "no_items": [], "no_fields": {}}
        | {"uneven": [[1, [2, None]], [], [[[3]]]]}
        for _ in range(VALUES)
    ]
    spelling = [spelt] * 5 + [spelt | dict.fromkeys(more_keys, 1)]
    # A record that comes twice is compiled once.
    return {"cases": cases, "spelling": spelling, "again": spelling}


def test_random_schemas_and_awkward_keys_lose_nothing(serbench: Serbench) -> None:
    saved = serbench.directory / "random.yaml"
    with_nul = serbench.write("nul.json", compact(document("a\0b")))
    run = run_on(serbench, with_nul, "libbson,flexbuffers,protobuf", "--save-type", saved)
    kinds = ["type: map", "type: tuple", "type: union", "nullable", "absent", "u64", "f64"]
    keys = ['"": bool', '"*/": u64', r'"a\x00b": {type: i32, absent']
    assert [part for part in kinds + keys if part not in saved.read_text()] == []
    assert {row: status for row, status in statuses(run).items() if status != "ok"} == {
        "libbson": "unsupported: a BSON key ends at NUL",
        "flexbuffers": "unsupported: a FlexBuffers key ends at NUL",
    }, run.stderr


def test_what_rows_are_compared_with_is_the_file(serbench: Serbench) -> None:
    text = compact(document())
    run = run_on(serbench, serbench.write("plain.json", text), "yyjson", "--max-fields", 0)
    assert run.row("yyjson")["size_bytes"] == len(text.encode())


@pytest.mark.exhaustive
@pytest.mark.parametrize(("rows", "keys"), [(MORE_ROWS, ["a\0b"]), ("libbson,flexbuffers", [])])
def test_the_other_rows_lose_nothing(serbench: Serbench, rows: str, keys: list[str]) -> None:
    run = run_on(serbench, serbench.write("random.json", compact(document(*keys))), rows)
    assert set(statuses(run).values()) == {"ok"}
