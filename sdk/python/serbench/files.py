"""The operations of a row with `storage`. Payloads move to and from files off the clock."""

import itertools
import os
import shutil
from pathlib import Path
from typing import Any

from . import wire
from .adapter import FileCodec
from .errors import Errors
from .loop import Operation
from .wire import Call

# No name is reused, since a library may cache a path that it failed to open.
_FILE_NAMES = map(str, itertools.count())


def _make_empty_directory(name: str) -> Path:
    directory = Path(os.environ["SERBENCH_SCRATCH"]) / name
    shutil.rmtree(directory, ignore_errors=True)
    directory.mkdir()
    return directory


def _read_payload(location: str) -> bytes:
    path = Path(location)
    if path.is_dir():
        return wire.encode({file.name: file.read_bytes() for file in sorted(path.iterdir())})
    return path.read_bytes()


class FileWrite(Operation):
    """Every call writes to a new path."""

    def __init__(self, codec: FileCodec, errors: Errors) -> None:
        paths = map(f"{_make_empty_directory('output')}/".__add__, _FILE_NAMES)
        write = codec.write

        def call(message: Any) -> str:
            write(path := next(paths), message)
            return path

        super().__init__(call, _read_payload, errors, codec.to_message)

    def run(self, inputs: list[Any], passes: int) -> int:
        _make_empty_directory("output")
        return super().run(inputs, passes)


class FileRead(Operation):
    """Its inputs are paths. Loading the same payloads again keeps their files."""

    def __init__(self, codec: FileCodec, encode_result: Call, errors: Errors) -> None:
        super().__init__(codec.read, encode_result, errors, self._write_payload)
        self.is_directory = codec.folders
        self.payloads: list[bytes] = []

    def load(self, inputs: list[Any]) -> None:
        if inputs != self.payloads:
            self.directory = _make_empty_directory("input")
            super().load(inputs)
            self.payloads = inputs

    def _write_payload(self, payload: bytes) -> str:
        path = self.directory / next(_FILE_NAMES)
        if self.is_directory:
            path.mkdir()
            for name, content in wire.decode(payload).items():
                (path / Path(name).name).write_bytes(content)
        else:
            path.write_bytes(payload)
        return str(path)
