// Google's runtime for JavaScript, on the classes that protoc generates.
/** @import { Dynamic, Rows } from "#serbench/types" */
import { converters, isWide, unsupported, versionOf } from "#serbench";
import { findMessage, indexFields } from "#shared/descriptors.js";
import { loadClasses } from "./classes.js";
import { makeForm } from "./form.js";

/** @param {Dynamic} generated */
export const makeCodec = (generated) => ({
  /** @param {Dynamic} message */
  serialize: (message) => message.serializeBinary(),
  /** @param {Buffer} input */
  deserialize: (input) => generated.deserializeBinary(input),
});

/** @type {Rows} */
export const rows = {
  "google-protobuf": {
    facts: {
      version: versionOf("google-protobuf"),
      claims: ["proto2", "proto3"],
      options: ["jstype = JS_STRING, only for fields with integers beyond 2^53"],
      writer: "serializeBinary",
      reader: "deserializeBinary",
      message: "generated",
      fields: "positional",
      borrows_input: true,
    },
    bind(type) {
      const describe = indexFields(type);
      const fields = type.messages.flatMap((message) => message.fields);
      if (fields.some((field) => field.shape === "map" && isWide(field))) {
        unsupported("a map's 64-bit values are Numbers, which round beyond 2^53");
      }
      // The .proto file may set jstype = JS_STRING itself.
      const stringFields = new Set([
        ...fields.filter(isWide).map(describe),
        ...fields.map(describe).filter((field) => "longAsString" in field && field.longAsString),
      ]);
      const rootName = type.root.proto.full_name;
      const findClass = loadClasses(findMessage(rootName).file, stringFields);
      return {
        ...makeCodec(findClass(rootName)),
        ...converters(type, makeForm({ findClass, describe, stringFields })),
      };
    },
  },
};
