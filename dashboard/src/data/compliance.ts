// What src/report/html writes about compliance reports.
import type { Part, RowId } from "./schema.ts";

export interface Tally {
  passed: number;
  total: number;
}

export interface Compliance {
  standards: Standard[];
  rows: Reader[];
  no_public_spec: RowId[];
  interop: { format: string; encoding: string; part: Part<Matrix> }[];
}

export interface Standard {
  format: string;
  name: string;
  versions: { version: string; standard: string; standard_url: string; cases: number }[];
  cases_part: Part<Case[]>;
}

export interface Reader extends RowId {
  serializer_version: string;
  library: string;
  format: string;
  status: string;
  reason: string;
  claims: string[];
  options: string[];
  created: string;
  /** The options that locate runners, cases and configuration. Null if the report lacks them. */
  source_arguments: string[] | null;
  cells: ScoreCell[];
  findings_part: Part<Finding[]>;
}

/** All failures, those that another library passes, and those that no other library shares. */
export type Agreement = "all" | "disputed" | "alone";

export type ScorePart = "reading" | "refusing" | "writing";

/** One row's cases of one source, version and part. Each case counts once. */
export interface ScoreCell {
  source: string;
  /** Empty for all versions that the library claims. */
  version: string;
  part: ScorePart;
  must: Tally;
  /** Whether another library passes or fails any of the cases. */
  has_rival: boolean;
  /** At any requirement level. */
  failures: Record<Agreement, number>;
}

export interface Case {
  id: string;
  source: string;
  title: string;
  section: string;
  section_title: string;
  section_url: string;
  paragraph: string;
  input?: string;
  input_encoding?: string;
  input_bytes?: number;
  expected: string;
}

/** A verdict other than a pass. */
export interface Finding {
  id: string;
  version: string;
  requirement: string;
  /** Empty where the standard allows any result. */
  part: ScorePart | "";
  outcome: string;
  observed: string;
  fails: boolean;
  /** Counts of other libraries. */
  others_pass: number;
  others_fail: number;
}

export interface PayloadExcerpt {
  data: string;
  encoding: "utf-8" | "hex";
  offset: number;
  payload_bytes: number;
}

/** A stored report may lack the optional keys. */
export interface InteropFailure {
  kind: "type" | "edge_value";
  id: string;
  observed: string;
  field?: string;
  cause?: string;
  writer_bytes?: PayloadExcerpt | null;
  reader_bytes?: PayloadExcerpt | null;
  rerun?: string;
}

export interface Exchange {
  writer: number;
  reader: number;
  types: Tally;
  edge_values: Tally;
  note: string;
  failures: InteropFailure[];
}

export interface Matrix {
  rows: RowId[];
  cells: Exchange[];
}
