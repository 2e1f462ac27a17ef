"""The types of an adapter, which defines ROWS: a map from each row's name to its Row."""

import os
import site
import sys
from collections.abc import Callable, Mapping, Sequence
from typing import Any, Literal, NamedTuple

from .errors import Errors
from .schema import Shape
from .wire import Call

# The version of a library that comes with Python.
PYTHON_VERSION = sys.version.split()[0]


class Facts(NamedTuple):
    """The first frame of docs/protocol.md."""

    version: str
    writer: str
    reader: str
    claims: Sequence[str] = ()
    options: Sequence[str] = ()
    message: Literal["struct", "DOM", "generated", "in-place"] = "DOM"
    fields: Literal["named", "positional"] = "named"
    reuses_buffer: bool = False
    reuses_result: bool = False
    borrows_input: bool = False
    validates_input: bool = True
    # From each kind of exception to the timing contract to its reason.
    exceptions: Mapping[str, str] = {}


class Root(NamedTuple):
    """The data type that a row is bound to."""

    # None for the untyped values of compliance cases.
    shape: Shape | None = None
    batch: bool = False
    # The only fields of an instance that are read back, if not all of them.
    columns: Sequence[str] = ()
    # Whether arrays are read as views of the input, without a copy.
    view: bool = False
    # The request's `schema`: a case's version and schema, or the extents of arrays.
    schema: Mapping[str, Any] = {}


class Codec(NamedTuple):
    """A library's calls for one root. The loop calls them with nothing in between."""

    # Message to any buffer, and bytes to message.
    serialize: Call
    deserialize: Call
    # None where the message is the plain containers themselves.
    to_message: Call | None = None
    to_domain: Call | None = None
    # Where the library has a faster way between plain containers and bytes.
    serialize_domain: Call | None = None
    deserialize_domain: Call | None = None
    # Reads Root.columns by the library's own selection.
    deserialize_part: Call | None = None
    # Turns an object of one of the library's classes into a value, or returns NotImplemented.
    describe: Call | None = None
    # Turns each list of numbers, given as an `array`, into something other than a list.
    numbers: Call | None = None
    # The message is a typed object that application code reads with no further decoding, such as a
    # dataclass. The two scopes then coincide.
    message_is_domain: bool = False


class FileCodec(NamedTuple):
    """The calls of a row with `storage`. Each opens and closes the file or directory at a path."""

    write: Callable[[str, Any], None]
    read: Callable[[str], Any]
    # Plain containers to what `write` takes, which is off the clock.
    to_message: Call
    numbers: Call
    # True for `storage: folder`, where each path is a directory.
    folders: bool = False
    describe: Call | None = None


class Row(NamedTuple):
    facts: Facts
    bind: Callable[[Root], Codec | FileCodec]
    # The exceptions that the library raises for invalid input.
    errors: Errors


def installed_version(distribution: str) -> str:
    """For a library that has no __version__. importlib.metadata would double a launch's time."""
    prefix, suffix = distribution + "-", ".dist-info"
    (name,) = (
        name
        for directory in site.getsitepackages()
        for name in os.listdir(directory)  # noqa: PTH208
        if name.startswith(prefix) and name.endswith(suffix)
    )
    return name.removeprefix(prefix).removesuffix(suffix)
