// The protocol's value encoding: a tag byte, then little-endian content. See docs/protocol.md.
/** @import { Value } from "./types.js" */
import { mismatch, unsupported } from "./errors.js";

export const MAX_DEPTH = 2048;

/** @type {Record<string, new (buffer: ArrayBuffer) => Iterable<number | bigint>>} */
const PACKED = {
  j: Int32Array,
  i: BigInt64Array,
  u: BigUint64Array,
  e: Float32Array,
  d: Float64Array,
};

/**
 * Strings are flat, and bytes are copies.
 * @param {Buffer} input
 */
export function decode(input) {
  let offset = 0;
  /** @type {(size: number) => number} returns the offset before it advanced */
  const advance = (size) => {
    offset += size;
    return offset - size;
  };
  const readTag = () => String.fromCharCode(input.readUInt8(advance(1)));
  const readCount = () => input.readUInt32LE(advance(4));
  const readText = () => input.toString("utf8", advance(readCount()), offset);
  const readBytes = () => input.subarray(advance(readCount()), offset);
  const readPacked = () => {
    const element = readTag();
    const items = [...new PACKED[element](new Uint8Array(readBytes()).buffer)];
    return element === "j" ? items.map(BigInt) : items;
  };

  /** @returns {Value} */
  function readValue() {
    switch (readTag()) {
      case "s":
        return readText();
      case "i":
        return input.readBigInt64LE(advance(8));
      case "m": {
        const members = new Map();
        for (let remaining = readCount(); remaining > 0; remaining--) {
          members.set(readValue(), readValue());
        }
        return members;
      }
      case "l": {
        // Unlike an array of preset length, this one is packed, as a program's arrays are.
        const items = [];
        for (let remaining = readCount(); remaining > 0; remaining--) {
          items.push(readValue());
        }
        return items;
      }
      case "d":
        return input.readDoubleLE(advance(8));
      case "a":
        return readPacked();
      case "b":
        return Buffer.from(readBytes());
      case "n":
        return null;
      case "t":
        return true;
      case "f":
        return false;
      case "u":
        return input.readBigUInt64LE(advance(8));
      case "z":
        return BigInt(readText());
      case "g":
        return { tag: readText(), content: readValue() };
      default:
        throw new Error(`unknown tag at byte ${offset - 1}`);
    }
  }
  return readValue();
}

let output = Buffer.alloc(1 << 16);
let outputSize = 0;

/**
 * Writes a tag, and returns the offset of `size` bytes reserved after it. It may replace `output`.
 * @param {string} tag
 * @param {number} size
 */
function writeTag(tag, size) {
  if (outputSize + 1 + size > output.length) {
    output = Buffer.concat([output], 2 * (outputSize + 1 + size));
  }
  output[outputSize] = tag.charCodeAt(0);
  outputSize += 1 + size;
  return outputSize - size;
}

/** @type {(tag: string, count: number) => void} */
const writeCount = (tag, count) => {
  const offset = writeTag(tag, 4);
  output.writeUInt32LE(count, offset);
};

/** @type {(tag: string, content: string | Uint8Array) => void} */
const writeSized = (tag, content) => {
  const size = Buffer.byteLength(content);
  const offset = writeTag(tag, 4 + size);
  output.writeUInt32LE(size, offset);
  if (typeof content === "string") {
    output.write(content, offset + 4);
  } else {
    output.set(content, offset + 4);
  }
};

/** @param {bigint} number */
function writeInteger(number) {
  const signed = BigInt.asIntN(64, number) === number;
  if (signed || BigInt.asUintN(64, number) === number) {
    const offset = writeTag(signed ? "i" : "u", 8);
    output.writeBigInt64LE(BigInt.asIntN(64, number), offset);
  } else {
    writeSized("z", String(number));
  }
}

/** @type {(value: Value | BigInt64Array, depth: number) => void} */
const writeValue = (value, depth) => {
  if (depth > MAX_DEPTH) {
    unsupported(`a value is nested more than ${MAX_DEPTH} levels deep`);
  } else if (typeof value === "string") {
    writeSized("s", value);
  } else if (typeof value === "bigint") {
    writeInteger(value);
  } else if (typeof value === "number") {
    const offset = writeTag("d", 8);
    output.writeDoubleLE(value, offset);
  } else if (typeof value === "boolean") {
    writeTag(value ? "t" : "f", 0);
  } else if (value === null) {
    writeTag("n", 0);
  } else if (value instanceof Map) {
    writeCount("m", value.size);
    for (const [key, member] of value) {
      writeValue(key, depth + 1);
      writeValue(member, depth + 1);
    }
  } else if (Array.isArray(value)) {
    writeCount("l", value.length);
    for (const item of value) {
      writeValue(item, depth + 1);
    }
  } else if (value instanceof Uint8Array) {
    writeSized("b", value);
  } else if (value instanceof BigInt64Array) {
    writeTag("a", 0);
    writeSized("i", new Uint8Array(value.buffer));
  } else if (typeof value?.tag === "string") {
    writeSized("g", value.tag);
    writeValue(value.content, depth + 1);
  } else {
    mismatch(value === undefined ? "a field is missing" : "expected a scalar, got an object");
  }
};

/** @param {Value} value */
export function encode(value) {
  outputSize = 0;
  writeValue(value, 0);
  return Buffer.from(output.subarray(0, outputSize));
}
