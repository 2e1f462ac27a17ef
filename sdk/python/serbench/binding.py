"""Builds a row's operations for one data type from its adapter's Codec or FileCodec."""

from array import array
from typing import Any

from . import schema, wire
from .adapter import Codec, FileCodec, Root, Row
from .loop import Operation
from .schema import Json
from .values import make_result_encoder
from .wire import Call


def _make_root(request: Json) -> Root:
    type_id, type_schema = request["type"], request["schema"] or {}
    if type_id == "*":
        return Root(schema=type_schema)
    entry, shape = schema.find_root(type_id)
    root = Root(shape=shape, batch=entry["batch"], schema=type_schema)
    if request["whole"]:
        arrays = type_schema.get("arrays", {})
        return root._replace(schema={"arrays": {n: {"shape": arrays[n]["shape"]} for n in arrays}})
    # The projection of a batch frame is declared on the root of its instances.
    part = schema.find_root(type_id.removesuffix("[]"))[0].get("part")
    if part is None:
        return root
    columns = [] if part["view"] else [field["name"] for field in part["fields"]]
    return root._replace(columns=columns, view=part["view"])


def _compose(first: Any, second: Any) -> Any:
    """Either function may be None."""
    return (lambda value: second(first(value))) if first and second else first or second


def _make_projection(root: Root) -> Call:
    """Selects root.columns after a full read, for a library that cannot select them itself."""
    columns = root.columns

    def project(rows: list[Json]) -> list[Json]:
        return [{name: row[name] for name in columns if name in row} for row in rows]

    if root.batch:
        return lambda batch: {"items": project(batch["items"])}
    return lambda row: project([row])[0]


def _list_scopes(root: Root, codec: Codec) -> dict[str, Codec]:
    """Returns, by scope, the timed calls and the conversions that are off the clock."""
    write = codec.serialize_domain or _compose(codec.to_message, codec.serialize)
    read = codec.deserialize_domain or _compose(codec.deserialize, codec.to_domain)
    if root.columns:
        read = codec.deserialize_part or _compose(read, _make_projection(root))
    if root.columns or not (codec.to_message or codec.to_domain):
        return {"library": Codec(write, read)}
    if codec.message_is_domain:
        return {"library": codec}
    return {"library": codec, "end-to-end": Codec(write, read)}


class Binding:
    """The operations of the bound type, by their names in the protocol."""

    def __init__(self, row: Row) -> None:
        self.row = row
        self.operations: dict[str, Operation] = {}

    def bind(self, request: Json) -> None:
        operations = self.operations = {}
        root, errors = _make_root(request), self.row.errors
        codec = self.row.bind(root)
        self.convert_numbers: Call = codec.numbers or array.tolist
        if isinstance(codec, FileCodec):
            from .files import FileRead, FileWrite

            encode = make_result_encoder(root.shape, None, codec.describe)
            operations["library/bytes/write"] = FileWrite(codec, errors)
            operations["library/bytes/read"] = FileRead(codec, encode, errors)
            return
        for scope, calls in _list_scopes(root, codec).items():
            encode = make_result_encoder(root.shape, calls.to_domain, codec.describe)
            write = Operation(calls.serialize, bytes, errors, calls.to_message)
            operations[f"{scope}/bytes/write"] = write
            operations[f"{scope}/bytes/read"] = Operation(calls.deserialize, encode, errors)

    def load_instances(self, instances: list[bytes]) -> None:
        values = [wire.decode(instance, self.convert_numbers) for instance in instances]
        for name, operation in self.operations.items():
            if name.endswith("/write"):
                operation.load(values)
