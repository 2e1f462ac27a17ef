// How Protobuf-ES's messages differ from the domain.
/** @import { DescField } from "@bufbuild/protobuf" */
/** @import { Call, Dynamic, Field, Form, Type } from "#serbench/types" */
import { create, fromJson, toJson } from "@bufbuild/protobuf";
import { isWrapperDesc, StructSchema } from "@bufbuild/protobuf/wkt";
import {
  bigIntsWhere,
  chain,
  constant,
  failingAs,
  literal,
  makeObject,
  wideAsBigInt,
} from "#serbench";
import { findMessage, indexFields } from "#shared/descriptors.js";
import { enumsAsProtoNumbers, isLong } from "#shared/protobuf.js";

/**
 * The library holds a wrapper message as its bare value, and a Struct as a JSON object. Returns the
 * conversions between that and the message, if the field is one of those.
 * @type {(field: DescField) => {box: Call, unbox: Call} | undefined}
 */
const findBoxing = ({ message, fieldKind, oneof, parent }) => {
  if (message && isWrapperDesc(message) && fieldKind === "message" && !oneof) {
    return { box: (value) => ({ value }), unbox: (wrapper) => wrapper.value };
  }
  if (message?.typeName === StructSchema.typeName && parent.typeName !== "google.protobuf.Value") {
    return {
      box: (json) => fromJson(StructSchema, json),
      // JSON has nothing for a Value without a kind, or for a number that is not finite.
      unbox: (struct) => failingAs("unsupported", () => toJson(StructSchema, struct)),
    };
  }
  return undefined;
};

/** @type {(value: string, field: Field, convert?: Call) => string} */
const convertElements = (value, { shape }, convert) => {
  if (!convert) {
    return value;
  }
  /** @param {Dynamic} map */
  const convertMap = (map) =>
    Object.fromEntries(Object.entries(map).map(([key, item]) => [key, convert(item)]));
  return shape === "list"
    ? `${value}.map(${constant(convert)})`
    : `${constant(shape === "map" ? convertMap : convert)}(${value})`;
};

/** @type {(type: Type) => Form} */
export const makeForm = (type) => {
  const describe = indexFields(type);
  /** @param {Field} field */
  const getKey = (field) => (describe(field).oneof ?? describe(field)).localName;
  /** @type {(holder: string, field: Field) => string} */
  const getMember = (holder, field) => `${holder}[${literal(getKey(field))}]`;
  return {
    // With jstype = JS_STRING, the library reads a 64-bit integer as a string.
    ...chain(enumsAsProtoNumbers, bigIntsWhere(isLong), wideAsBigInt),
    isPlain: () => false,
    get(holder, field) {
      const value = getMember(holder, field) + (describe(field).oneof ? ".value" : "");
      return convertElements(value, field, findBoxing(describe(field))?.box);
    },
    has(holder, field) {
      const { oneof, localName, parent } = describe(field);
      if (oneof) {
        return `${getMember(holder, field)}.case === ${literal(localName)}`;
      }
      // Outside proto3, an unset field inherits its default from the message's prototype.
      return parent.file.proto.syntax === "proto3"
        ? `${getMember(holder, field)} !== undefined`
        : `Object.hasOwn(${holder}, ${literal(localName)})`;
    },
    make(members, message) {
      const properties = members.map(({ field, has, value }) => {
        const { oneof, localName } = describe(field);
        const unboxed = convertElements(value, field, findBoxing(describe(field))?.unbox);
        const selected = `{case: ${literal(localName)}, value: ${unboxed}}`;
        return { field, has, value: oneof ? selected : unboxed };
      });
      const descriptor = constant(findMessage(message.proto.full_name));
      const initializer = `(() => {\n${makeObject(properties, getKey)}\n})()`;
      return `return ${constant(create)}(${descriptor}, ${initializer});`;
    },
  };
};
