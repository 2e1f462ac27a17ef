/** @import { Adapter, BindUntyped } from "#serbench/types" */
import { fromJsonString, toBinary, toJsonString } from "@bufbuild/protobuf";
import { FeatureSet_FieldPresence } from "@bufbuild/protobuf/wkt";
import { utf8 } from "#serbench";
import { findMessage, loadRegistry } from "#shared/descriptors.js";
import { makeCaseAdapter } from "#shared/protobuf.js";
import { makeCodec } from "./adapter.js";

// fromBinary accepts a message that lacks a required field, and toBinary rejects it. So results are
// reported through a copy of the descriptors in which no field is required.
const lenientRegistry = loadRegistry();
for (const type of lenientRegistry) {
  for (const field of type.kind === "message" ? type.fields : []) {
    if (field.presence === FeatureSet_FieldPresence.LEGACY_REQUIRED) {
      Object.assign(field, { presence: FeatureSet_FieldPresence.EXPLICIT });
    }
  }
}

/** @type {BindUntyped} */
export const bind = ({ root, version }) => {
  const type = findMessage(root);
  const timed = makeCodec(type);
  /** @type {Adapter} */
  const json = {
    serialize: (message) => Buffer.from(toJsonString(type, message)),
    deserialize: (input) => fromJsonString(type, utf8.decode(input)),
  };
  /** @type {Adapter["serialize"]} */
  const serialize = (message) =>
    toBinary(findMessage(root, lenientRegistry), message, { writeUnknownFields: false });
  return makeCaseAdapter({ ...timed, serialize }, version === "proto3-json" ? json : timed);
};
