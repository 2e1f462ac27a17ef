// Compiles the conversion of a type from one form to another into the code that one would write by
// hand: a function for each message and container, and object literals. Users' names reach that
// code only through `literal`.
/** @import { Call, Dynamic, Field, Form, Member, Message, Type } from "./types.js" */
import { mismatch } from "./errors.js";

export const literal = JSON.stringify;

/** @type {unknown[]} */
const constants = [];

/**
 * An expression for a value that has no literal, such as a function or a table. It is valid until
 * the end of the `compile` call that requests it.
 * @param {unknown} value
 */
export const constant = (value) => `constant${constants.push(value) - 1}`;

/**
 * An integer as a Number if that is exact, and otherwise as a BigInt.
 * @param {number | bigint} integer
 */
export function narrow(integer) {
  const number = Number(integer);
  return Number.isSafeInteger(number) ? number : integer;
}

/** @type {(object: Dynamic, key: string, value: unknown) => void} */
export const put = (object, key, value) => {
  if (key === "__proto__") {
    const property = { value, enumerable: true, writable: true, configurable: true };
    Object.defineProperty(object, key, property);
  } else {
    object[key] = value;
  }
};

/**
 * Statements that return an object: a literal up to the first member that may be left out, and
 * assignments from there on, so that the keys keep their order and the object stays in fast mode.
 * @param {Member[]} members
 * @param {(field: Field) => string} getKey
 */
export function makeObject(members, getKey) {
  const leading = [];
  const rest = [];
  for (const { field, has, value } of members) {
    const key = literal(getKey(field));
    const isProtoKey = getKey(field) === "__proto__";
    if (!has && rest.length === 0) {
      leading.push(`${isProtoKey ? `[${key}]` : key}: ${value}`);
    } else {
      const store = isProtoKey ? `put(result, ${key}, ${value});` : `result[${key}] = ${value};`;
      rest.push(has ? `if (${has}) ${store}` : store);
    }
  }
  return `const result = {${leading.join(", ")}};\n${rest.join("\n")}\nreturn result;`;
}

/**
 * Returns the conversion, or undefined if a value of `source` already is one of `target`. Parts
 * that need no change are shared, not copied.
 * @param {Type} type
 * @param {{source: Form, target: Form}} forms
 * @returns {Call | undefined}
 */
export function compile(type, { source, target }) {
  /** @type {string[]} */
  const functions = [];
  /** @type {Map<Message, string>} */
  const names = new Map();

  /** @param {string} body */
  const defineFunction = (body) => {
    const name = `convert${functions.length}`;
    functions.push(`function ${name}(value) {\n${body}\n}`);
    return name;
  };

  /** @type {(value: string, field: Field) => string} */
  const convertElement = (value, field) => {
    if (!field.message) {
      return target.into(source.from(value, field), field);
    }
    const name = defineMessage(field.message);
    return name ? `${name}(${value})` : value;
  };

  /** @type {(value: string, field: Field) => string} */
  const convertField = (value, field) => {
    if (field.shape === "single" || field.shape === "optional") {
      return convertElement(value, field);
    }
    const item = convertElement("item", field);
    if (item === "item" && (field.shape === "list" || source.realMaps === target.realMaps)) {
      return value;
    }
    const body =
      field.shape === "list"
        ? `const result = []; for (const item of value) result.push(${item});`
        : makeMapLoop(item, { source, target });
    return `${defineFunction(`${body}\nreturn result;`)}(${value})`;
  };

  /** @type {(message: Message) => string} */
  const defineMessage = (message) => {
    if (!names.has(message)) {
      let isUnchanged = source.isPlain?.(message) && target.isPlain?.(message);
      const members = message.fields.map((field) => {
        const input = source.get("value", field, message);
        const value = convertField(input, field);
        isUnchanged &&= value === input;
        const has = field.shape === "optional" ? source.has("value", field, message) : undefined;
        return { field, has, value };
      });
      names.set(message, isUnchanged ? "" : defineFunction(target.make(members, message)));
    }
    return names.get(message) ?? "";
  };

  const root = defineMessage(type.root);
  const named = constants.splice(0).map((value, index) => [`constant${index}`, value]);
  const scope = { mismatch, narrow, put, ...Object.fromEntries(named) };
  const text = `"use strict";\n${functions.join("\n")}\nreturn ${root};`;
  return new Function(...Object.keys(scope), text)(...Object.values(scope));
}

/** @type {(item: string, forms: {source: Form, target: Form}) => string} */
const makeMapLoop = (item, { source, target }) => {
  const loop = source.realMaps
    ? "for (const [key, item] of value) {"
    : "for (const key of Object.keys(value)) { const item = value[key];";
  return target.realMaps
    ? `const result = new Map(); ${loop} result.set(key, ${item}); }`
    : `const result = {}; ${loop} put(result, key, ${item}); }`;
};
