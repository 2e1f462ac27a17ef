// protobuf.js by reflection, which compiles the same code as its static modules hold.
/** @import { Rows } from "#serbench/types" */
import { existsSync } from "node:fs";
import protobuf from "protobufjs";
import { converters, versionOf } from "#serbench";
import { listProtoFiles } from "#shared/protobuf.js";
import { makeForm } from "./form.js";

/** Parses the build's .proto files. */
export function loadSchema() {
  const { directory, files } = listProtoFiles();
  const root = new protobuf.Root();
  // The library bundles the well-known types. Any google/protobuf file that it lacks, such as
  // cpp_features.proto, only declares options, and is skipped.
  root.resolvePath = (_, file) =>
    [`${directory}/${file}`, `node_modules/protobufjs/${file}`].find(existsSync) ?? null;
  root.loadSync(files, { keepCase: true }).resolveAll();
  return root;
}

/** @param {protobuf.Type} type */
export function makeCodec(type) {
  const writer = protobuf.Writer.create();
  type.setup();
  return {
    /** @param {object} message */
    serialize: (message) => type.encode(message, writer.reset()).finish(true),
    /** @param {Buffer} input */
    deserialize: (input) => type.decode(input),
  };
}

/** @type {Rows} */
export const rows = {
  protobufjs: {
    facts: {
      version: versionOf("protobufjs"),
      claims: ["proto2", "proto3", "proto3-json"],
      options: ["keepCase"],
      writer: "Type.encode, Writer.finish(shared)",
      reader: "Type.decode",
      message: "generated",
      fields: "positional",
      reuses_buffer: true,
      borrows_input: true,
    },
    bind(type) {
      const schema = loadSchema();
      return {
        ...makeCodec(schema.lookupType(`.${type.root.proto.full_name}`)),
        ...converters(type, makeForm(schema)),
      };
    },
  },
};
