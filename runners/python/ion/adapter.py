"""amazon-ion's C extension, reading into Python's own classes wherever they lose nothing."""

import io
from decimal import Decimal
from functools import partial
from typing import Any

from amazon.ion import simpleion
from amazon.ion.core import IonType
from amazon.ion.exceptions import IonException
from amazon.ion.simple_types import IonPyNull
from amazon.ion.symbols import SymbolToken

from serbench import Codec, Facts, Root, Row, Tagged, installed_version, self_describing

MODEL = simpleion.IonPyValueModel.MAY_BE_BARE | simpleion.IonPyValueModel.STRUCT_AS_STD_DICT


def dump_text(value: Any) -> bytes:
    """dumps would decode the text, for us to encode again."""
    stream = io.BytesIO()
    simpleion.dump(value, stream, binary=False, omit_version_marker=True)
    return stream.getvalue()


def load_stream(data: bytes) -> Any:
    """A case may hold any number of values."""
    values = simpleion.loads(data, single_value=False, value_model=MODEL)
    return values[0] if len(values) == 1 else values


def describe(value: Any) -> Any:
    if annotations := getattr(value, "ion_annotations", ()):
        value.ion_annotations = ()
        return Tagged("annotated", [[getattr(a, "text", a) for a in annotations], value])
    kind = getattr(value, "ion_type", None)
    if isinstance(value, IonPyNull):
        return None
    if isinstance(value, SymbolToken):
        return Tagged("symbol", value.text)
    if isinstance(value, Decimal) and abs(value.adjusted()) < 1000:
        return Tagged("decimal", f"{value:f}")
    if kind is IonType.SEXP:
        return Tagged("sexp", list(value))
    return bool(value) if kind is IonType.BOOL else NotImplemented


def bind(binary: bool, root: Root) -> Codec:
    load = partial(simpleion.loads, value_model=MODEL) if root.shape else load_stream
    return self_describing(root, simpleion.dumps if binary else dump_text, load, describe=describe)


def make_row(binary: bool) -> Row:
    facts = Facts(
        version=installed_version("amazon_ion"),
        claims=["1.0-binary" if binary else "1.0-text"],
        options=["value_model=MAY_BE_BARE|STRUCT_AS_STD_DICT"]
        + ([] if binary else ["omit_version_marker=True"]),
        writer="simpleion.dumps" if binary else "simpleion.dump",
        reader="simpleion.loads",
    )
    return Row(facts, partial(bind, binary), (IonException, ValueError, ArithmeticError))


if not simpleion.c_ext:
    raise ImportError("amazon-ion was installed without its C extension")
ROWS = {"ion-binary": make_row(True), "ion-text": make_row(False)}
