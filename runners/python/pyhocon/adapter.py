"""pyhocon as a reader. It is given JSON, which is also HOCON."""

import json
from typing import Any

from pyhocon import ConfigException, ConfigFactory, ConfigTree
from pyparsing import ParseBaseException

from serbench import (
    BASE64,
    Codec,
    Facts,
    Root,
    Row,
    installed_version,
    self_describing,
    stand_in_writer,
)


def parse(data: bytes) -> Any:
    return to_plain(ConfigFactory.parse_string(data.decode()))


def to_plain(config: Any) -> Any:
    if isinstance(config, ConfigTree):
        return config.as_plain_ordered_dict()
    return [to_plain(item) for item in config] if isinstance(config, list) else config


def bind(root: Root) -> Codec:
    encode = json.JSONEncoder(ensure_ascii=False, separators=(",", ":")).encode
    write = stand_in_writer(root, lambda value: encode(value).encode())
    return self_describing(root, write, parse, BASE64)


FACTS = Facts(
    version=installed_version("pyhocon"),
    claims=["1"],
    writer="json.JSONEncoder.encode, str.encode",
    reader="ConfigFactory.parse_string, as_plain_ordered_dict",
    exceptions={"parse-only": "only its reader is measured; Python's json is the writer"},
)
ROWS = {"pyhocon": Row(FACTS, bind, (ConfigException, ParseBaseException, UnicodeDecodeError))}
