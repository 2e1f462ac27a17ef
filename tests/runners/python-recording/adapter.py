"""JSON rows that show which inputs a pool holds, and which of them its sizes come from."""

import json
import os
import zlib
from pathlib import Path
from typing import Any

from serbench import Codec, Facts, Row


def encode_json(value: Any) -> bytes:
    return json.dumps(value, separators=(",", ":"), ensure_ascii=False).encode()


def serialize_and_record(value: Any) -> bytes:
    payload = encode_json(value)
    with Path(os.environ["PAYLOAD_LOG"]).open("ab") as log:
        log.write(payload + b"\n")
    return payload


def serialize_with_padding(value: Any) -> bytes:
    payload = encode_json(value)
    return payload + b" " * (zlib.crc32(payload) % 100)


FACTS = Facts(version="1", writer="json.dumps", reader="json.loads")
ROWS = {
    "records-inputs": Row(FACTS, lambda _: Codec(serialize_and_record, json.loads), ()),
    "pads-by-content": Row(FACTS, lambda _: Codec(serialize_with_padding, json.loads), ()),
}
