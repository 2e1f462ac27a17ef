// avsc, which compiles a reader and a writer for each record.
/** @import { Rows } from "#serbench/types" */
import avro from "avsc";
import { converters, narrow, versionOf } from "#serbench";
import { form, makeAvroType } from "./layout.js";

const scratch = Buffer.alloc(8);

/** The library's way to read and write all 64 bits: its own long is a Number. */
export const exactLong = avro.types.LongType.__with({
  fromBuffer: (/** @type {Buffer} */ bytes) => narrow(bytes.readBigInt64LE()),
  toBuffer(/** @type {number | bigint} */ value) {
    scratch.writeBigInt64LE(BigInt(value));
    return scratch;
  },
  fromJSON: BigInt,
  toJSON: Number,
  isValid: (/** @type {unknown} */ value) => typeof value === "bigint" || Number.isInteger(value),
  compare: (/** @type {bigint} */ left, /** @type {bigint} */ right) =>
    Number(left > right) - Number(left < right),
});

/** @param {avro.Type} type */
export function makeCodec(type) {
  let buffer = Buffer.allocUnsafeSlow(1 << 12);
  return {
    /** @param {unknown} message */
    serialize(message) {
      let end = type.encode(message, buffer);
      if (end < 0) {
        buffer = Buffer.allocUnsafeSlow(2 * (buffer.length - end));
        end = type.encode(message, buffer);
      }
      return buffer.subarray(0, end);
    },
    /** @param {Buffer} input */
    deserialize: (input) => type.fromBuffer(input),
  };
}

/** @type {Rows} */
export const rows = {
  avsc: {
    facts: {
      version: versionOf("avsc"),
      claims: ["1.8", "1.11", "1.12"],
      options: ["a custom long type, only for fields with integers from 2^52"],
      writer: "Type.encode",
      reader: "Type.fromBuffer",
      fields: "positional",
      reuses_buffer: true,
    },
    bind: (type) => ({ ...makeCodec(makeAvroType(type, exactLong)), ...converters(type, form) }),
  },
};
