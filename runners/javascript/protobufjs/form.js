// How protobuf.js's messages differ from the domain. It writes plain objects as they are.
/** @import { Field, Form, Message } from "#serbench/types" */
import Long from "long";
import protobuf from "protobufjs";
import { chain, constant, isWide, literal, makeObject, narrow, where } from "#serbench";
import { enumsAsProtoNumbers, isLong } from "#shared/protobuf.js";

/** @param {Long} long */
function narrowLong(long) {
  const number = long.toNumber();
  return Number.isSafeInteger(number) ? number : narrow(long.toBigInt());
}

// It writes a Number or a Long, and reads a Long.
const longs = where(isLong, {
  into: (leaf, field) =>
    isWide(field) ? `${constant(Long)}.fromBigInt(${leaf}, ${field.kind === "u64"})` : leaf,
  from: (leaf, field) =>
    isWide(field) ? `${leaf}.toBigInt()` : `${constant(narrowLong)}(${leaf})`,
});

// Empty bytes are not on the wire, and their default is an array.
const emptyBytes = where((field) => field.kind === "bytes", {
  into: (leaf) => leaf,
  from: (leaf) => `(${leaf}.length > 0 ? ${leaf} : ${constant(Buffer.alloc(0))})`,
});

/**
 * It reads a map's 64-bit keys as strings of their 8 bytes, where the domain has decimal digits.
 * @type {(map: object, unsigned: boolean) => object}
 */
const formatLongKeys = (map, unsigned) =>
  Object.fromEntries(
    Object.entries(map).map(([key, item]) => [protobuf.util.longFromKey(key, unsigned), item]),
  );

/** @type {(schema: protobuf.Root) => Form} */
export const makeForm = (schema) => {
  /** @type {(field: Field, message: Message) => string} */
  const getKey = (field, message) =>
    schema.lookupType(`.${message.proto.full_name}`).fieldsById[field.proto.number].name;
  return {
    ...chain(enumsAsProtoNumbers, longs, emptyBytes),
    isPlain: () => false,
    get(holder, field, message) {
      const value = `${holder}[${literal(getKey(field, message))}]`;
      return field.shape === "map" && field.proto.key.endsWith("64")
        ? `${constant(formatLongKeys)}(${value}, ${/^(uint|fixed)/.test(field.proto.key)})`
        : value;
    },
    has: (holder, field, message) => `Object.hasOwn(${holder}, ${literal(getKey(field, message))})`,
    make: (members, message) => makeObject(members, (field) => getKey(field, message)),
  };
};
