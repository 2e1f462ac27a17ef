// Untyped values as the plain values that self-describing libraries take and return.
/** @import { Dynamic, Value } from "./types.js" */
import { narrow } from "./convert.js";
import { unsupported } from "./errors.js";
import { MAX_DEPTH } from "./wire.js";

/** @type {(tag: string, content: Value) => Value} */
export const tagged = (tag, content) => ({ tag, content });

/**
 * Whether a library that sees only the Number would take this float for an integer.
 * @param {number} float
 */
export const looksWhole = (float) => Number.isSafeInteger(float) && !Object.is(float, -0);

/** @param {number} float */
export const unlessWhole = (float) =>
  looksWhole(float) ? unsupported("a Number cannot tell a whole float from an integer") : float;

/** @param {bigint} integer */
export const narrowTo32Bits = (integer) =>
  BigInt.asIntN(32, integer) === integer ? Number(integer) : integer;

/** @param {Date} date */
export function timestampOf(date) {
  const milliseconds = date.getTime();
  if (Number.isNaN(milliseconds)) {
    return tagged("invalid-date", null);
  }
  const seconds = Math.floor(milliseconds / 1000);
  return tagged("timestamp", [BigInt(seconds), BigInt(milliseconds - seconds * 1000) * 1000000n]);
}

/**
 * A map becomes an object, as in the domain, unless it has a key that is not text.
 * @param {Value} root
 * @param {object} [scalars] the library's forms of them
 * @param {(value: bigint) => unknown} [scalars.integer]
 * @param {(value: number) => unknown} [scalars.float]
 * @param {(value: Uint8Array) => unknown} [scalars.bytes]
 */
export function toPlain(root, { integer = narrow, float = Number, bytes = (value) => value } = {}) {
  /** @type {(value: Value) => unknown} */
  const walk = (value) => {
    if (typeof value === "bigint") {
      return integer(value);
    }
    if (typeof value === "number") {
      return float(value);
    }
    if (typeof value !== "object" || value === null) {
      return value;
    }
    if (Array.isArray(value)) {
      return value.map(walk);
    }
    if (value instanceof Map) {
      const members = new Map([...value].map(([key, member]) => [walk(key), walk(member)]));
      const hasStringKeys = members.keys().every((key) => typeof key === "string");
      return hasStringKeys ? Object.fromEntries(members) : members;
    }
    if (value instanceof Uint8Array) {
      return bytes(value);
    }
    return unsupported(`the library has no type for the tag ${value.tag}`);
  };
  return walk(root);
}

/**
 * A whole Number is reported as an integer.
 * @param {unknown} root
 * @param {(value: Dynamic, walk: (inner: unknown) => Value) => Value | undefined} [other] converts
 *   an instance of one of the library's classes
 */
export function fromPlain(root, other = () => undefined) {
  /** @type {(value: Dynamic, depth: number) => Value} */
  const walk = (value, depth) => {
    if (typeof value === "number") {
      return looksWhole(value) ? BigInt(value) : value;
    }
    if (value === undefined) {
      return tagged("undefined", null);
    }
    if (typeof value !== "object" || value === null || value instanceof Uint8Array) {
      return value;
    }
    if (depth > MAX_DEPTH) {
      unsupported(`a value is nested more than ${MAX_DEPTH} levels deep`);
    }
    /** @param {unknown} inner */
    const visit = (inner) => walk(inner, depth + 1);
    if (Array.isArray(value)) {
      return value.map(visit);
    }
    if (value instanceof Map || Object.getPrototypeOf(value) === Object.prototype) {
      const members = value instanceof Map ? [...value] : Object.entries(value);
      return new Map(members.map(([key, member]) => [visit(key), visit(member)]));
    }
    const known = other(value, visit) ?? (value instanceof Date ? timestampOf(value) : undefined);
    return known ?? unsupported(`no value represents a ${value.constructor?.name}`);
  };
  return walk(root, 0);
}

/** @type {(value: unknown, visited: Set<unknown>) => boolean} */
const hasNonStringKey = (value, visited) => {
  if (
    typeof value !== "object" ||
    value === null ||
    ArrayBuffer.isView(value) ||
    visited.has(value)
  ) {
    return false;
  }
  visited.add(value);
  const entries = value instanceof Map ? [...value] : Object.entries(value);
  return entries.some(
    ([key, member]) => typeof key !== "string" || hasNonStringKey(member, visited),
  );
};

/**
 * For a row that is timed with maps as objects, whose keys are strings.
 * @param {() => unknown} readWithMaps reads the input with `option`; an error from it is ignored,
 *   since the timed options decide whether the input is refused
 * @param {string} option the library's option for maps as Map objects
 */
export function requireStringKeys(readWithMaps, option) {
  let needsOption;
  try {
    needsOption = hasNonStringKey(readWithMaps(), new Set());
  } catch {
    return;
  }
  if (needsOption) {
    unsupported(`a key that is not a string needs ${option}, which is not timed`);
  }
}
