// The shared Avro schema as avsc's types, and the values that those take.
/** @import { Dynamic, Field, Form, Message, Type } from "#serbench/types" */
import avro from "avsc";
import { chain, domain, enumsAs, makeObject, readText, u64AsSigned, wideAsBigInt } from "#serbench";

/**
 * Names are not in the bytes. With the user's own, avsc reads and writes the domain's objects.
 * @param {Message} message
 */
const keepsNames = (message) =>
  message.kind === "record" &&
  message.fields.every(({ name }) => /^[A-Za-z_]\w*$/.test(name) && !(name in Object.prototype));

/** @type {(field: Field, message: Message) => string} */
const getKey = (field, message) => (keepsNames(message) ? field.name : field.ident);

/** @param {Message} message */
const isRecord = (message) => message.kind === "record" || message.kind === "tuple";

/** @param {Field} field */
const isTuple = (field) => field.message?.kind === "tuple";

/**
 * A tuple is a record here, so a bare value could not tell it from a map or another record.
 * @param {Message} message
 */
const isWrappedUnion = ({ kind, fields }) => kind === "union" && fields.some(isTuple);

/**
 * A field that may be both absent and null has a record between the two unions.
 * @param {Field} field
 */
const isBoxed = ({ shape, message }) =>
  shape === "optional" && message?.kind === "wrapper" && message.fields[0].shape === "optional";

/**
 * The built-in long doubles a Number to zigzag it, which rounds from 2^52.
 * @type {(field: Field) => boolean}
 */
const needsExactLong = ({ reach, message }) =>
  message ? !isRecord(message) && message.fields.some(needsExactLong) : reach >= 2 ** 52;

/** @type {(type: Type, exactLong: avro.Type) => avro.Type} */
export const makeAvroType = (type, exactLong) => {
  const messages = new Map(type.messages.map((message) => [message.name, message]));
  const wrappedTuples = new Set(
    type.messages
      .filter(isWrappedUnion)
      .flatMap(({ fields }) => fields.filter(isTuple).map(getBranchName)),
  );
  /** @type {Record<string, avro.Type>} */
  const registry = {};

  /** @type {(schema: Dynamic, field: Field) => Dynamic} */
  const adaptSchema = (schema, field) => {
    if (schema === "long") {
      return needsExactLong(field) ? exactLong : schema;
    }
    if (typeof schema === "string") {
      return schema;
    }
    if (!Array.isArray(schema)) {
      const key = schema.type === "array" ? "items" : "values";
      return { ...schema, [key]: adaptSchema(schema[key], field) };
    }
    const branches = schema.map((branch) => adaptSchema(branch, field));
    const wrapped = schema.some((branch) => wrappedTuples.has(branch));
    const Union = wrapped ? avro.types.WrappedUnionType : avro.types.UnwrappedUnionType;
    return new Union(branches, { registry });
  };

  for (const schema of JSON.parse(readText("schema.avsc"))) {
    const message = messages.get(schema.name);
    if (message) {
      schema.fields = message.fields.map((field) => ({
        name: message.kind === "wrapper" ? "value" : getKey(field, message),
        type: adaptSchema(schema.fields[field.index].type, field),
      }));
    }
    // The other records are those of other types.
    if (message || schema.type === "enum") {
      avro.Type.forSchema(schema, { registry });
    }
  }
  return registry[type.root.name];
};

/** @type {Record<string, string>} */
const PRIMITIVES = {
  bool: "boolean",
  i32: "int",
  f32: "float",
  f64: "double",
  string: "string",
  bytes: "bytes",
};

/** @param {Field} field */
function getBranchName({ kind, message, typeName }) {
  if (message?.kind === "wrapper") {
    return message.fields[0].shape === "list" ? "array" : "map";
  }
  return message || kind === "enum" ? typeName : (PRIMITIVES[kind] ?? "long");
}

/** @type {Form} */
export const form = {
  ...chain(
    enumsAs(({ ident }) => ident),
    u64AsSigned,
    wideAsBigInt,
  ),

  isPlain: (message) =>
    isRecord(message)
      ? keepsNames(message) && !message.fields.some((field) => field.omittable)
      : !isWrappedUnion(message),

  has(holder, field, message) {
    if (isWrappedUnion(message)) {
      return `${holder}.${getBranchName(field)} !== undefined`;
    }
    return isRecord(message)
      ? `${holder}.${getKey(field, message)} !== null`
      : domain.has(holder, field, message);
  },

  get(holder, field, message) {
    if (isWrappedUnion(message)) {
      return `${holder}.${getBranchName(field)}`;
    }
    const member = `${holder}.${getKey(field, message)}${isBoxed(field) ? ".value" : ""}`;
    return isRecord(message) ? member : holder;
  },

  make(members, message) {
    if (isWrappedUnion(message)) {
      return members
        .map(({ field, has, value }) => `if (${has}) return {${getBranchName(field)}: ${value}};`)
        .join("\n");
    }
    if (!isRecord(message)) {
      return domain.make(members, message);
    }
    const filled = members.map(({ field, has, value }) => {
      const held = isBoxed(field) ? `{value: ${value}}` : value;
      return { field, value: has ? `${has} ? ${held} : null` : held };
    });
    return makeObject(filled, (field) => getKey(field, message));
  },
};
