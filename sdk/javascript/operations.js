// The timed loop, and a row's operations. Checked calls go through the same loop as timed ones.
/** @import { Adapter, Call, Dynamic } from "./types.js" */
import { failingAs } from "./errors.js";
import { encode } from "./wire.js";

const now = process.hrtime.bigint;

/** One timed function, with its inputs. */
export class Operation {
  /** Every result is stored here, so that the optimiser cannot remove a call. */
  result = /** @type {unknown} */ (null);

  /**
   * @param {Call} call
   * @param {Call} encodeResult returns the payload that was written, or the value that was read
   * @param {Dynamic[]} inputs
   */
  constructor(call, encodeResult, inputs = []) {
    this.call = call;
    this.encodeResult = encodeResult;
    this.inputs = inputs;
  }

  /** @param {unknown[]} inputs */
  #runPass(inputs) {
    const call = this.call;
    for (let index = 0; index < inputs.length; index++) {
      this.result = call(inputs[index]);
    }
  }

  /** @type {(inputs: unknown[], passes: number) => bigint} returns the elapsed nanoseconds */
  run(inputs, passes) {
    return failingAs("rejected", () => {
      const start = now();
      for (let remaining = passes; remaining > 0; remaining--) {
        this.#runPass(inputs);
      }
      return now() - start;
    });
  }
}

/** @type {(first: Call | undefined, second: Call | undefined) => Dynamic} */
const compose = (first, second) =>
  first && second ? (/** @type {unknown} */ input) => second(first(input)) : (first ?? second);

/**
 * Returns the operations by their names in the protocol.
 * @param {Adapter} adapter
 * @param {unknown[]} values the instances, in the adapter's domain
 * @param {Call} [toWire] from that domain to the protocol's values, unless they are untyped
 */
export function makeOperations(adapter, values, toWire) {
  /** @type {Record<string, Operation>} */
  const operations = {};
  /** @type {(scope: string, calls: Adapter) => void} */
  const addScope = (scope, { serialize, deserialize, toMessage, toDomain }) => {
    const messages = toMessage ? values.map((value) => toMessage(value)) : values;
    const convert = compose(toDomain, toWire) ?? ((/** @type {unknown} */ value) => value);
    /** @type {Call} */
    const encodeValue = (result) =>
      encode(toWire ? failingAs("mismatch", () => convert(result)) : convert(result));
    operations[`${scope}/bytes/write`] = new Operation(serialize, Buffer.from, messages);
    operations[`${scope}/bytes/read`] = new Operation(deserialize, encodeValue);
  };

  addScope("library", adapter);
  const { toMessage, toDomain, serializeDomain, deserializeDomain } = adapter;
  if (toWire && (toMessage || toDomain || serializeDomain || deserializeDomain)) {
    addScope("end-to-end", {
      serialize: serializeDomain ?? compose(toMessage, adapter.serialize),
      deserialize: deserializeDomain ?? compose(adapter.deserialize, toDomain),
    });
  }
  return operations;
}
