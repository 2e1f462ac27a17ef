// The descriptors of the build's .proto files, which compile-protos.js wrote.
/** @import { DescField, DescMessage, FileRegistry } from "@bufbuild/protobuf" */
/** @import { Field, Type } from "#serbench/types" */
import { readFileSync } from "node:fs";
import { createFileRegistry, fromBinary } from "@bufbuild/protobuf";
import { FileDescriptorSetSchema } from "@bufbuild/protobuf/wkt";

export const loadRegistry = () =>
  createFileRegistry(fromBinary(FileDescriptorSetSchema, readFileSync("descriptors.binpb")));

const defaultRegistry = loadRegistry();

/** @type {(fullName: string, registry?: FileRegistry) => DescMessage} */
export const findMessage = (fullName, registry = defaultRegistry) => {
  const message = registry.getMessage(fullName);
  if (!message) {
    throw new Error(`no file of protos.txt declares the message ${fullName}`);
  }
  return message;
};

/**
 * Returns a function from each field of `type` to its descriptor.
 * @type {(type: Type) => (field: Field) => DescField}
 */
export const indexFields = (type) => {
  const descriptors = new Map();
  for (const message of type.messages) {
    const { fields } = findMessage(message.proto.full_name);
    const byNumber = new Map(fields.map((descriptor) => [descriptor.number, descriptor]));
    for (const field of message.fields) {
      descriptors.set(field, byNumber.get(field.proto.number));
    }
  }
  return (field) => descriptors.get(field);
};
