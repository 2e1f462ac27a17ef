"""Readers that differ in what they do with damaged input, and one that hides its memory."""

import ctypes
import json
import os
import time
import zlib
from collections.abc import Callable
from typing import Any

from serbench import Codec, Facts, Root, Row

type Reader = Callable[[bytes], Any]

PR_SET_DUMPABLE = 4


def write_json(value: Any) -> bytes:
    return json.dumps(value, ensure_ascii=False).encode()


def make_reader(errors: str) -> Reader:
    return lambda data: json.loads(data.decode(errors=errors))


def make_codec_with_handler(on_error: Callable[[], Any]) -> Codec:
    def read(data: bytes) -> Any:
        try:
            return json.loads(data)
        except ValueError:
            return on_error()

    return Codec(serialize=write_json, deserialize=read)


def make_checksum_codec() -> Codec:
    def write(value: Any) -> bytes:
        text = write_json(value)
        return zlib.crc32(text).to_bytes(4) + text

    def read(data: bytes) -> Any:
        if zlib.crc32(data[4:]).to_bytes(4) != data[:4]:
            raise ValueError("wrong checksum")
        return make_reader("surrogateescape")(data[4:])

    return Codec(serialize=write, deserialize=read)


def make_hidden_codec() -> Codec:
    ctypes.CDLL(None).prctl(PR_SET_DUMPABLE, 0, 0, 0, 0)
    return Codec(serialize=write_json, deserialize=json.loads)


CODECS: dict[str, Callable[[], Codec]] = {
    "rejects": lambda: Codec(serialize=write_json, deserialize=json.loads),
    "replaces": lambda: Codec(serialize=write_json, deserialize=make_reader("replace")),
    "accepts": lambda: Codec(serialize=write_json, deserialize=make_reader("surrogateescape")),
    "escapes": lambda: Codec(
        serialize=lambda value: json.dumps(value).encode(), deserialize=json.loads
    ),
    "checks-off-the-clock": lambda: Codec(
        serialize=write_json,
        deserialize=make_reader("surrogateescape"),
        to_domain=lambda value: json.loads(write_json(value)),
        deserialize_domain=make_reader("surrogateescape"),
    ),
    "returns-nothing": lambda: make_codec_with_handler(dict),
    "crashes": lambda: make_codec_with_handler(lambda: os._exit(1)),
    "hangs": lambda: make_codec_with_handler(lambda: time.sleep(3600)),
    "has-a-checksum": make_checksum_codec,
    "hides-its-memory": make_hidden_codec,
}


def make_row(make_codec: Callable[[], Codec]) -> Row:
    def bind(_: Root) -> Codec:
        return make_codec()

    return Row(Facts(version="1", writer="json.dumps", reader="json.loads"), bind, (ValueError,))


ROWS = {name: make_row(make_codec) for name, make_codec in CODECS.items()}
