// Converts the protocol's instances to the domain's values, and back.
/** @import { Call, Dynamic, Form, Message, Type, Value } from "./types.js" */
import { compile, constant, literal } from "./convert.js";
import { domain, is64Bit, isFloat, isWide } from "./domain.js";
import { mismatch, unsupported } from "./errors.js";

/**
 * Returns the root with this id, from the templates' `roots`, `enums` and `messages`.
 * @type {(declarations: Record<string, Dynamic[]>, id: string) => Type}
 */
export const findType = (declarations, id) => {
  const root = declarations.roots.find((candidate) => candidate.id === id);
  if (!root || root.part || root.graph) {
    unsupported(`expected a type of this build without a projection or shared records, got ${id}`);
  }
  const named = [...declarations.enums, ...declarations.messages];
  const declared = new Map(named.map((entry) => [entry.name, entry]));
  /** @type {Map<string, Message>} */
  const messages = new Map();
  /** @param {Dynamic} field */
  const linkField = ({ element: { kind, name }, ...field }) => ({
    ...field,
    kind,
    typeName: name,
    message: kind === "message" ? linkMessage(name) : undefined,
    symbols: kind === "enum" ? declared.get(name).symbols : undefined,
    reach: 0n,
  });
  /** @type {(name: string) => Message} */
  const linkMessage = (name) => {
    const entry = declared.get(name);
    const message = messages.get(name) ?? { ...entry, fields: entry.fields.map(linkField) };
    messages.set(name, message);
    return message;
  };
  return { root: linkMessage(root.name), messages: [...messages.values()] };
};

/** @param {unknown} value */
function requireNumber(value) {
  const isNumber = typeof value === "number" || typeof value === "bigint";
  return isNumber ? value : mismatch(`expected a number, got ${typeof value}`);
}

/** @type {Form} */
const wire = {
  realMaps: true,

  has: (holder, field, message) =>
    field.omittable
      ? `${holder}.has(${literal(field.name)})`
      : domain.has.call(wire, holder, field, message),

  get: (holder, field, message) =>
    message.kind === "record"
      ? `${holder}.get(${literal(field.name)})`
      : domain.get(holder, field, message),

  make(members, message) {
    if (message.kind !== "record") {
      return domain.make(members, message);
    }
    const statements = members.map(({ field, has = "true", value }) =>
      field.omittable
        ? `if (${has}) result.set(${literal(field.name)}, ${value});`
        : `result.set(${literal(field.name)}, ${has} ? ${value} : null);`,
    );
    return `const result = new Map();\n${statements.join("\n")}\nreturn result;`;
  },

  into(leaf, field) {
    if (field.kind === "i32" || is64Bit(field)) {
      return `BigInt(${constant(requireNumber)}(${leaf}))`;
    }
    return isFloat(field) ? `Number(${constant(requireNumber)}(${leaf}))` : leaf;
  },

  // Floats go through Number too, so that a list of them is built anew, as unboxed doubles.
  from(leaf, field) {
    const isNumber = field.kind === "i32" || is64Bit(field) || isFloat(field);
    return isNumber && !isWide(field) ? `Number(${leaf})` : leaf;
  },
};

/**
 * Returns the instances as domain values, and the conversion back. It first records each 64-bit
 * field's `reach`, by which the domain and the adapters choose between Number and BigInt.
 * @type {(type: Type, instances: Value[]) => {values: unknown[], toWire?: Call}}
 */
export const convertInstances = (type, instances) => {
  // The wire's form is never the domain's, so there always is a conversion.
  /** @param {Form} source */
  const readInstances = (source) =>
    instances.map(/** @type {Call} */ (compile(type, { source, target: domain })));
  /** @type {Form["from"]} */
  const from = (leaf, field) => {
    /** @param {bigint} integer */
    const updateReach = (integer) => {
      const magnitude = integer < 0n ? -integer : integer;
      field.reach = magnitude > field.reach ? magnitude : field.reach;
    };
    return is64Bit(field) ? `${constant(updateReach)}(${leaf})` : leaf;
  };
  if (type.messages.some((message) => message.fields.some(is64Bit))) {
    readInstances({ ...wire, from });
  }
  return { values: readInstances(wire), toWire: compile(type, { source: domain, target: wire }) };
};
