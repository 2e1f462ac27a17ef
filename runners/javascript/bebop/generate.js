// The build step: writes the types as schema.bop, and compiles that to schema.js.
/** @import { Dynamic } from "#serbench/types" */
import { writeFileSync } from "node:fs";
import { readText } from "#serbench";
import { compile } from "./compiler.js";
import { isInline, isMessage, MAX_MEMBERS } from "./layout.js";

/** @type {Record<string, string>} */
const SCALARS = {
  bool: "bool",
  i32: "int32",
  i64: "int64",
  u64: "uint64",
  f32: "float32",
  f64: "float64",
  timestamp: "int64",
  string: "string",
  bytes: "byte[]",
};

/** @type {Record<string, Dynamic[]>} */
const { enums, messages } = JSON.parse(readText("types.json"));
const inline = new Map(messages.filter(isInline).map(({ name, fields }) => [name, fields[0]]));

/** @type {(field: Dynamic) => string} */
const formatType = ({ shape, element: { kind, name } }) => {
  const held = SCALARS[kind] ?? (inline.has(name) ? formatType(inline.get(name)) : name);
  if (shape === "map") {
    return `map[string, ${held}]`;
  }
  return shape === "list" ? `array[${held}]` : held;
};

/**
 * The adapter reports a type that is truncated here as unsupported, so other types still build.
 * @type {(head: string, items: Dynamic[], line: (item: Dynamic) => string) => string}
 */
const formatBlock = (head, items, line) => {
  const lines = items.slice(0, MAX_MEMBERS).map((item) => `  ${line(item)}\n`);
  return `${head} {\n${lines.join("")}}\n`;
};

/** @param {Dynamic} message */
function formatDefinition(message) {
  const { name, kind, fields } = message;
  if (kind === "union") {
    return formatBlock(`union ${name}`, fields, (field) => {
      const branch = `mut struct ${name}_${field.number} { ${formatType(field)} value; }`;
      return `${field.number} -> ${branch}`;
    });
  }
  /** @param {Dynamic} field */
  const formatField = (field) => `${formatType(field)} ${field.camel};`;
  if (isMessage(message)) {
    return formatBlock(`message ${name}`, fields, (f) => `${f.number} -> ${formatField(f)}`);
  }
  // The library freezes a struct that is not mutable, on the clock.
  return formatBlock(`mut struct ${name}`, fields, formatField);
}

const schema = [
  ...enums.map(({ name, symbols }) =>
    formatBlock(`enum ${name}`, symbols, ({ pascal, index }) => `${pascal} = ${index};`),
  ),
  ...messages.filter((message) => !isInline(message)).map(formatDefinition),
].join("\n");
writeFileSync("schema.bop", schema);
writeFileSync("schema.js", schema && compile(schema, { described: false }));
