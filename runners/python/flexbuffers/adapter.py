"""FlexBuffers, in pure Python. Loads visits every field."""

import flatbuffers
from flatbuffers import flexbuffers

from serbench import Codec, Facts, Root, Row, self_describing


class Builder(flexbuffers.Builder):
    """Add takes every integer as signed, and so has no way to write the upper half of u64."""

    def Int(self, value: int, byte_width: int = 0) -> None:
        (super().Int if value < 2**63 else self.UInt)(value, byte_width)


def dumps_unsigned(value: object) -> object:
    builder = Builder()
    builder.Add(value)
    return builder.Finish()


def bind(root: Root) -> Codec:
    signed = root.shape and not root.shape.holds("u64")
    return self_describing(root, flexbuffers.Dumps if signed else dumps_unsigned, flexbuffers.Loads)


FACTS = Facts(
    version=flatbuffers.__version__,
    claims=["flexbuffers"],
    writer="flexbuffers.Dumps",
    reader="flexbuffers.Loads",
    validates_input=False,
)
# It has no exception of its own: bad input raises whatever it runs into.
ROWS = {"flexbuffers": Row(FACTS, bind, (Exception,))}
