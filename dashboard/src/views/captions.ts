// Text that says what a view's figures are, for the screen and for exports.
import type { ExportContext } from "../components/exports.tsx";
import { getTerms } from "../data/languages.ts";
import type { CellId, Coverage, RunGroup } from "../data/schema.ts";
import { isCell, LIBRARY, matchesLanguage, type Selection } from "../data/selection.ts";
import { getStandardName, listWarnings, loadSlice, removeDuplicates } from "../data/store.ts";
import { appendParameters, formatCell, formatNumber, getLanguageName } from "../format.ts";

export function describeScope(scope: string, language: string): string {
  return scope === LIBRARY
    ? "Library time: from the library's own message to bytes and back, which is not the same work for every library."
    : `End to end: from your own ${getTerms(language).domain} to bytes and back.`;
}

/** As "message, strings at N = 1 and 100; catalog at N = 1". */
export function describeCells(cells: CellId[]): string {
  const types = [...Map.groupBy(cells, (cell) => appendParameters(cell.type, cell.parameters))];
  const byCounts = Map.groupBy(types, ([, group]) =>
    group.map((cell) => formatNumber(cell.n)).join(" and "),
  );
  return [...byCounts]
    .map(
      ([counts, group]) => `${group.map(([type]) => type).join(", ")} at N\u00a0=\u00a0${counts}`,
    )
    .join("; ");
}

/** Names the languages only if their cells differ. */
function describeCoverage(selection: Selection, coverage: Coverage[]): string {
  const selected = coverage.filter((each) => matchesLanguage(selection, each));
  const texts = removeDuplicates(selected.map(({ cells }) => describeCells(cells)));
  return texts.length > 1
    ? selected
        .map(({ language, cells }) => `${describeCells(cells)} in ${getLanguageName(language)}`)
        .join("; ")
    : (texts[0] ?? "");
}

interface CaptionOptions {
  /** The cells of a mean, if not those of the selected slice's rankings. */
  coverage?: Coverage[];
  /** Whether the view divides a single cell's figures by N. */
  isPerInstance?: boolean;
}

/** The scope, the unit and the cells. */
export function describeFigures(selection: Selection, options: CaptionOptions = {}): string {
  const { coverage = loadSlice(selection.slice).rankings, isPerInstance } = options;
  const { slice, runGroup, language } = selection;
  const scope = describeScope(slice.scope, language);
  if (isCell(slice)) {
    const cells = runGroup.runs.flatMap((run) => run.cells);
    const description = cells.find((cell) => cell.type === slice.type)?.description ?? "";
    return `${scope} Per ${isPerInstance ? "instance" : "call"} of ${formatCell(slice)}. ${description}`;
  }
  const cells = describeCoverage(selection, coverage);
  return cells ? `${scope} Per instance: geometric mean over ${cells}.` : scope;
}

export function getRunContext(scope: string, runGroups: RunGroup[]): ExportContext {
  const runs = runGroups.flatMap((runGroup) => runGroup.runs);
  const warnings = removeDuplicates(runGroups.flatMap(listWarnings));
  return [
    ["Scope", scope],
    ["Runs", runs.map((run) => run.name).join(", ")],
    ["CPU", removeDuplicates(runs.map((run) => run.machine.cpu)).join(", ")],
    ["Warnings", warnings.join(" ") || "none"],
  ];
}

export function getSliceContext(selection: Selection, options: CaptionOptions = {}): ExportContext {
  const { coverage = loadSlice(selection.slice).rankings, isPerInstance } = options;
  const cellUnit = isPerInstance ? "instance" : "call";
  const { slice, standard } = selection;
  const parameters: ExportContext = slice.parameters ? [["Parameters", slice.parameters]] : [];
  return [
    ["Type", slice.type || `all of ${slice.data_set}`],
    ["N", slice.n || "all"],
    ...parameters,
    ["Per", isCell(slice) ? cellUnit : "instance (geometric mean)"],
    ["Cells", isCell(slice) ? describeCells([slice]) : describeCoverage(selection, coverage)],
    ["Standard filter", standard ? getStandardName(standard) : "all"],
  ];
}
