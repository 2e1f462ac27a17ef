"""PyYAML's safe loader and dumper, on LibYAML."""

from functools import partial
from typing import Any

import yaml

from serbench import BASE64, Codec, Facts, Root, Row, self_describing

dump = partial(
    yaml.dump, Dumper=yaml.CSafeDumper, encoding="utf-8", allow_unicode=True, sort_keys=False
)
load = partial(yaml.load, Loader=yaml.CSafeLoader)


def load_stream(data: bytes) -> Any:
    """A case may hold any number of documents."""
    documents = list(yaml.load_all(data, yaml.CSafeLoader))
    return documents[0] if len(documents) == 1 else documents


def bind(root: Root) -> Codec:
    return self_describing(root, dump, load if root.shape else load_stream, BASE64)


FACTS = Facts(
    version=yaml.__version__,
    claims=["1.1"],
    options=["CSafeLoader", "CSafeDumper", "allow_unicode=True", "sort_keys=False"],
    writer="yaml.dump",
    reader="yaml.load",
)
# The constructors of tagged scalars let Python's own exceptions through.
ROWS = {"pyyaml": Row(FACTS, bind, (yaml.YAMLError, ValueError, KeyError))}
