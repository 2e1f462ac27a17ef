// Between plain values and ion-js's Writer, Reader and DOM.
/** @import { Dynamic } from "#serbench/types" */
import ion from "ion-js";
import { narrow, put } from "#serbench";

const { IonTypes } = ion;

/** @type {(writer: ion.Writer, value: Dynamic) => void} */
export const writeValue = (writer, value) => {
  if (typeof value === "string") {
    writer.writeString(value);
  } else if (typeof value === "bigint" || Number.isInteger(value)) {
    writer.writeInt(value);
  } else if (typeof value === "number") {
    writer.writeFloat64(value);
  } else if (typeof value === "boolean") {
    writer.writeBoolean(value);
  } else if (value === null) {
    writer.writeNull(IonTypes.NULL);
  } else if (typeof value.writeTo === "function") {
    value.writeTo(writer);
  } else if (value instanceof Uint8Array) {
    writer.writeBlob(value);
  } else if (Array.isArray(value)) {
    writer.stepIn(IonTypes.LIST);
    for (const item of value) {
      writeValue(writer, item);
    }
    writer.stepOut();
  } else {
    writer.stepIn(IonTypes.STRUCT);
    for (const key of Object.keys(value)) {
      writer.writeFieldName(key);
      writeValue(writer, value[key]);
    }
    writer.stepOut();
  }
};

/** @type {(reader: ion.Reader) => unknown} */
export const readValue = (reader) => {
  const type = reader.type();
  if (reader.isNull()) {
    return null;
  }
  if (type === IonTypes.INT) {
    const small = reader.intSize() === ion.IntSize.Number;
    return small ? reader.numberValue() : narrow(reader.bigIntValue() ?? 0n);
  }
  if (!type?.isContainer) {
    return reader.value();
  }
  /** @type {Dynamic} */
  const container = type === IonTypes.STRUCT ? {} : [];
  reader.stepIn();
  while (reader.next()) {
    if (type === IonTypes.STRUCT) {
      put(container, reader.fieldName() ?? "", readValue(reader));
    } else {
      container.push(readValue(reader));
    }
  }
  reader.stepOut();
  return container;
};

/** @type {(value: ion.dom.Value) => unknown} */
export const domToPlain = (value) => {
  switch (value.isNull() ? IonTypes.NULL : value.getType()) {
    case IonTypes.NULL:
      return null;
    case IonTypes.STRUCT:
      return Object.fromEntries(value.fields().map(([key, member]) => [key, domToPlain(member)]));
    case IonTypes.LIST:
      return Array.from(value.elements(), domToPlain);
    case IonTypes.BOOL:
      return value.booleanValue();
    case IonTypes.INT:
      return value.bigIntValue();
    case IonTypes.FLOAT:
      return value.numberValue();
    case IonTypes.BLOB:
      return value.uInt8ArrayValue();
    default:
      return value.stringValue();
  }
};
