// js-yaml. Text becomes UTF-8, and comes from it, on the clock.
/** @import { Rows } from "#serbench/types" */
/** @import { Schema } from "js-yaml" */
import { CORE_SCHEMA, DUMP_SCHEMA, dump, load } from "js-yaml";
import {
  bytesAsBase64,
  chain,
  converters,
  hasWide,
  utf8,
  versionOf,
  wideAsBigInt,
} from "#serbench";

/**
 * The schema, with an int tag that takes and gives a BigInt where a Number would round.
 * @param {Schema} schema
 */
export function withBigInts(schema) {
  const int = schema.lookupScalarTag("tag:yaml.org,2002:int");
  if (!int) {
    throw new Error("the schema has no integers");
  }
  return schema.withTags({
    ...int,
    identify: (value) => typeof value === "bigint" || int.identify(value),
    resolve(source, isExplicit, tagName) {
      const value = int.resolve(source, isExplicit, tagName);
      const rounded = typeof value === "number" && !Number.isSafeInteger(value);
      return rounded && /^[-+]?[1-9]\d*$/.test(source) ? BigInt(source) : value;
    },
  });
}

/** @param {Schema} schema */
export function makeWriter(schema) {
  const options = { schema, noRefs: true, lineWidth: -1 };
  /** @param {unknown} message */
  return (message) => Buffer.from(dump(message, options));
}

/** @type {Rows} */
export const rows = {
  "js-yaml": {
    facts: {
      version: versionOf("js-yaml"),
      claims: ["1.1", "1.2", "1.2.2"],
      options: [
        "noRefs",
        "lineWidth: -1",
        "an int tag for BigInt, only for data with integers beyond 2^53",
      ],
      writer: "dump, Buffer.from",
      reader: "TextDecoder.decode, load",
    },
    bind(type) {
      const wide = hasWide(type);
      const options = { schema: wide ? withBigInts(CORE_SCHEMA) : CORE_SCHEMA };
      return {
        serialize: makeWriter(wide ? withBigInts(DUMP_SCHEMA) : DUMP_SCHEMA),
        deserialize: (input) => load(utf8.decode(input), options),
        ...converters(type, chain(bytesAsBase64, wideAsBigInt)),
      };
    },
  },
};
