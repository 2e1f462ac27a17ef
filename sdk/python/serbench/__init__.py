"""The API for Python adapters. docs/languages/python.md says how to write one.

The audit starts a runner a dozen times for each type, so the SDK uses only modules that import
quickly: NamedTuple instead of dataclasses, and neither json nor pathlib.
"""

# ruff: noqa: F401
from .adapter import PYTHON_VERSION, Codec, Facts, FileCodec, Root, Row, installed_version
from .convert import BASE64, SIGNED, Converter, self_describing, stand_in_writer
from .errors import Mismatch, Rejected, Unsupported
from .schema import Field, Shape
from .wire import Pairs, Tagged
