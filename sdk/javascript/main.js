// Answers the requests of docs/protocol.md for the row that the argument names. It runs in the
// build directory.
/** @import { Dynamic, Rows, Value } from "./types.js" */
/** @import { Operation } from "./operations.js" */
import { Failure } from "./errors.js";
import { convertInstances, findType } from "./instances.js";
import { makeOperations } from "./operations.js";
import { decode, encode } from "./wire.js";

// Importing node:fs would load its streams and promises too, in every launch.
const { readFileSync, readSync, writeFileSync } = process.getBuiltinModule("fs");
const [REQUEST_DESCRIPTOR, REPLY_DESCRIPTOR] = [3, 4];

const rowName = process.argv[2];
const declarations = JSON.parse(readFileSync("types.json", "utf8"));
/** @param {string} file */
const importSource = (file) => import(`../../source/${file}`);
/** @type {Rows[string]} */
const row = (await importSource("adapter.js")).rows[rowName];
if (!row) {
  throw new Error(`adapter.js has no row named ${rowName}`);
}

/** @type {Record<string, Operation>} */
let operations = {};
/** @type {Dynamic} */
let bindRequest;

/**
 * An adapter's conversions depend on the range of the instances' integers, so each load of
 * instances binds again, and may change the list of operations.
 * @param {Value[]} instances
 */
async function bindType(instances) {
  operations = {};
  if (bindRequest.type === "*") {
    const schema = Object.fromEntries(bindRequest.schema ?? []);
    const { bind } = await importSource("untyped.js");
    operations = makeOperations(await bind(schema, rowName), instances);
  } else {
    const type = findType(declarations, bindRequest.type);
    const { values, toWire } = convertInstances(type, instances);
    operations = makeOperations(row.bind(type), values, toWire);
  }
  return { operations: Object.keys(operations) };
}

/** @type {(operation: Operation, request: Dynamic) => object} */
const runWindows = (operation, { order, windows, results_from, overwrite }) => {
  const ordered = Array.from(order, (index) => operation.inputs[Number(index)]);
  if (ordered.includes(undefined)) {
    throw new RangeError(`expected indices below ${operation.inputs.length} in order`);
  }
  const times = new BigInt64Array(windows.length / 3);
  const results = [];
  try {
    for (let index = 0; index < times.length; index++) {
      const [from, to, passes] = windows.slice(3 * index, 3 * index + 3).map(Number);
      const inputs = ordered.slice(from, to);
      times[index] = operation.run(inputs, passes);
      for (const payload of overwrite ? inputs : []) {
        payload.set(payload.map((/** @type {number} */ byte) => ~byte));
      }
      if (index >= results_from) {
        results.push(operation.encodeResult(operation.result));
      }
    }
  } finally {
    operation.result = null;
  }
  return { times, results };
};

/** @param {Dynamic} request */
async function handleRequest(request) {
  if (request.op === "bind") {
    bindRequest = request;
    return bindType([]);
  }
  if (request.op === "load" && request.instances) {
    const reply = await bindType(request.instances.map(decode));
    // The pool goes to the old generation now, rather than during a timed window.
    if (bindRequest.type !== "*") {
      globalThis.gc?.();
    }
    return reply;
  }
  const operation = operations[request.operation];
  if (request.op === "load") {
    // An unchanged payload keeps its Buffer, which the collector has already promoted.
    const previous = operation.inputs;
    operation.inputs = request.payloads.map((/** @type {Buffer} */ payload, index = 0) =>
      previous[index]?.equals(payload) ? previous[index] : payload,
    );
    return {};
  }
  if (request.op === "run") {
    return runWindows(operation, request);
  }
  throw new Error(`expected op to be bind, load or run, got ${request.op}`);
}

/** @param {object} members */
const toMap = (members) => new Map(Object.entries(members));

/** @param {object} reply */
function sendFrame(reply) {
  const body = encode(toMap(reply));
  const header = Buffer.alloc(4);
  header.writeUInt32LE(body.length);
  writeFileSync(REPLY_DESCRIPTOR, Buffer.concat([header, body]));
}

/**
 * Exits the process at EOF.
 * @param {number} size
 */
function readRequestBytes(size) {
  const bytes = Buffer.allocUnsafe(size);
  for (let offset = 0; offset < size; ) {
    offset += readSync(REQUEST_DESCRIPTOR, bytes, offset, size - offset, null) || process.exit(0);
  }
  return bytes;
}

sendFrame({
  protocol: 2n,
  claims: [],
  options: [],
  message: "struct",
  fields: "named",
  reuses_buffer: false,
  reuses_result: false,
  borrows_input: false,
  validates_input: true,
  stream_mode: "",
  ...row.facts,
  exceptions: (row.facts.exceptions ?? []).map(toMap),
});
for (;;) {
  const frame = readRequestBytes(readRequestBytes(4).readUInt32LE());
  try {
    const request = /** @type {Map<string, Value>} */ (decode(frame));
    sendFrame(await handleRequest(Object.fromEntries(request)));
  } catch (error) {
    const failure = error instanceof Failure ? error : new Failure("adapter", String(error));
    sendFrame({ error: failure.kind, reason: failure.message });
  }
}
