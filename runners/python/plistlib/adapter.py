"""The standard library's plistlib."""

import datetime
import plistlib
from functools import partial
from typing import Any
from xml.parsers.expat import ExpatError

from serbench import PYTHON_VERSION, Codec, Facts, Root, Row, Tagged, self_describing
from serbench.values import timestamp


def describe(value: Any) -> Any:
    if isinstance(value, plistlib.UID):
        return Tagged("uid", value.data)
    return timestamp(value) if isinstance(value, datetime.datetime) else NotImplemented


def bind(encoding: plistlib.PlistFormat, root: Root) -> Codec:
    dumps = partial(plistlib.dumps, fmt=encoding, sort_keys=False)
    return self_describing(root, dumps, partial(plistlib.loads, fmt=encoding), describe=describe)


def make_row(encoding: plistlib.PlistFormat, claim: str) -> Row:
    facts = Facts(
        version=PYTHON_VERSION,
        claims=[claim],
        options=["sort_keys=False"],
        writer="plistlib.dumps",
        reader="plistlib.loads",
    )
    # The XML reader lets Python's own exceptions through.
    errors = (ExpatError, ValueError, OverflowError, LookupError, AttributeError)
    return Row(facts, partial(bind, encoding), errors)


ROWS = {
    "plistlib-binary": make_row(plistlib.FMT_BINARY, "binary"),
    "plistlib-xml": make_row(plistlib.FMT_XML, "xml"),
}
