"""python-rapidjson. NM_NATIVE would be faster, and misrounds doubles."""

from typing import Any

import rapidjson

from serbench import BASE64, Codec, Facts, Root, Row, installed_version, self_describing


def bind(root: Root) -> Codec:
    encode: Any = rapidjson.Encoder(ensure_ascii=False)
    return self_describing(root, lambda value: encode(value).encode(), rapidjson.Decoder(), BASE64)


FACTS = Facts(
    version=installed_version("python_rapidjson"),
    claims=["rfc7159"],
    options=["ensure_ascii=False"],
    writer="Encoder.__call__, str.encode",
    reader="Decoder.__call__",
)
ROWS = {"python-rapidjson": Row(FACTS, bind, (ValueError,))}
