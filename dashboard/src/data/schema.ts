// What src/report/html writes about runs. Times are nanoseconds and sizes are bytes.
import type { Compliance } from "./compliance.ts";

/** The number of a separately compressed part of the data, which holds a T. */
export type Part<T> = number & { readonly holds?: T };

export type Interval = [low: number, high: number] | undefined | null;

export interface RowId {
  language: string;
  serializer: string;
}

export interface Index {
  serbench: string;
  standard_names: Record<string, string>;
  run_groups: RunGroup[];
  pairs: Pair[];
  /** What the runs differ in, if they could not be merged. */
  unmerged: string;
  compliance: Compliance;
}

/** Runs that are ranked as one. */
export interface RunGroup {
  runs: Run[];
  notices: { kind: string; text: string }[];
  rows: Row[];
  slices: SliceEntry[];
}

export interface CellId {
  type: string;
  n: number;
  /** Further axes of the cell, as "length=10, style=wide". Empty if it has none. */
  parameters: string;
}

export interface RunCell extends Omit<CellId, "parameters"> {
  parameters?: Record<string, string>;
  data_set: string;
  description: string;
  pool: number;
  type_hash: string;
}

export interface Run {
  name: string;
  serbench: string;
  started: string;
  mode: string;
  seed: number;
  repetitions: number;
  /** The value of --io. Older runs have "default" for what is now "opt-in". */
  io?: string;
  machine: { cpu: string; cores: number; virtual: boolean; memory_bytes: number; system: string };
  toolchains: Record<
    string,
    {
      compiler: string;
      flags: string;
      environment: Record<string, string> | null;
      /** `launch_per` is set if one process serves several repetitions. */
      sampling?: { launch_per?: "type" | "data_set" };
    }
  >;
  cells: RunCell[];
  file_system?: string;
  given?: {
    types: string[];
    settings: string[];
    runners: string[];
    config: string;
    arguments?: string[] | null;
  };
  /** For a run on a user's own file. */
  data?: { file: string; options: [string, string | true][]; findings: string[]; schema: string };
}

export interface Facts {
  version: string;
  claims: string[];
  options: string[];
  writer: string;
  reader: string;
  message: string;
  reuses_buffer: boolean;
  reuses_result: boolean;
  borrows_input: boolean;
  validates_input: boolean;
  stream_mode: string;
  exceptions: { kind: string; reason: string }[];
}

export interface Audit {
  type: string;
  checks: { check: string; verdict: "passed" | "failed" | "not checked"; evidence: string }[];
}

/** What the audit and the sampler observed. A property that was not measured is absent. */
export interface Observations {
  fallback_encodings?: string[];
  /** Audit checks that apply but could not run. */
  unchecked_checks?: string[];
  validates_utf8?: boolean;
  rejects_truncated?: boolean;
  unsettled?: boolean;
}

export interface Row extends RowId {
  library: string;
  url: string;
  standard: string;
  baseline: boolean;
  prebuilt: boolean;
  flags: string;
  /** The directory name of a --source checkout. */
  source?: string;
  /** In all of its cells. */
  observed: Observations;
  /** Empty if the row could not be built. */
  facts: Partial<Facts>;
  /** An index into the run group's runs. */
  run: number;
  audit: { types: number; failed_on: string[] };
  audit_part: Part<Audit[]>;
  /** By file name. */
  source_part: Part<Record<string, string>>;
}

/** An empty type, or an N of 0, stands for the mean over all of them. */
export interface SliceId extends CellId {
  data_set: string;
  scope: string;
}

export interface SliceEntry extends SliceId {
  languages: string[];
  /** Those with an ok row. */
  ranked_languages: string[];
  /** Whether its type is never averaged with another. */
  is_ranked_alone: boolean;
  part: Part<Omit<Slice, "lines"> & { lines: Columns }>;
  /** For a single cell: by line, and then by child. */
  samples_part?: Part<Samples[][]>;
}

export interface Samples {
  write: PackedTimes;
  read: PackedTimes;
  /** The number of consecutive repetitions that each process measured. */
  launch_sizes: number[];
}

/** The extreme times, and for each repetition a character: one of 64 log steps between them. */
export type PackedTimes = [min: number, max: number, steps: string];

/** Objects as an array for each path, such as "children/0/io". Null stands for an absent value. */
export interface Columns {
  count: number;
  columns: Record<string, unknown[]>;
}

export interface Slice {
  /** By language, and then fastest first. */
  lines: Line[];
  rankings: Ranking[];
  unranked: Unranked[];
}

export type Leaders = Record<"write" | "read" | "size", string[]>;

/** The cells that one language's figures cover. */
export interface Coverage {
  language: string;
  cells: CellId[];
}

export interface Ranking extends Coverage {
  /** Rows that are ok in some of the cells only. */
  partial: string[];
  leaders: Leaders;
  leaders_by_standard: Record<string, Leaders>;
}

export interface Figures {
  ser_ns: number;
  ser_ci: Interval;
  deser_ns: number;
  deser_ci: Interval;
  total_ns: number;
  total_ci: Interval;
  size_bytes: number;
}

/** The percentiles are of single calls in one pass. The standard deviation is of repetitions. */
export type Spread = Partial<
  Record<"stddev_ns" | "p50_ns" | "p95_ns" | "p99_ns" | "allocations", number>
>;

/** One I/O mode. A mean over cells has only the figures. */
export interface Child extends Figures {
  io: string;
  launches?: number;
  ser?: Spread;
  deser?: Spread;
}

export interface Codec {
  size_bytes: number;
  compress_ns: number;
  decompress_ns: number;
}

/** A parent row in a slice: per call in a cell, and per instance in a mean. */
export interface Line extends RowId, Figures, Partial<CellId> {
  standard: string;
  baseline: boolean;
  /** For a single cell. */
  notes?: string[];
  observed: Observations;
  io: string;
  rank: number;
  ratio: number;
  ratio_ci: Interval;
  overall_rank: number;
  overall_ratio: number;
  overall_ratio_ci: Interval;
  other_scope_ns?: number | null;
  /** Empty in a mean over several N. */
  compression: Record<string, Codec>;
  children: Child[];
  gb_per_s?: number;
  memcpy_gb_per_s?: number;
}

export interface Unranked extends RowId {
  standard: string;
  status: string;
  reason: string;
  cells: CellId[];
}

export interface Comparison {
  /** Whether the runs have a cell of one name and different data. */
  has_different_data: boolean;
  coverage: Coverage[];
  changes: Change[];
}

export type Totals = Figures & Pick<Line, "other_scope_ns">;

/** Both sides cover the same cells, in the same I/O mode. */
export interface Change extends RowId {
  io: string;
  before: Totals;
  after: Totals;
  ratio: number;
  ratio_ci: Interval;
  verdict: "faster" | "slower" | "same" | "unknown";
}

/** Two run groups of one run each. */
export interface Pair {
  before: number;
  after: number;
  slices: (SliceId & { part: Part<Comparison> })[];
}
