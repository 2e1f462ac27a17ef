/** @import { BindUntyped } from "#serbench/types" */
/** @import { Schema } from "js-yaml" */
import { isUtf8 } from "node:buffer";
import { isDeepStrictEqual } from "node:util";
import {
  CORE_SCHEMA,
  DUMP_SCHEMA,
  loadAll,
  realMapTag,
  seqTag,
  strTag,
  YAML11_SCHEMA,
} from "js-yaml";
import { fromPlain, requireStringKeys, tagged, toPlain, unsupported, utf8 } from "#serbench";
import { makeWriter, withBigInts } from "./adapter.js";

/**
 * UTF-16 and UTF-32 start with a byte order mark or have a zero in their first character.
 * @param {Buffer} input
 */
function decodeText(input) {
  if (!isUtf8(input) && input.subarray(0, 2).some((byte) => byte === 0 || byte === 0xfe)) {
    unsupported("js-yaml takes a string, so its caller would have to decode UTF-16 or UTF-32");
  }
  return utf8.decode(input);
}

// The library refuses a tag that its schema lacks. This is its way to take any.
const anyTags = [strTag, seqTag, realMapTag].map((tag) => ({
  ...tag,
  tagName: "",
  matchByTagPrefix: true,
}));

const timedSchema = withBigInts(CORE_SCHEMA);
const anyTagSchema = timedSchema.withTags(realMapTag, anyTags);
const yaml11Schema = withBigInts(YAML11_SCHEMA).withTags(realMapTag, anyTags);

/**
 * The documents, or undefined if `text` is refused under `schema`.
 * @type {(text: string, schema: Schema) => unknown[] | undefined}
 */
const tryLoad = (text, schema) => {
  try {
    return loadAll(text, { schema });
  } catch {
    return undefined;
  }
};

/**
 * Reads with the timed schema. The other schemas only tell which option an input needs.
 * @type {(text: string, version: string) => unknown[]}
 */
const loadDocuments = (text, version) => {
  const withAnyTags = tryLoad(text, anyTagSchema);
  if (version === "1.1" && !isDeepStrictEqual(withAnyTags, tryLoad(text, yaml11Schema))) {
    unsupported("YAML 1.1 types need YAML11_SCHEMA, which is not timed");
  }
  requireStringKeys(() => withAnyTags, "realMapTag");
  try {
    return loadAll(text, { schema: timedSchema });
  } catch (error) {
    if (withAnyTags && /unknown .*tag/.test(String(error))) {
      unsupported("a tag outside the core schema needs Schema.withTags, which is not timed");
    }
    throw error;
  }
};

/**
 * The library writes any whole Number below 1e21 as an integer.
 * @param {number} float
 */
const toFloat = (float) =>
  Number.isInteger(float) && Math.abs(float) < 1e21 && !Object.is(float, -0)
    ? unsupported("a Number cannot tell a whole float from an integer")
    : float;

/** @type {BindUntyped} */
export const bind = ({ version }) => ({
  serialize: makeWriter(withBigInts(DUMP_SCHEMA)),
  deserialize: (input) => loadDocuments(decodeText(input), version),
  toMessage(value) {
    const message = toPlain(value, { float: toFloat });
    requireStringKeys(() => message, "realMapTag");
    return message;
  },
  toDomain: (documents) =>
    documents.length === 1 ? fromPlain(documents[0]) : tagged("documents", fromPlain(documents)),
});
