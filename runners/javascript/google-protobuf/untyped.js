/** @import { DescField, DescMessage } from "@bufbuild/protobuf" */
/** @import { BindUntyped } from "#serbench/types" */
import { ScalarType } from "@bufbuild/protobuf";
import { findMessage } from "#shared/descriptors.js";
import { makeCaseAdapter } from "#shared/protobuf.js";
import { makeCodec } from "./adapter.js";
import { loadClasses } from "./classes.js";

/** @type {(root: DescMessage) => DescField[]} those of `root` and of every message that it holds */
const listFields = (root) => {
  const messages = new Set([root]);
  for (const { fields } of messages) {
    for (const field of fields) {
      messages.add(field.message ?? root);
    }
  }
  return [...messages].flatMap(({ fields }) => fields);
};

/** @param {DescField} field */
const canBeString = ({ fieldKind, scalar }) =>
  fieldKind !== "map" && scalar !== undefined && ScalarType[scalar].endsWith("64");

/** @type {BindUntyped} */
export const bind = ({ root }) => {
  const type = findMessage(root);
  // A case may have an integer beyond 2^53 in any field, for which the timed adapter uses strings.
  const findClass = loadClasses(type.file, new Set(listFields(type).filter(canBeString)));
  const codec = makeCodec(findClass(root));
  return makeCaseAdapter(codec, codec);
};
