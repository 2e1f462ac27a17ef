// What adapters import, as "#serbench".
export { constant, literal, makeObject, narrow, put } from "./convert.js";
export { converters, domain, hasWide, is64Bit, isFloat, isWide } from "./domain.js";
export { failingAs, mismatch, unsupported } from "./errors.js";
export * from "./leaves.js";
export * from "./values.js";

/** @param {string} file in the build directory, unless it is absolute */
export const readText = (file) => process.getBuiltinModule("fs").readFileSync(file, "utf8");

/**
 * @param {string} name of an installed package
 * @returns {string}
 */
export const versionOf = (name) =>
  JSON.parse(readText(`node_modules/${name}/package.json`)).version;

/** Reads UTF-8 for a library that takes text. Buffer's toString would hide invalid bytes. */
export const utf8 = new TextDecoder("utf-8", { fatal: true, ignoreBOM: true });
