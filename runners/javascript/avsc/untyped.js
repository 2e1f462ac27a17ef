/** @import { BindUntyped, Dynamic, Value } from "#serbench/types" */
import avro from "avsc";
import { failingAs, narrow, unsupported } from "#serbench";
import { exactLong, makeCodec } from "./adapter.js";

/** @type {(type: Dynamic, datum: Dynamic) => Value} */
const toValue = (type, datum) => {
  switch (type.typeName) {
    case "int":
    case "long":
    case "abstract:long":
      return BigInt(datum);
    case "array":
      return datum.map((/** @type {unknown} */ item) => toValue(type.itemsType, item));
    case "map":
      return new Map(
        Object.entries(datum).map(([key, item]) => [key, toValue(type.valuesType, item)]),
      );
    case "record":
    case "error":
      return new Map(
        /** @type {avro.types.RecordType} */ (type).fields.map((field) => [
          field.name,
          toValue(field.type, datum[field.name]),
        ]),
      );
    case "union:wrapped":
      return datum === null ? null : toValue(datum.constructor.type, datum.unwrap());
    case "union:unwrapped":
      return toValue(
        type.types.find((/** @type {avro.Type} */ branch) => branch.isValid(datum)),
        datum,
      );
    default:
      return datum;
  }
};

/**
 * Whether a branch of a union holds `value` without changing it.
 * @type {(branch: Dynamic, value: Dynamic) => boolean}
 */
const fitsBranch = (branch, value) => {
  switch (branch.typeName) {
    case "int":
    case "long":
    case "abstract:long":
      return typeof value === "bigint" && branch.isValid(narrow(value));
    case "float":
      return typeof value === "number" && Object.is(Math.fround(value), value);
    case "double":
      return typeof value === "number";
    case "array":
      return Array.isArray(value);
    case "map":
      return value instanceof Map;
    case "record":
    case "error":
      return (
        value instanceof Map &&
        value.size === branch.fields.length &&
        [...value.keys()].every((name) => branch.field(name))
      );
    default:
      return branch.isValid(value);
  }
};

/** @type {(type: Dynamic, value: Dynamic) => unknown} */
const toDatum = (type, value) => {
  if (type.typeName.startsWith("union:")) {
    const branch =
      type.types.find((/** @type {avro.Type} */ candidate) => fitsBranch(candidate, value)) ??
      unsupported("no branch of the union holds this value");
    const datum = toDatum(branch, value);
    const isWrapped = type.typeName === "union:wrapped" && datum !== null;
    return isWrapped ? { [branch.branchName]: datum } : datum;
  }
  if (Array.isArray(value)) {
    return value.map((item) => toDatum(type.itemsType, item));
  }
  if (value instanceof Map) {
    return Object.fromEntries(
      [...value].map(([key, item]) => [
        key,
        toDatum(type.valuesType ?? type.field(key).type, item),
      ]),
    );
  }
  return typeof value === "bigint" ? narrow(value) : value;
};

/**
 * The threshold from which the timed adapter uses `exactLong`.
 * @type {(value: Value) => boolean}
 */
const needsExactLong = (value) => {
  if (Array.isArray(value) || value instanceof Map) {
    return [...value.values()].some(needsExactLong);
  }
  return typeof value === "bigint" && (value >= 2n ** 52n || value <= -(2n ** 52n));
};

/** @param {Dynamic} schema */
const typeHook = (schema) => (schema === "long" || schema?.type === "long" ? exactLong : undefined);

/** @type {BindUntyped} */
export const bind = ({ json }) => {
  /** @param {object} options */
  const parseSchema = (options) =>
    failingAs("rejected", () => avro.Type.forSchema(JSON.parse(json), options));
  const builtIn = parseSchema({});
  // A custom long beside another number would leave a bare Number without a definite branch.
  const exact = parseSchema({ typeHook, wrapUnions: true });

  /** @param {Buffer} input */
  const selectReaderType = (input) => {
    try {
      return needsExactLong(toValue(exact, exact.fromBuffer(input))) ? exact : builtIn;
    } catch {
      return builtIn;
    }
  };
  return {
    serialize: ({ type, datum }) => makeCodec(type).serialize(datum),
    deserialize(input) {
      const type = selectReaderType(input);
      return { type, datum: makeCodec(type).deserialize(input) };
    },
    toMessage(value) {
      const type = needsExactLong(value) ? exact : builtIn;
      return { type, datum: toDatum(type, value) };
    },
    toDomain: ({ type, datum }) => toValue(type, datum),
  };
};
