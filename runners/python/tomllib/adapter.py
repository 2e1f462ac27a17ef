"""The standard library's tomllib, which only reads."""

import io
import tomllib

import tomli_w

from serbench import (
    BASE64,
    PYTHON_VERSION,
    SIGNED,
    Codec,
    Facts,
    Root,
    Row,
    self_describing,
    stand_in_writer,
)


def bind(root: Root) -> Codec:
    write = stand_in_writer(root, lambda value: tomli_w.dumps(value).encode())
    return self_describing(root, write, lambda data: tomllib.load(io.BytesIO(data)), BASE64, SIGNED)


FACTS = Facts(
    version=PYTHON_VERSION,
    claims=["1.0.0"],
    writer="tomli_w.dumps, str.encode",
    reader="tomllib.load",
    exceptions={"parse-only": f"tomllib has no writer; Tomli-W {tomli_w.__version__} writes"},
)
ROWS = {"tomllib": Row(FACTS, bind, (ValueError,))}
