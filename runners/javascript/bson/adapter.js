// MongoDB's bson, which writes into a buffer of its own and returns a copy.
/** @import { Rows } from "#serbench/types" */
import { deserialize, serialize } from "bson";
import {
  bigIntsBeyond32Bits,
  chain,
  converters,
  u64AsSigned,
  unsupported,
  versionOf,
} from "#serbench";

/** @type {import("bson").DeserializeOptions} */
export const READ_OPTIONS = { useBigInt64: true, promoteBuffers: true };

/** @type {Rows} */
export const rows = {
  bson: {
    facts: {
      version: versionOf("bson"),
      claims: ["1.1", "1.1-decimal128"],
      options: [
        "useBigInt64",
        "promoteBuffers",
        "integers beyond 32 bits given as BigInt, since a Number would be written as a double",
      ],
      writer: "serialize",
      reader: "deserialize",
      borrows_input: true,
    },
    bind(type) {
      if (type.root.kind !== "record") {
        unsupported("the top of a BSON document is a record");
      }
      return {
        serialize: (message) => serialize(message),
        deserialize: (input) => deserialize(input, READ_OPTIONS),
        ...converters(type, chain(u64AsSigned, bigIntsBeyond32Bits)),
      };
    },
  },
};
