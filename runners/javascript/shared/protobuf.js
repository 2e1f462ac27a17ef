// What the three protobuf rows have in common.
/** @import { Adapter, Field } from "#serbench/types" */
import { enumsAs, failingAs, readText } from "#serbench";

/**
 * Whether the .proto file gives it 64 bits. Its `kind` does not tell: a uint32 is an i64.
 * @param {Field} field
 */
export const isLong = (field) => field.proto.type.endsWith("64");

export const enumsAsProtoNumbers = enumsAs((symbol) => symbol.number);

/** Returns the import root and the import names of the build's .proto files. */
export function listProtoFiles() {
  const [includeFlag, ...files] = readText("protos.txt").trimEnd().split("\n");
  return { directory: includeFlag.slice("-I".length), files };
}

/**
 * Returns an adapter for compliance, whose domain values are binary protobuf messages.
 * @param {Adapter} binary the calls for the binary format; `serialize` must omit unknown fields
 * @param {Adapter} tested the calls that the case is about
 * @returns {Adapter}
 */
export const makeCaseAdapter = (binary, tested) => ({
  ...tested,
  toMessage: (bytes) => failingAs("rejected", () => binary.deserialize(bytes)),
  toDomain: (message) => binary.serialize(message),
});
