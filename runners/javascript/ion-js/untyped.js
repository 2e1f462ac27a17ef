/** @import { BindUntyped, Dynamic, Value } from "#serbench/types" */
import ion from "ion-js";
import { failingAs, tagged, toPlain } from "#serbench";
import { write } from "./adapter.js";
import { domToPlain } from "./plain.js";

const { IonTypes } = ion;

/** @param {ion.Decimal} decimal */
function formatDecimal(decimal) {
  const exponent = decimal.getExponent();
  if (Math.abs(exponent) > 1000) {
    return decimal.toString();
  }
  const digits = String(decimal.getCoefficient()).replace("-", "");
  const padded = digits.padStart(1 - exponent, "0");
  const text =
    exponent < 0
      ? `${padded.slice(0, exponent)}.${padded.slice(exponent)}`
      : digits + "0".repeat(exponent);
  return decimal.isNegative() ? `-${text}` : text;
}

/** @type {(value: Dynamic) => Value} */
const convertContent = (value) => {
  switch (value.isNull() ? IonTypes.NULL : value.getType()) {
    case IonTypes.STRUCT:
      return new Map(
        /** @type {ion.dom.Value} */ (value).fields().map(([k, v]) => [k, convertAnnotated(v)]),
      );
    case IonTypes.LIST:
      return Array.from(value.elements(), convertAnnotated);
    case IonTypes.SEXP:
      return tagged("sexp", Array.from(value.elements(), convertAnnotated));
    case IonTypes.SYMBOL:
      return tagged("symbol", value.stringValue());
    case IonTypes.DECIMAL:
      return tagged("decimal", formatDecimal(value.decimalValue()));
    case IonTypes.TIMESTAMP:
      return tagged("datetime", value.timestampValue().toString());
    case IonTypes.CLOB:
      return value.uInt8ArrayValue();
    default:
      return /** @type {Value} */ (domToPlain(value));
  }
};

/** @type {(value: ion.dom.Value) => Value} */
const convertAnnotated = (value) => {
  const annotations = value.getAnnotations();
  return annotations.length > 0
    ? tagged("annotated", [annotations, convertContent(value)])
    : convertContent(value);
};

/** @type {BindUntyped} */
export const bind = (_, row) => ({
  serialize: (message) => write(row, message),
  deserialize: (input) => ion.loadAll(input),
  toMessage(value) {
    const plain = toPlain(value, {
      float: (float) => new ion.dom.Float(float),
      bytes: (bytes) => new Uint8Array(bytes),
    });
    return failingAs("rejected", () => ion.dom.Value.from(plain));
  },
  toDomain: (values) =>
    values.length === 1 ? convertAnnotated(values[0]) : Array.from(values, convertAnnotated),
});
