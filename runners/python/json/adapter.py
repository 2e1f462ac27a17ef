"""The standard library's json, with one encoder for every call."""

import json

from serbench import BASE64, PYTHON_VERSION, Codec, Facts, Root, Row, self_describing


def bind(root: Root) -> Codec:
    encode = json.JSONEncoder(separators=(",", ":"), check_circular=False).encode
    return self_describing(root, lambda value: encode(value).encode(), json.loads, BASE64)


FACTS = Facts(
    version=PYTHON_VERSION,
    claims=["rfc7159"],
    options=["separators=(',', ':')", "check_circular=False"],
    writer="JSONEncoder.encode, str.encode",
    reader="json.loads",
)
ROWS = {"json": Row(FACTS, bind, (ValueError,))}
