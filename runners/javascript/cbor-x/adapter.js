// cbor-x with its native string reader, as standard CBOR.
/** @import { Rows } from "#serbench/types" */
import { Encoder, isNativeAccelerationEnabled } from "cbor-x";
import { bigIntsBeyond32Bits, converters, versionOf } from "#serbench";

// Lets the next call write over this one's bytes. The library's index does not export it.
const RESET_BUFFER_MODE = 1024;

/** @param {import("cbor-x").Options} [options] */
export function makeCodec(options) {
  const encoder = new Encoder({ useRecords: false, ...options });
  return {
    /** @param {unknown} message */
    // @ts-expect-error The declarations lack the second argument.
    serialize: (message) => encoder.encode(message, RESET_BUFFER_MODE),
    /** @param {Buffer} input */
    deserialize: (input) => encoder.decode(input),
  };
}

/** @type {Rows} */
export const rows = {
  "cbor-x": {
    facts: {
      version: versionOf("cbor-x"),
      claims: ["rfc8949"],
      options: [
        "useRecords: false",
        "integers beyond 32 bits given as BigInt, since a Number would be written as a float",
      ],
      writer: "Encoder.encode(RESET_BUFFER_MODE)",
      reader: `Encoder.decode, ${isNativeAccelerationEnabled ? "with" : "without"} cbor-extract`,
      reuses_buffer: true,
      borrows_input: true,
    },
    bind: (type) => ({ ...makeCodec(), ...converters(type, bigIntsBeyond32Bits) }),
  },
};
