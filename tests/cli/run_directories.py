"""Writes run directories with chosen times, so that `report` is tested without timing anything."""

import csv
import json
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

COLUMNS = [
    "Language",
    "StringOrStream",
    "TestDataName",
    "DataTypeInstanceCount",
    "SerializerName",
    "RepetitionIndex",
    "TimeSer",
    "TimeDeser",
    "Scope",
]


def around(centre: float, spread: float = 0.004, count: int = 9) -> list[float]:
    """Evenly spaced times whose median is `centre`, out to a fraction `spread` either side."""
    return [centre * (1 + spread * (2 * step / (count - 1) - 1)) for step in range(count)]


@dataclass(frozen=True)
class Times:
    """One I/O mode of an entry. Reading takes as long as writing unless `read` says."""

    write: Sequence[float]
    read: Sequence[float] | None = None
    size: float = 100
    warm_up: float = 1e9


@dataclass(frozen=True)
class Entry:
    """A row in a cell."""

    name: str
    bytes: Times
    stream: Times | None = None
    end_to_end: Times | None = None
    stream_mode: str = "native"
    language: str = "cpp"
    standard: str = "json"
    type: str = "message"
    n: int = 1
    parameters: dict[str, str] = field(default_factory=dict)
    status: str = "ok"
    program: str = "one build"
    # More keys for the row in run.json, for its facts, and for its outcome.
    row: dict[str, object] = field(default_factory=dict)
    facts: dict[str, object] = field(default_factory=dict)
    outcome: dict[str, object] = field(default_factory=dict)

    def routes(self) -> dict[tuple[str, str], Times]:
        all_routes = {
            ("library", "bytes"): self.bytes,
            ("library", "stream"): self.stream,
            ("end-to-end", "bytes"): self.end_to_end or self.bytes,
            ("end-to-end", "stream"): self.stream,
        }
        return {route: times for route, times in all_routes.items() if times}


def write_run(
    directory: Path,
    *entries: Entry,
    data: str = "one pool",
    cpu: str = "one CPU",
    data_set: str = "suite",
    **description_keys: object,
) -> Path:
    directory.mkdir(parents=True)
    rows = {(entry.language, entry.name): _describe_row(entry) for entry in entries}
    cells = {json.dumps(_describe_cell(entry)): _describe_cell(entry) for entry in entries}
    # Without parameters, the files are as the first release wrote them.
    has_parameters = any(entry.parameters for entry in entries)
    description = {
        "format_version": 1,
        "seed": 1,
        "mode": "test",
        "io": "all" if any(entry.stream for entry in entries) else "default",
        "machine": {"cpu": cpu, "cpu_family": "1", "cpu_model": "1"},
        "rows": list(rows.values()),
        "cells": [{"data_set": data_set, "type_hash": data, **cell} for cell in cells.values()],
        **description_keys,
    }
    (directory / "run.json").write_text(json.dumps(description))
    (directory / "outcomes.jsonl").write_text(
        "".join(json.dumps(_describe_outcome(e)) + "\n" for e in entries)
    )
    with (directory / "samples.csv").open("w", newline="", encoding="utf-8") as file:
        writer = csv.writer(file, lineterminator="\n")
        writer.writerow([*COLUMNS, "Parameters"] if has_parameters else COLUMNS)
        for entry in entries:
            parameters = json.dumps(entry.parameters) if entry.parameters else ""
            for line in _list_samples(entry):
                writer.writerow([*line, parameters] if has_parameters else line)
    return directory


def _describe_cell(entry: Entry) -> dict[str, object]:
    parameters = {"parameters": entry.parameters} if entry.parameters else {}
    return {"type": entry.type, "n": entry.n, **parameters}


def _describe_row(entry: Entry) -> dict[str, object]:
    return {
        "language": entry.language,
        "serializer": entry.name,
        "standard": entry.standard,
        "baseline": False,
        "prebuilt": False,
        "facts": {"version": "1", "message": "struct", "stream_mode": entry.stream_mode}
        | entry.facts,
        "programs": {"suite": entry.program},
        **entry.row,
    }


def _describe_outcome(entry: Entry) -> dict[str, object]:
    return {
        "language": entry.language,
        "serializer": entry.name,
        **_describe_cell(entry),
        "status": entry.status,
        "reason": "" if entry.status == "ok" else "the test says so",
        "routes": {
            f"{scope}/{io}": {"size": times.size, "write": {}, "read": {}}
            for (scope, io), times in entry.routes().items()
        },
        **entry.outcome,
    }


def _list_samples(entry: Entry) -> list[list[object]]:
    return [
        [entry.language, io, entry.type, entry.n, entry.name, repetition, write, read, scope]
        for (scope, io), times in entry.routes().items()
        for repetition, (write, read) in enumerate(
            [(times.warm_up,) * 2, *zip(times.write, times.read or times.write, strict=True)]
        )
    ]
