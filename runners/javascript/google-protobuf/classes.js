// Generates and loads the classes for a message's file and its imports.
/** @import { DescField, DescFile } from "@bufbuild/protobuf" */
/** @import { Dynamic } from "#serbench/types" */
import { execFileSync } from "node:child_process";
import { mkdtempDisposableSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { clone, create, toBinary } from "@bufbuild/protobuf";
import {
  FieldOptions_JSType,
  FieldOptionsSchema,
  FileDescriptorSetSchema,
} from "@bufbuild/protobuf/wkt";
import { readText, unsupported } from "#serbench";

const runtime = createRequire(import.meta.url)("google-protobuf");

/** @type {(file: DescFile) => DescFile[]} each file once, after its imports */
const listWithImports = (file) => [
  ...new Set([...file.dependencies.flatMap(listWithImports), file]),
];

/** @type {(files: DescFile[], stringFields: Set<DescField>) => Uint8Array} */
const encodeDescriptors = (files, stringFields) => {
  const originals = [...stringFields].map(({ proto }) => ({ proto, options: proto.options }));
  for (const { proto, options = create(FieldOptionsSchema) } of originals) {
    proto.options = clone(FieldOptionsSchema, options);
    proto.options.jstype = FieldOptions_JSType.JS_STRING;
  }
  const set = create(FileDescriptorSetSchema, { file: files.map((file) => file.proto) });
  const bytes = toBinary(FileDescriptorSetSchema, set);
  for (const { proto, options } of originals) {
    proto.options = options;
  }
  return bytes;
};

/**
 * Runs protoc, and then the CommonJS modules that it wrote. They define their classes in the
 * global `proto`.
 * @type {(files: DescFile[], descriptors: Uint8Array) => void}
 */
const runGeneratedCode = (files, descriptors) => {
  using directory = mkdtempDisposableSync(join(tmpdir(), "serbench-protoc-"));
  writeFileSync(join(directory.path, "set"), descriptors);
  const flags = ["--descriptor_set_in=set", "--js_out=import_style=commonjs,binary:."];
  const names = files.map((file) => file.proto.name);
  execFileSync(resolve("tools/bin/protoc"), [...flags, ...names], { cwd: directory.path });
  const modules = new Map([["google-protobuf", runtime]]);
  for (const { name } of files) {
    const path = `${name}_pb.js`;
    /** @param {string} id a relative path, or a path in the package google-protobuf */
    const require = (id) =>
      modules.get(id.startsWith(".") ? join(dirname(path), id) : id.replace(/^[^/]*\//, ""));
    modules.set(path, {});
    const code = readText(join(directory.path, path));
    new Function("require", "exports", code)(require, modules.get(path));
  }
};

/** @type {Map<string, object>} by the encoded descriptors */
const namespaces = new Map();

/**
 * Returns a function from a message's full name to its class. A 64-bit field is a Number, which
 * rounds, so those in `stringFields` get the option jstype = JS_STRING.
 * @type {(file: DescFile, stringFields: Set<DescField>) => (fullName: string) => Dynamic}
 */
export const loadClasses = (file, stringFields) => {
  const files = listWithImports(file);
  if (files.some(({ proto }) => proto.syntax === "editions")) {
    unsupported("the code generator of google-protobuf 3.21 has no editions");
  }
  const descriptors = encodeDescriptors(files, stringFields);
  const key = Buffer.from(descriptors).toString("latin1");
  /** @type {Dynamic} */
  const namespace = namespaces.get(key) ?? {};
  Object.assign(globalThis, { proto: namespace });
  if (!namespaces.has(key)) {
    runGeneratedCode(files, descriptors);
    namespaces.set(key, namespace);
  }
  return (fullName) => fullName.split(".").reduce((scope, name) => scope[name], namespace);
};
