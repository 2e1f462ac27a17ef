// How the generated classes differ from the domain.
/** @import { DescField } from "@bufbuild/protobuf" */
/** @import { Field, Form } from "#serbench/types" */
import { chain, constant, isWide, unsupported, where } from "#serbench";
import { enumsAsProtoNumbers } from "#shared/protobuf.js";

/**
 * Returns what follows get, set or has in the names of a field's methods.
 * @type {(field: Field, descriptor: DescField) => string}
 */
const getMethodSuffix = ({ shape, proto }, { name, message }) => {
  const words = proto.type === "group" && message ? [message.name] : name.toLowerCase().split("_");
  const suffix =
    words.map((word) => word.charAt(0).toUpperCase() + word.slice(1)).join("") +
    (shape === "list" ? "List" : "") +
    (shape === "map" ? "Map" : "");
  // These would override methods of the base class.
  return ["Extension", "JsPbMessageId"].includes(suffix) ? `${suffix}$` : suffix;
};

/** @param {string} key */
const parseIntegerKey = (key) =>
  Number.isSafeInteger(Number(key))
    ? Number(key)
    : unsupported("a map's 64-bit keys are Numbers, which round beyond 2^53");

/** @type {(key: string, field: Field) => string} from the domain's keys, which are strings */
const convertKey = (key, { proto }) => {
  if (proto.key === "string") {
    return key;
  }
  return proto.key === "bool" ? `${key} === "true"` : `${constant(parseIntegerKey)}(${key})`;
};

/**
 * @param {object} schema
 * @param {(fullName: string) => unknown} schema.findClass
 * @param {(field: Field) => DescField} schema.describe
 * @param {Set<DescField>} schema.stringFields the 64-bit fields that the classes hold as strings
 * @returns {Form}
 */
export function makeForm({ findClass, describe, stringFields }) {
  /** @param {Field} field */
  const getSuffix = (field) => getMethodSuffix(field, describe(field));
  const longsAsStrings = where((field) => stringFields.has(describe(field)), {
    into: (leaf) => `String(${leaf})`,
    from: (leaf, field) => `${isWide(field) ? "BigInt" : "Number"}(${leaf})`,
  });
  return {
    ...chain(enumsAsProtoNumbers, longsAsStrings),
    isPlain: () => false,
    realMaps: true,
    has: (holder, field) => `${holder}.has${getSuffix(field)}()`,
    get(holder, field) {
      const getter = `${holder}.get${getSuffix(field)}`;
      if (field.shape === "map") {
        // The domain's object turns a key of any type into its string.
        return `${getter}().entries()`;
      }
      return field.kind === "bytes" ? `${getter}_asU8()` : `${getter}()`;
    },
    make(members, message) {
      const statements = members.map(({ field, has = "true", value }) => {
        if (field.shape !== "map") {
          return `if (${has}) result.set${getSuffix(field)}(${value});`;
        }
        const setEntry = `result.get${getSuffix(field)}().set(${convertKey("key", field)}, item);`;
        return `for (const [key, item] of ${value}) ${setEntry}`;
      });
      const messageClass = constant(findClass(message.proto.full_name));
      return `const result = new ${messageClass}();\n${statements.join("\n")}\nreturn result;`;
    },
  };
}
