// msgpackr with its native string reader: as standard MessagePack, and with its record extension.
/** @import { Facts, Rows } from "#serbench/types" */
import { isNativeAccelerationEnabled, Packr, RESET_BUFFER_MODE } from "msgpackr";
import { bigIntsBeyond32Bits, chain, converters, versionOf, wideAsBigInt } from "#serbench";
import { listStructures } from "./structures.js";

/** @param {import("msgpackr").Options} options */
export function makeCodec(options) {
  const packr = new Packr({ int64AsType: "auto", ...options });
  return {
    /** @param {unknown} message */
    serialize: (message) => packr.pack(message, RESET_BUFFER_MODE),
    /** @param {Buffer} input */
    deserialize: (input) => packr.unpack(input),
  };
}

/** @type {Facts} */
const facts = {
  version: versionOf("msgpackr"),
  writer: "Packr.pack(RESET_BUFFER_MODE)",
  reader: `Packr.unpack, ${isNativeAccelerationEnabled ? "with" : "without"} msgpackr-extract`,
  reuses_buffer: true,
  borrows_input: true,
};

/** @type {Rows} */
export const rows = {
  msgpackr: {
    facts: {
      ...facts,
      claims: ["2013", "2017"],
      options: [
        "useRecords: false",
        "int64AsType: auto",
        "integers beyond 32 bits given as BigInt, since a Number would be written as a float",
      ],
    },
    bind: (type) => ({
      ...makeCodec({ useRecords: false }),
      ...converters(type, chain(bigIntsBeyond32Bits, wideAsBigInt)),
    }),
  },
  "msgpackr-records": {
    facts: {
      ...facts,
      options: [
        "int64AsType: auto",
        "shared structures for the type's records; a map defines its structure in the payload",
      ],
      fields: "positional",
    },
    bind(type) {
      const structures = listStructures(type);
      return {
        // With no room for more, no structure is learnt from the data. Beyond 32 structures, the
        // reader works only if it loads them through getStructures.
        ...makeCodec({ getStructures: () => structures, maxSharedStructures: structures.length }),
        ...converters(type, wideAsBigInt),
      };
    },
  },
};
