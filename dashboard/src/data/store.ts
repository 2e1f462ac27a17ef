// The data inside the page. A part is unpacked when a view first asks for it.
import { strFromU8, strToU8, unzlibSync } from "fflate";
import type { Reader } from "./compliance.ts";
import type {
  Columns,
  Index,
  Line,
  PackedTimes,
  Part,
  Row,
  RowId,
  RunGroup,
  Slice,
  SliceEntry,
} from "./schema.ts";

const packed: string[] = JSON.parse(document.getElementById("parts")?.textContent ?? "");
const unpacked = new Map<number, unknown>();

function decodeBase64(base64: string): Uint8Array {
  return strToU8(atob(base64), true);
}

export function loadPart<T>(part: Part<T>): T {
  if (!unpacked.has(part)) {
    unpacked.set(part, JSON.parse(strFromU8(unzlibSync(decodeBase64(packed[part] ?? "")))));
  }
  return unpacked.get(part) as T;
}

export const index = loadPart<Index>(0);

function unpackColumns({ count, columns }: Columns): object[] {
  type Container = Record<string, unknown>;
  const objects = Array.from({ length: count }, (): Container => ({}));
  for (const [path, values] of Object.entries(columns)) {
    const keys = path.split("/");
    const holdsList = keys.map((_, depth) => /^\d+$/.test(keys[depth + 1] ?? ""));
    objects.forEach((object, objectIndex) => {
      const value = values[objectIndex];
      let container = object;
      for (let depth = 0; value != null && depth < keys.length; depth += 1) {
        const key = keys[depth] ?? "";
        container[key] ??= depth + 1 === keys.length ? value : holdsList[depth] ? [] : {};
        container = container[key] as Container;
      }
    });
  }
  return objects;
}

const slices = new Map<SliceEntry, Slice>();

export function loadSlice(entry: SliceEntry): Slice {
  const cached = slices.get(entry);
  if (cached) {
    return cached;
  }
  const part = loadPart(entry.part);
  const slice = { ...part, lines: unpackColumns(part.lines) as Line[] };
  for (const line of slice.lines.filter(({ children }) => children.length === 1)) {
    const { ser_ns, ser_ci, deser_ns, deser_ci, total_ns, total_ci } = line;
    Object.assign(line.children[0] ?? {}, {
      ser_ns,
      ser_ci,
      deser_ns,
      deser_ci,
      total_ns,
      total_ci,
    });
  }
  slices.set(entry, slice);
  return slice;
}

export function unpackTimes([min, max, steps]: PackedTimes): number[] {
  const getStep = (character: string) => character.charCodeAt(0) - "0".charCodeAt(0);
  return Array.from(steps, (character) => min * (max / min) ** (getStep(character) / 63));
}

export function getRowKey(row: RowId): string {
  return `${row.language}/${row.serializer}`;
}

export function indexByRowKey<T extends RowId>(rows: T[]): Map<string, T> {
  return new Map(rows.map((row) => [getRowKey(row), row]));
}

const readers = indexByRowKey(index.compliance.rows);
const rowsByRunGroup = new Map(
  index.run_groups.map((runGroup) => [runGroup, indexByRowKey(runGroup.rows)]),
);

export function findReader(row: RowId): Reader | undefined {
  return readers.get(getRowKey(row));
}

export function findRow(runGroup: RunGroup, row: RowId): Row | undefined {
  return rowsByRunGroup.get(runGroup)?.get(getRowKey(row));
}

export function getStandardName(id: string): string {
  return index.standard_names[id] ?? id;
}

export function formatRunGroupName({ runs }: RunGroup): string {
  return runs.length > 1 ? `${runs.length} runs, merged` : (runs[0]?.name ?? "");
}

/** The notices that put the figures in doubt, such as noise or an unfinished run. */
export function listWarnings({ notices }: RunGroup): string[] {
  return notices
    .filter(({ kind }) => !["data", "languages"].includes(kind))
    .map(({ text }) => text);
}

export function removeDuplicates<T>(values: T[]): T[] {
  return [...new Set(values)];
}
