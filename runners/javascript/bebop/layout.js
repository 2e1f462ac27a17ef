// Which of Bebop's constructs stands for each message, and the values that generated code takes.
/** @import { Form, Message } from "#serbench/types" */
import { bigIntsWhere, chain, domain, enumsAsNumbers, is64Bit, makeObject } from "#serbench";

/**
 * Only a Bebop message has optional fields. Anything else is a struct, which is faster.
 * @param {Message} message
 */
export const isMessage = ({ kind, fields }) =>
  kind !== "union" && fields.some((field) => field.shape === "optional");

/**
 * Lists and maps nest without a wrapper.
 * @param {Message} message
 */
export const isInline = (message) => message.kind === "wrapper" && !isMessage(message);

/** The most fields of a record, or symbols of an enum, that bebopc takes. */
export const MAX_MEMBERS = 255;

/** @type {Form} */
export const form = {
  ...chain(enumsAsNumbers, bigIntsWhere(is64Bit)),
  realMaps: true,
  isPlain: isInline,

  has: (holder, field, message) =>
    message.kind === "union"
      ? `${holder}.tag === ${field.number}`
      : `${holder}.${field.camel} !== undefined`,

  get(holder, field, message) {
    if (isInline(message)) {
      return holder;
    }
    return message.kind === "union" ? `${holder}.value.value` : `${holder}.${field.camel}`;
  },

  make(members, message) {
    if (isInline(message)) {
      return domain.make(members, message);
    }
    if (message.kind !== "union") {
      return makeObject(members, (field) => field.camel);
    }
    return members
      .map(
        ({ field, has, value }) =>
          `if (${has}) return {tag: ${field.number}, value: {value: ${value}}};`,
      )
      .join("\n");
  },
};
