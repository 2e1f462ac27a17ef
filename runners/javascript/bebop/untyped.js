// Walks values by the description of its schema that generated code carries.
/** @import { BindUntyped, Dynamic, Value } from "#serbench/types" */
import { BinarySchema } from "bebop";
import { readText, tagged, timestampOf, unsupported } from "#serbench";
import { makeCodec } from "./adapter.js";
import { compile } from "./compiler.js";

// Built-in types have negative ids, and definitions their index.
const [BYTE, UINT64, INT64, FLOAT32, FLOAT64, GUID] = [-2, -7, -8, -9, -10, -12];
const [UNION, ENUM] = [3, 4];

/** @type {Map<string, Dynamic>} */
const modules = new Map();

/** @param {string} file */
async function load(file) {
  const runtime = JSON.stringify(import.meta.resolve("bebop"));
  const code = compile(readText(file), { described: true }).replace(
    'from "bebop"',
    `from ${runtime}`,
  );
  return await import(`data:text/javascript,${encodeURIComponent(code)}`);
}

/**
 * Converts each element of a field.
 * @param {Dynamic} field
 * @param {Dynamic} value
 * @param {(id: number, item: Dynamic) => Dynamic} element
 * @returns {Dynamic}
 */
const convertField = ({ typeId, fieldProperties: shape }, value, element) => {
  if (shape.type === "scalar") {
    return element(typeId, value);
  }
  if (shape.depth > 0 || shape.nestedType) {
    unsupported("the adapter takes no nested containers in an untyped schema");
  }
  if (shape.type === "array") {
    const id = shape.memberTypeId;
    return id === BYTE ? value : Array.from(value, (item) => element(id, item));
  }
  return new Map(
    [...value].map(([key, item]) => [
      element(shape.keyTypeId, key),
      element(shape.valueTypeId, item),
    ]),
  );
};

/** @param {BinarySchema} schema */
function makeConverters(schema) {
  /** @type {(id: number) => Dynamic} */
  const getDefinition = (id) => (id < 0 ? undefined : schema.getDefinition(id));

  /** @type {(id: number, decoded: Dynamic) => Value} */
  const read = (id, decoded) => {
    const definition = getDefinition(id);
    if (definition?.kind === UNION) {
      const { typeId } = definition.branches.find(
        (/** @type {Dynamic} */ branch) => branch.discriminator === decoded.tag,
      );
      return new Map([[getDefinition(typeId).name, read(typeId, decoded.value)]]);
    }
    if (definition && definition.kind !== ENUM) {
      const present = Object.entries(definition.fields).filter(
        ([name]) => decoded[name] !== undefined,
      );
      return new Map(
        present.map(([name, field]) => [name, convertField(field, decoded[name], read)]),
      );
    }
    if (typeof decoded === "number") {
      return id === FLOAT32 || id === FLOAT64 ? decoded : BigInt(decoded);
    }
    if (decoded instanceof Date) {
      return timestampOf(decoded);
    }
    return id === GUID ? tagged("uuid", decoded) : decoded;
  };

  /** @type {(id: number, value: Dynamic) => unknown} */
  const write = (id, value) => {
    const fields = getDefinition(id)?.fields;
    if (fields) {
      return Object.fromEntries(
        [...value].map(([name, member]) => [name, convertField(fields[name], member, write)]),
      );
    }
    if (typeof value === "object") {
      unsupported("the adapter writes no unions, dates or guids in an untyped schema");
    }
    return typeof value === "bigint" && id !== INT64 && id !== UINT64 ? Number(value) : value;
  };
  return { read, write };
}

/** @type {BindUntyped} */
export const bind = async ({ file, root }) => {
  const generated = modules.get(file) ?? (await load(file));
  modules.set(file, generated);
  const schema = new BinarySchema(generated.BEBOP_SCHEMA);
  schema.get();
  const { index } = schema.getDefinition(root);
  const { read, write } = makeConverters(schema);
  return {
    ...makeCodec(generated[root]),
    toMessage: (value) => write(index, value),
    toDomain: (result) => read(index, result),
  };
};
