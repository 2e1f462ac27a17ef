// Variants of the real run, made by editing its files. Their times are set, so that no test
// depends on the speed of the machine.
import { csvFormat, csvParse } from "d3-dsv";
import type { CellId, RowId, Run } from "../src/data/schema.ts";
import { copyRun, type Report, read, write } from "./reports.ts";
import { serbench } from "./tools.ts";

export type Sample = Record<string, string>;
export type Outcome = RowId & Pick<CellId, "type" | "n"> & Record<string, unknown>;

export interface StoredRun {
  description: Run & { rows: Report["runs"][number]["rows"] };
  outcomes: Outcome[];
  samples: Sample[];
}

/** End-to-end nanoseconds per instance. The library scope has the libraries in reverse order. */
const TIMES: Record<string, [endToEnd: number, library: number]> = {
  "custom-binary": [50, 50],
  cereal: [100, 800],
  simdjson: [200, 400],
  yyjson: [400, 200],
  rapidjson: [800, 100],
};

export function setTime(sample: Sample, ns: number): void {
  sample.TimeSer = sample.TimeDeser = String(ns);
}

export function scaleTime(sample: Sample, factor: number): void {
  setTime(sample, factor * Number(sample.TimeSer));
}

/** Writes a copy of the real run with the times of TIMES, after `edit` has changed it. */
export function createRun(name: string, edit: (run: StoredRun) => void = () => {}): string {
  copyRun(name, (text) => text);
  const run: StoredRun = {
    description: JSON.parse(read(`${name}/run.json`)),
    outcomes: read(`${name}/outcomes.jsonl`)
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line)),
    samples: csvParse(read(`${name}/samples.csv`)),
  };
  for (const sample of run.samples) {
    const ns = TIMES[sample.SerializerName ?? ""]?.[sample.Scope === "library" ? 1 : 0] ?? 1;
    setTime(sample, ns * Number(sample.DataTypeInstanceCount));
  }
  edit(run);
  write(`${name}/run.json`, JSON.stringify(run.description));
  write(`${name}/outcomes.jsonl`, run.outcomes.map((each) => `${JSON.stringify(each)}\n`).join(""));
  write(`${name}/samples.csv`, `${csvFormat(run.samples)}\n`);
  return name;
}

export function readReport(...runNames: string[]): Report {
  return JSON.parse(serbench("report", ...runNames, "--json"));
}

/** Appends a merge patch to a row's outcome in every cell. */
export function patchOutcomes(run: StoredRun, serializer: string, patch: object): void {
  for (const { type, n } of run.description.cells) {
    run.outcomes.push({ language: "cpp", serializer, type, n, ...patch });
  }
}

/** Adds a copy of the type `strings` under another name, `factor` times as slow. */
export function addType(run: StoredRun, type: string, factor: number): void {
  const copy = <T extends { type: string }>(items: T[]) =>
    items.filter((item) => item.type === "strings").map((item) => ({ ...item, type }));
  run.description.cells.push(...copy(run.description.cells));
  run.outcomes.push(...copy(run.outcomes));
  for (const original of run.samples.filter((sample) => sample.TestDataName === "strings")) {
    const sample = { ...original, TestDataName: type };
    scaleTime(sample, factor);
    run.samples.push(sample);
  }
}

/** Adds a copy of the type `strings` that has `parameters`, `factor` times as slow. */
export function addParameters(run: StoredRun, parameters: Record<string, string>, factor: number) {
  const copy = <T extends { type: string }>(items: T[]) =>
    items.filter((item) => item.type === "strings").map((item) => ({ ...item, parameters }));
  run.description.cells.push(...copy(run.description.cells));
  run.outcomes.push(...copy(run.outcomes));
  for (const original of run.samples.filter((sample) => sample.TestDataName === "strings")) {
    const sample = { ...original, Parameters: JSON.stringify(parameters) };
    scaleTime(sample, factor);
    run.samples.push(sample);
  }
}

export function removeResults(run: StoredRun, isRemoved: (row: string, type: string) => boolean) {
  run.outcomes = run.outcomes.filter(({ serializer, type }) => !isRemoved(serializer, type));
  run.samples = run.samples.filter(
    (sample) => !isRemoved(sample.SerializerName ?? "", sample.TestDataName ?? ""),
  );
  run.description.cells = run.description.cells.filter((cell) =>
    run.outcomes.some(({ type }) => type === cell.type),
  );
}

export function removeStreams(run: StoredRun): void {
  run.samples = run.samples.filter((sample) => sample.StringOrStream === "bytes");
  for (const { serializer } of run.description.rows) {
    patchOutcomes(run, serializer, {
      routes: { "library/stream": null, "end-to-end/stream": null },
    });
  }
}
