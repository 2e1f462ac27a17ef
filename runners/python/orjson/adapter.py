"""orjson, which takes and gives plain containers."""

import orjson

from serbench import BASE64, Codec, Facts, Root, Row, self_describing


def bind(root: Root) -> Codec:
    return self_describing(root, orjson.dumps, orjson.loads, BASE64)


FACTS = Facts(
    version=orjson.__version__, claims=["rfc8259"], writer="orjson.dumps", reader="orjson.loads"
)
ROWS = {"orjson": Row(FACTS, bind, (orjson.JSONDecodeError, orjson.JSONEncodeError))}
