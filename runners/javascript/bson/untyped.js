/** @import { BindUntyped, Dynamic, Value } from "#serbench/types" */
import { Double, deserialize, serialize } from "bson";
import { fromPlain, narrowTo32Bits, tagged, toPlain, unsupported } from "#serbench";
import { READ_OPTIONS } from "./adapter.js";

/**
 * By the library's name for each of its classes.
 * @type {Record<string, (value: Dynamic, walk: (inner: unknown) => Value) => Value>}
 */
const CLASSES = {
  Binary: (binary) => tagged("binary", [BigInt(binary.sub_type), binary.value()]),
  BSONSymbol: ({ value }) => tagged("symbol", value),
  Code: ({ code, scope }, walk) =>
    scope ? tagged("code-with-scope", [code, walk(scope)]) : tagged("code", code),
  DBRef: () => unsupported("a DBRef stands for both a DBPointer and a document with $ref and $id"),
  Decimal128: (decimal) => tagged("decimal", decimal.toString()),
  MaxKey: () => tagged("maxkey", null),
  MinKey: () => tagged("minkey", null),
  ObjectId: ({ id }) => tagged("objectid", id),
  Timestamp: ({ t, i }) => tagged("bson-timestamp", [BigInt(t), BigInt(i)]),
};

/** @param {bigint} value */
const integer = (value) =>
  BigInt.asIntN(64, value) === value ? narrowTo32Bits(value) : unsupported("BSON has no u64");

/** @type {(value: Dynamic, walk: (inner: unknown) => Value) => Value | undefined} */
const describeInstance = (value, walk) =>
  value instanceof RegExp
    ? unsupported("a pattern and its options are kept only by bsonRegExp, which is not timed")
    : CLASSES[value._bsontype]?.(value, walk);

/** @type {BindUntyped} */
export const bind = () => ({
  serialize: (message) => serialize(message),
  deserialize: (input) => deserialize(input, READ_OPTIONS),
  toMessage: (value) => toPlain(value, { integer, float: (float) => new Double(float) }),
  toDomain: (result) => fromPlain(result, describeInstance),
});
