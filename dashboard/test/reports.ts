// Real runs of a few rows, and what `report --json` and `comply --json` say of them.
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Case, Matrix, Reader, ScorePart, Tally } from "../src/data/compliance.ts";
import type { Audit, Facts, Figures, Line, RowId, Run } from "../src/data/schema.ts";
import { directory, serbench } from "./tools.ts";

export type ReportRow = Line & { type: string; n: number; scope: string; status: string };

export interface Report {
  rows: ReportRow[];
  summaries: { scope: string; rows: (Figures & { serializer: string; rank: number })[] }[];
  audits: (RowId & Audit)[];
  runs: (Run & { rows: (RowId & { facts: Facts })[] })[];
}

export interface ComplyReport {
  rows: (Reader & { score_parts: Record<ScorePart, Tally> })[];
  scores: (RowId & { version: string; claimed: boolean; must_parts: Record<ScorePart, Tally> })[];
  cases: Case[];
  results: (RowId & Record<"id" | "version" | "expect" | "outcome" | "observed", string>)[];
  interop: Matrix[];
}

const ROWS = ["--serializer", "custom-binary,yyjson,simdjson,rapidjson,cereal"];
// Seven launches are the fewest that give intervals.
const CONFIG = {
  default_mode: "test",
  modes: { test: { repetitions: 7 } },
  pool: { instances: 16 },
  sampling: { windows: 2, window_ms: 0.01, operation_ms: 1 },
  flags: { cpp: "-std=c++23 -DNDEBUG" },
};

export const read = (name: string) => readFileSync(join(directory, name), "utf8");
export const write = (name: string, text: string) => writeFileSync(join(directory, name), text);

/** Copies the first run, passing each of its files through `edit`. */
export function copyRun(name: string, edit: (text: string, file: string) => string): string {
  cpSync(join(directory, "first"), join(directory, name), { recursive: true });
  for (const file of ["run.json", "outcomes.jsonl", "samples.csv"]) {
    write(`${name}/${file}`, edit(read(`${name}/${file}`), file));
  }
  return name;
}

/** Makes a dashboard of runs and compliance reports, and returns its name. */
export function writeDashboard(name: string, ...inputs: string[]): string {
  serbench("report", ...inputs, "--html", `${name}.html`);
  return `${name}.html`;
}

write("config.yaml", JSON.stringify(CONFIG));
const cells = ["--type", "message,strings", "--io", "all", "--config", "config.yaml"];
serbench("run", ...ROWS, ...cells, "--out", "first");
write("comply.json", serbench("comply", ...ROWS, "--interop", "--config", "config.yaml", "--json"));

export const report: Report = JSON.parse(serbench("report", "first", "--json"));
export const comply: ComplyReport = JSON.parse(read("comply.json"));
export const MAIN = writeDashboard("main", "first", "comply.json");

export function listRows(type: string, n: number, scope = "end-to-end"): ReportRow[] {
  return report.rows.filter((row) => row.type === type && row.n === n && row.scope === scope);
}

export function findByName<T extends { serializer: string }>(rows: T[], name: string): T {
  const row = rows.find((each) => each.serializer === name);
  if (row === undefined) {
    throw new Error(`there is no row named ${name}`);
  }
  return row;
}
