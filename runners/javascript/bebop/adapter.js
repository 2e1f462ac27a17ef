// Bebop's runtime, on the code that bebopc generates.
/** @import { Dynamic, Rows } from "#serbench/types" */
import { converters, unsupported, versionOf } from "#serbench";
import { form, MAX_MEMBERS } from "./layout.js";

/** @type {Record<string, unknown>} */
const generated = await import(new URL("../schema.js", import.meta.url).href);

/** @param {Dynamic} record */
export const makeCodec = (record) => ({ serialize: record.encode, deserialize: record.decode });

/** @type {Rows} */
export const rows = {
  bebop: {
    facts: {
      version: versionOf("bebop"),
      claims: ["1"],
      writer: "encode",
      reader: "decode",
      message: "generated",
      fields: "positional",
      borrows_input: true,
      validates_input: false,
    },
    bind(type) {
      const lists = type.messages.flatMap(({ fields }) => [
        fields,
        ...fields.map((field) => field.symbols ?? []),
      ]);
      if (lists.some((members) => members.length > MAX_MEMBERS)) {
        unsupported("bebopc takes at most 255 fields in a record, or symbols in an enum");
      }
      return { ...makeCodec(generated[type.root.name]), ...converters(type, form) };
    },
  },
};
