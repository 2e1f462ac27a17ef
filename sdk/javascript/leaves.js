// Conversions of scalars and enums that several libraries need.
/** @import { EnumSymbol, Field, Form } from "./types.js" */
import { constant } from "./convert.js";
import { isWide } from "./domain.js";

/** @typedef {Pick<Form, "into" | "from">} Leaves */

/**
 * Applies each in turn, the first nearest to the domain.
 * @type {(...steps: Leaves[]) => Leaves}
 */
export const chain = (...steps) => ({
  into: (leaf, field) => steps.reduce((value, step) => step.into(value, field), leaf),
  from: (leaf, field) => steps.reduceRight((value, step) => step.from(value, field), leaf),
});

/** @type {(applies: (field: Field) => boolean, leaves: Leaves) => Leaves} */
export const where = (applies, { into, from }) => ({
  into: (leaf, field) => (applies(field) ? into(leaf, field) : leaf),
  from: (leaf, field) => (applies(field) ? from(leaf, field) : leaf),
});

export const bytesAsBase64 = where((field) => field.kind === "bytes", {
  into: (leaf) => `${leaf}.toString("base64")`,
  from: (leaf) => `Buffer.from(${leaf}, "base64")`,
});

/** For a format with no u64: the signed integer with the same bits. */
export const u64AsSigned = where((field) => field.kind === "u64" && isWide(field), {
  into: (leaf) => `BigInt.asIntN(64, ${leaf})`,
  from: (leaf) => `BigInt.asUintN(64, ${leaf})`,
});

/** @type {(code: (symbol: EnumSymbol, index: number) => string | number) => Leaves} */
export const enumsAs = (code) => {
  /** @type {(field: Field) => [string, string | number][]} */
  const listCodes = ({ symbols = [] }) =>
    symbols.map((symbol, index) => [symbol.name, code(symbol, index)]);
  return where((field) => field.kind === "enum", {
    into: (leaf, field) => `${constant(new Map(listCodes(field)))}.get(${leaf})`,
    from: (leaf, field) => {
      const names = new Map(listCodes(field).map(([name, coded]) => [coded, name]));
      return `${constant(names)}.get(${leaf})`;
    },
  });
};

export const enumsAsNumbers = enumsAs((_, index) => index);

/** For a library that reads an integer as a Number whenever that is exact. */
export const wideAsBigInt = where(isWide, {
  into: (leaf) => leaf,
  from: (leaf) => `BigInt(${leaf})`,
});

/**
 * For a library that takes and returns a BigInt in these fields, however small the value.
 * @param {(field: Field) => boolean} applies
 */
export const bigIntsWhere = (applies) =>
  where((field) => applies(field) && !isWide(field), {
    into: (leaf) => `BigInt(${leaf})`,
    from: (leaf) => `narrow(${leaf})`,
  });

/** For a library that writes a Number beyond 32 bits as a float, which typed readers reject. */
export const bigIntsBeyond32Bits = bigIntsWhere((field) => field.reach >= 2 ** 31);
