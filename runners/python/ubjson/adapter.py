"""py-ubjson's C extension."""

import ubjson

from serbench import SIGNED, Codec, Facts, Root, Row, self_describing


def bind(root: Root) -> Codec:
    return self_describing(root, ubjson.dumpb, ubjson.loadb, SIGNED)


if not ubjson.EXTENSION_ENABLED:
    raise ImportError("py-ubjson was installed without its C extension")
FACTS = Facts(
    version=ubjson.__version__, claims=["draft12"], writer="ubjson.dumpb", reader="ubjson.loadb"
)
ROWS = {"py-ubjson": Row(FACTS, bind, (ubjson.DecoderException, ubjson.EncoderException))}
