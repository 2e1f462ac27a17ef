/** @import { BindUntyped } from "#serbench/types" */
import { Tag } from "cbor-x";
import { tagged } from "#serbench";
import { makeUntypedAdapter } from "#shared/object-maps.js";
import { makeCodec } from "./adapter.js";

/** @type {BindUntyped} */
export const bind = () =>
  makeUntypedAdapter(makeCodec, (value, walk) =>
    value instanceof Tag ? tagged("cbor", [BigInt(value.tag), walk(value.value)]) : undefined,
  );
