"""newsmile, in pure Python. It writes no binary values, and misreads its own big integers."""

from newsmile import SmileDecoder, SmileEncoder

from serbench import BASE64, SIGNED, Codec, Facts, Root, Row, installed_version, self_describing


def bind(root: Root) -> Codec:
    # By default it writes some doubles as floats. Its reader swaps the header's two flags for
    # sharing, so it reads back shared keys only if values are shared too.
    encoder = SmileEncoder(shared_values=True, float_precision=8)
    return self_describing(root, encoder.encode, SmileDecoder().decode, BASE64, SIGNED)


FACTS = Facts(
    version=installed_version("newsmile"),
    claims=["1.0", "1.0-shared-names", "1.0.4"],
    options=["shared_values=True", "float_precision=8"],
    writer="SmileEncoder.encode",
    reader="SmileDecoder.decode",
)
# It has no exception of its own: bad input raises whatever it runs into.
ROWS = {"newsmile": Row(FACTS, bind, (Exception,))}
