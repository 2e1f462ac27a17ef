// One honest row, and one for each breach of the timing contract that the audit must catch.
/** @import { Adapter, Rows } from "#serbench/types" */
import { deserialize, serialize } from "node:v8";

/** @param {Buffer} input */
const readCopy = (input) => deserialize(Buffer.from(input));

/** @type {(breach: () => Partial<Adapter>, borrows_input?: boolean) => Rows[string]} */
const row = (breach, borrows_input = false) => ({
  facts: { version: "1", writer: "v8.serialize", reader: "v8.deserialize", borrows_input },
  bind: () => ({ serialize, deserialize: readCopy, ...breach() }),
});

/** @type {Rows} */
export const rows = {
  honest: row(() => ({})),

  "caches-in-prepare": row(() => ({ toMessage: serialize, serialize: (bytes) => bytes })),

  "returns-a-stored-result": row(() => {
    const stored = new Map();
    return {
      serialize(message) {
        const bytes = serialize(message);
        stored.set(bytes.toString("hex"), message);
        return bytes;
      },
      deserialize: (input) => stored.get(input.toString("hex")),
    };
  }),

  "drops-a-field": row(() => ({ serialize: (message) => serialize({ ...message, score: 0 }) })),

  borrows: row(() => ({ deserialize: (input) => input, toDomain: readCopy })),

  "memoizes-reads": row(() => {
    const results = new WeakMap();
    return {
      deserialize: (input) => results.get(input) ?? results.set(input, readCopy(input)).get(input),
    };
  }),

  "caches-last-read": row(() => {
    let last = { payload: Buffer.alloc(0), result: null };
    return {
      deserialize(input) {
        if (!last.payload.equals(input)) {
          last = { payload: Buffer.from(input), result: readCopy(input) };
        }
        return last.result;
      },
    };
  }),

  "caches-output-pieces": row(() => {
    const pieces = new Map();
    /** @param {[string, unknown]} field */
    const encodeField = ([name, value]) => {
      if (!pieces.has(value)) pieces.set(value, serialize(value).toString("base64"));
      return `${name}:${pieces.get(value)}`;
    };
    /** @param {string} text */
    const decodeField = (text) => {
      const [name, piece = ""] = text.split(":");
      return [name, readCopy(Buffer.from(piece, "base64"))];
    };
    return {
      serialize: (message) => Buffer.from(Object.entries(message).map(encodeField).join()),
      deserialize: (input) => Object.fromEntries(input.toString().split(",").map(decodeField)),
    };
  }),

  "defers-parsing": row(() => ({
    deserialize: (input) => input.toString("latin1"),
    toDomain: (text) => readCopy(Buffer.from(text, "latin1")),
  })),

  "returns-its-input": row(() => ({ deserialize: (input) => input, toDomain: readCopy }), true),
};
