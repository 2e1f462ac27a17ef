// Resolves the filters in the address. A value that the data lacks is replaced by the default.
import type { Route } from "../route.ts";
import type { Line, RowId, RunGroup, SliceEntry, SliceId } from "./schema.ts";
import { getRowKey, index, loadSlice, removeDuplicates } from "./store.ts";

export const ALL = "all";
export const LIBRARY = "library";
export const END_TO_END = "end-to-end";

export interface Selection {
  runGroup: RunGroup;
  languages: string[];
  language: string;
  standards: string[];
  /** Empty for all. */
  standard: string;
  /** Those that can be chosen. */
  slices: SliceEntry[];
  slice: SliceEntry;
  showsChildren: boolean;
}

export interface Constraints {
  runGroup?: RunGroup;
  language?: string;
}

export function isCell(slice: SliceId): boolean {
  return slice.type !== "" && slice.n > 0;
}

export function isSameSlice(one: SliceId, other: SliceId): boolean {
  const keys = ["data_set", "type", "n", "parameters", "scope"] as const;
  return keys.every((key) => one[key] === other[key]);
}

export function findSlice<T extends SliceId>(slices: T[], id: SliceId): T | undefined {
  return slices.find((slice) => isSameSlice(slice, id));
}

export function getRunGroup(route: Route): RunGroup | undefined {
  return index.run_groups[Number(route.get("run"))] ?? index.run_groups[0];
}

function chooseSlice(slices: SliceEntry[], route: Route, language: string): SliceEntry | undefined {
  const isRanked = ({ ranked_languages }: SliceEntry) =>
    ranked_languages.some((each) => [ALL, each].includes(language));
  const hasLargestN = (slice: SliceEntry) =>
    !slices.some(
      (other) =>
        other.type === slice.type && other.parameters === slice.parameters && other.n > slice.n,
    );
  // In order of priority. A preference that no remaining slice meets is skipped.
  const preferences: ((slice: SliceEntry) => boolean)[] = [
    (slice) => slice.type !== "" && slice.type === route.get("type"),
    (slice) => slice.data_set === route.get("set"),
    (slice) => slice.data_set === "suite",
    (slice) => slice.type === "",
    (slice) => slice.parameters === route.get("params"),
    (slice) => String(slice.n) === route.get("n"),
    (slice) => slice.n === 0,
    (slice) => !slice.is_ranked_alone || hasLargestN(slice),
  ];
  let candidates = slices;
  for (const isPreferred of preferences) {
    candidates = candidates.some(isPreferred) ? candidates.filter(isPreferred) : candidates;
  }
  const [first] = candidates;
  const findScope = (scope: string) => first && findSlice(candidates, { ...first, scope });
  const byDefault = [END_TO_END, LIBRARY].flatMap((scope) => findScope(scope) ?? []);
  return findScope(route.get("scope")) ?? byDefault.find(isRanked) ?? byDefault[0];
}

export function resolveSelection(route: Route, constraints: Constraints = {}): Selection {
  const runGroup = constraints.runGroup ?? getRunGroup(route);
  const languages = removeDuplicates(runGroup?.slices.flatMap((slice) => slice.languages) ?? []);
  const choices = languages.length > 1 ? [...languages, ALL] : languages;
  const preferredLanguages = [constraints.language, route.get("lang"), "cpp", languages[0]];
  const language =
    preferredLanguages.find((each) => each !== undefined && choices.includes(each)) ?? ALL;
  const slices = (runGroup?.slices ?? []).filter(
    (slice) => language === ALL || slice.languages.includes(language),
  );
  const slice = chooseSlice(slices, route, language);
  if (runGroup === undefined || slice === undefined) {
    throw new Error("The run holds no results.");
  }
  const rows = runGroup.rows.filter((row) => language === ALL || row.language === language);
  const standards = removeDuplicates(rows.map((row) => row.standard));
  const standard = standards.includes(route.get("std")) ? route.get("std") : "";
  const showsChildren = route.get("io") === ALL;
  return { runGroup, languages, language, standards, standard, slices, slice, showsChildren };
}

export function matchesLanguage(selection: Selection, item: { language: string }): boolean {
  return selection.language === ALL || item.language === selection.language;
}

export function isRowSelected(selection: Selection, row: RowId & { standard: string }): boolean {
  return matchesLanguage(selection, row) && ["", row.standard].includes(selection.standard);
}

/** Fastest first. */
export function listLines(selection: Selection, slice = selection.slice): Line[] {
  return loadSlice(slice)
    .lines.filter((line) => isRowSelected(selection, line))
    .sort((one, other) => one.total_ns - other.total_ns);
}

/** The single cells of a slice. A mean over types has none of a type that is ranked alone. */
export function listCells(slices: SliceEntry[], id: SliceId): SliceEntry[] {
  return slices.filter(
    (cell) =>
      isCell(cell) &&
      (id.type !== "" || !cell.is_ranked_alone) &&
      isSameSlice(cell, { ...id, type: id.type || cell.type, n: id.n || cell.n }),
  );
}

/** Every cell of the chosen data set and scope, in any language. */
export function listDataSetCells({ runGroup, slice }: Selection): SliceEntry[] {
  return runGroup.slices.filter(
    (cell) => isCell(cell) && cell.data_set === slice.data_set && cell.scope === slice.scope,
  );
}

/** A row's line in a cell, if it has one, and its status there. */
export function findResult(cell: SliceEntry, row: RowId): { line?: Line; status: string } {
  const { lines, unranked } = loadSlice(cell);
  const isRow = (other: RowId) => getRowKey(other) === getRowKey(row);
  const line = lines.find(isRow);
  return { line, status: line ? "ok" : (unranked.find(isRow)?.status ?? "not run") };
}

/** A line's rank within its standard if the Standard filter is set, and otherwise overall. */
export function getRank(selection: Selection, line: Line) {
  return selection.standard
    ? { rank: line.rank, ratio: line.ratio, interval: line.ratio_ci }
    : { rank: line.overall_rank, ratio: line.overall_ratio, interval: line.overall_ratio_ci };
}
