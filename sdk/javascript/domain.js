// The domain: plain objects and arrays, as a JavaScript program holds its data.
/** @import { Field, Form, Type } from "./types.js" */
import { compile, literal, makeObject } from "./convert.js";

/** @param {Field} field */
export const is64Bit = (field) => ["i64", "u64", "timestamp"].includes(field.kind);

/** @param {Field} field */
export const isFloat = (field) => field.kind === "f32" || field.kind === "f64";

/**
 * Whether some value of the field is beyond a Number, so that the domain holds all as BigInt.
 * @param {Field} field
 */
export const isWide = (field) => field.reach > Number.MAX_SAFE_INTEGER;

/** @param {Type} type */
export const hasWide = (type) => type.messages.some((message) => message.fields.some(isWide));

/**
 * Tests whether a union's value is this member. A union has at most one of each of these classes.
 * @type {(value: string, field: Field) => string}
 */
const testUnionMember = (value, { kind, message }) => {
  if (message) {
    const isList = message.kind === "wrapper" && message.fields[0].shape === "list";
    const array = `Array.isArray(${value})`;
    return isList || message.kind === "tuple"
      ? array
      : `(typeof ${value} === "object" && !${array} && !ArrayBuffer.isView(${value}))`;
  }
  if (kind === "bool") {
    return `typeof ${value} === "boolean"`;
  }
  return ["string", "enum", "bytes"].includes(kind)
    ? `(typeof ${value} === "string" || ArrayBuffer.isView(${value}))`
    : `(typeof ${value} === "number" || typeof ${value} === "bigint")`;
};

/** @type {Form} */
export const domain = {
  isPlain: () => true,
  into: (leaf) => leaf,
  from: (leaf) => leaf,

  get(holder, field, message) {
    if (message.kind === "record") {
      return `${holder}[${literal(field.name)}]`;
    }
    return message.kind === "tuple" ? `${holder}[${field.index}]` : holder;
  },

  has(holder, field, message) {
    if (message.kind === "union") {
      return testUnionMember(holder, field);
    }
    if (field.omittable && field.name in Object.prototype) {
      return `Object.hasOwn(${holder}, ${literal(field.name)})`;
    }
    return `${this.get(holder, field, message)} !== ${field.omittable ? "undefined" : "null"}`;
  },

  make(members, message) {
    if (message.kind === "union") {
      const choices = members.map(({ has, value }) => `if (${has}) return ${value};`);
      return `${choices.join("\n")}\nmismatch("a union matches none of its members");`;
    }
    const filled = members.map(({ field, has, value }) =>
      has && !field.omittable
        ? { field, value: `${has} ? ${value} : null` }
        : { field, has, value },
    );
    if (message.kind === "record") {
      return makeObject(filled, (field) => field.name);
    }
    const values = filled.map(({ value }) => value).join(", ");
    return message.kind === "tuple" ? `return [${values}];` : `return ${values};`;
  },
};

/**
 * An adapter's toMessage and toDomain. Each is left out where there is nothing to convert.
 * @param {Type} type
 * @param {Partial<Form>} differences how the library's messages differ from the domain
 */
export function converters(type, differences) {
  const form = { ...domain, ...differences };
  return {
    toMessage: compile(type, { source: domain, target: form }),
    toDomain: compile(type, { source: form, target: domain }),
  };
}
