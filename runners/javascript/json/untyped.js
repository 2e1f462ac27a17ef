/** @import { BindUntyped } from "#serbench/types" */
import { fromPlain, narrow, toPlain, unsupported } from "#serbench";
import { parse, parseExactly, serialize } from "./adapter.js";

/** @param {bigint} value */
const integer = (value) =>
  typeof narrow(value) === "number" ? Number(value) : JSON.rawJSON(String(value));

/** @type {BindUntyped} */
export const bind = () => ({
  serialize,
  // As when timed, only data that may hold an integer beyond 2^53 goes through the reviver.
  deserialize: (input) => (/\d{16}/.test(input.toString()) ? parseExactly(input) : parse(input)),
  toMessage: (value) => toPlain(value, { integer, bytes: () => unsupported("JSON has no bytes") }),
  toDomain: fromPlain,
});
