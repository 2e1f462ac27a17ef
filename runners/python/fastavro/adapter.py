"""fastavro, on single data with no container and a schema that is parsed once."""

import datetime
import json
import uuid
from decimal import Decimal
from io import BytesIO
from typing import Any

import fastavro
from fastavro import schemaless_reader, schemaless_writer
from fastavro.schema import SchemaParseException, UnknownType

from serbench import SIGNED, Codec, Facts, Rejected, Root, Row, Tagged
from serbench.values import timestamp

from .schemas import FromAvro, ToAvro, make_schema


def describe(value: Any) -> Any:
    if isinstance(value, datetime.datetime) and value.tzinfo:
        return timestamp(value)
    if isinstance(value, Decimal):
        return Tagged("decimal", f"{value:f}")
    return Tagged("uuid", str(value)) if isinstance(value, uuid.UUID) else NotImplemented


def bind(root: Root) -> Codec:
    shape = root.shape
    try:
        schema = fastavro.parse_schema(
            make_schema(shape) if shape else json.loads(root.schema["json"])
        )
    except (SchemaParseException, UnknownType) as error:
        raise Rejected(str(error)) from None

    def serialize(datum: Any) -> bytes:
        stream = BytesIO()
        schemaless_writer(stream, schema, datum)
        return stream.getvalue()

    return Codec(
        serialize=serialize,
        deserialize=lambda data: schemaless_reader(BytesIO(data), schema, None),
        to_message=shape and ToAvro({"u64": SIGNED.there}, bare_unions=True).of(shape),
        to_domain=shape and FromAvro({"u64": SIGNED.back}, bare_unions=True).of(shape),
        describe=describe,
    )


FACTS = Facts(
    version=fastavro.__version__,
    claims=["1.8", "1.11", "1.12"],
    writer="schemaless_writer",
    reader="schemaless_reader",
    fields="positional",
)
ROWS = {"fastavro": Row(FACTS, bind, (EOFError, ValueError, IndexError, OverflowError))}
