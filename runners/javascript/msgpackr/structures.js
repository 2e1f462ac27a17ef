// msgpackr's shared structures: key lists that the writer and the reader both know beforehand. The
// reader compiles a function for each once, and for any other key list once per payload.
/** @import { Message, Type } from "#serbench/types" */

// The library's limit is 8,160.
const MAX_STRUCTURES = 4096;
// Each optional field doubles a record's key lists.
const MAX_VARIED_FIELDS = 8;

/**
 * The key lists of a record, with and without each of its first optional fields.
 * @param {Message} record
 */
function listKeyLists(record) {
  const varied = record.fields.filter((field) => field.omittable).slice(0, MAX_VARIED_FIELDS);
  return Array.from({ length: 2 ** varied.length }, (_, absentBits) => {
    const absent = varied.filter((_, index) => (absentBits >> index) & 1);
    const present = record.fields.filter((field) => !absent.includes(field));
    // An object lists its integer-like keys first.
    return Object.keys(Object.fromEntries(present.map((field) => [field.name, true])));
  });
}

/**
 * They depend on the type alone, so that any process reads what another wrote.
 * @param {Type} type
 */
export function listStructures(type) {
  const keyLists = type.messages.filter(({ kind }) => kind === "record").flatMap(listKeyLists);
  const distinct = new Map(keyLists.map((keys) => [JSON.stringify(keys), keys]));
  return [...distinct.values()].slice(0, MAX_STRUCTURES);
}
