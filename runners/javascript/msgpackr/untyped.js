/** @import { BindUntyped } from "#serbench/types" */
import { C1 } from "msgpackr";
import { tagged, unsupported } from "#serbench";
import { makeUntypedAdapter } from "#shared/object-maps.js";
import { makeCodec } from "./adapter.js";

/** @type {BindUntyped} */
export const bind = () => {
  const adapter = makeUntypedAdapter(
    (options) => makeCodec({ useRecords: false, ...options }),
    (value) => (value === C1 ? tagged("C1", null) : undefined),
  );
  return {
    ...adapter,
    deserialize(input) {
      try {
        return adapter.deserialize(input);
      } catch (error) {
        if (String(error).includes("Unknown extension")) {
          unsupported("an application's extension type needs addExtension, which is not timed");
        }
        throw error;
      }
    },
  };
};
