// The engine's own JSON. Text becomes UTF-8, and comes from it, on the clock.
/** @import { Rows } from "#serbench/types" */
import { bytesAsBase64, chain, converters, hasWide, isWide, utf8, where } from "#serbench";

/** @param {unknown} message */
export const serialize = (message) => Buffer.from(JSON.stringify(message));

/** @param {Buffer} input */
export const parse = (input) => JSON.parse(utf8.decode(input));

/** @type {(key: string, value: unknown, context?: {source: string}) => unknown} */
const revive = (_, value, context) =>
  typeof value === "number" && Math.abs(value) >= 2 ** 53 && /^-?\d+$/.test(`${context?.source}`)
    ? BigInt(`${context?.source}`)
    : value;

/**
 * Only a reviver sees a number's digits. It makes parsing several times slower.
 * @param {Buffer} input
 */
export const parseExactly = (input) => JSON.parse(utf8.decode(input), revive);

const wideAsDigits = where(isWide, {
  into: (leaf) => `JSON.rawJSON(String(${leaf}))`,
  from: (leaf) => `BigInt(${leaf})`,
});

/** @type {Rows} */
export const rows = {
  JSON: {
    facts: {
      version: process.versions.v8,
      claims: ["rfc8259"],
      options: ["JSON.rawJSON and a reviver, only for data with integers beyond 2^53"],
      writer: "JSON.stringify, Buffer.from",
      reader: "TextDecoder.decode, JSON.parse",
    },
    bind: (type) => ({
      serialize,
      deserialize: hasWide(type) ? parseExactly : parse,
      ...converters(type, chain(bytesAsBase64, wideAsDigits)),
    }),
  },
};
