// ion-js: its DOM in the library scope, and its Writer and Reader end to end.
/** @import { Dynamic, Rows } from "#serbench/types" */
import ion from "ion-js";
import { chain, constant, converters, isFloat, versionOf, where, wideAsBigInt } from "#serbench";
import { domToPlain, readValue, writeValue } from "./plain.js";

/** @type {Record<string, () => ion.Writer>} */
const WRITERS = { "ion-js-binary": ion.makeBinaryWriter, "ion-js-text": ion.makeTextWriter };

/** @type {(row: string, value: Dynamic) => Uint8Array} */
export const write = (row, value) => {
  const writer = WRITERS[row]();
  writeValue(writer, value);
  writer.close();
  return writer.getBytes();
};

/** @param {number} float */
const keepAsFloat = (float) => (Number.isInteger(float) ? new ion.dom.Float(float) : float);

// The library takes a whole Number for an int.
const wholeFloats = where(isFloat, {
  into: (leaf) => `${constant(keepAsFloat)}(${leaf})`,
  from: (leaf) => leaf,
});

// It takes no subclass of Uint8Array.
const blobs = where((field) => field.kind === "bytes", {
  into: (leaf) => `new Uint8Array(${leaf})`,
  from: (leaf) => leaf,
});

const leaves = chain(wholeFloats, blobs, wideAsBigInt);

/** @type {(name: string, claim: string) => Rows[string]} */
const makeRow = (name, claim) => ({
  facts: {
    version: versionOf("ion-js"),
    claims: [claim],
    writer: "dom.Value.writeTo; end to end, Writer",
    reader: "load; end to end, Reader",
    message: "DOM",
  },
  bind(type) {
    const { toMessage = identity, toDomain = identity } = converters(type, leaves);
    return {
      toMessage: (value) => ion.dom.Value.from(toMessage(value)),
      serialize: (message) => write(name, message),
      deserialize: (input) => ion.load(input),
      toDomain: (result) => toDomain(domToPlain(result)),
      serializeDomain: (value) => write(name, toMessage(value)),
      deserializeDomain(input) {
        const reader = ion.makeReader(input);
        reader.next();
        return toDomain(readValue(reader));
      },
    };
  },
});

/** @param {unknown} value */
const identity = (value) => value;

/** @type {Rows} */
export const rows = {
  "ion-js-binary": makeRow("ion-js-binary", "1.0-binary"),
  "ion-js-text": makeRow("ion-js-text", "1.0-text"),
};
