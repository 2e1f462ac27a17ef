# The formats that a row can name, by id.
# `lacks` makes a type that has the feature unsupported; `wraps` describes a fallback encoding.
# A row's manifest may override either.
json:
  name: JSON
  one_number_type: true
  lacks: {not_finite: JSON has no NaN or infinity}
  wraps: {bytes: bytes as Base64 text}
yaml:
  name: YAML
  wraps: {bytes: bytes as Base64 text}
toml:
  name: TOML
  lacks: {nullable: TOML has no null, list_at_top: a TOML document is a table}
  wraps: {bytes: bytes as Base64 text, u64: u64 as the signed integer with the same bits}
cbor: {name: CBOR}
msgpack: {name: MessagePack}
bson:
  name: BSON
  lacks: {list_at_top: the root of BSON is a document, nul_in_key: a BSON key ends at NUL}
  wraps: {u64: u64 as the signed integer with the same bits}
ubjson:
  name: UBJSON
  wraps: {u64: u64 as the signed integer with the same bits}
plist:
  name: Property list
  lacks: {nullable: a property list has no null}
protobuf:
  name: Protocol Buffers
  wraps:
    nested: nested containers in wrapper messages
    proto_keys: map keys are text in the domain struct, so end to end they are converted
avro:
  name: Avro
  wraps: {u64: u64 as the signed integer with the same bits}
thrift:
  name: Thrift
  wraps: {u64: u64 as the signed integer with the same bits, f32: f32 as a double}
flatbuffers: {name: FlatBuffers}
capnp: {name: Cap'n Proto}
arrow: {name: Arrow IPC}
parquet: {name: Parquet}
orc: {name: ORC}
sbe: {name: Simple Binary Encoding}
hdf5: {name: HDF5}
netcdf: {name: NetCDF}
adios2: {name: ADIOS2 BP5}
safetensors: {name: safetensors}
ion: {name: Amazon Ion}
smile: {name: Smile}
hocon: {name: HOCON}
bebop: {name: Bebop}
kiln: {name: Kiln}
bond: {name: Bond}
zon: {name: Zig Object Notation}
custom: {name: No public spec}
