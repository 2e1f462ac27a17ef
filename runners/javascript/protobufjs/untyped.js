/** @import { BindUntyped } from "#serbench/types" */
import protojson from "protobufjs/ext/protojson.js";
import { utf8 } from "#serbench";
import { makeCaseAdapter } from "#shared/protobuf.js";
import { loadSchema, makeCodec } from "./adapter.js";

const schema = loadSchema();

/** @type {BindUntyped} */
export const bind = ({ root, version }) => {
  const type = schema.lookupType(`.${root}`);
  const binary = makeCodec(type);
  const json = {
    /** @param {object} message */
    serialize: (message) => Buffer.from(protojson.toJsonString(type, message)),
    /** @param {Buffer} input */
    deserialize: (input) => protojson.fromJsonString(type, utf8.decode(input)),
  };
  return makeCaseAdapter(binary, version === "proto3-json" ? json : binary);
};
