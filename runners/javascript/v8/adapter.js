// V8's serializer, which is behind structuredClone and postMessage.
/** @import { Rows } from "#serbench/types" */
import { deserialize, serialize } from "node:v8";

/** @type {Rows} */
export const rows = {
  v8: {
    facts: {
      version: process.versions.v8,
      writer: "v8.serialize",
      reader: "v8.deserialize",
      borrows_input: true,
    },
    bind: () => ({ serialize, deserialize }),
  },
};
