// Compliance for cbor-x and msgpackr, which share their author's options and number handling.
/** @import { Adapter, Dynamic } from "#serbench/types" */
import { fromPlain, narrowTo32Bits, requireStringKeys, toPlain, unlessWhole } from "#serbench";

/**
 * Returns the timed calls, which read maps as objects, with conversions for untyped values.
 * @param {(options: Dynamic) => Adapter} makeCodec takes additions to the timed options
 * @param {Parameters<typeof fromPlain>[1]} describe converts instances of the library's classes
 * @returns {Adapter}
 */
export function makeUntypedAdapter(makeCodec, describe) {
  const timed = makeCodec({});
  const withMaps = makeCodec({ mapsAsObjects: false });
  return {
    serialize: timed.serialize,
    deserialize(input) {
      requireStringKeys(() => withMaps.deserialize(input), "mapsAsObjects: false");
      return timed.deserialize(input);
    },
    toMessage: (value) => toPlain(value, { integer: narrowTo32Bits, float: unlessWhole }),
    toDomain: (result) => fromPlain(result, describe),
  };
}
