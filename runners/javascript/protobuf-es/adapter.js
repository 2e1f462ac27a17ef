// Protobuf-ES. Its generated code only embeds descriptors, so this loads them directly.
/** @import { DescMessage } from "@bufbuild/protobuf" */
/** @import { Dynamic, Rows } from "#serbench/types" */
import { fromBinary, toBinary } from "@bufbuild/protobuf";
import { converters, versionOf } from "#serbench";
import { findMessage } from "#shared/descriptors.js";
import { makeForm } from "./form.js";

/** @param {DescMessage} type */
export const makeCodec = (type) => ({
  /** @param {Dynamic} message */
  serialize: (message) => toBinary(type, message),
  /** @param {Buffer} input */
  deserialize: (input) => fromBinary(type, input),
});

/** @type {Rows} */
export const rows = {
  "protobuf-es": {
    facts: {
      version: versionOf("@bufbuild/protobuf"),
      claims: ["proto2", "proto3", "proto3-json"],
      writer: "toBinary",
      reader: "fromBinary",
      message: "generated",
      fields: "positional",
      borrows_input: true,
    },
    bind: (type) => ({
      ...makeCodec(findMessage(type.root.proto.full_name)),
      ...converters(type, makeForm(type)),
    }),
  },
};
